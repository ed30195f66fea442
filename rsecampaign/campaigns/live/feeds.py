"""The feed: the latest log entries, which every live page shows."""

from collections.abc import Hashable
from functools import cached_property, lru_cache

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from ..models import Campaign, Entry, Kind, Member, SeenBy
from ..prepared import prepared
from .render_cache import cached_per_render

FEED_LENGTH = 12
TELEVISION = "latest"
"""The `place` of the television's lines, which have no buttons."""


def feed(campaign: Campaign, *, referee: bool, roller_id: int | None = None) -> list[Entry]:
    return _for_referees(campaign.pk) if referee else _for_players(campaign.pk, roller_id or 0)


@prepared
def _for_referees(campaign_id: int) -> QuerySet[Entry]:
    return _latest(Entry.objects.readable(by_referee=True), campaign_id)


@prepared
def _for_players(campaign_id: int, roller_id: int) -> QuerySet[Entry]:
    return _latest(Entry.objects.readable(by_referee=False, roller_id=roller_id), campaign_id)


@prepared
def _secret_rollers(campaign_id: int, since: int) -> QuerySet[Entry, int]:
    secret = Entry.objects.filter(campaign=campaign_id, seen_by=SeenBy.ROLLER, number__gt=since)
    return secret.values_list("actor", flat=True)


def _latest(entries: QuerySet[Entry], campaign_id: int) -> QuerySet[Entry]:
    return entries.filter(campaign=campaign_id).exclude(kind=Kind.PANEL)[:FEED_LENGTH]


def lines(entries: list[Entry], *, referee: bool, place: str = "feed") -> SafeString:
    """The entries as HTML. Each is cached until it is revealed, undone or starred."""
    return mark_safe("".join(_line(one, referee, place, _version(one)) for one in entries))


def _version(entry: Entry) -> Hashable:
    return entry.created_at, entry.seen_by, entry.undone_at, entry.starred_by_id


@lru_cache(maxsize=2000)
def _line(entry: Entry, referee: bool, place: str, version: object) -> str:
    context = {
        "entry": entry,
        "place": place,
        "television": place == TELEVISION,
        "viewer": {"referee": referee},
    }
    return render_to_string("campaigns/entry.html", context)


class Feeds:
    """Renders the feed once for referees, once for players, and once for each secret roller."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._html: dict[tuple[bool, int | None], str] = {}

    def html_for(self, member: Member) -> str:
        referee = member.is_referee
        roller_id = member.pk if not referee and member.pk in self._rollers else None
        if (referee, roller_id) not in self._html:
            context = {"feed": lines(self._entries(referee, roller_id), referee=referee)}
            self._html[referee, roller_id] = render_to_string("campaigns/base.html#feed", context)
        return self._html[referee, roller_id]

    @cached_property
    def version(self) -> object:
        """A region version that changes whenever anyone's feed does."""
        return [(one.number, _version(one)) for one in self._everything]

    def _entries(self, referee: bool, roller_id: int | None) -> list[Entry]:
        if referee:
            return self._everything
        if roller_id:
            return feed(self.campaign, referee=False, roller_id=roller_id)
        return self.public

    @cached_property
    def _everything(self) -> list[Entry]:
        return feed(self.campaign, referee=True)

    @cached_property
    def _has_secrets(self) -> bool:
        return any(entry.seen_by != SeenBy.TABLE for entry in self._everything)

    @cached_property
    def public(self) -> list[Entry]:
        return feed(self.campaign, referee=False) if self._has_secrets else self._everything

    @cached_property
    def _rollers(self) -> set[int]:
        if not self._has_secrets:
            return set()
        since = self.public[-1].number if len(self.public) == FEED_LENGTH else 0
        return set(_secret_rollers(self.campaign.pk, since))


@cached_per_render
def feeds_of(campaign: Campaign) -> Feeds:
    return Feeds(campaign)
