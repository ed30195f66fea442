"""What a game must supply to be printed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rsecampaign.campaigns.models import Campaign, Member
from sheets.models import Character


class Printout(NamedTuple):
    title: str
    template: str
    context: Mapping[str, Any]
    has_secrets: bool = False
    """A referee's edition differs from the table's."""


class Shelf(NamedTuple):
    """One part of the list of things to print."""

    title: str
    hint: str
    links: Sequence[tuple[str, str]]


class Request(NamedTuple):
    member: Member
    key: str
    secrets: bool
    """A referee has asked for their own edition."""


@dataclass(frozen=True)
class Game:
    sheet: Callable[[Campaign, Character | None], Printout]
    """With no character, a blank one."""
    shelves: Callable[[Campaign], Sequence[Shelf]] = lambda campaign: ()
    others: Mapping[str, Callable[[Request], Printout]] = field(default_factory=dict)
    """What its shelves lead to, by the first word of the address."""


def padded(rows: Sequence[Any], *, least: int, spare: int = 0) -> list[Any]:
    """With blank rows to write in."""
    return [*rows, *[None] * max(spare, least - len(rows))]


def in_groups(boxes: int, size: int = 5) -> list[range]:
    """Numbered from 1, in groups that the eye can count."""
    return [range(first, min(first + size, boxes + 1)) for first in range(1, boxes + 1, size)]
