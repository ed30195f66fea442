"""Region versions, so that the story's screens are redrawn only by taps that touch the story."""

from django.db.models import Exists, Q, QuerySet

from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import WORDS, Campaign, Entry, GameSession, Kind, UndoBy
from rsecampaign.campaigns.prepared import prepared

STRETCH = 100
"""The log is searched back only to a multiple of this. Passing one costs a needless redraw."""
MOVES = (Kind.ROLL, Kind.PLAY, Kind.PANEL, Kind.FIGHT, Kind.SHIP, *WORDS)
# As an entry's `earlier` names them. A move may yet kill a villain, or rename a ship.
SHOWN_MODELS = r'"(story\.|showing\.|sheets\.character"|ships\.ship"|[a-z_]+\.castfigures")'


def stretch_began(campaign: Campaign) -> int:
    return campaign.last_number - campaign.last_number % STRETCH


@cached_per_render
def story_version(campaign: Campaign) -> int:
    since = stretch_began(campaign)
    return max(_last_change(campaign.pk, since), default=since)


def session_version(campaign: Campaign, number: int) -> tuple[int, list[int]]:
    """The latest session's highlights also follow the dice."""
    return story_version(campaign), _last_roll(campaign.pk, stretch_began(campaign), number)


@prepared
def _last_change(campaign_id: int, since: int) -> QuerySet[Entry, int]:
    # A launch records no earlier state.
    launch = Q(kind=Kind.SHIP, undo_by=UndoBy.NOBODY)
    return _latest(campaign_id, since, ~Q(kind__in=MOVES) | Q(earlier__regex=SHOWN_MODELS) | launch)


@prepared
def _last_roll(campaign_id: int, since: int, session: int) -> QuerySet[Entry, int]:
    later = GameSession.objects.filter(campaign=campaign_id, number__gt=session)
    return _latest(campaign_id, since, Q(~Exists(later), rolls__icontains="dice"))


def _latest(campaign_id: int, since: int, condition: Q) -> QuerySet[Entry, int]:
    entries = Entry.objects.filter(condition, campaign=campaign_id, number__gt=since)
    return entries.order_by("-number").values_list("number", flat=True)[:1]
