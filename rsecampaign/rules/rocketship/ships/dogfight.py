"""A dogfight: who is in it, and the referee's changes to that."""

from dataclasses import dataclass, field

from ...dice import Report, Roller, ShownRoll, hits, pick
from ...refusal import Forbid, Refusal
from ..rulebook import Rulebook
from .craft import Bogie, Craft, Ship, Turn
from .maneuvers import CRITICAL, Maneuver
from .packets import BogieTemplate, Packet

AIRS = {"vacuum": 0, "atmosphere": 1, "turbulent": 2, "exotic": 3}
"""The atmo dice that each kind of air demands."""
TRACKED = 3
MOST_BOGIES = 24
CREW, INCOMING, CLOSING, OVER = "crew", "incoming", "closing", "over"


@dataclass
class Hit:
    """An attack with some success, which has not landed yet."""

    attacker: str
    target: str
    weapon: str
    value: int
    successes: int
    missile: bool = False
    critical_on: int = CRITICAL
    decoyed: int = 0
    """Successes that countermeasures have cancelled."""

    @property
    def live(self) -> int:
        return self.successes - self.decoyed


@dataclass
class Dogfight:
    book: Rulebook
    ships: list[Ship] = field(default_factory=list)
    bogies: list[Bogie] = field(default_factory=list)
    turn: int = 1
    phase: str = CREW
    air: str = "vacuum"
    hits: list[Hit] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.take_bearings()

    def take_bearings(self) -> None:
        """Updates each ship's `foes` and `atmo`, which decide the places on its panels."""
        for ship in self.ships:
            engaged = self.phase != OVER and not ship.out
            ship.foes = [c for c in self.craft if engaged and c.hostile != ship.hostile]
            ship.atmo = AIRS[self.air] if engaged else 0

    @property
    def craft(self) -> list[Craft]:
        return [*self.ships, *self.bogies]

    def find(self, key: str) -> Craft:
        if found := next((craft for craft in self.craft if craft.key == key), None):
            return found
        raise Refusal("That is not in this dogfight.")

    def bogie(self, key: str) -> Bogie:
        if isinstance(found := self.find(key), Bogie):
            return found
        raise Refusal("That is not a bogie.")

    def flying(self, *, hostile: bool) -> list[Craft]:
        return [craft for craft in self.craft if craft.hostile == hostile and craft.flying]

    def threats(self, ship: Ship) -> list[Craft]:
        """A ship's flying foes, with those that target it first. It tracks the first three."""
        foes = [foe for foe in ship.foes if foe.flying]
        return sorted(foes, key=lambda foe: isinstance(foe, Bogie) and foe.target != ship.key)

    def is_tracked(self, ship: Ship, key: str) -> bool:
        return any(foe.key == key for foe in self.threats(ship)[:TRACKED])

    @property
    def awaited(self) -> list[str]:
        """The crew who have not said that they are ready."""
        seats = (seat for ship in self.ships if ship.flying for seat in ship.seats)
        return [seat.occupant for seat in seats if seat.occupant and not seat.ready]

    def join(self, ship: Ship, forbid: Forbid) -> None:
        if ship in self.ships and not ship.out:
            raise Refusal(f"{ship.name} is already in the dogfight.")
        if not ship.structure:
            forbid(f"{ship.name} is a wreck.")
        if ship not in self.ships:
            self.ships.append(ship)
        ship.hull.velocity = ship.frame.top_velocity - 2
        ship.out = ship.cloaked = False
        reset_turn(ship)
        for seat in ship.seats:
            # Bogies' keys begin again with each dogfight.
            beside_a_bogie = ("aim:", "defense:")
            seat.dice = {p: n for p, n in seat.dice.items() if not p.startswith(beside_a_bogie)}
        self.take_bearings()

    def withdraw(self, craft: Craft) -> None:
        """Removes a craft from the fight at once, with the pending hits by it and on it."""
        if craft.out:
            raise Refusal(f"{craft.name} has already left the dogfight.")
        craft.out = True
        self.hits = [hit for hit in self.hits if craft.key not in (hit.attacker, hit.target)]
        for bogie in self.bogies:
            self._choose_target(bogie)
        self.take_bearings()

    def _choose_target(self, bogie: Bogie) -> None:
        """Gives a bogie the least targeted ship, unless its present target is still flying."""
        quarry = [craft.key for craft in self.flying(hostile=False)]
        if bogie.target not in quarry:
            hunted = [other.target for other in self.bogies if other.flying]
            bogie.target = min(quarry, key=hunted.count, default="")

    def add_bogie(self, template: BogieTemplate, packet: Packet | None, roller: Roller) -> Report:
        if len(self.bogies) >= MOST_BOGIES:
            raise Refusal(f"A dogfight holds {MOST_BOGIES} bogies at most.")
        number = len(self.bogies) + 1
        bogie = Bogie(
            book=self.book,
            key=f"b{number}",
            name=f"{(packet or template).name} {number}",
            template_id=template.id,
            packet_id=packet.id if packet else "",
        )
        self.bogies.append(bogie)
        self.take_bearings()
        report = Report()
        self.ready_bogie(bogie, roller, report)
        return report

    def ready_bogie(self, bogie: Bogie, roller: Roller, report: Report) -> None:
        """Starts a bogie's turn: it picks a target, and flies a random card other than its last."""
        self._choose_target(bogie)
        cards = [key for key in bogie.pilot.cards if key != bogie.last_card]
        if cards and self.phase == CREW:
            fly_card(bogie, self.book.maneuvers[pick(cards, roller)], roller, report)


def fly_card(bogie: Bogie, card: Maneuver, roller: Roller, report: Report) -> None:
    dice = bogie.roll_control(card.control, roller)
    bogie.turn.card, bogie.turn.best = card.id, bool(hits(dice))
    bogie.turn.card_target = bogie.target
    report.events.append(f"{bogie.name} flies {card.name}")
    caption = f"{bogie.name}, {card.name}: control {card.control}"
    report.rolls.append(ShownRoll(dice, bogie.handling.words, caption, bogie.turn.best))


def reset_turn(craft: Craft) -> None:
    if isinstance(craft, Bogie):
        craft.last_card = craft.turn.card
    craft.turn = Turn()
    for seat in craft.seats if isinstance(craft, Ship) else ():
        seat.rolled, seat.ready = {}, False
