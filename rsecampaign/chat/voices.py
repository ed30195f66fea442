"""Whom a member may speak as."""

from rsecampaign.campaigns.models import Member
from rsecampaign.story.models import PageKind


def voices_of(member: Member) -> dict[str, str]:
    """Names by subject: their own characters in play and, for a referee, the revealed people."""
    voices = {one.subjects[0]: one.name for one in member.characters.in_play()}
    if member.is_referee:
        cast = member.campaign.pages.filter(kind=PageKind.PERSON, hidden=False, deleted_at=None)
        people = sorted(cast.only("campaign", "title"), key=lambda page: page.sort_title)
        voices |= {page.subjects[0]: page.title for page in people}
    return voices
