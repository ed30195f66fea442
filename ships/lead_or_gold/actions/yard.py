"""Building and refitting ships, and crewing them."""

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.ships import Design
from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.rules.words import sentences
from sheets.lead_or_gold.actions.turns import check_no_fight
from sheets.lead_or_gold.models import Fighter
from ships import actions as ship_actions
from ships.models import Ship

from ..fleet import Deck, Fleet
from ..models import Berth, Craft
from .battles import advance_if_done


def _columns(design: Design) -> dict[str, object]:
    return design.model_dump(mode="json", include=set(Design.model_fields))


def _check_spending(tap: Tap, design: Design) -> None:
    if design.overspending:
        tap.forbid(f"{design.overspending} Only the referee can allow that.")


def build(tap: Tap, *, name: str, design: Design, hostile: bool = False) -> Craft:
    refuse_any(design.omissions())
    ship_actions.check_room(tap.campaign)
    _check_spending(tap, design)
    ship = tap.create(Ship(campaign=tap.campaign, name=name))
    craft = tap.create(Craft(ship=ship, hostile=hostile, **_columns(design)))
    tap.log(
        Kind.SHIP,
        f"{name}, of the {design.ship_class} class, is {'sighted' if hostile else 'launched'}",
    )
    return craft


def refit(tap: Tap, *, deck: Deck, name: str, design: Design, hostile: bool) -> None:
    refuse_any(design.omissions())
    figures = [(one.ship_class, [n for _, n in one.areas]) for one in (design, deck.design)]
    if figures[0] != figures[1]:
        if deck.battle:
            raise Refusal("A ship cannot be rebuilt in the middle of a battle.")
        if deck.craft.damage:
            raise Refusal(f"Repair {deck.name} before changing the class or the areas.")
        _check_spending(tap, design)
    changes = _changes(deck.design, design)
    if (design.hands, design.crew_rank) != (deck.design.hands, deck.design.crew_rank):
        check_no_fight(tap, "change a ship's hands")
    ship_actions.set_name(tap, deck.craft.ship, name)
    tap.change(deck.craft, hostile=hostile, **_columns(design))
    if tap.has_changes:
        renamed = f", and is now called {name}" if name != deck.name else ""
        tap.log(Kind.SHIP, f"{deck.name} is refitted{renamed}{': ' if changes else ''}{changes}")


def _changes(was: Design, now: Design) -> str:
    def figures(design: Design) -> dict[str, object]:
        crew = {"hands": design.hands, "their Rank": design.crew_rank}
        return {"class": design.ship_class, **dict(design.areas), **crew}

    old, new = figures(was), figures(now)
    changed = (key for key in old | new if old.get(key) != new.get(key))
    return ", ".join(f"{key} {old.get(key, 0)} → {new.get(key, 0)}" for key in changed)


def set_deleted(tap: Tap, fleet: Fleet, *, ship: Ship, deleted: bool) -> None:
    deck = fleet.get(ship.pk)
    if deleted and deck and deck.has_turn:
        raise Refusal(f"It is {deck.name}'s turn. End that first.")
    ship_actions.set_deleted(tap, ship=ship, deleted=deleted)


def board(tap: Tap, fleet: Fleet, *, deck: Deck, fighter: Fighter, post: str) -> None:
    """Moves a fighter to a `post` on a ship: "pilot", "crew" or "ashore"."""
    berth = fleet.berths.get(fighter.pk)
    if post == "ashore" and fighter not in deck.crew:
        return
    if post == "pilot":
        # Someone who has retired at the helm still holds it.
        for other in Berth.objects.filter(craft=deck.craft, is_pilot=True).exclude(pk=fighter.pk):
            other = fleet.berths.get(other.pk, other)
            tap.change(other, is_pilot=False)
    values = {"craft_id": None if post == "ashore" else deck.pk, "is_pilot": post == "pilot"}
    if berth:
        tap.change(berth, **values)
    else:
        fleet.berths[fighter.pk] = tap.create(Berth(fighter=fighter, **values))
    if tap.has_changes:
        does = {"pilot": "takes the helm of", "crew": "crews", "ashore": "leaves"}[post]
        text = sentences(f"{fighter.name} {does} {deck.name}", advance_if_done(tap, fleet))
        tap.log(Kind.SHIP, text, about=[deck.craft])
