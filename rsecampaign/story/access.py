"""Looking up pages and loose ends. A player gets a 404 for a hidden one."""

from rsecampaign.campaigns.access import as_referee
from rsecampaign.campaigns.models import Campaign, Entry, Member
from rsecampaign.web.errors import NotFound

from .models import LooseEnd, Page

NO_PAGE = "There is no such page in this story."


def find_page(campaign: Campaign, page_id: int, *kinds: str) -> Page:
    page = campaign.pages.filter(pk=page_id).first()
    if not page or (kinds and page.kind not in kinds):
        raise NotFound(NO_PAGE)
    return page


def readable_page(member: Member, page_id: int) -> Page:
    page = find_page(member.campaign, page_id)
    if not (page.is_known or member.is_referee):
        raise NotFound(NO_PAGE)
    return page


def page_for_entry(member: Member, entry: Entry | None) -> Page:
    """The page that a log entry is about. For a loose end, that is its serial's page."""
    subjects = entry.subjects if entry and entry.readable_by(member) else []
    for sort, _, key in (subject.partition(":") for subject in subjects):
        if sort == "page":
            return readable_page(member, int(key))
        if sort == "loose-end" and (end := LooseEnd.objects.filter(pk=key).first()):
            return readable_page(member, end.serial_id)
    raise NotFound(NO_PAGE)


def edited_page(member: Member, page_id: int, *kinds: str) -> Page:
    return find_page(as_referee(member).campaign, page_id, *kinds)


def edited_loose_end(member: Member, end_id: int) -> LooseEnd:
    ends = LooseEnd.objects.filter(serial__campaign=as_referee(member).campaign, dropped=False)
    if end := ends.select_related("serial").filter(pk=end_id).first():
        return end
    raise NotFound("There is no such loose end.")
