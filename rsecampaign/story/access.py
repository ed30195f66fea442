"""Looking up pages, loose ends and notes. A player gets a 404 for a hidden one."""

from django.core.exceptions import PermissionDenied

from rsecampaign.campaigns.access import as_referee
from rsecampaign.campaigns.models import Campaign, Entry, Member
from rsecampaign.web.errors import NotFound

from .models import LooseEnd, Page, PageNote

NO_PAGE = "There is no such page in this story."
NO_LOOSE_END = "There is no such loose end."


def find_page(campaign: Campaign, page_id: int, *kinds: str) -> Page:
    page = campaign.pages.filter(pk=page_id).first()
    if not page or (kinds and page.kind not in kinds):
        raise NotFound(NO_PAGE)
    return page


def readable_page(member: Member, page_id: int, *kinds: str) -> Page:
    page = find_page(member.campaign, page_id, *kinds)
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
    return readable_loose_end(as_referee(member), end_id)


def readable_loose_end(member: Member, end_id: int) -> LooseEnd:
    ends = LooseEnd.objects.filter(serial__campaign=member.campaign, dropped=False)
    end = ends.select_related("serial").filter(pk=end_id).first()
    if end and (member.is_referee or (end.serial.is_known and not end.hidden)):
        return end
    raise NotFound(NO_LOOSE_END)


def page_note(member: Member, page_id: int, author_id: int, *, or_new: bool = True) -> PageNote:
    """Someone's note on a page. Only its author gets a new one, and only a referee another's."""
    page = readable_page(member, page_id)
    own = author_id == member.pk
    if (own or member.is_referee) and (note := page.notes.filter(author=author_id).first()):
        return note
    if own and or_new:
        return PageNote(page=page, author=member)
    raise NotFound("There is no such note on this page.")


def as_writer(member: Member) -> Member:
    if not (member.is_referee or member.campaign.players_write):
        raise PermissionDenied("In this campaign, only referees add to the story.")
    return member


def may_write(member: Member, row: Page | LooseEnd | PageNote) -> bool:
    own = row.author_id == member.pk and not row.hidden
    return member.is_referee or (own and member.campaign.players_write)


def check_may_write(member: Member, row: Page | LooseEnd | PageNote) -> None:
    if not may_write(as_writer(member), row):
        raise PermissionDenied(
            "A referee has hidden this, so it cannot be changed."
            if row.hidden
            else "Only a referee, or the player who wrote this, can change it."
        )
