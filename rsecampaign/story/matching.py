"""Finding words in a text, in Python because the databases fold case and accents differently."""

import re
import string
import unicodedata
from itertools import groupby
from typing import NamedTuple

EXCERPT_LEAD, EXCERPT_LENGTH = 50, 180
# The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic.
_ACCENTS = re.compile("[\u0300-\u036f\u05b0-\u05bd\u064b-\u0652]")
_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}\u2010-\u2027ʼ«»¡¿、。「」]")
_BETWEEN_WORDS = re.compile("[-,;/\u2010-\u2015，、]")


class Piece(NamedTuple):
    text: str
    found: bool


def _plain(text: str) -> str:
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold().replace("ı", "i"))
    return _PUNCTUATION.sub("", text.lower())


class Query:
    """Matches a text that holds all of its words, in any case, accents, punctuation or order."""

    def __init__(self, typed: str) -> None:
        self.words = list(dict.fromkeys(_plain(_BETWEEN_WORDS.sub(" ", typed)).split()))

    def matches(self, *texts: str) -> bool:
        plain = _plain(" ".join(texts))
        return bool(self.words) and all(word in plain for word in self.words)

    def touches(self, text: str) -> bool:
        plain = _plain(text)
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
        letters = [_plain(letter) for letter in text]
        origins = [place for place, folded in enumerate(letters) for _ in folded]
        plain = "".join(letters)
        return {
            place
            for word in self.words
            for match in re.finditer(re.escape(word), plain)
            for place in range(origins[match.start()], origins[match.end() - 1] + 1)
        }
