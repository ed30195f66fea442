from dataclasses import asdict

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller
from rsecampaign.rules.rocketship import ammo
from rsecampaign.rules.rocketship.pools import DIFFICULTIES
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Roll
from rsecampaign.rules.words import count

from ..models import Hero, Item
from ..models.heroes import psyche_columns


def roll(
    tap: Tap,
    *,
    hero: Hero,
    action: Action,
    attempt: Attempt,
    weapon: Item | None = None,
    dice: Roller | int,
    real: bool = False,
) -> None:
    """`dice` is where the faces come from, or the successes that the player counted."""
    plan = Roll(action, attempt, hero.given_dice)
    outcome = plan.report(dice) if isinstance(dice, int) else plan.throw(dice)
    if weapon:
        tap.change(weapon, **asdict(ammo.use(weapon.equipment, weapon.supply, burst=attempt.burst)))
    if not outcome.dice:
        tap.log(Kind.ROLL, f"{hero.name} uses {action.name}", about=[hero], rolls=[outcome.shown])
        return
    gifts, giver = list(hero.gifts), ""
    if attempt.gift and (offer := plan.gift_on_offer):
        gifts.remove(asdict(offer[0]))
        giver = offer[0].giver
    psyche = hero.psyche.spend(attempt.psyche_kind, attempt.psyche_dice)
    tap.change(hero, gifts=gifts, **psyche_columns(psyche))
    remarks = {
        DIFFICULTIES[plan.difficulty]: True,
        "half action": attempt.half,
        "burst": attempt.burst,
        "against cover": attempt.cover,
        f"{count(attempt.edge, 'die', 'dice')} edged": attempt.edge,
        f"{attempt.psyche_dice} {attempt.psyche_kind}": attempt.psyche_dice,
        f"a die from {giver}": giver,
        "real dice": real,
    }
    how = ", ".join(remark for remark, so in remarks.items() if so)
    text = f"{hero.name} {'attacks with' if weapon else 'rolls'} {action.name} ({how})"
    tap.log(Kind.ROLL, text, about=[hero], rolls=[outcome.shown])


def spend_die(tap: Tap, *, hero: Hero, kind: str) -> None:
    psyche = hero.psyche.spend(kind)
    tap.change(hero, **psyche_columns(psyche))
    tap.log(Kind.PLAY, f"{hero.name} spends 1 {kind}: {psyche.left(kind)} left")
