"""Using the shticks that have a button. What one does comes from its effect, not its name."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Die, Roller, ShownRoll, throw
from rsecampaign.rules.refusal import Refusal, objections
from rsecampaign.rules.rocketship.effects import (
    CancelSuccess,
    GiveDie,
    Heal,
    Regain,
    Revive,
    TakeHit,
)
from rsecampaign.rules.rocketship.pack import Shtick
from rsecampaign.rules.rocketship.rolls import Gift
from rsecampaign.rules.words import count

from ..models import Fighter, Hero
from ..models.heroes import health_columns, psyche_columns
from .health import check_wounded, life_text


def usable_shtick(hero: Hero, shtick_id: str) -> Shtick:
    for shtick in hero.sheet.active_shticks:
        if shtick.id == shtick_id and shtick.has_button:
            return shtick
    raise Refusal(f"{hero.name} has no such shtick to use.")


def reaches_an_ally(shtick: Shtick) -> bool:
    power = shtick.power
    return isinstance(power, GiveDie | TakeHit) or (
        isinstance(power, CancelSuccess | Heal) and power.ally
    )


def use_columns(hero: Hero, shticks: Sequence[Shtick]) -> dict[str, Any]:
    """The hero's columns after using `shticks`. Once-a-round uses count only in a fight."""

    def used(per: str) -> list[str]:
        return [shtick.id for shtick in shticks if shtick.uses and shtick.per == per]

    this_round = None if hero.round_uses is None else [*hero.round_uses, *used("round")]
    return {"shticks_used": [*hero.shticks_used, *used("session")], "round_uses": this_round}


def _check_effect(hero: Hero, shtick: Shtick, ally: Hero) -> None:
    """Refuses a shtick that would do nothing for `ally`, who may be the hero."""
    if hero.sheet.uses_left(shtick) == 0:
        raise Refusal(f"{shtick.name} works {shtick.limit}, and has been used.")
    # The rules are pure, so trying one changes nothing.
    match shtick.power:
        case GiveDie(kind=kind):
            hero.psyche.spend(kind)
        case Heal():
            check_wounded(ally)
        case Revive(life=life):
            hero.health.revive(life)
        case Regain(kind=kind) if hero.psyche.left(kind) >= hero.psyche.pool[kind]:
            raise Refusal(f"{hero.name} has all of their {kind} dice.")


def objection(hero: Hero, shtick: Shtick, ally: Hero) -> str:
    """Why the shtick would do nothing for `ally`, or ""."""
    return " ".join(objections(lambda forbid: _check_effect(hero, shtick, ally)))


def use(
    tap: Tap, *, hero: Hero, shtick: Shtick, ally: Hero, roller: Roller, damage: int | None = None
) -> None:
    _check_effect(hero, shtick, ally)
    if ally != hero and not reaches_an_ally(shtick):
        raise Refusal(f"{shtick.name} cannot be used on someone else.")
    if isinstance(shtick.power, CancelSuccess | TakeHit) and _fighter(hero):
        tap.forbid(f"{hero.name} is in a fight, where {shtick.name} is offered beside each hit.")
    changes = use_columns(hero, [shtick])
    text, rolls = f"{hero.name} uses {shtick.name}", []
    match shtick.power:
        case GiveDie(kind=kind):
            if ally == hero:
                raise Refusal("Choose an ally to give the die to.")
            changes |= psyche_columns(hero.psyche.spend(kind))
            tap.change(ally, gifts=[*ally.gifts, asdict(Gift(hero.name, shtick.id))])
            text += f", giving 1 {kind} to {ally.name}"
        case CancelSuccess(on=target):
            text += f" for {ally.name}" if ally != hero else ""
            dice = throw([Die("skill", target)], roller)
            outcome = "One success is cancelled" if dice[0].hit else "The attack stands"
            rolls.append(ShownRoll(dice, outcome, success=dice[0].hit))
        case TakeHit():
            changes |= _take_hit(tap, hero, ally, damage or 0)
            text += f", taking {damage} damage in place of {ally.name}"
        case Heal(amount=amount):
            health, whom = ally.health.heal(amount), f" on {ally.name}" if ally != hero else ""
            text += f"{whom}, healing {ally.damage - health.damage}: {life_text(health)}"
            tap.change(ally, **health_columns(health))
        case Regain(kind=kind, amount=amount):
            psyche = hero.psyche
            dice_back = min(amount, psyche.pool[kind] - psyche.left(kind))
            changes |= psyche_columns(psyche.regain(kind, dice_back))
            text += f", regaining {dice_back} {kind}"
        case Revive(life=life):
            changes |= health_columns(hero.health.revive(life))
            dice = throw([Die("skill", 1)], roller)
            rounds = dice[0].face or 0
            if fighter := _fighter(hero):
                under_way = 0 if fighter.fight.tier is None else 1
                tap.change(fighter, wakes_in=fighter.fight.round + under_way + rounds)
            after = count(rounds, "round")
            rolls.append(ShownRoll(dice, f"Up again with {life} life after {after}"))
    tap.change(hero, **changes)
    tap.log(Kind.ROLL if rolls else Kind.PLAY, text, about=[hero], rolls=rolls)


def _take_hit(tap: Tap, hero: Hero, ally: Hero, damage: int) -> dict[str, int]:
    """Moves damage that an ally has marked to the hero. Returns the hero's new columns."""
    if ally == hero or not damage:
        raise Refusal("Choose the ally who was hit, and the damage. Nothing is spent.")
    if damage > ally.damage:
        raise Refusal(f"{ally.name} has only {ally.damage} damage. Mark the hit on them first.")
    tap.change(ally, **health_columns(ally.health.heal(damage)))
    return health_columns(hero.health.hurt(damage))


def _fighter(hero: Hero) -> Fighter | None:
    fighting = Fighter.objects.filter(hero=hero, fight__over=False, has_left=False)
    return fighting.select_related("fight").first()
