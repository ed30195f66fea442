"""Upkeep, repairs and salvage."""

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.rolls import Dice, Roll
from rsecampaign.rules.rocketship.ships import upkeep
from rsecampaign.rules.rocketship.ships.craft import Bogie
from rsecampaign.rules.rocketship.ships.hull import CONDITIONS, FAILED, WORN
from rsecampaign.rules.rocketship.ships.packets import Spare
from rsecampaign.rules.words import count, successes
from sheets.rocketship.actions.rolling import pay
from sheets.rocketship.models import Hero

from ..aboard import Aboard
from ..fleet import Fleet
from ..models import Cargo
from .hold import stow
from .voyage import pass_time


def roll_upkeep(
    tap: Tap,
    fleet: Fleet,
    *,
    aboard: Aboard,
    hero: Hero | None,
    plan: Roll,
    dice: Dice,
    roller: Roller,
) -> None:
    aboard.voyage().check_calm()
    if not aboard.where.upkeep_due:
        tap.forbid("No upkeep roll is owed. One follows each jump or dogfight.")
    outcome, how = plan.settle(dice), pay(tap, hero, plan, dice)
    aboard.where.upkeep_due = max(0, aboard.where.upkeep_due - 1)
    verdict = upkeep.wear_out(aboard.ship.hull, outcome.successes, roller)
    fleet.save(tap)
    shown = ShownRoll(outcome.dice, verdict, successes(outcome.successes), outcome.successes > 1)
    text = f"{_name(hero)} sees to the upkeep of {aboard.name} ({how})"
    tap.log(Kind.ROLL, text, about=[aboard.vessel], rolls=[shown])


def work_shift(
    tap: Tap, fleet: Fleet, *, aboard: Aboard, hero: Hero | None, plan: Roll, dice: Dice
) -> None:
    voyage = aboard.voyage(tap.forbid)
    upkeep.check_shift(voyage)
    outcome, how = plan.settle(dice), pay(tap, hero, plan, dice)
    upkeep.work_shift(voyage, outcome.successes)
    now = pass_time(tap, fleet, upkeep.SHIFT_HOURS)
    fleet.save(tap)
    earned = count(outcome.successes, "repair") + " to make" if outcome.successes else "No progress"
    shown = ShownRoll(outcome.dice, earned, success=outcome.successes > 0)
    text = f"{_name(hero)} works a repair shift on {aboard.name} ({how}). {now}"
    tap.log(Kind.ROLL, text, about=[aboard.vessel], rolls=[shown])


def repair(tap: Tap, fleet: Fleet, *, aboard: Aboard, job_key: str) -> None:
    """Does one repair job. If it needs a spare, it takes the best in the hold that fits."""
    job = upkeep.find_job(aboard.ship.hull, job_key)
    spares = aboard.vessel.hold.filter(quantity__gt=0).order_by("worn", "pk") if job.needs else []
    fitting = (
        (s, part) for s in spares for part in job.needs if upkeep.fits(s.name, s.fitting, part)
    )
    spare, part = next(fitting, (None, None))
    upkeep.repair(aboard.voyage(tap.forbid), job, part, worn=bool(spare and spare.worn))
    if spare:
        tap.change(spare, quantity=spare.quantity - 1)
    fleet.save(tap)
    using = f", with a {'worn ' if spare.worn else ''}spare" if spare else ""
    tap.log(Kind.SHIP, f"Repair on {aboard.name}: {job.label}{using}")


def find_salvage(aboard: Aboard, key: str) -> tuple[Bogie, int, Spare]:
    for wreck in aboard.wrecks:
        for number, part in wreck.parts_left:
            if key == f"{wreck.key}:{number}":
                return wreck, number, part
    raise Refusal("That part is no longer there to salvage.")


def salvage(
    tap: Tap, fleet: Fleet, *, aboard: Aboard, key: str, hero: Hero | None, plan: Roll, dice: Dice
) -> None:
    wreck, number, part = find_salvage(aboard, key)
    outcome, how = plan.settle(dice), pay(tap, hero, plan, dice)
    wreck.stripped.append(number)
    condition = upkeep.salvaged(outcome.successes)
    verdict = "It comes apart in the wrench"
    if condition != FAILED:
        worn = condition == WORN
        stow(tap, Cargo(vessel=aboard.vessel, name=part.name, fitting=part.fitting, worn=worn))
        verdict = f"A {CONDITIONS[condition]} spare goes into the hold"
    now = pass_time(tap, fleet, upkeep.SALVAGE_HOURS)
    fleet.save(tap)
    text = f"{_name(hero)} salvages the {part.name} from {wreck.name} ({how}). {now}"
    tap.log(Kind.ROLL, text, rolls=[ShownRoll(outcome.dice, verdict, success=condition != FAILED)])


def _name(hero: Hero | None) -> str:
    return hero.name if hero else "The crew"
