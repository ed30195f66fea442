"""What a new character's choices do to the odds, from the same pools as a roll."""

from fractions import Fraction
from typing import NamedTuple

from .fighters import Standing
from .pack import CULTURAL, PERSONAL, UNARMED, Choices
from .rolls import SIMPLE, Attempt, Pool, chance
from .rulebook import Rulebook
from .values import Values

OBSTACLE_WORDS = 2
RIVAL = Standing(Values(tuple(map(str, range(CULTURAL + PERSONAL)))))
"""Someone of full Rank, with no armor, who fights bare-handed."""


class Odds(NamedTuple):
    label: str
    dice: int
    chance: Fraction


class CreationOdds:
    def __init__(self, book: Rulebook, choices: Choices) -> None:
        values = Values(choices.cultural_virtues + choices.personal_virtues, choices.flaws)
        self.standing = Standing(values, book.armor.get(choices.armor or ""))
        self.weapons = [book.weapons[key] for key in dict.fromkeys(choices.weapons or [UNARMED])]

    @property
    def obstacles(self) -> list[Odds]:
        ready = self.standing.values.ready
        attempts = {
            "Plainly": Attempt(),
            **({"With a Key": Attempt(key=ready[0])} if ready else {}),
            "Where speed counts": Attempt(agile=True),
        }
        return [
            _odds(label, self.standing.acting(attempt), OBSTACLE_WORDS)
            for label, attempt in attempts.items()
        ]

    @property
    def blows(self) -> list[Odds]:
        """Striking the rival with each weapon, and then turning the rival's blow aside."""
        us, plain = self.standing, Attempt()
        guard, ours = RIVAL.resisting(plain).dice, us.resisting(plain).dice
        struck = chance(RIVAL.acting(plain).dice, ours, SIMPLE)
        return [
            *(_odds(w.name, us.attacking(w, plain, RIVAL.values), guard) for w in self.weapons),
            Odds("Resisting their fists", ours, 1 - struck),
        ]


def _odds(label: str, pool: Pool, against: int) -> Odds:
    return Odds(label, pool.dice, chance(pool.dice, against, SIMPLE))
