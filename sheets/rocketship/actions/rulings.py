"""The referee changes a number, and says why."""

from dataclasses import asdict

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.sheet import Adjustment
from rsecampaign.rules.words import signed

from ..models import Hero
from ..models.heroes import health_columns, psyche_columns
from ..numbers import Number

MOST_ADJUSTMENTS = 100


def adjust(tap: Tap, *, hero: Hero, number: Number, amount: int, reason: str) -> None:
    """Adjusts a number. Life, psyche left and sessions change once; others keep the ruling."""
    match number.key.split("."):
        case ["life"]:
            if amount > hero.damage:
                raise Refusal("That is more than full life. Adjust full life instead.")
            health = hero.health.heal(amount) if amount > 0 else hero.health.hurt(-amount)
            tap.change(hero, **health_columns(health))
        case ["left", kind]:
            tap.change(hero, **psyche_columns(hero.psyche.adjust(kind, amount)))
        case ["sessions"]:
            if hero.sessions_credit + amount < 0:
                raise Refusal(
                    f"{hero.name} has a credit of only {hero.sessions_credit}. "
                    "To take more away, correct a session's attendance."
                )
            tap.change(hero, sessions_credit=hero.sessions_credit + amount)
        case _:
            if len(hero.adjustments) >= MOST_ADJUSTMENTS:
                raise Refusal(f"{hero.name} has {MOST_ADJUSTMENTS} adjustments. Lift one first.")
            ruling = asdict(Adjustment(number.key, amount, reason))
            tap.change(hero, adjustments=[*hero.adjustments, ruling])
    tap.log(Kind.RULING, f"{hero.name}: {number.label} {signed(amount)} ({reason})")


def lift(tap: Tap, *, hero: Hero, number: Number, amount: int, reason: str) -> None:
    adjustments, ruling = list(hero.adjustments), asdict(Adjustment(number.key, amount, reason))
    if ruling not in adjustments:
        raise Refusal("That adjustment has already been lifted.")
    adjustments.remove(ruling)
    tap.change(hero, adjustments=adjustments)
    tap.log(Kind.RULING, f"{hero.name}: {number.label} {signed(amount)} ({reason}) is lifted")


def lift_complication(tap: Tap, *, hero: Hero, complication_id: str) -> None:
    lifted = next((one for one in hero.sheet.complications if one.id == complication_id), None)
    if not lifted:
        raise Refusal(f"{hero.name} has no such complication.")
    tap.change(hero, complications=[key for key in hero.complications if key != lifted.id])
    tap.log(Kind.RULING, f"{hero.name} is rid of {lifted.name}")
