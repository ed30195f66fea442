"""The secret link that publishes a story."""

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.story.models import StoryLink
from rsecampaign.web.errors import NotFound

NO_LINK = "This story is no longer published, or its link was mistyped."


def find_link(token: str) -> StoryLink:
    links = StoryLink.objects.filter(campaign__deleted_at=None, token=token)
    if link := links.select_related("campaign__veil").first():
        return link
    raise NotFound(NO_LINK)


def set_published(tap: Tap, *, on: bool) -> None:
    """Make or revoke the link. The table is told, since what players share is in the story too."""
    links = StoryLink.objects.filter(campaign=tap.campaign)
    if on and links.get_or_create(campaign=tap.campaign)[1]:
        tap.log(Kind.PEOPLE, "The story so far is published, for anyone who has its link")
    elif not on and links.delete()[0]:
        tap.log(Kind.PEOPLE, "The story is no longer published")
