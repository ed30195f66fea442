"""Lines in Discord's Markdown, in which nothing that a user typed is markup, a link or a ping."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from textwrap import wrap
from typing import Any

from rsecampaign.rules.words import one_line

MESSAGE_LIMIT = 2000
# Short enough to leave room in a message for a line's own marks.
LINE_LIMIT = MESSAGE_LIMIT - 50
_MARKUP = re.compile(
    r"[\\*_~`|\[\]<>]"
    # An emoji's name, or the scheme of an address.
    r"|:(?=[^\s\d])|:(?=\w+:)"
    # A heading or a list.
    r"|^[#+-]"
)
_NUMBERED = re.compile(r"^(\d+)\. ")
# No backslash stops these: a ping, a channel's name, an address or an invitation.
_LIVE = re.compile(r"@|(?<=<)#|/(?=/)|(?<=discord)\.|(?<=discordapp)\.", re.IGNORECASE)
_NOTHING = "\N{ZERO WIDTH SPACE}"


def size(text: str) -> int:
    """A length in UTF-16 units, which is never less than Discord's own count."""
    return len(text.encode("utf-16-le")) // 2


def escaped(text: str) -> str:
    line = _MARKUP.sub(r"\\\g<0>", one_line(text))
    return _LIVE.sub(rf"\g<0>{_NOTHING}", _NUMBERED.sub(r"\1\\. ", line))


def plain(text: str, style: str = "{}") -> list[str]:
    """Text as one line or, if no message could hold that, as several."""
    lines: list[str] = []
    # At worst, escaping doubles a line.
    for width in (LINE_LIMIT - 100, LINE_LIMIT // 2):
        lines = [escaped(part) for part in wrap(one_line(text), width, break_on_hyphens=False)]
        if all(size(line) <= LINE_LIMIT for line in lines):
            break
    return [style.format(line) for line in lines]


def roll_lines(roll: Mapping[str, Any]) -> list[str]:
    """A roll as a quotation: its dice by kind, with the successes in bold, and its outcome."""
    kinds = groupby((die for die in roll["dice"] if die["face"]), lambda die: die["kind"])
    dice = " · ".join(
        f"{escaped(kind.replace('-', ' '))} {' '.join(map(_face, run))}" for kind, run in kinds
    )
    caption, outcome = escaped(roll["caption"]), escaped(roll["outcome"])
    parts = [caption and f"{caption}:", dice and f"{dice} →", outcome and f"**{outcome}**"]
    line = " ".join(filter(None, parts))
    if size(line) <= LINE_LIMIT:
        return [f"> {line}"]
    return plain(f"{roll['caption']} {roll['outcome']}", "> {}")


def _face(die: Mapping[str, Any]) -> str:
    face = escaped(str(die.get("mark") or die["face"]))
    # Plain dice, which are added up, have a target that they cannot miss.
    return f"**{face}**" if die.get("hit") and die["target"] > 1 else face


def fits(lines: Sequence[str]) -> bool:
    return size("\n".join(lines)) <= MESSAGE_LIMIT


def messages(lines: Iterable[str]) -> list[str]:
    """Lines gathered, in order, into as few messages as will hold them."""
    gathered: list[list[str]] = [[]]
    for line in lines:
        if not fits([*gathered[-1], line]):
            gathered.append([])
        gathered[-1].append(line)
    return [message for some in gathered if (message := "\n".join(some).strip())]
