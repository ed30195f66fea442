"""The rules reference: every entry that a campaign has adopted, ready to list and search."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import any_book_of, hidden_in
from rsecampaign.rules.games import RULES, Book
from rsecampaign.rules.guide import Illustrated, Writing
from rsecampaign.rules.packs import Entry
from rsecampaign.rules.profiles import Profiled
from rsecampaign.rules.words import fold
from rsecampaign.story.markdown import to_words

from .articles import Article, article
from .names import Names, shelf
from .shapes import humanize, shapes_of


@dataclass(frozen=True)
class Listing:
    kind: str
    noun: str
    entry: Entry
    article: Article
    group: str
    within: tuple[str, Entry] | None = None
    """For a nested entry, the kind and the entry that it is part of."""

    @property
    def retired(self) -> bool:
        return self.entry.retired or bool(self.within and self.within[1].retired)

    @cached_property
    def title(self) -> str:
        return _plain(self.entry.name).removeprefix("the ")

    @cached_property
    def prose(self) -> str:
        """What a search quotes from."""
        if isinstance(self.entry, Writing):
            return " ".join(map(to_words, self.entry.texts))
        profile = [self.entry.plays, self.entry.advice] if isinstance(self.entry, Profiled) else []
        return to_words(" ".join([self.article.text or self.article.sentence, *profile]))

    @cached_property
    def words(self) -> str:
        if isinstance(self.entry, Writing):
            dated = (self.article.figures.get(key, "") for key in ("Year", "When"))
            return _plain(" ".join([self.noun, self.group, self.entry.name, *dated, self.prose]))
        said = [words for _, _, words in self.article.lines()]
        if isinstance(self.entry, Profiled):
            said.append(self.prose)
        return _plain(" ".join([self.noun, self.group, *self.article.figures, *said]))


@dataclass(frozen=True)
class Chapter:
    kind: str
    listings: dict[str, Listing]

    @property
    def title(self) -> str:
        return "How to play" if self.kind == "chapters" else humanize(self.kind)

    @property
    def current(self) -> list[Listing]:
        return [listing for listing in self.listings.values() if not listing.retired]

    @property
    def groups(self) -> list[tuple[str, list[Listing]]]:
        def heading(listing: Listing) -> str:
            return "Retired" if listing.retired else listing.group

        retired_last = sorted(self.listings.values(), key=lambda listing: listing.retired)
        order = list(dict.fromkeys(map(heading, retired_last)))
        ordered = sorted(retired_last, key=lambda listing: order.index(heading(listing)))
        return [(name, list(found)) for name, found in groupby(ordered, heading)]


def chapters(campaign: Campaign, *, referee: bool) -> dict[str, Chapter]:
    hidden = frozenset[str]() if referee else hidden_in(campaign)
    return _cached(campaign.game, any_book_of(campaign), referee, hidden)


def chapters_in(
    game: str, book: Book, referee: bool, hidden: frozenset[str] = frozenset()
) -> dict[str, Chapter]:
    shapes, names = shapes_of(game), Names(book)
    found: dict[str, dict[str, Listing]] = {kind: {} for kind in shapes}

    def enter(kind: str, entry: Entry, within: tuple[str, Entry] | None = None) -> None:
        if referee or not (entry.secret or f"{kind}:{entry.id}" in hidden):
            entry = entry if referee else entry.for_players()
            written, noun = article(shapes[kind], entry, book), shelf(book, kind).noun
            group = within[1].name if within else entry.group(names.of)
            found[kind][entry.id] = Listing(kind, noun, entry, written, group, within)
            for nested in shapes[kind].nested_lists:
                for part in getattr(entry, nested):
                    enter(nested, part, (kind, entry))

    for kind in RULES[game].pack.lists():
        for entry in shelf(book, kind).values():
            enter(kind, entry)
    # The rules themselves come before the lists of things.
    kinds = sorted(shapes, key=lambda kind: kind != "rules")
    return {kind: Chapter(kind, found[kind]) for kind in kinds if found[kind]}


_cached = lru_cache(maxsize=32)(chapters_in)


def search(within: Iterable[Chapter], query: str) -> list[Listing]:
    """Entries with every word of the query, those named by it first."""
    wanted = _plain(query)
    words = wanted.split()
    found = [
        listing
        for chapter in within
        for listing in chapter.listings.values()
        if all(word in listing.words for word in words)
    ]
    return sorted(
        found,
        key=lambda one: (
            one.title != wanted.removeprefix("the "),
            one.retired,
            -sum(word in one.title for word in words),
            wanted not in _plain(one.entry.text),
            not isinstance(one.entry, Illustrated),
        ),
    )


def _plain(text: str) -> str:
    """Text normalized for searching: no case, accents, hyphens or punctuation."""
    marks = unicodedata.normalize("NFKD", fold(text).replace("-", " "))
    return "".join(mark for mark in marks if mark == " " or mark.isalnum())
