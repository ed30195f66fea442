"""Travel by maneuver, system and jump drive. Each move returns the hours that it takes."""

from dataclasses import dataclass, field
from decimal import Decimal
from math import ceil

from ...dice import Roller
from ...refusal import Forbid, Refusal, strictly
from ...words import count
from ..stars.entries import Star, World
from .craft import Ship

BERTHS = {
    "port": "Docked in port",
    "landed": "Landed",
    "orbit": "In orbit",
    "space": "In open space",
    "star": "In the star's gravity well",
}
GROUNDED = ("port", "landed")
BY_MANEUVER = ("port", "landed", "orbit", "space")
BY_SYSTEM_DRIVE = ("orbit", "space", "star")
JUMP_DAYS = 7
DAY = 24
MANEUVER_HOURS = 1
UNCHARTED = "Parts unknown"


@dataclass
class Whereabouts:
    berth: str = "port"
    place: str = ""
    recharge: int = 0
    """Hours until the system drive can be used."""
    upkeep_due: int = 0
    repairs: int = 0
    """Successes from repair shifts, not yet put to use."""
    star: str = ""
    """The id of her star. Blank while she is off the chart, where `place` is all that is known."""
    world: str = ""
    """The id of the world that she is at or near."""
    au: int = 0
    """How far she is from her star, while at no world."""
    bound_star: str = ""
    bound_world: str = ""
    """With `bound_star`, where her course ends."""
    halted: bool = False
    """Whether a referee has broken in on her voyage."""
    track: list[list[str]] = field(default_factory=list)
    """The ids of the ends of each lane that she has flown."""

    def __str__(self) -> str:
        return f"{BERTHS[self.berth]}, {self.place}" if self.place else BERTHS[self.berth]

    def put(self, star: Star, world: World | None = None, *, au: int = 0) -> None:
        """Marks her on the chart: at a world, or else `au` from the star."""
        self.star, self.world, self.au = star.id, world.id if world else "", 0 if world else au
        self.place = (world or star).name

    def note_lane(self, end: Star) -> None:
        """Adds a jump from her star to her track."""
        if self.star and (lane := sorted([self.star, end.id])) not in self.track:
            self.track.append(lane)

    @property
    def position(self) -> tuple[object, ...]:
        """Equal for ships that are near enough to set out together."""
        return self.star, self.world, self.au, self.berth == "star"

    def leave_chart(self) -> None:
        self.star, self.world, self.au = "", "", 0
        self.drop_course()

    def drop_course(self) -> None:
        self.bound_star, self.bound_world, self.halted = "", "", False

    @property
    def has_arrived(self) -> bool:
        """Whether her course is run: she is down on its world, or else at its star."""
        if self.bound_world:
            return self.world == self.bound_world and self.berth in GROUNDED
        return (self.star, self.berth) == (self.bound_star, "star")


def berth_at(world: World | None) -> str:
    """Where a voyage ends."""
    if not world:
        return "star"
    return "port" if world.has_port else "landed"


def jump_result(successes: int, roller: Roller, days: int) -> tuple[int, int, str]:
    """The days that a jump takes, the AU by which it misses, and the result in words."""
    if successes:
        return max(1, days - (successes - 1)), 0, "On course"
    mishap, amount = roller(2)
    if mishap <= 4:
        return days + amount, 0, f"{count(amount, 'day')} late"
    return days, amount, f"{amount} AU off course"


def span(hours: int) -> str:
    days, hours = divmod(hours, DAY)
    return " and ".join(count(n, unit) for n, unit in ((days, "day"), (hours, "hour")) if n)


@dataclass(frozen=True)
class Voyage:
    ship: Ship
    where: Whereabouts
    fighting: bool = False
    forbid: Forbid = strictly

    def maneuver(self, berth: str, place: str) -> int:
        if berth not in BY_MANEUVER:
            raise Refusal("Only the system drive reaches a star.")
        if (berth, place or self.where.place) == (self.where.berth, self.where.place):
            raise Refusal(f"{self.ship.name} is already there.")
        # A ship with a dead drive can still fall, and be towed in.
        self.check_drive("" if berth in GROUNDED else "maneuver-drive")
        if self.where.berth == "star" and berth != "space":
            self.forbid("No planet is this near the star. Use the system drive.")
        self.arrive(berth, place)
        return MANEUVER_HOURS

    @property
    def is_clear(self) -> bool:
        """Whether she is far enough from any planet for the system drive."""
        return self.where.berth in ("space", "star")

    @property
    def delay(self) -> int:
        """The hours until she can cruise, since the drive recharges as she clears the planet."""
        return max(self.where.recharge, 0 if self.is_clear else MANEUVER_HOURS)

    def cruise_hours(self, au: Decimal) -> int:
        return ceil(au * self.ship.frame.days_an_au * DAY)

    def cruise(self, au: Decimal, berth: str, place: str) -> int:
        if berth not in BY_SYSTEM_DRIVE:
            raise Refusal("The system drive stops in orbit, in open space or at the star.")
        self.check_cruise()
        self.arrive(berth, place)
        return self.cruise_hours(au)

    def check_cruise(self) -> None:
        self.check_drive("system-drive")
        if not self.is_clear:
            self.forbid(
                "The fail-safes lock the system drive this near a planet, where it would "
                "destroy the ship. Fly out to open space first."
            )
        if self.where.recharge:
            self.forbid(f"The system drive needs {span(self.where.recharge)} more to recharge.")

    def check_jump(self) -> None:
        self.check_drive("jump-drive")
        if self.where.berth != "star":
            self.forbid("A ship jumps only by diving into a star's gravity well. Cruise there.")
        if not self.ship.hull.fuel:
            self.forbid("A jump burns a block of fuel, and there is none.")
        if self.where.upkeep_due:
            self.forbid("An upkeep roll is owed. Make it before jumping.")

    def jump(
        self, place: str, successes: int, roller: Roller, days: int = JUMP_DAYS
    ) -> tuple[int, str]:
        """Jumps. Returns the hours and the result in words. Call `check_jump` before the roll."""
        days, astray, story = jump_result(successes, roller, days)
        self.emerge("space" if astray else "star", place, astray)
        return days * DAY, story

    def emerge(self, berth: str, place: str, au: int = 0) -> None:
        """Ends a jump, whether the ship's own or one that she has followed."""
        self.ship.hull.burn(1)
        self.where.upkeep_due += 1
        self.where.au = au
        self.arrive(berth, place)

    @property
    def needs_supplies(self) -> bool:
        hull = self.ship.hull
        return any([hull.fuel_used, *hull.rounds_used.values(), *hull.charges_used.values()])

    def resupply(self) -> None:
        hull = self.ship.hull
        if not self.needs_supplies:
            raise Refusal("The fuel, ammo and countermeasures are already full.")
        self.check_calm()
        if self.where.berth != "port":
            self.forbid("A ship resupplies only in port.")
        hull.fuel_used, hull.rounds_used, hull.charges_used = 0, {}, {}

    def check_calm(self) -> None:
        if self.fighting:
            raise Refusal(f"{self.ship.name} is in a dogfight. Finish it, or break off.")

    def check_drive(self, drive: str) -> None:
        self.check_calm()
        if not self.ship.structure:
            self.forbid(f"{self.ship.name} is a wreck.")
        if self.ship.hull.disabled_by("drives"):
            self.forbid("The drive controls are dead: their system is down.")
        if part := self.ship.hull.failed_part(drive):
            self.forbid(f"The {drive.replace('-', ' ')} is dead: its {part.name} has failed.")

    def arrive(self, berth: str, place: str) -> None:
        self.where.berth, self.where.place = berth, place or self.where.place
        if berth not in GROUNDED:
            self.where.repairs = 0
