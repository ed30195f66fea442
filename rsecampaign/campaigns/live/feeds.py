"""The feed: the latest log entries, which every live page shows."""

from functools import cached_property, lru_cache

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from ..models import Campaign, Entry, Kind, Member, SeenBy
from ..prepared import prepared

FEED_LENGTH = 12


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


def lines(entries: list[Entry], *, referee: bool) -> SafeString:
    """The entries as HTML. Each is cached until it is revealed, undone or starred."""
    html = (
        _line(one, referee, (one.created_at, one.seen_by, one.undone_at, one.starred_by_id))
        for one in entries
    )
    return mark_safe("".join(html))


@lru_cache(maxsize=2000)
def _line(entry: Entry, referee: bool, version: object) -> str:
    context = {"entry": entry, "place": "feed", "viewer": {"referee": referee}}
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

    def _entries(self, referee: bool, roller_id: int | None) -> list[Entry]:
        if referee:
            return self._everything
        if roller_id:
            return feed(self.campaign, referee=False, roller_id=roller_id)
        return self._public

    @cached_property
    def _everything(self) -> list[Entry]:
        return feed(self.campaign, referee=True)

    @cached_property
    def _has_secrets(self) -> bool:
        return any(entry.seen_by != SeenBy.TABLE for entry in self._everything)

    @cached_property
    def _public(self) -> list[Entry]:
        return feed(self.campaign, referee=False) if self._has_secrets else self._everything

    @cached_property
    def _rollers(self) -> set[int]:
        if not self._has_secrets:
            return set()
        since = self._public[-1].number if len(self._public) == FEED_LENGTH else 0
        return set(_secret_rollers(self.campaign.pk, since))
