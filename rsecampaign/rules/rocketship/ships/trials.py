"""Seeded dogfights between autopilots, which is how the house figures are tuned."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ...dice import Roller, seeded_dice
from ...refusal import strictly
from ..levels import sessions_needed
from ..quick_build import quick_build
from ..rulebook import Rulebook
from ..sheet import Sheet, fold
from . import autopilot, turns
from .craft import Ship
from .dogfight import INCOMING, OVER, Dogfight
from .hull import Hull
from .packets import BogieTemplate
from .seats import Seat

LONGEST_FIGHT = 30
SCHOOL_LEVEL = 5


class Tally(NamedTuple):
    won: int
    lost: int
    undecided: int

    @property
    def share(self) -> float:
        """The share of the decided fights that were won."""
        return self.won / ((self.won + self.lost) or 1)


class Trials:
    def __init__(self, book: Rulebook, fights: int, seed: int = 1936) -> None:
        self.book, self.fights, self.seed = book, fights, seed
        self.cards_flown = Counter[str]()
        self._chance = random.Random(seed)
        self._dice = seeded_dice(self._chance)
        self._sheets: dict[tuple[str, int], Sheet] = {}

    def table(self) -> Iterator[tuple[str, Tally]]:
        yield "Hurricane against 109", self.duel("hurricane", "me-109")
        for one, other in combinations(self.book.schools.values(), 2):
            yield f"{one.name} against {other.name}", self.schools(one.id, other.id)
        for bogie, number in (("green", 4), ("regular", 3), ("regular", 4), ("ace", 1), ("ace", 2)):
            yield f"Two-seater against {number} {bogie}", self.two_seater(bogie, number)

    def duel(self, packet: str, enemy: str) -> Tally:
        """Duels between two packets, flown by level 1 pilots of random schools."""
        return self._run(lambda: [self._ship(p, [self._ace(1)]) for p in (packet, enemy)])

    def schools(self, school: str, enemy: str) -> Tally:
        """Duels between two schools in Hurricanes, each pilot with a random half of the cards."""
        return self._run(
            lambda: [self._ship("hurricane", [self._ace(SCHOOL_LEVEL, s)]) for s in (school, enemy)]
        )

    def two_seater(self, bogie: str, number: int) -> Tally:
        return self._run(
            lambda: [self._ship("starfighter", [self._ace(1), self._quick("void-pilot", 1)])],
            [bogie] * number,
        )

    def _quick(self, class_id: str, level: int) -> Sheet:
        if (class_id, level) not in self._sheets:
            choices = quick_build(self.book, self.book.classes[class_id], level)
            sheet = fold(self.book, choices, sessions_survived=sessions_needed(level))
            self._sheets[class_id, level] = sheet
        return self._sheets[class_id, level]

    def _ace(self, level: int, school: str = "") -> Sheet:
        sheet, school = self._quick("flying-ace", level), school or self._any_school()
        cards = [card.id for card in self.book.maneuvers.values() if card.school == school]
        choices = sheet.choices.but(school=school, maneuvers=self._chance.sample(cards, level))
        return fold(self.book, choices, sessions_survived=sheet.sessions_survived)

    def _any_school(self) -> str:
        return self._chance.choice(list(self.book.schools))

    def _ship(self, packet_id: str, crew: Sequence[Sheet]) -> Ship:
        packet = self.book.packets[packet_id]
        seats = [Seat(s, sheet, s.name) for s, sheet in zip(packet.stations, crew, strict=True)]
        return Ship(book=self.book, key="", name=packet.name, hull=Hull.new(packet), seats=seats)

    def _run(self, launch: Callable[[], list[Ship]], bogies: Sequence[str] = ()) -> Tally:
        self._chance.seed(self.seed)
        results = Counter(self._fight(launch(), bogies) for _ in range(self.fights))
        return Tally(results[1], results[-1], results[0])

    def _fight(self, ships: list[Ship], bogies: Sequence[str]) -> int:
        """Runs a fight: 1 if the first ship wins, -1 if it loses, and 0 for a draw."""
        for side, ship in enumerate(ships):
            ship.key, ship.hostile = f"s{side}", bool(side)
        templates = [self.book.bogies[bogie] for bogie in bogies]
        fight = fly_out(ships, templates, self._dice, self.cards_flown)
        return bool(fight.flying(hostile=False)) - bool(fight.flying(hostile=True))


def fly_out(
    ships: Sequence[Ship],
    bogies: Sequence[BogieTemplate],
    dice: Roller,
    cards_flown: Counter[str] | None = None,
) -> Dogfight:
    """Has the autopilot play a dogfight to its end, or until it has gone on too long."""
    fight = Dogfight(ships[0].book)
    for ship in ships:
        fight.join(ship, strictly)
    for bogie in bogies:
        fight.add_bogie(bogie, None, dice)
    aggression = {seat: seat.sheet.pool["aggression"] for s in ships for seat in s.seats}
    while fight.phase != OVER and fight.turn <= LONGEST_FIGHT:
        flying = [ship for ship in ships if ship.flying]
        for ship in flying:
            autopilot.place_dice(fight, ship)
        for ship in flying:
            autopilot.fly_best_card(fight, ship, dice)
            if cards_flown is not None:
                cards_flown[ship.turn.card] += 1
        for ship in flying:
            autopilot.fire_everything(fight, ship, aggression, dice)
        turns.roll_enemies(fight, dice)
        if fight.phase == INCOMING:
            turns.land_hits(fight, dice)
        turns.end_turn(fight, dice)
    return fight
