"""The latest entries, which every live page shows."""

from functools import cached_property

from django.template.loader import render_to_string

from ..models import Campaign, Entry, EntryQuerySet, Kind, Member, SeenBy

FEED_LENGTH = 12


def _latest(entries: EntryQuerySet) -> list[Entry]:
    return list(entries.exclude(kind=Kind.PANEL)[:FEED_LENGTH])


def feed(campaign: Campaign, *, referee: bool, roller_id: int | None = None) -> list[Entry]:
    return _latest(campaign.entries.readable(by_referee=referee, roller_id=roller_id))


class Feeds:
    """Draws one moment's feed for referees, for players, and for each with a secret roll in it."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._drawn: dict[tuple[bool, int | None], str] = {}

    def drawn_for(self, member: Member) -> str:
        referee = member.is_referee
        roller_id = member.pk if not referee and member.pk in self._rollers else None
        if (referee, roller_id) not in self._drawn:
            context = {"feed": self._entries(referee, roller_id), "viewer": {"referee": referee}}
            self._drawn[referee, roller_id] = render_to_string("campaigns/base.html#feed", context)
        return self._drawn[referee, roller_id]

    def _entries(self, referee: bool, roller_id: int | None) -> list[Entry]:
        if referee:
            return self._everything
        return (
            feed(self.campaign, referee=False, roller_id=roller_id) if roller_id else self._public
        )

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
        secret = self.campaign.entries.filter(seen_by=SeenBy.ROLLER, number__gt=since)
        return set(secret.values_list("actor", flat=True))
