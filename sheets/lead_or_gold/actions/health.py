"""Penalties: taking them, healing them, and the referee's rulings on them."""

from dataclasses import asdict

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.harm import DAMAGES, Wounds, penalties
from rsecampaign.rules.words import sentences

from ..models import Fighter
from ..roster import Roster
from .turns import advance_if_done


def wound(tap: Tap, fighter: Fighter, temporary: int, lasting: int, *, fells: bool = False) -> str:
    wounds = fighter.standing.wounds.plus(temporary, lasting)
    tap.change(fighter, **asdict(wounds) | {"felled": fells or wounds.felled})
    out = ", and out of the fight" if fighter.standing.out else ""
    return f"temporary penalty {temporary}, lasting {lasting}{', and felled' if fells else out}"


def heal(tap: Tap, patient: Fighter, successes: int) -> str:
    was = patient.lasting
    tap.change(patient, **asdict(patient.standing.wounds.healed(successes)))
    return f"{patient.name}'s lasting penalty goes from {was} to {patient.lasting}"


def harm(tap: Tap, roster: Roster, *, fighter: Fighter, damage: str, x: int, rank: int) -> None:
    """Wounds a fighter without an attack, as by a fall or a fire."""
    hurt = wound(tap, fighter, *penalties(damage, x, rank))
    text = f"{fighter.name} is hurt by {x} ({DAMAGES[damage]}): {hurt}"
    tap.log(Kind.RULING, sentences(text, advance_if_done(tap, roster)))


def set_wounds(tap: Tap, roster: Roster, *, fighter: Fighter, wounds: Wounds) -> None:
    tap.change(fighter, **asdict(wounds))
    if tap.has_changes:
        text = (
            f"{fighter.name} now has temporary penalty {wounds.temporary}, "
            f"lasting {wounds.lasting}{', and is felled' if wounds.felled else ''}"
        )
        tap.log(Kind.RULING, sentences(text, advance_if_done(tap, roster)))
