"""Any packet's station, arranged for the one panel template."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from rsecampaign.rules.rocketship.ships.craft import Bogie, Craft
from rsecampaign.rules.rocketship.ships.dogfight import CREW, INCOMING, TRACKED, Hit
from rsecampaign.rules.rocketship.ships.moves import VETERAN_LEVEL, Post, most_rounds, within_range
from rsecampaign.rules.rocketship.ships.packets import Control
from rsecampaign.rules.rocketship.ships.seats import SKILL_OF

from .instruments import Dial, blocks, boxes
from .wording import control_name, place_name

PURPOSES = {
    "velocity": "Each 4+ regains 1",
    "control": "For cards, and to keep her flying",
    "sensors": "Each success cancels a missile success",
    "shields": "Each success cancels a success of the hit",
    "cloak": "A success: 1 harder to hit until you fire",
    "communications": "Each success jams an enemy aim die",
    "engineering": "Each success restarts a system",
}
ATMO_SQUARES = 3
WIDE = ("bogies", "weapon", "maneuver", "surfaces", "systems", "armor", "drives", "parts")


class Socket(NamedTuple):
    """A place for pool dice."""

    place: str
    name: str
    dice: int
    full: bool = False

    @property
    def face(self) -> int:
        """The face of the one die drawn for the stack, which shows how many are in it."""
        return min(6, self.dice)


class ShownControl(NamedTuple):
    """One control as a viewer sees it. One that they cannot read has no name, kind or facts."""

    number: int
    lettering: str
    layout: dict[str, int | None]
    name: str = ""
    kind: str = "mystery"
    facts: dict[str, Any] = {}
    dead: bool = False
    alarm: bool = False
    unread: bool = False
    """Whether the seat's occupant cannot yet read this control, which the viewer can."""

    @property
    def wide(self) -> bool:
        """Whether the control takes a phone's full width, where two small ones fit side by side."""
        return self.kind in WIDE

    @property
    def template(self) -> str:
        return f"rocketship/ships/controls.html#{'worked' if self.kind in SKILL_OF else self.kind}"


class Incoming(NamedTuple):
    number: int
    attacker: str
    hit: Hit


@dataclass(frozen=True)
class Panel:
    post: Post
    hidden: frozenset[str] = frozenset()
    unread: frozenset[str] = frozenset()

    @cached_property
    def controls(self) -> list[ShownControl]:
        return [self._show(n, control) for n, control in enumerate(self.post.seat.station.controls)]

    @property
    def alarms(self) -> list[ShownControl]:
        return [control for control in self.controls if control.alarm]

    @property
    def teachable(self) -> list[ShownControl]:
        return [control for control in self.controls if control.unread]

    @property
    def free(self) -> range:
        return range(self.post.ship.free(self.post.seat))

    @property
    def shed(self) -> int:
        return self.post.ship.shed(self.post.seat)

    @property
    def crew_phase(self) -> bool:
        return bool(self.post.fight and self.post.fight.phase == CREW and self.post.ship.flying)

    @property
    def incoming(self) -> list[Incoming]:
        fight = self.post.fight
        if not fight or fight.phase != INCOMING:
            return []
        hits = [(n, hit) for n, hit in enumerate(fight.hits) if hit.target == self.post.ship.key]
        return [Incoming(n, fight.find(hit.attacker).name, hit) for n, hit in hits]

    @property
    def charges(self) -> int:
        """The countermeasures that this viewer knows how to fire."""
        station, hull = self.post.seat.station, self.post.ship.hull
        usable = not (self._hides("countermeasures") or hull.disabled_by("countermeasures"))
        return hull.charges(station) if usable else 0

    def _hides(self, key: str) -> bool:
        return f"{self.post.seat.station.id}/{key}" in self.hidden

    def _show(self, number: int, control: Control) -> ShownControl:
        ship = self.post.ship
        layout = control.model_dump(include={"column", "row", "width", "height"})
        # Each kind of control has a method of its name below, such as `_fuel`, or uses `_placed`.
        read: Callable[[Control], dict[str, Any]] = getattr(self, f"_{control.kind}", self._placed)
        facts = read(control)
        alarm = any(box["socket"] and not box["socket"].dice for box in facts.get("boxes", ()))
        if self._hides(control.key):
            return ShownControl(number, control.lettering, layout, alarm=alarm)
        return ShownControl(
            number,
            control.lettering,
            layout,
            control_name(ship.frame, control),
            control.kind,
            facts,
            dead=bool(ship.hull.disabled_by(control.key)),
            alarm=alarm,
            unread=f"{self.post.seat.station.id}/{control.key}" in self.unread,
        )

    def _socket(self, place: str, most: int = 0) -> Socket | None:
        ship, dice = self.post.ship, self.post.on(place)
        if not ship.is_open(self.post.seat, place):
            return None
        return Socket(place, place_name(ship, place), dice, full=0 < most <= dice)

    def _placed(self, control: Control) -> dict[str, Any]:
        key = f"{self.post.seat.station.id}/{control.kind}"
        return {
            "socket": self._socket(control.kind),
            "purpose": PURPOSES.get(control.kind),
            "successes": self.post.ship.turn.worked.get(key),
        }

    def _velocity(self, control: Control) -> dict[str, Any]:
        hull = self.post.ship.hull
        return self._placed(control) | {"dial": Dial(hull.velocity, hull.packet.top_velocity)}

    def _fuel(self, control: Control) -> dict[str, Any]:
        hull = self.post.ship.hull
        return {
            "dial": Dial(hull.fuel, hull.packet.fuel),
            "track": boxes(hull.fuel, hull.packet.fuel),
        }

    def _atmo(self, control: Control) -> dict[str, Any]:
        dice = self.post.ship.atmo_dice(self.post.seat)
        return {"dice": dice, "squares": boxes(dice, ATMO_SQUARES)}

    def _armor(self, control: Control) -> dict[str, Any]:
        hull = self.post.ship.hull
        percent = round(100 * hull.structure / hull.packet.structure)
        return {"track": boxes(hull.armor, hull.packet.armor), "percent": percent}

    def _countermeasures(self, control: Control) -> dict[str, Any]:
        left = self.post.ship.hull.charges(self.post.seat.station)
        return {"left": left, "squares": boxes(left, control.charges)}

    def _weapon(self, control: Control) -> dict[str, Any]:
        ship = self.post.ship
        weapon = ship.frame.weapon(control.key)
        assert weapon
        left, burst = ship.hull.rounds(weapon), most_rounds(weapon)
        return {
            "weapon": weapon,
            "left": left,
            "squares": boxes(left, burst),
            "blocks": blocks(left, weapon.rounds, burst),
            "fired": weapon.id in ship.turn.fired,
        }

    def _maneuver(self, control: Control) -> dict[str, Any]:
        ship = self.post.ship
        # Cards cost velocity, so a pilot whose panel has no gauge is given one here.
        has_gauge = self.post.seat.has("velocity")
        return {
            "card": ship.book.maneuvers.get(ship.turn.card),
            "words": ship.handling.words,
            "dial": None if has_gauge else Dial(ship.hull.velocity, ship.frame.top_velocity),
        }

    def _surfaces(self, control: Control) -> dict[str, Any]:
        hull = self.post.ship.hull
        return self._boxes(
            (f"surface:{n}", name, "damaged" if n in hull.damaged_surfaces else "")
            for n, name in enumerate(hull.packet.surfaces)
        )

    def _systems(self, control: Control) -> dict[str, Any]:
        hull = self.post.ship.hull
        systems = [system for system in hull.packet.systems if system.id in control.systems]
        return self._boxes((f"system:{s.id}", s.name, hull.state(s.id)) for s in systems)

    def _boxes(self, found: Any) -> dict[str, Any]:
        return {
            "boxes": [
                {"key": key, "name": name, "state": state, "socket": self._socket(key, most=1)}
                for key, name, state in found
            ]
        }

    def _bogies(self, control: Control) -> dict[str, Any]:
        fight, ship, seat = self.post.fight, self.post.ship, self.post.seat
        foes = fight.threats(ship) if fight else []
        veteran = seat is ship.pilot and seat.sheet.level >= VETERAN_LEVEL
        return {
            "slots": [self._slot(foe) for foe in foes[:TRACKED]],
            "empty": range(TRACKED - len(foes)),
            "untracked": [
                (foe, self._socket(place) if veteran or self.post.on(place) else None)
                for foe in foes[TRACKED:]
                for place in [f"defense:{foe.key}"]
            ],
        }

    def _slot(self, foe: Craft) -> dict[str, Any]:
        ship, aim = self.post.ship, self._socket(f"aim:{foe.key}")
        return {
            "foe": foe,
            "card": ship.book.maneuvers.get(foe.turn.card),
            "after_us": isinstance(foe, Bogie) and foe.target == ship.key,
            "needs": within_range(foe.to_hit + ship.handling.to_hit - (aim.dice if aim else 0)),
            "aim": aim,
            "defense": self._socket(f"defense:{foe.key}"),
        }
