"""Penalties: taking them, healing them, and the referee's rulings on them."""

from dataclasses import asdict

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.harm import DAMAGES, Wounds, penalties

from ..models import Fighter
from ..roster import Roster
from .turns import keep_moving, told


def wound(tap: Tap, fighter: Fighter, temporary: int, lasting: int, *, fells: bool = False) -> str:
    wounds = fighter.standing.wounds.plus(temporary, lasting)
    tap.change(fighter, **asdict(wounds) | {"felled": fells or wounds.felled})
    fate = ", and felled" if fells else ", and out of the fight" * fighter.standing.out
    return f"temporary penalty {temporary}, lasting {lasting}{fate}"


def heal(tap: Tap, patient: Fighter, successes: int) -> str:
    was = patient.lasting
    tap.change(patient, **asdict(patient.standing.wounds.healed(successes)))
    return f"{patient.name}'s lasting penalty goes from {was} to {patient.lasting}"


def harm(tap: Tap, roster: Roster, *, fighter: Fighter, damage: str, x: int, rank: int) -> None:
    """From a fall, a fire or anything else that made no attack."""
    hurt = wound(tap, fighter, *penalties(damage, x, rank))
    text = f"{fighter.name} is hurt by {x} ({DAMAGES[damage]}): {hurt}"
    tap.log(Kind.RULING, told(text, keep_moving(tap, roster)))


def set_wounds(tap: Tap, roster: Roster, *, fighter: Fighter, wounds: Wounds) -> None:
    tap.change(fighter, **asdict(wounds))
    if tap.has_changes:
        text = (
            f"{fighter.name} now has temporary penalty {wounds.temporary}, "
            f"lasting {wounds.lasting}{', and is felled' * wounds.felled}"
        )
        tap.log(Kind.RULING, told(text, keep_moving(tap, roster)))
