"""Comparing and composing the words that people type and read."""

import re
import string
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

NAME_LIMIT = 60
TEXT_LIMIT = 20_000
# Latin letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "þ": "th"}) | str.maketrans("øłđðı", "olddi")
# Controls, and marks that would turn the text after a name back to front.
_NEVER_IN_A_LINE = dict.fromkeys(
    [*range(1, 9), *range(14, 28), 0x7F, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)
# The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic.
_ACCENTS = re.compile("[\u0300-\u036f\u05b0-\u05bd\u05bf\u05c1\u05c2\u064b-\u0652]")
_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}\u2010-\u2027ʼ«»¡¿、。「」]")


def one_line(text: str) -> str:
    """A name as it is kept: on one line, or "" if nothing in it can be seen."""
    line = " ".join(text.translate(_NEVER_IN_A_LINE).split())
    visible = any(unicodedata.category(mark) != "Cf" and mark != " " for mark in line)
    return line if visible else ""


def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def searchable(text: str) -> str:
    """A text as the search compares it: with no case, accents or punctuation.

    The databases keep text in this form, so a change to it needs a migration that folds it again.
    """
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold().replace("ı", "i"))
    return _PUNCTUATION.sub("", text.lower())


def alphabetical(text: str) -> str:
    """A sort key that ignores case, accents and punctuation, on which the databases differ."""
    letters = unicodedata.normalize("NFKD", fold(text)).translate(_PLAIN_LETTERS)
    return "".join(mark for mark in letters if mark.isalnum() or mark == " ").strip() or text


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def successes(number: int) -> str:
    return count(number, "success", "successes") if number else "No successes"


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def sentences(*parts: str) -> str:
    """The parts that are not blank, with full stops between them."""
    return ". ".join(filter(None, parts))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def percent(chance: Fraction) -> str:
    """A chance as a percentage, which is "100%" or "0%" only when exactly so."""
    rounded = round(chance * 100)
    if rounded == 100 and chance < 1:
        return ">99%"
    return "<1%" if rounded == 0 and chance > 0 else f"{rounded}%"
