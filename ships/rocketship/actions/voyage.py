"""Travel, and the time that it takes."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from math import ceil

from rsecampaign.campaigns.clock import advance, check_calm, clock_of
from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.life import healed_by_a_day
from rsecampaign.rules.rocketship.rolls import Dice, Roll
from rsecampaign.rules.rocketship.ships.voyage import DAY, GROUNDED, JUMP_DAYS, UNCHARTED, span
from rsecampaign.rules.rocketship.stars.entries import Star
from rsecampaign.rules.words import listed, successes
from sheets.rocketship.actions.rolling import pay
from sheets.rocketship.models import Hero
from sheets.rocketship.models.heroes import health_columns

from ..aboard import Aboard
from ..charts import chart_of
from ..fleet import Fleet


def pass_time(tap: Tap, fleet: Fleet, hours: int, resting: Iterable[Hero] = ()) -> str:
    """Advances the clock, recharges drives and heals the `resting`. Returns text for the log."""
    check_calm(tap)
    clock, healed = clock_of(tap.campaign), []
    advance(tap, clock, hours=hours)
    for aboard in fleet.ships:
        aboard.where.recharge = max(0, aboard.where.recharge - hours)
        if aboard.where.has_arrived:
            aboard.where.drop_course()
    for hero in resting if hours >= DAY else ():
        health = hero.health.heal(hours // DAY * healed_by_a_day(hero.sheet)).recover()
        if health.damage < hero.damage:
            healed.append(f"{hero.name} {hero.damage - health.damage}")
        tap.change(hero, **health_columns(health))
    rest = f". Rest heals {listed(healed)}" if healed else ""
    return f"It is {clock}{rest}"


def maneuver(tap: Tap, fleet: Fleet, *, aboard: Aboard, berth: str, place: str) -> None:
    hours = aboard.voyage(tap.forbid).maneuver(berth, place)
    if place:
        _follow_on_chart(aboard, place)
    if berth in GROUNDED and not aboard.fight:
        # The wrecks are left behind.
        aboard.last_fight = None
    now = pass_time(tap, fleet, hours)
    fleet.save(tap)
    tap.log(Kind.SHIP, f"{aboard.name} maneuvers. {aboard.where}. {now}")


def cruise(
    tap: Tap,
    fleet: Fleet,
    *,
    aboard: Aboard,
    au: Decimal,
    berth: str,
    place: str,
    along: Sequence[Aboard] = (),
) -> None:
    """Cruises, at the pace of the slowest of the ships that come `along`."""
    ships = [aboard, *along]
    hours = max(
        one.voyage(tap.forbid).cruise(au, berth, place or aboard.where.place) for one in ships
    )
    for one in ships:
        _follow_on_chart(one, place, cruised=au)
    now = end_trip(tap, fleet, ships, hours)
    for one in ships:
        one.where.recharge = one.packet.recharge_hours
    fleet.save(tap)
    trip = f"{au.normalize():f} AU in {span(hours)}{with_others(along)}"
    tap.log(Kind.SHIP, f"{aboard.name} cruises {trip}. {aboard.where}. {now}")


def _follow_on_chart(one: Aboard, typed: str, cruised: Decimal | None = None) -> None:
    """Keeps the chart in step with a move within one system, to a place that was typed."""
    if not one.where.star:
        return
    where, chart = one.where, chart_of(one.campaign)
    star, world = chart.stars.get(where.star), chart.world_named(where.star, typed)
    if star and world and where.berth != "star":
        where.put(star, world)
    elif cruised:
        where.world, where.au = "", 0 if where.berth == "star" else ceil(cruised)
        where.place = typed or (star.name if star else UNCHARTED)


def _lane_to(tap: Tap, aboard: Aboard, typed: str) -> tuple[Star | None, int]:
    """The star that a jump is for, and its days. Off the chart there is no star."""
    if not aboard.where.star:
        return None, JUMP_DAYS
    chart = chart_of(tap.campaign)
    start, end = chart.stars.get(aboard.where.star), chart.star_named(typed)
    if not (start and end):
        return end, JUMP_DAYS
    if start == end:
        raise Refusal(f"{aboard.name} is already at {end.name}.")
    if not (days := chart.lanes_from(start.id).get(end.id)):
        tap.forbid(f"{chart.no_lane(start, end)} The chart will find a way round.")
    return end, days or JUMP_DAYS


def end_trip(tap: Tap, fleet: Fleet, ships: Sequence[Aboard], hours: int) -> str:
    """Lets a trip's time pass once for all the ships that made it, and leaves any wrecks behind."""
    now = pass_time(
        tap, fleet, hours, dict.fromkeys(hero for one in ships for hero in one.everyone)
    )
    for one in ships:
        one.last_fight = None
    return now


def with_others(along: Sequence[Aboard]) -> str:
    return f", with {listed(one.name for one in along)}" if along else ""


def jump(
    tap: Tap,
    fleet: Fleet,
    *,
    aboard: Aboard,
    place: str,
    along: Sequence[Aboard] = (),
    hero: Hero | None,
    plan: Roll,
    dice: Dice,
    roller: Roller,
) -> None:
    voyage = aboard.voyage(tap.forbid)
    for one in (aboard, *along):
        one.voyage(tap.forbid).check_jump()
    star, days = _lane_to(tap, aboard, place)
    place = place or (UNCHARTED if aboard.where.star else "")
    outcome, how = plan.settle(dice), pay(tap, hero, plan, dice)
    hours, story = voyage.jump(place, outcome.successes, roller, days)
    for one in along:
        one.voyage().emerge(aboard.where.berth, aboard.where.place, aboard.where.au)
    for where in (one.where for one in (aboard, *along)):
        if star:
            where.note_lane(star)
            where.put(star, au=where.au)
        else:
            where.leave_chart()
    now = end_trip(tap, fleet, [aboard, *along], hours)
    fleet.save(tap)
    caption = f"{hero.name if hero else 'The crew'} rolls Astrogation ({how})"
    verdict = f"{successes(outcome.successes)}. {story}"
    shown = ShownRoll(outcome.dice, verdict, caption, success=outcome.successes > 0)
    text = f"{aboard.name} jumps for {span(hours)}{with_others(along)}. {aboard.where}. {now}"
    tap.log(Kind.ROLL, text, rolls=[shown])


def wait(tap: Tap, fleet: Fleet, *, aboard: Aboard, hours: int) -> None:
    aboard.voyage().check_calm()
    now = pass_time(tap, fleet, hours, aboard.everyone)
    fleet.save(tap)
    tap.log(Kind.SHIP, f"{aboard.name} waits {span(hours)}. {now}")


def resupply(tap: Tap, fleet: Fleet, *, aboard: Aboard) -> None:
    aboard.voyage(tap.forbid).resupply()
    fleet.save(tap)
    tap.log(Kind.SHIP, f"{aboard.name} takes on fuel, ammo and countermeasures")
