"""The types and helpers for pages that are made for paper."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rsecampaign.campaigns.models import Member


class Printout(NamedTuple):
    title: str
    template: str
    context: Mapping[str, Any]
    has_secrets: bool = False
    """A referee's edition differs from the table's."""


class PrintSection(NamedTuple):
    """One part of the list of things to print."""

    title: str
    hint: str
    links: Sequence[tuple[str, str]]


class PrintRequest(NamedTuple):
    member: Member
    key: str
    secrets: bool
    """A referee has asked for their own edition."""


def padded(rows: Sequence[Any], *, least: int, spare: int = 0) -> list[Any]:
    """With blank rows to write in."""
    return [*rows, *[None] * max(spare, least - len(rows))]


def in_groups(boxes: int, size: int = 5) -> list[range]:
    """Numbered from 1, in groups that the eye can count."""
    return [range(first, min(first + size, boxes + 1)) for first in range(1, boxes + 1, size)]
