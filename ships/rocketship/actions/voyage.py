"""Travel, and the time that it takes."""

from collections.abc import Iterable
from decimal import Decimal

from rsecampaign.campaigns.clock import advance, clock_of
from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.rocketship.life import healed_by_a_day
from rsecampaign.rules.rocketship.rolls import Dice, Roll
from rsecampaign.rules.rocketship.ships.voyage import DAY, span
from rsecampaign.rules.words import listed, successes
from sheets.rocketship.actions.rolling import pay
from sheets.rocketship.models import Hero
from sheets.rocketship.models.heroes import health_columns

from ..aboard import Aboard
from ..fleet import Fleet


def pass_time(tap: Tap, fleet: Fleet, hours: int, resting: Iterable[Hero] = ()) -> str:
    """Advances the clock, recharges drives and heals the `resting`. Returns text for the log."""
    clock, healed = clock_of(tap.campaign), []
    advance(tap, clock, hours=hours)
    for aboard in fleet.ships:
        aboard.where.recharge = max(0, aboard.where.recharge - hours)
    for hero in resting if hours >= DAY else ():
        health = hero.health.heal(hours // DAY * healed_by_a_day(hero.sheet)).recover()
        if health.damage < hero.damage:
            healed.append(f"{hero.name} {hero.damage - health.damage}")
        tap.change(hero, **health_columns(health))
    rest = f". Rest heals {listed(healed)}" if healed else ""
    return f"It is {clock}{rest}"


def maneuver(tap: Tap, fleet: Fleet, *, aboard: Aboard, berth: str, place: str) -> None:
    hours = aboard.voyage(tap.forbid).maneuver(berth, place)
    now = pass_time(tap, fleet, hours)
    fleet.save(tap)
    tap.log(Kind.SHIP, f"{aboard.name} maneuvers. {aboard.where}. {now}")


def cruise(tap: Tap, fleet: Fleet, *, aboard: Aboard, au: Decimal, berth: str, place: str) -> None:
    hours = aboard.voyage(tap.forbid).cruise(au, berth, place)
    now = pass_time(tap, fleet, hours, aboard.everyone)
    aboard.where.recharge, aboard.last_fight = aboard.packet.recharge_hours, None
    fleet.save(tap)
    text = f"{aboard.name} cruises {au.normalize():f} AU in {span(hours)}. {aboard.where}. {now}"
    tap.log(Kind.SHIP, text)


def jump(
    tap: Tap,
    fleet: Fleet,
    *,
    aboard: Aboard,
    place: str,
    hero: Hero | None,
    plan: Roll,
    dice: Dice,
    roller: Roller,
) -> None:
    voyage = aboard.voyage(tap.forbid)
    voyage.check_jump()
    outcome, how = plan.settle(dice), pay(tap, hero, plan, dice)
    hours, story = voyage.jump(place, outcome.successes, roller)
    now, aboard.last_fight = pass_time(tap, fleet, hours, aboard.everyone), None
    fleet.save(tap)
    caption = f"{hero.name if hero else 'The crew'} rolls Astrogation ({how})"
    verdict = f"{successes(outcome.successes)}. {story}"
    shown = ShownRoll(outcome.dice, verdict, caption, success=outcome.successes > 0)
    tap.log(
        Kind.ROLL, f"{aboard.name} jumps for {span(hours)}. {aboard.where}. {now}", rolls=[shown]
    )


def wait(tap: Tap, fleet: Fleet, *, aboard: Aboard, hours: int) -> None:
    aboard.voyage().check_calm()
    now = pass_time(tap, fleet, hours, aboard.everyone)
    fleet.save(tap)
    tap.log(Kind.SHIP, f"{aboard.name} waits {span(hours)}. {now}")


def resupply(tap: Tap, fleet: Fleet, *, aboard: Aboard) -> None:
    aboard.voyage(tap.forbid).resupply()
    fleet.save(tap)
    tap.log(Kind.SHIP, f"{aboard.name} takes on fuel, ammo and countermeasures")
