"""Finding words in a text, in Python because the databases fold case and accents differently."""

import re
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from rsecampaign.rules.words import searchable

EXCERPT_LEAD, EXCERPT_LENGTH = 50, 180
_BETWEEN_WORDS = re.compile("[-,;/\u2010-\u2015，、]")
# For letters and titles, which every search meets again.
_short = lru_cache(maxsize=10_000)(searchable)


class Piece(NamedTuple):
    text: str
    found: bool


class Query:
    """Matches a text that holds all of its words, in any case, accents, punctuation or order."""

    def __init__(self, typed: str) -> None:
        self.words = list(dict.fromkeys(searchable(_BETWEEN_WORDS.sub(" ", typed)).split()))

    def matches(self, *texts: str) -> bool:
        plain = searchable(" ".join(texts))
        return bool(self.words) and all(word in plain for word in self.words)

    def matches_title(self, title: str) -> bool:
        return all(map(_short(title).__contains__, self.words))

    def touches(self, text: str) -> bool:
        plain = searchable(text)
        return any(word in plain for word in self.words)

    def excerpt(self, text: str) -> list[Piece]:
        """The stretch around the first word found, in pieces that can be marked."""
        found = self._places(text)
        start = max(0, min(found, default=0) - EXCERPT_LEAD)
        if start:
            start = text.find(" ", start, min(found)) + 1 or start
        end = min(len(text), start + EXCERPT_LENGTH)
        if end < len(text) and (space := text.rfind(" ", end - EXCERPT_LEAD, end + 1)) > 0:
            end = space
        pieces = [
            Piece("".join(text[place] for place in run), marked)
            for marked, run in groupby(range(start, end), found.__contains__)
        ]
        gap = [Piece("…", False)]
        return (gap if start else []) + pieces + (gap if end < len(text) else [])

    def _places(self, text: str) -> set[int]:
        # One letter may fold to several, or to none.
        letters = list(map(_short, text))
        ends = list(accumulate(map(len, letters)))
        plain = "".join(letters)
        return {
            place
            for word in self.words
            for match in re.finditer(re.escape(word), plain)
            for place in range(
                bisect_right(ends, match.start()), bisect_right(ends, match.end() - 1) + 1
            )
        }
