"""All that a reader may read of the story, piece by piece, for the search and for mentions.

The database names the candidates, whose texts are loaded a few at a time until there are enough.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypedDict

from django.conf import settings
from django.db.models import Q, QuerySet, Value
from django.utils.module_loading import import_string

from rsecampaign.campaigns.prepared import prepared
from rsecampaign.showing.models import Pin
from rsecampaign.story.links import Links, PlayersText
from rsecampaign.story.markdown import targets_in
from rsecampaign.story.matching import Query
from rsecampaign.story.models import Ending, LooseEnd, Note, Page, PageNote, Recap, sort_key

from .candidates import Candidates, Condition, Wanted, in_number, numbered
from .chronicle import Chronicle, session_title

LOADED_AT_ONCE = 24
MOST_MENTIONS = 8


class Passage(NamedTuple):
    """One piece of writing, and where to read it."""

    title: str
    address: str
    label: str
    text: str = ""
    private: bool = False


class Source(NamedTuple):
    """Candidates of one kind, such as pages."""

    titles: Mapping[int, str]
    """By a key of the source's choosing, in the order to list them."""
    read: Callable[[Collection[int]], Iterable[tuple[int, Passage]]]
    """Loads the passages of some keys."""


def source_of(passages: Sequence[Passage]) -> Source:
    """For passages that are already loaded."""
    titles = {place: one.title for place, one in enumerate(passages)}
    return Source(titles, lambda places: ((place, passages[place]) for place in places))


def sources(chronicle: Chronicle, wanted: Wanted) -> list[Source]:
    others = (import_string(source)(chronicle, wanted) for source in settings.PASSAGE_SOURCES)
    return [
        Source(_page_titles(chronicle, wanted), partial(of_pages, chronicle)),
        source_of(list(of_the_party(chronicle))),
        Source(_session_titles(chronicle, wanted), partial(of_sessions, chronicle)),
        *(source for found in others for source in found),
    ]


def read(
    sources: Sequence[Source],
    *,
    first: Callable[[str], bool] = lambda title: False,
    at_once: int = LOADED_AT_ONCE,
) -> Iterator[Passage]:
    """The sources' passages in order, but those whose title is `first` before the rest."""
    leads = [
        (not first(title), place, key)
        for place, source in enumerate(sources)
        for key, title in source.titles.items()
    ]
    waiting = iter(sorted(leads, key=lambda lead: lead[0]))
    while batch := [(place, key) for _, place, key in islice(waiting, at_once)]:
        loaded = defaultdict(list)
        for place in {place for place, _ in batch}:
            for key, passage in sources[place].read([key for at, key in batch if at == place]):
                loaded[place, key].append(passage)
        yield from (passage for lead in batch for passage in loaded[lead])
        at_once = LOADED_AT_ONCE


class Mentions(TypedDict):
    mentions: list[Passage]
    more_mentions: bool


def mentions(
    chronicle: Chronicle, address: str, names: Collection[str], links: Links, *, every: bool = False
) -> Mentions:
    """The first passage of each other page that links to `address`. `links` must serve `names`."""
    found: dict[str, Passage] = {}
    for passage in read(sources(chronicle, names), at_once=MOST_MENTIONS + 1):
        leads_to = (one.address for one in targets_in(passage.text, links).values())
        if passage.address not in (address, *found) and address in leads_to:
            if len(found) == MOST_MENTIONS and not every:
                return Mentions(mentions=list(found.values()), more_mentions=True)
            found[passage.address] = passage
    return Mentions(mentions=list(found.values()), more_mentions=False)


@Candidates
def _pages(campaign_id: int, holds: Condition) -> QuerySet[Page, tuple[int, str, bool]]:
    ends = LooseEnd.objects.filter(
        holds(lambda word: Q(serial__search_words__contains=word)), serial__campaign=campaign_id
    )
    notes = PageNote.objects.filter(
        holds(lambda word: Q(page__search_words__contains=word)), page__campaign=campaign_id
    )
    found = holds() | Q(pk__in=ends.values("serial")) | Q(pk__in=notes.values("page"))
    pages = Page.objects.filter(found, campaign=campaign_id, deleted_at=None)
    return pages.values_list("pk", "title", "hidden")


@prepared
def _captions(campaign_id: int) -> QuerySet[Any, Any]:
    """Pins and last words, after their page. They are a few words each, and hold no links."""
    pins = Pin.objects.filter(place__campaign=campaign_id, removed=False)
    endings = Ending.objects.filter(serial__campaign=campaign_id)
    captions = pins.values_list("place", "place__title", "label", "target__title").union(
        endings.values_list("serial", "serial__title", "last_words", Value(""))
    )
    return captions.order_by("place", "label", "target__title")


def _page_titles(chronicle: Chronicle, wanted: Wanted) -> dict[int, str]:
    rows = _pages(chronicle.campaign.pk, wanted)
    titles = [(pk, title) for pk, title, hidden in rows if chronicle.referee or not hidden]
    if isinstance(wanted, Query):
        captions = _captions(chronicle.campaign.pk)
        titles += [(pk, t) for pk, t, *rest in captions if wanted.matches(t, *filter(None, rest))]
    return dict(sorted(titles, key=lambda one: (sort_key(one[1]), one[0])))


def of_pages(chronicle: Chronicle, ids: Collection[int]) -> Iterator[tuple[int, Passage]]:
    """A page's first passage is its line and its text."""
    pages = chronicle.pages_among(ids).values()
    ends, notes = chronicle.loose_ends_of(pages), chronicle.page_notes_on(pages)
    pins = chronicle.pins_on(pages)
    for page in pages:
        text = "\n\n·\n\n".join(filter(None, [page.tagline, page.text]))
        parts = [(page.get_kind_display(), PlayersText(text) if page.author_id else text, False)]
        if page.secret:
            out = page.secret_is_out and not page.hidden
            parts.append(("The truth" if out else "Secret", page.secret, not out))
        parts += [("Loose end", end.text, end.hidden) for end in ends[page.pk]]
        parts += [(f"Note by {n.author}", n.text, n.hidden or not n.shared) for n in notes[page.pk]]
        if (ending := getattr(page, "ending", None)) and ending.concluded and ending.last_words:
            parts.append(("Last words", ending.last_words, False))
        parts += [("Pin", str(pin), pin.is_secret) for pin in pins if pin.place_id == page.pk]
        address = page.get_absolute_url()
        for label, text, private in parts:
            yield page.pk, Passage(page.title, address, label, text, private or page.hidden)


def of_the_party(chronicle: Chronicle) -> Iterator[Passage]:
    for one in chronicle.characters:
        address = one.get_absolute_url()
        yield Passage(one.name, address, "Character", PlayersText(one.background))
        if one.notes:
            yield Passage(one.name, address, "Notes", PlayersText(one.notes), private=True)
    for ship, address in chronicle.ships:
        yield Passage(ship.name, address, "Ship")


@Candidates
def _sessions(campaign_id: int, holds: Condition) -> QuerySet[Any, Any]:
    """Session numbers, each with a recap's title or, for a note, a blank."""
    title = numbered("session", "session_number")
    recaps = Recap.objects.filter(campaign=campaign_id).alias(numbered=title)

    def in_title(word: str) -> Q:
        titled = recaps.filter(title__gt="", search_words__contains=word).values("session_number")
        return in_number(word) | Q(session_number__in=titled)

    notes = Note.objects.alias(numbered=title).filter(holds(in_title), author__campaign=campaign_id)
    found = recaps.filter(holds(in_number)).values_list("session_number", "title")
    return found.union(notes.values_list("session_number", Value("")))


def _session_titles(chronicle: Chronicle, wanted: Wanted) -> dict[int, str]:
    # Sorted, so that a recap's title replaces a note's blank.
    titles = dict(sorted(_sessions(chronicle.campaign.pk, wanted)))
    # A session that has no recap is still found by its number.
    query = wanted if isinstance(wanted, Query) else None
    bare = query and all(word in "session" or word.isdecimal() for word in query.words)
    return {
        number: session_title(number, titles.get(number, ""))
        for number in chronicle.episode_numbers
        if number in titles or (query and bare and query.matches_title(f"Session {number}"))
    }


def of_sessions(chronicle: Chronicle, numbers: Collection[int]) -> Iterator[tuple[int, Passage]]:
    episodes = chronicle.episodes_among(numbers)
    for number, episode in episodes.items():
        title, address, recap = str(episode), episode.address, episode.recap
        if episode.session or recap.title or recap.text:
            yield number, Passage(title, address, "Recap", recap.text, not episode.session)
        if recap.secret:
            yield number, Passage(title, address, "Behind the screen", recap.secret, True)
    for note in chronicle.notes_on(episodes):
        if note.text:
            episode, label = episodes[note.session_number], f"Notes by {note.author}"
            passage = Passage(str(episode), episode.address, label, note.text, not note.shared)
            yield episode.number, passage
