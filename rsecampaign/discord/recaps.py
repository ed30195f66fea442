"""When a recap is ready to go out. It is saved as it is typed, so no tap says that it is done."""

from datetime import datetime, timedelta

from django.db.models import QuerySet

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.versions import versions_of
from rsecampaign.story.models import Recap

LEFT_ALONE = timedelta(minutes=5)


def written(campaign: Campaign) -> QuerySet[Recap]:
    """The recaps of sessions that have ended, in order."""
    ended = campaign.sessions.exclude(ended_at=None).values("number")
    recaps = campaign.recaps.written().filter(session_number__in=ended)
    return recaps.order_by("session_number")


def ready_at(campaign: Campaign, recap: Recap) -> datetime | None:
    """When its writer will have left it alone for long enough. None if it needs no wait."""
    saved_at = versions_of(campaign, recap, "text").values_list("saved_at", flat=True).first()
    ended_since = campaign.sessions.filter(number=recap.session_number)
    if not saved_at or ended_since.filter(ended_at__gte=saved_at).exists():
        return None
    return saved_at + LEFT_ALONE
