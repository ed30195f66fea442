"""Setting a course on the chart, and flying it."""

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.rolls import Attempt, Dice
from rsecampaign.rules.rocketship.ships.voyage import span
from rsecampaign.rules.rocketship.stars import legs
from rsecampaign.rules.rocketship.stars.legs import Leg, Step
from rsecampaign.rules.words import listed

from ..convoys import Convoy
from ..fleet import Fleet
from . import voyage


def set_course(tap: Tap, fleet: Fleet, *, convoy: Convoy) -> None:
    by = _by_way_of(convoy)
    for one in convoy.ships:
        one.where.drop_course()
        one.where.bound_star, one.where.bound_world = convoy.star_id, convoy.world_id
    fleet.save(tap)
    if tap.has_changes:
        tap.log(Kind.SHIP, f"A course is set for {convoy.name}: to {convoy.goal_name}{by}")


def _by_way_of(convoy: Convoy) -> str:
    stars = [leg.star.name for leg in legs.jumps_in(convoy.legs)[:-1]]
    return f", by {listed(stars)}" if stars else ""


def drop_course(tap: Tap, fleet: Fleet, *, convoy: Convoy) -> None:
    for one in convoy.ships:
        one.where.drop_course()
    fleet.save(tap)
    tap.log(Kind.SHIP, f"The voyage of {convoy.name} is called off")


def set_halted(tap: Tap, fleet: Fleet, *, convoy: Convoy, halted: bool) -> None:
    """Breaks in with an encounter, which holds the crew's prompts back, or lets them fly on."""
    for one in convoy.ships:
        one.where.halted = halted
    fleet.save(tap)
    if tap.has_changes:
        news = "Something lies in the path of" if halted else "The way is clear for"
        tap.log(Kind.SHIP, f"{news} {convoy.name}")


def next_leg(convoy: Convoy, key: str) -> Leg:
    """The leg that a button was drawn for, so that a second press cannot fly the one after."""
    if (leg := convoy.legs[0]).key != key or leg.step == Step.UPKEEP:
        raise Refusal(f"The voyage has moved on since that button was drawn. Next: {leg.words}.")
    return leg


def fly_leg(
    tap: Tap,
    fleet: Fleet,
    *,
    convoy: Convoy,
    leg: Leg,
    attempt: Attempt,
    dice: Dice,
    roller: Roller,
) -> None:
    lead = convoy.lead
    if lead.where.halted:
        tap.forbid("Something lies in her path. The referee will say when she can fly on.")
    if leg.step == Step.JUMP:
        hero = convoy.astrogator
        plan = lead.chore_roll("jump", hero, attempt)
        voyage.jump(
            tap,
            fleet,
            aboard=lead,
            along=convoy.along,
            place=leg.star.id,
            hero=hero,
            plan=plan,
            dice=dice,
            roller=roller,
        )
        return
    now = _fly(tap, fleet, convoy, [leg])
    verb = f"cruises {leg.au.normalize():f} AU in {span(leg.hours)}" if leg.au else "comes in"
    tap.log(Kind.SHIP, f"{lead.name} {verb}{voyage.with_others(convoy.along)}. {lead.where}. {now}")


def wave_through(tap: Tap, fleet: Fleet, *, convoy: Convoy) -> None:
    """Flies all that is left with no rolls: each jump is on time, and the upkeep holds."""
    lead, trip = convoy.lead, convoy.legs
    facts = convoy.duration + (f", {convoy.fuel} fuel" if convoy.fuel else "")
    passage = f"a quiet passage{_by_way_of(convoy)}{voyage.with_others(convoy.along)}"
    for one in convoy.ships:
        one.where.drop_course()
    now = _fly(tap, fleet, convoy, trip)
    tap.log(Kind.SHIP, f"{lead.name} makes {passage}: {facts}. {lead.where}. {now}")


def _fly(tap: Tap, fleet: Fleet, convoy: Convoy, trip: list[Leg]) -> str:
    for one in convoy.ships:
        legs.check_legs(one.voyage(tap.forbid), trip)
        for leg in trip:
            legs.fly(one.voyage(), leg)
    now = voyage.end_trip(tap, fleet, convoy.ships, legs.hours_of(trip))
    if cruises := [number for number, leg in enumerate(trip) if leg.step == Step.CRUISE]:
        since = legs.hours_of(trip[cruises[-1] + 1 :])
        for one in convoy.ships:
            one.where.recharge = max(0, one.packet.recharge_hours - since)
    fleet.save(tap)
    return now
