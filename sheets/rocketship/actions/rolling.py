from collections.abc import Mapping
from dataclasses import asdict

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.rocketship import ammo
from rsecampaign.rules.rocketship.pools import DIFFICULTIES
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Dice, Roll
from rsecampaign.rules.words import count

from ..models import Hero, Item
from ..models.heroes import psyche_columns
from . import health, psi
from .shticks import use_columns


def roll(
    tap: Tap,
    *,
    hero: Hero,
    action: Action,
    attempt: Attempt,
    weapon: Item | None = None,
    patient: Hero | None = None,
    dice: Dice,
) -> None:
    """Makes and logs a roll from the sheet. With a `patient`, it is first aid."""
    plan = Roll(action, attempt, hero.given_dice)
    dropped = psi.drop_waiting(tap, hero) if action.talent else ""
    outcome = plan.settle(dice)
    if weapon:
        tap.change(weapon, **asdict(ammo.use(weapon.equipment, weapon.supply, burst=attempt.burst)))
    if outcome.dice:
        verb = "attacks with" if weapon else "rolls"
        text = f"{hero.name} {verb} {action.name} ({pay(tap, hero, plan, dice)})"
    else:
        text = f"{hero.name} uses {action.name}"
    if action.talent:
        tap.change(hero, **psi.roll_columns(tap, plan, outcome.successes))
    if dropped:
        text += f". {dropped}"
    if patient:
        aid = health.first_aid(tap, healer=hero, patient=patient, successes=outcome.successes)
        text += f". {aid}"
    tap.log(Kind.ROLL, text, about=[hero], rolls=[outcome.shown])


def pay(
    tap: Tap, hero: Hero | None, plan: Roll, dice: Dice, also: Mapping[str, object] | None = None
) -> str:
    """Spends a roll's psyche, gift and shticks, in one write with `also`. Returns log remarks."""
    attempt, giver = plan.attempt, ""
    invoked = [shtick for shtick in plan.shticks_on_offer if shtick.id in attempt.shticks]
    if hero:
        gifts = list(hero.gifts)
        if attempt.gift and (offer := plan.gift_on_offer):
            gifts.remove(asdict(offer[0]))
            giver = offer[0].giver
        psyche = psyche_columns(hero.psyche.spend(attempt.psyche_kind, attempt.psyche_dice))
        tap.change(hero, gifts=gifts, **use_columns(hero, invoked), **psyche, **also or {})
    remarks = {
        DIFFICULTIES[plan.difficulty]: True,
        "half action": attempt.half,
        "burst": attempt.burst,
        "against cover": attempt.cover,
        f"{count(attempt.edge, 'die', 'dice')} edged": attempt.edge,
        f"{attempt.psyche_dice} {attempt.psyche_kind}": attempt.psyche_dice,
        f"a die from {giver}": giver,
        **{shtick.name: True for shtick in invoked},
        **dict.fromkeys(plan.conditions, True),
        "real dice": not callable(dice),
    }
    return ", ".join(remark for remark, so in remarks.items() if so)


def spend_die(tap: Tap, *, hero: Hero, kind: str) -> None:
    psyche = hero.psyche.spend(kind)
    tap.change(hero, **psyche_columns(psyche))
    tap.log(Kind.PLAY, f"{hero.name} spends 1 {kind}: {psyche.left(kind)} left")
