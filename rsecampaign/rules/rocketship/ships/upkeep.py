"""A ship's wear, repairs and salvage."""

from collections.abc import Iterator
from typing import NamedTuple

from ...dice import Roller, pick
from ...refusal import Refusal
from ...words import fold
from .hull import CONDITIONS, FAILED, GOOD, WORN, Hull
from .packets import Part, Spare
from .voyage import GROUNDED, Voyage

REPAIR_SKILL = "ship-repair"
SHIFT_HOURS = 8
SALVAGE_HOURS = 2
STRUCTURE_A_SUCCESS, ARMOR_A_SUCCESS = 5, 3
MOST_REPAIRS = 99


class Job(NamedTuple):
    """A repair, which costs one success from a repair shift."""

    key: str
    label: str
    needs: tuple[Part, ...] = ()
    """The job uses up a spare that fits any one of these parts."""


def fits(name: str, fitting: str, part: Spare) -> bool:
    return (fold(name), fold(fitting)) == (fold(part.name), fold(part.fitting))


def wear_out(hull: Hull, successes: int, roller: Roller) -> str:
    """Applies an upkeep roll, which may wear out a random part. Returns the result in words."""
    parts = [part for part in hull.packet.parts if hull.condition(part) != FAILED]
    if successes > 1 or not parts:
        return "Everything holds"
    part = pick(parts, roller)
    hull.set_condition(part, hull.condition(part) + 2 - successes)
    condition = CONDITIONS[hull.condition(part)]
    return f"The {part.name} {'has' if condition == 'failed' else 'is'} {condition}"


def jobs(hull: Hull) -> Iterator[Job]:
    packet = hull.packet
    for part in packet.parts:
        if hull.condition(part) == FAILED and part.of not in hull.lost:
            yield Job(f"replace:{part.id}", f"Replace the {part.name}", (part,))
    for system in packet.systems:
        if system.id in hull.lost:
            failed = hull.failed_part(system.id)
            parts = [failed] if failed else [p for p in packet.parts if p.of == system.id]
            yield Job(f"rebuild:{system.id}", f"Rebuild the {system.name}", tuple(parts))
        elif system.id in hull.offline:
            yield Job(f"system:{system.id}", f"Restart the {system.name}")
    for number, surface in enumerate(packet.surfaces):
        if number in hull.damaged_surfaces:
            yield Job(f"surface:{number}", f"Mend the {surface}")
    if hull.damage:
        yield Job("structure", f"Weld {min(hull.damage, STRUCTURE_A_SUCCESS)} structure")
    if hull.armor_used:
        yield Job("armor", f"Rivet on {min(hull.armor_used, ARMOR_A_SUCCESS)} armor")
    for part in packet.parts:
        if hull.condition(part) == WORN:
            yield Job(f"overhaul:{part.id}", f"Overhaul the {part.name}")


def find_job(hull: Hull, key: str) -> Job:
    if job := next((job for job in jobs(hull) if job.key == key), None):
        return job
    raise Refusal("That needs no repair now.")


def check_shift(voyage: Voyage) -> None:
    voyage.check_calm()
    if not any(jobs(voyage.ship.hull)):
        raise Refusal(f"{voyage.ship.name} needs no repair.")
    if voyage.where.berth not in GROUNDED:
        voyage.forbid("Repairs are made landed or docked.")


def work_shift(voyage: Voyage, successes: int) -> None:
    voyage.where.repairs = min(MOST_REPAIRS, voyage.where.repairs + successes)


def repair(voyage: Voyage, job: Job, fitted: Part | None = None, *, worn: bool = False) -> None:
    """Does one repair job. `fitted` is the part whose spare was taken from the hold."""
    voyage.check_calm()
    if job.needs and not fitted:
        wanted = " or ".join(f"{part.name} ({part.fitting})" for part in job.needs)
        voyage.forbid(f"That needs a spare that fits: {wanted}.")
    if not voyage.where.repairs:
        voyage.forbid("That takes a success from a repair shift. Work one first.")
    voyage.where.repairs = max(0, voyage.where.repairs - 1)
    mend(voyage.ship.hull, job, fitted, worn=worn)


def mend(hull: Hull, job: Job, fitted: Part | None = None, *, worn: bool = False) -> None:
    """Makes the change that a job makes, whoever does the work."""
    if job.needs:
        hull.set_condition(fitted or job.needs[0], WORN if worn else GOOD)
    match job.key.split(":"):
        case ["structure"]:
            hull.patch(STRUCTURE_A_SUCCESS)
        case ["armor"]:
            hull.armor_used = max(0, hull.armor_used - ARMOR_A_SUCCESS)
        case ["surface", number]:
            hull.set_surface(int(number), damaged=False)
        case ["system" | "rebuild", system_id]:
            hull.set_system(system_id, "")
        case ["overhaul", part_id] if part := hull.packet.part(part_id):
            hull.set_condition(part, GOOD)


def salvaged(successes: int) -> int:
    """The condition in which a part comes out of a wreck."""
    return max(GOOD, FAILED - successes)
