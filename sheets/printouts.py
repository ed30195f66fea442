"""The types and helpers for pages that are made for paper."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rsecampaign.campaigns.models import Member
from rsecampaign.web.errors import NotFound


class Printout(NamedTuple):
    title: str
    template: str
    context: Mapping[str, Any]
    has_secrets: bool = False
    """Whether the referee's edition differs from the players'."""


class PrintSection(NamedTuple):
    """One part of the list of things to print."""

    title: str
    hint: str
    links: Sequence[tuple[str, str]]


class PrintRequest(NamedTuple):
    member: Member
    key: str
    secrets: bool
    """Whether a referee has asked for the edition with secrets."""
    paper: str = ""
    """The size asked for, if the printout has more than one layout."""

    @property
    def id(self) -> int:
        if not (self.key.isdecimal() and len(self.key) < 16):
            raise NotFound("There is nothing to print at this address.")
        return int(self.key)


def padded(rows: Sequence[Any], *, least: int, spare: int = 0) -> list[Any]:
    """`rows`, then None for blank rows to write in: at least `spare`, and `least` in all."""
    return [*rows, *[None] * max(spare, least - len(rows))]


def in_groups(boxes: int, size: int = 5) -> list[range]:
    """The numbers from 1 to `boxes`, in groups that are easy to count on paper."""
    return [range(first, min(first + size, boxes + 1)) for first in range(1, boxes + 1, size)]
