"""The secret link that authorizes a television."""

from django.db.models import QuerySet

from rsecampaign.campaigns.models import Campaign, Kind, SeenBy, TelevisionLink
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.campaigns.taps import Tap
from rsecampaign.web.errors import NotFound

NO_LINK = "This television link has been revoked, or was mistyped. Ask your referee for a new one."


def find_link(token: str) -> TelevisionLink:
    links = TelevisionLink.objects.filter(campaign__deleted_at=None, token=token.lower())
    if link := links.select_related("campaign__showing").first():
        return link
    raise NotFound(NO_LINK)


def link_of(campaign: Campaign, token: str) -> TelevisionLink:
    """As `find_link`, for a campaign that is already loaded."""
    for link in _link(campaign.pk, token):
        link.campaign = campaign
        return link
    raise NotFound(NO_LINK)


@prepared
def _link(campaign_id: int, token: str) -> QuerySet[TelevisionLink]:
    return TelevisionLink.objects.filter(campaign=campaign_id, token=token)


def set_link(tap: Tap, *, on: bool) -> None:
    """Revoke the television link and, if `on`, make a new one."""
    TelevisionLink.objects.filter(campaign=tap.campaign).delete()
    if on:
        TelevisionLink.objects.create(campaign=tap.campaign)
    text = "A new television link is made" if on else "The television link is revoked"
    tap.log(Kind.PEOPLE, text, seen_by=SeenBy.REFEREES)
