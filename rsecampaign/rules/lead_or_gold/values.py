"""Virtues and flaws, which are all that a character is made of."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..refusal import Refusal
from ..words import fold

MOST_FLAWS = 10


def tidy(word: str) -> str:
    """How a typed word is written down: "honor ", "HONOR" and "Honor" are all "Honor"."""
    word = " ".join(unicodedata.normalize("NFKC", word).split())
    return word.capitalize() if word.isupper() else word[:1].upper() + word[1:]


def split(typed: str) -> list[str]:
    """Splits a typed line into words at any script's commas."""
    return [tidy(part) for part in re.split("[,;，；、،]", typed) if part.strip()]


def among(word: str, words: Iterable[str]) -> str | None:
    return next((one for one in words if fold(one) == fold(word)), None)


def distinct(words: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for word in words:
        first.setdefault(fold(word), word)
    return list(first.values())


def repeated(words: Sequence[str]) -> list[str]:
    return distinct(word for place, word in enumerate(words) if among(word, words[:place]))


@dataclass(frozen=True)
class Values:
    virtues: tuple[str, ...] = ()
    flaws: tuple[str, ...] = ()
    crossed: tuple[str, ...] = ()

    @property
    def rank(self) -> int:
        return len(self.virtues)

    @property
    def held(self) -> tuple[str, ...]:
        return self.virtues + self.flaws

    @property
    def ready(self) -> list[str]:
        return [value for value in self.held if not among(value, self.crossed)]

    def find(self, word: str) -> str:
        if value := among(word, self.held):
            return value
        raise Refusal(f"“{word}” is not one of this character's virtues or flaws.")

    def key(self, word: str) -> str:
        if (value := self.find(word)) not in self.ready:
            raise Refusal(f"{value} is crossed off, so it cannot be the Key.")
        return value

    def expend(self, words: Iterable[str]) -> "Values":
        chosen = distinct(map(self.find, words))
        for value in chosen:
            if value not in self.ready:
                raise Refusal(f"{value} is already crossed off. It returns next session.")
        return replace(self, crossed=(*self.crossed, *chosen))

    def shared_flaws(self, other: "Values") -> list[str]:
        """The flaws that both have, whether crossed off or not."""
        return [flaw for flaw in self.flaws if among(flaw, other.flaws)]
