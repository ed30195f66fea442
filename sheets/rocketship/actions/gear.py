from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from decimal import Decimal

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.numbers import MOST_MONEY, dollars
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship import ammo
from rsecampaign.rules.rocketship.life import healed_by_item
from rsecampaign.rules.rocketship.pack import Equipment
from rsecampaign.rules.words import count, fold, listed

from ..heroes import carried
from ..models import Hero, Item
from ..models.heroes import health_columns
from .health import check_wounded, life_text

MOST_ITEMS, MOST_OF_ONE = 100, 9999
# More guns than this are a crate, and would bury the sheet in buttons.
MOST_APART = 10
COUNTERS = {"quantity": "carried", "loaded": "loaded", "spare": "spare"}


@dataclass(frozen=True)
class Parcel:
    """Gear that is changing hands. `loaded` is the rounds in each, and `spare` those in all."""

    name: str
    quantity: int
    equipment_id: str = ""
    loaded: int = 0
    spare: int = 0

    def __str__(self) -> str:
        return f"{self.name} × {self.quantity}" if self.quantity > 1 else self.name

    @classmethod
    def new(cls, equipment: Equipment, quantity: int, spare: int = 0) -> "Parcel":
        return cls(equipment.name, quantity, equipment.id, equipment.capacity or 0, spare)

    def as_items(self, hero: Hero) -> list[Item]:
        """Unsaved rows: one, or one for each gun, so that each has its own rounds."""
        equipment = hero.book.equipment.get(self.equipment_id)
        if not (equipment and equipment.capacity and 1 < self.quantity <= MOST_APART):
            return [Item(hero=hero, **asdict(self))]
        spares = [self.spare, *[0] * (self.quantity - 1)]
        return [Item(hero=hero, **asdict(replace(self, quantity=1, spare=n))) for n in spares]


def outfit(hero: Hero, parcels: Sequence[Parcel]) -> None:
    """Gives a new hero their first gear. Guns stay stacked if they would be too many apart."""
    items = [item for parcel in parcels for item in parcel.as_items(hero)]
    if len(items) > MOST_ITEMS:
        items = [Item(hero=hero, **asdict(parcel)) for parcel in parcels]
    Item.objects.bulk_create(items)


def add(tap: Tap, *, hero: Hero, name: str, quantity: int, buying: bool = False) -> None:
    """Gives or sells gear to a hero. A name on the equipment list gets that entry's rules."""
    goods = hero.book.equipment.current if tap.member.is_referee else hero.book.equipment.offered
    known = next((e for e in goods if fold(e.name) == fold(name)), None)
    parcel = Parcel.new(known, quantity) if known else Parcel(name, quantity)
    if not buying:
        receive(tap, hero, parcel)
        tap.log(Kind.PLAY, f"{hero.name} gains {parcel}")
        return
    if not known or known.price is None:
        raise Refusal(f"{parcel.name} has no listed price. Add it, and spend the cash by hand.")
    if (cost := known.price * quantity) > hero.cash:
        raise Refusal(f"That costs {dollars(cost)}, and {hero.name} has {dollars(hero.cash)}.")
    receive(tap, hero, parcel)
    tap.change(hero, cash=hero.cash - cost)
    paid = f"{dollars(cost)}: {dollars(hero.cash)} in hand"
    tap.log(Kind.PLAY, f"{hero.name} buys {parcel} for {paid}")


def receive(tap: Tap, hero: Hero, parcel: Parcel) -> None:
    """Adds gear to a hero, stacked with any of the same unless it holds ammo."""
    items = carried(hero)
    for item in items:
        if (
            (item.equipment_id, fold(item.name)) == (parcel.equipment_id, fold(parcel.name))
            and not (item.equipment.capacity or parcel.loaded or parcel.spare)
            and item.quantity + parcel.quantity <= MOST_OF_ONE
        ):
            tap.change(item, quantity=item.quantity + parcel.quantity)
            return
    arriving = parcel.as_items(hero)
    if len(items) + len(arriving) > MOST_ITEMS:
        raise Refusal(f"{hero.name} can carry only {MOST_ITEMS} things. Drop one first.")
    for item in arriving:
        tap.create(item)


def remove_from(tap: Tap, item: Item, quantity: int) -> Parcel:
    """Removes `quantity` of an item and returns them. Spare rounds go with the last one."""
    if quantity > item.quantity:
        raise Refusal(f"{item.hero.name} has only {item.quantity} of that.")
    if quantity < item.quantity:
        tap.change(item, quantity=item.quantity - quantity)
        return Parcel(item.name, quantity, item.equipment_id, item.loaded)
    tap.change(item, dropped=True)
    return Parcel(item.name, quantity, item.equipment_id, item.loaded, item.spare)


def hand(tap: Tap, *, item: Item, quantity: int, to: Hero) -> None:
    if to == item.hero:
        raise Refusal(f"{to.name} already has that.")
    parcel = remove_from(tap, item, quantity)
    receive(tap, to, parcel)
    tap.log(Kind.PLAY, f"{item.hero.name} hands {parcel} to {to.name}")


def drop(tap: Tap, *, item: Item) -> None:
    tap.change(item, dropped=True)
    tap.log(Kind.PLAY, f"{item.hero.name} drops {item.name}")


def mark(tap: Tap, *, item: Item, burst: bool = False) -> None:
    """Spends the ammo, or the item itself, for an attack rolled with real dice."""
    equipment = item.equipment
    if not (equipment.capacity or equipment.used_up):
        raise Refusal(f"{item.name} has nothing to mark.")
    tap.change(item, **asdict(ammo.use(equipment, item.supply, burst=burst)))
    if equipment.capacity:
        marked = count(ammo.BURST if burst else 1, "round")
        tap.log(Kind.PLAY, f"{item.hero.name} marks {marked} of {item.name}: {item.loaded} left")
    else:
        tap.log(Kind.PLAY, f"{item.hero.name} uses 1 {item.name}: {item.quantity} left")


def reload(tap: Tap, *, item: Item) -> None:
    tap.change(item, **asdict(ammo.reload(item.equipment, item.supply)))
    held = f"{item.loaded} loaded, {item.spare} spare"
    tap.log(Kind.PLAY, f"{item.hero.name} reloads {item.name}: {held}")


def restock(tap: Tap, *, item: Item, counts: Mapping[str, int], reason: str = "") -> None:
    capacity = item.equipment.capacity or 0
    if counts.keys() - {"quantity"} and not capacity:
        raise Refusal(f"{item.name} takes no ammo.")
    if counts.get("loaded", 0) > capacity:
        raise Refusal(f"{item.name} holds {count(capacity, 'round')} at most.")
    changes = [
        f"{COUNTERS[counter]} {was} → {value}"
        for counter, value in counts.items()
        if (was := getattr(item, counter)) != value
    ]
    if changes:
        tap.change(item, **counts)
        if capacity and 1 < counts.get("quantity", 0) <= MOST_APART:
            receive(tap, item.hero, remove_from(tap, item, item.quantity - 1))
        tap.log(Kind.PLAY, f"{item.hero.name}, {item.name}: {listed(changes)}{reason_note(reason)}")


def treat(tap: Tap, *, item: Item, patient: Hero) -> None:
    equipment, hero = item.equipment, item.hero
    if not equipment.heals:
        raise Refusal(f"{item.name} does not heal.")
    check_wounded(patient)
    tap.change(item, **asdict(ammo.use(equipment, item.supply)))
    health = patient.health.heal(healed_by_item(hero.sheet, equipment, on_self=patient == hero))
    whom = "" if patient == hero else f" on {patient.name}"
    text = f"{hero.name} uses {item.name}{whom}, healing {patient.damage - health.damage}"
    tap.change(patient, **health_columns(health))
    tap.log(Kind.PLAY, f"{text}: {life_text(health)}", about=[hero])


def pay(tap: Tap, *, hero: Hero, amount: Decimal, reason: str = "") -> None:
    """Changes a hero's cash. A positive `amount` is a gain."""
    cash = hero.cash + amount
    if not 0 <= cash <= MOST_MONEY:
        raise Refusal(f"{hero.name} has {dollars(hero.cash)}, so that is too much.")
    tap.change(hero, cash=cash)
    moved = f"{'gains' if amount > 0 else 'spends'} {dollars(abs(amount))}{reason_note(reason)}"
    tap.log(Kind.PLAY, f"{hero.name} {moved}: {dollars(cash)} in hand")


def reason_note(reason: str) -> str:
    return f" ({reason})" if reason else ""
