"""How dangerous a fight is, judged by fighting it many times with seeded dice."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from .dice import Roller, seeded_dice
from .words import count, percent

GRADES = ("A pushover", "A fair fight", "Dangerous", "Deadly", "Hopeless")
MOST_ROUNDS = 30
"""After this many, sides that cannot hurt each other have fought a draw."""
FEWEST_FIGHTS = 10


class Bout(NamedTuple):
    """One simulated fight."""

    won: bool
    fallen: int
    """The heroes who were out of it at the end."""
    rounds: int
    turns: int


@dataclass(frozen=True)
class Danger:
    heroes: int
    fights: int
    won: Fraction
    fallen: Fraction
    """The heroes who fall, on average."""
    rounds: Fraction
    champion: str = ""
    """Who was judged, if it is one hero for the whole party."""

    @property
    def grade(self) -> int:
        """An index into `GRADES`."""
        if self.won >= 0.95 and self.fallen < self.heroes / 10:
            return 0
        return 1 + sum(self.won < share for share in (0.8, 0.5, 0.15))

    @property
    def verdict(self) -> str:
        return GRADES[self.grade]

    def __str__(self) -> str:
        # Rounded to a twentieth, since so few fights cannot tell 71% from 74%.
        share = percent(Fraction(round(self.won * 20), 20))
        wins = {"0%": "hardly ever wins", "100%": "all but always wins"}.get(
            share, f"wins about {share} of the time"
        )
        fallen, rounds = round(self.fallen), count(round(self.rounds), "round")
        if self.champion:
            return f"Fought to a finish, {self.champion} {wins}, in about {rounds}."
        cost = f"{fallen} of {self.heroes} down" if fallen else "nobody down as a rule"
        return f"The party {wins}, with {cost}, in about {rounds}."


class Effort(NamedTuple):
    """When to stop. It counts turns and not seconds, so that every machine gives one answer."""

    fights: int = 200
    turns: int | None = 4000
    seed: int = 1936


QUICK = Effort()


def judge(fight: Callable[[Roller], Bout], *, heroes: int, effort: Effort = QUICK) -> Danger:
    dice, turns = seeded_dice(random.Random(effort.seed)), 0

    def roller(number: int) -> list[int]:
        # Gives up the interpreter, for which a tap would otherwise wait 5 ms after every query.
        time.sleep(0)
        return dice(number)

    bouts: list[Bout] = []
    while len(bouts) < effort.fights:
        bouts.append(fight(roller))
        turns += bouts[-1].turns
        if effort.turns and turns >= effort.turns and len(bouts) >= FEWEST_FIGHTS:
            break
    won, fallen, rounds, _ = (Fraction(sum(each), len(bouts)) for each in zip(*bouts, strict=True))
    return Danger(heroes, len(bouts), won, fallen, rounds)
