"""The guide as one reader sees it: the book's contents, and what goes around each entry."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.packs import any_book_of, hidden_in, set_hidden_entry
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules import guide
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.games import RULES, Book
from rsecampaign.rules.profiles import Profiled
from rsecampaign.story.links import Links
from rsecampaign.story.markdown import to_html

from . import reference
from .rule_links import rule_target
from .shapes import humanize


class ShownExample(NamedTuple):
    """An example's dice, and the choices that a reader has of the number that may vary."""

    name: str
    label: str
    options: list[tuple[int, str, bool]]
    roll: ShownRoll


@dataclass(frozen=True)
class Reader:
    """Every entry here comes from `reference.chapters`, which drops what the reader may not see."""

    campaign: Campaign
    referee: bool

    @cached_property
    def chapters(self) -> dict[str, reference.Chapter]:
        return reference.chapters(self.campaign, referee=self.referee)

    @cached_property
    def hidden(self) -> frozenset[str]:
        return hidden_in(self.campaign)

    @property
    def book(self) -> Book:
        return any_book_of(self.campaign)

    def entries(self, kind: str) -> list[Any]:
        return [one.entry for one in self.chapters[kind].current] if kind in self.chapters else []

    @property
    def lessons(self) -> list[guide.Chapter]:
        return self.entries("chapters")

    @property
    def timeline(self) -> list[guide.Event]:
        return sorted(self.entries("timeline"), key=lambda event: event.year)

    @property
    def secrets(self) -> list[guide.Secret]:
        return self.entries("secrets")

    @property
    def profiled(self) -> list[reference.Chapter]:
        """The lists that a player chooses from, such as classes."""
        return [
            chapter
            for chapter in self.chapters.values()
            if any(isinstance(one.entry, Profiled) for one in chapter.current[:1])
        ]

    @property
    def index(self) -> list[reference.Chapter]:
        """The lists that the contents do not spread out."""
        spread = {*guide.LISTS, *(chapter.kind for chapter in self.profiled)}
        return [chapter for kind, chapter in self.chapters.items() if kind not in spread]

    def html(self, text: str) -> SafeString:
        def page_of(name: str) -> Any:
            target = rule_target(self.campaign, name, referee=self.referee)
            return target and target._replace(tray="")

        return to_html(text, Links((), rules=page_of))

    def show_example(
        self, example: guide.Example, value: int | None, roller: Roller | None
    ) -> ShownExample:
        key, options = example.options
        tried = example if value is None else example.at(value)
        show = RULES[self.campaign.game].show_example
        assert show
        choices = [(n, words, n == getattr(tried, key)) for n, words in options.items()]
        return ShownExample(example.name, humanize(key), choices, show(self.book, tried, roller))

    def around(self, listing: reference.Listing) -> dict[str, Any]:
        """The entries that an entry's page leads to."""
        entry, peers = listing.entry, self.entries(listing.kind)
        found: dict[str, Any] = {}
        if isinstance(entry, guide.Illustrated | Profiled) and not entry.retired:
            place = [one.id for one in peers].index(entry.id)
            found["number"] = place + 1
            found["before"] = peers[place - 1] if place else None
            found["after"] = next(iter(peers[place + 1 :]), None)
        if isinstance(entry, guide.Chapter):
            found["rules"] = [one for one in self.entries("rules") if one.id in entry.rules]
        elif isinstance(entry, guide.Topic):
            found["secrets"] = [one for one in self.secrets if one.about == entry.id]
            found["worlds"] = [one for one in self.entries("worlds") if one.power in entry.powers]
        elif listing.kind == "rules":
            found["taught_in"] = [one for one in self.lessons if entry.id in one.rules]
        elif listing.kind == "cultures":
            found["people"] = [
                one for one in self.entries("characters") if one.culture in (entry.id, entry.name)
            ]
        return found


def set_revealed(tap: Tap, *, secret: guide.Secret, revealed: bool) -> None:
    key = f"secrets:{secret.id}"
    if (key not in hidden_in(tap.campaign)) == revealed:
        return
    set_hidden_entry(tap, key, hidden=not revealed)
    if revealed:
        # As story, so that undoing a slip takes the name out of the players' log.
        tap.log(Kind.STORY, f"The gazetteer gives up a secret: {secret.name}")
    else:
        tap.log(Kind.RULING, f"“{secret.name}” is a secret again", seen_by=SeenBy.REFEREES)
