"""Gold and plunder. No rule of the game reads either."""

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.character_file import MOST_GOLD, MOST_PLUNDER
from rsecampaign.rules.lead_or_gold.fighters import Arm
from rsecampaign.rules.lead_or_gold.pack import MOST_WEAPONS, UNARMED
from rsecampaign.rules.lead_or_gold.values import among
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import fold

from ..models import Fighter


def pay(tap: Tap, *, fighter: Fighter, amount: int, reason: str = "") -> None:
    """Changes a character's gold. A positive `amount` is a gain."""
    if not 0 <= (gold := fighter.gold + amount) <= MOST_GOLD:
        raise Refusal(f"{fighter.name} has {fighter.gold:,} gold, so that is too much.")
    tap.change(fighter, gold=gold)
    moved = f"{'gains' if amount > 0 else 'spends'} {abs(amount):,} gold"
    why = f" ({reason})" if reason else ""
    tap.log(Kind.PLAY, f"{fighter.name} {moved}{why}: {gold:,} in the purse")


def gain(tap: Tap, *, fighter: Fighter, name: str, quantity: int = 1) -> None:
    """Gives plunder. A weapon that a referee gives goes to hand, if there is room for it."""
    offered = (one for one in fighter.book.weapons.current if one.id != UNARMED)
    weapon = next((one for one in offered if fold(one.name) == fold(name)), None)
    if weapon and tap.member.is_referee and len(fighter.weapons) + quantity <= MOST_WEAPONS:
        tap.change(fighter, weapons=Fighter.stored([*fighter.arms, *[Arm(weapon)] * quantity]))
    elif len(fighter.plunder) + quantity > MOST_PLUNDER:
        raise Refusal(f"{fighter.name} can carry only {MOST_PLUNDER} things. Drop one first.")
    else:
        tap.change(fighter, plunder=[*fighter.plunder, *[name] * quantity])
    tap.log(Kind.PLAY, f"{fighter.name} gains {name}{f' × {quantity}' if quantity > 1 else ''}")


def part_with(tap: Tap, *, fighter: Fighter, name: str) -> None:
    if not (held := among(name, fighter.plunder)):
        raise Refusal(f"{fighter.name} is not carrying that.")
    kept = list(fighter.plunder)
    kept.remove(held)
    tap.change(fighter, plunder=kept)
    tap.log(Kind.PLAY, f"{fighter.name} parts with {held}")
