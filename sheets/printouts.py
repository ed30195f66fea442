"""The types and helpers for pages that are made for paper."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rsecampaign.campaigns.models import Member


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


def padded(rows: Sequence[Any], *, least: int, spare: int = 0) -> list[Any]:
    """`rows`, then None for blank rows to write in: at least `spare`, and `least` in all."""
    return [*rows, *[None] * max(spare, least - len(rows))]


def in_groups(boxes: int, size: int = 5) -> list[range]:
    """The numbers from 1 to `boxes`, in groups that are easy to count on paper."""
    return [range(first, min(first + size, boxes + 1)) for first in range(1, boxes + 1, size)]
