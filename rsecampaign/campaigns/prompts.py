"""Prompts: what play is waiting for, from whom, and which button does it.

They are derived from the rows and never stored. The foot of every page and the television read the
same list, so they cannot disagree.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from django.conf import settings
from django.utils.module_loading import import_string

from rsecampaign.rules.words import count, listed

from .live.render_cache import cached_per_render
from .models import Campaign, Member

REFEREE = "the referee"
MOST_NAMED = 3


@dataclass(frozen=True)
class Button:
    key: str
    """Identifies the element. A new key replaces it, so a late press cannot hit a new meaning."""
    label: str
    address: str
    fields: Mapping[str, object] | None = None
    """The form fields that the button posts. With None, it opens a tray instead."""
    hint: str = ""
    primary: bool = False
    quiet: bool = False
    """Whether to keep the tap's dice out of the tray."""
    is_link: bool = False
    """Whether `address` is a page."""
    opens_itself: bool = False
    """Whether its tray opens as soon as the person is not busy."""
    die: str = ""
    """The kind of die to draw beside the label."""


class Cue(IntEnum):
    """How much a prompt asks of someone, the most pressing first."""

    TURN = 0
    MOVE = 1
    OFFER = 2
    """Play does not wait for it."""
    LEISURE = 3
    """An offer that is shown only while nothing else is going on."""

    @property
    def words(self) -> str:
        return {Cue.TURN: "Your turn", Cue.MOVE: "Your move"}.get(self, "")


class Topic(NamedTuple):
    """The procedure that some prompts belong to, such as a fight or a call."""

    name: str
    """As it reads in a list of what is still open: "the fight"."""
    title: str = ""
    address: str = ""
    is_fight: bool = False
    steps_in: bool = True
    """Whether referees are offered the players' buttons, having none of their own to go on with."""
    is_over: bool = False
    """Whether only its results are still being shown."""


@dataclass(frozen=True, eq=False)
class Prompt:
    key: str
    """Unique in the campaign, and fit for an element's id. A new one buzzes the phone."""
    topic: Topic
    text: str
    buttons: Sequence[Button] = ()
    players: Collection[int] = ()
    """The ids of the members who are asked. With none, the referees are."""
    cue: Cue = Cue.MOVE
    awaited: str = ""
    """Whom everyone else reads that the table is waiting for. Blank if that is secret."""
    template: str = ""
    """A template to draw `detail` with, in place of `text`."""
    detail: Any = None

    def is_for(self, member: Member) -> bool:
        return member.pk in self.players if self.players else member.is_referee

    @property
    def version(self) -> object:
        """Equal for prompts that look alike. One with a template of its own never is."""
        return object() if self.template else (self.key, self.text, self.cue, self.buttons)


class Group(NamedTuple):
    """One topic, as one person sees it."""

    topic: Topic
    own: tuple[Prompt, ...]
    waiting_for: str
    for_others: tuple[Prompt, ...] = ()
    """Players' prompts that a referee can answer in their place."""

    @property
    def cue(self) -> Cue:
        return min((prompt.cue for prompt in self.own), default=Cue.OFFER)

    @property
    def version(self) -> object:
        shown = [[prompt.version for prompt in some] for some in (self.own, self.for_others)]
        return self.topic, self.waiting_for, shown


@cached_per_render
def active(campaign: Campaign) -> list[Prompt]:
    """Every prompt of a campaign, whomever it is for."""
    return list(_gathered(campaign, settings.PROMPT_SOURCES))


def _gathered(campaign: Campaign, sources: Sequence[str]) -> Iterator[Prompt]:
    return (prompt for source in sources for prompt in _source(source)(campaign))


@cache
def _source(path: str) -> Callable[[Campaign], list[Prompt]]:
    source = import_string(path)
    return cached_per_render(lambda campaign: list(source(campaign)))


def seen_by(member: Member | None, every: Sequence[Prompt]) -> tuple[Group, ...]:
    """What someone is shown, the most pressing first. With no member, only what all may know."""
    groups = []
    for topic in dict.fromkeys(prompt.topic for prompt in every):
        prompts = sorted((one for one in every if one.topic == topic), key=lambda one: one.cue)
        own = tuple(one for one in prompts if member and one.is_for(member))
        others = tuple(one for one in prompts if one not in own and one.cue <= Cue.MOVE)
        waiting_for = named([*dict.fromkeys(one.awaited for one in others if one.awaited)])
        steps_in = member and member.is_referee and topic.steps_in
        if own or waiting_for:
            groups.append(Group(topic, own, waiting_for, others if steps_in else ()))
    pressing = [group for group in groups if group.cue < Cue.LEISURE]
    return tuple(sorted(pressing or groups, key=lambda group: group.cue))


def named(names: Sequence[str]) -> str:
    """A few names, and a count of the rest."""
    if len(names) > MOST_NAMED + 1:
        names = [*names[:MOST_NAMED], count(len(names) - MOST_NAMED, "other")]
    return listed(names) if names else ""


def still_open(campaign: Campaign) -> list[Topic]:
    """The procedures that are under way."""
    topics = dict.fromkeys(one.topic for one in active(campaign) if one.cue < Cue.LEISURE)
    return [topic for topic in topics if not topic.is_over]


@cached_per_render
def fight_under_way(campaign: Campaign) -> Topic | None:
    topics = (prompt.topic for prompt in _gathered(campaign, settings.FIGHT_SOURCES))
    return next((topic for topic in topics if topic.is_fight), None)
