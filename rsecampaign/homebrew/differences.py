"""What another book would change: in the rules, and on the sheets and ships that use them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import with_trial_book
from rsecampaign.rules.games import RULES, Book
from rsecampaign.rules.packs import Entry
from sheets.game import Reading, Readings
from ships.games import games_of

from .articles import Article, Place, article
from .names import shelf
from .shapes import Shape, shapes_of


class Line(NamedTuple):
    label: str
    before: str
    after: str


@dataclass(frozen=True)
class Change:
    kind: str
    shape: Shape
    noun: str
    old: Entry | None
    new: Entry
    old_book: Book
    new_book: Book

    @property
    def name(self) -> str:
        return self.new.name

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.new.id}"

    @property
    def secret(self) -> bool:
        return self.new.secret

    @property
    def verb(self) -> str:
        if not self.old:
            return "new"
        if self.old.retired == self.new.retired:
            return "changed"
        return "retired" if self.new.retired else "back"

    @property
    def article(self) -> Article:
        return article(self.shape, self.new, self.new_book)

    @cached_property
    def lines(self) -> list[Line]:
        if not self.old:
            return []
        before, after = self._texts(self.old, self.old_book), self._texts(self.new, self.new_book)
        lines = [
            Line(label, before.get(key, ("", ""))[1], after.get(key, ("", ""))[1])
            for key, (label, _) in (before | after).items()
            if key[-1] != "Source"
        ]
        return [line for line in lines if line.before != line.after]

    def _texts(self, entry: Entry, book: Book) -> dict[Place, tuple[str, str]]:
        lines = article(self.shape, entry, book, whole=True).lines()
        return {key: (" · ".join(filter(None, label)), words) for key, label, words in lines}


def changes(game: str, before: Book, after: Book) -> Iterator[Change]:
    for kind in RULES[game].pack.lists():
        entries = shelf(after, kind)
        for key, new in entries.items():
            old = shelf(before, kind).get(key)
            if not old or old.model_dump() != new.model_dump():
                yield Change(kind, shapes_of(game)[kind], entries.noun, old, new, before, after)


def readings(campaign: Campaign) -> Readings:
    return [one for layer in games_of(campaign.game) for one in layer.readings(campaign)]


def consequences(campaign: Campaign, now: Readings, book: Book) -> list[tuple[str, list[Line]]]:
    """The name and changed lines of each character and ship that `book` would change."""
    then = readings(with_trial_book(campaign, book))
    # By place and name, since someone may join or leave between the two readings.
    pairs = [(old, new) for old, new in zip(now, then, strict=False) if old[0] == new[0]]
    found = [(name, list(_compared(before, after))) for (name, before), (_, after) in pairs]
    return [(name, lines) for name, lines in found if lines]


def _compared(before: Sequence[Reading], after: Sequence[Reading]) -> Iterator[Line]:
    olds, news = ({one.key: one for one in side} for side in (before, after))
    for key, latest in (olds | news).items():
        old, new = (side.get(key, latest._replace(value="")) for side in (olds, news))
        if old.label != new.label:
            yield Line("Renamed", old.label, new.label)
        if old.value != new.value:
            yield Line(new.label, str(old.value), str(new.value))
