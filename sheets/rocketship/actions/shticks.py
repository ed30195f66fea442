"""The shticks that wait to be used. What one does is read from its effect, never its name."""

from dataclasses import asdict
from typing import Any

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Die, Roller, ShownRoll, throw
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.effects import CancelSuccess, GiveDie, Revive
from rsecampaign.rules.rocketship.pack import Shtick
from rsecampaign.rules.rocketship.rolls import Gift
from rsecampaign.rules.words import count

from ..models import Hero
from ..models.heroes import health_columns, psyche_columns


def usable_shtick(hero: Hero, shtick_id: str) -> Shtick:
    for shtick in hero.sheet.active_shticks:
        if shtick.id == shtick_id and (shtick.power or shtick.once_a):
            return shtick
    raise Refusal(f"{hero.name} has no such shtick to use.")


def use(tap: Tap, *, hero: Hero, shtick: Shtick, ally: Hero, roller: Roller) -> None:
    if shtick.id in hero.shticks_used:
        raise Refusal(f"{shtick.name} works once a session, and has been used.")
    # Nothing counts rounds, so a once-a-round shtick is left to the table to police.
    changes: dict[str, Any] = {}
    if shtick.once_a == "session":
        changes["shticks_used"] = [*hero.shticks_used, shtick.id]
    text, rolls = f"{hero.name} uses {shtick.name}", []
    match shtick.power:
        case GiveDie(kind=kind):
            if ally == hero:
                raise Refusal("Choose an ally to give the die to.")
            changes |= psyche_columns(hero.psyche.spend(kind))
            tap.change(ally, gifts=[*ally.gifts, asdict(Gift(hero.name, shtick.id))])
            text += f", giving 1 {kind} to {ally.name}"
        case CancelSuccess(on=target):
            dice = throw([Die("skill", target)], roller)
            outcome = "One success is cancelled" if dice[0].hit else "The attack stands"
            rolls.append(ShownRoll(dice, outcome, success=dice[0].hit))
        case Revive(life=life):
            changes |= health_columns(hero.health.revive(life))
            dice = throw([Die("skill", 1)], roller)
            after = count(dice[0].face or 0, "round")
            rolls.append(ShownRoll(dice, f"Up again with {life} life after {after}"))
    tap.change(hero, **changes)
    tap.log(Kind.ROLL if rolls else Kind.PLAY, text, about=[hero], rolls=rolls)
