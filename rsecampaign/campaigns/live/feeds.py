"""The feed: the latest log entries, which every live page shows."""

from collections.abc import Hashable
from functools import cached_property, lru_cache

from django.db.models import QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from ..models import Campaign, Entry, Kind, Member, SeenBy
from ..prepared import prepared
from ..undo import blocked_among
from .render_cache import cached_per_render

FEED_LENGTH = 12
MOST_FETCHED = 50
TELEVISION = "latest"
"""The `place` of the television's lines, which have no buttons."""


@prepared
def _recent(campaign_id: int) -> QuerySet[Entry]:
    """The entries that fill the table's feed, and any secret ones that came among them."""
    oldest = _lines_of(campaign_id, referee=False).values("number")[FEED_LENGTH - 1 : FEED_LENGTH]
    entries = _lines_of(campaign_id, referee=True)
    return entries.filter(number__gte=Coalesce(Subquery(oldest), 0))[:MOST_FETCHED]


def _lines_of(campaign_id: int, *, referee: bool, roller_id: int | None = None) -> QuerySet[Entry]:
    entries = Entry.objects.readable(by_referee=referee, roller_id=roller_id)
    with_subjects = entries.defer(None).defer("earlier")
    return with_subjects.filter(campaign=campaign_id).exclude(kind=Kind.PANEL)


def lines(entries: list[Entry], *, referee: bool, place: str = "feed") -> SafeString:
    """The entries as HTML. Each is cached until it is revealed, undone or starred."""
    return mark_safe("".join(_line(one, referee, place) for one in entries))


def feed_context(entries: list[Entry], *, referee: bool) -> dict[str, object]:
    # A referee may undo an entry along with those that depend on it.
    return {
        "feed": lines(entries, referee=referee),
        "blocked": [] if referee else blocked_among(entries),
    }


def _version(entry: Entry) -> Hashable:
    return entry.pk, entry.created_at, entry.seen_by, entry.undone_at, entry.starred_by_id


def _line(entry: Entry, referee: bool, place: str) -> str:
    if not (kept := _kept(_version(entry), referee, place)):
        viewer, television = {"referee": referee}, place == TELEVISION
        context = {"entry": entry, "place": place, "television": television, "viewer": viewer}
        kept.append(render_to_string("campaigns/entry.html", context))
    return kept[0]


@lru_cache(maxsize=4000)
def _kept(*key: Hashable) -> list[str]:
    """A place for one line's HTML. Caching `_line` itself would keep each entry's row too."""
    return []


class Feeds:
    """Everyone's feed, usually from one query. Those that hold the same lines share their HTML."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self._recent = campaign, _recent(campaign.pk)
        self._html: dict[tuple[bool, tuple[int, ...]], str] = {}

    def entries_for(self, member: Member | None) -> list[Entry]:
        """With no member, what the whole table may read."""
        seen = [
            one
            for one in self._recent
            if one.seen_by == SeenBy.TABLE or (member and one.readable_by(member))
        ]
        if len(seen) < FEED_LENGTH and len(self._recent) == MOST_FETCHED:
            theirs = _lines_of(
                self.campaign.pk, referee=False, roller_id=member.pk if member else None
            )
            return list(theirs[:FEED_LENGTH])
        return seen[:FEED_LENGTH]

    def html_for(self, member: Member) -> str:
        entries, referee = self.entries_for(member), member.is_referee
        if (alike := (referee, tuple(one.number for one in entries))) not in self._html:
            context = feed_context(entries, referee=referee)
            self._html[alike] = render_to_string("campaigns/base.html#feed", context)
        return self._html[alike]

    @cached_property
    def version(self) -> object:
        """A region version that changes whenever anyone's feed does."""
        return [_version(one) for one in self._recent]


@cached_per_render
def feeds_of(campaign: Campaign) -> Feeds:
    return Feeds(campaign)
