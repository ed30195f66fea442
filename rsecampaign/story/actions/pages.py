"""People, places, factions, handouts and serials."""

from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.pictures import Pixels
from rsecampaign.campaigns.secrecy import depends_on
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import keep_name, log_rename, mention
from rsecampaign.campaigns.versions import hide_versions, revise
from rsecampaign.rules.portraits import Parts
from rsecampaign.rules.refusal import Refusal

from ..models import Page, PageKind

MOST_BY_A_PLAYER = 200
ENTRANCES = {
    PageKind.PERSON: "Enter {}",
    PageKind.PLACE: "{} is on the map",
    PageKind.FACTION: "{} takes a hand",
    PageKind.HANDOUT: "A handout: {}",
    PageKind.SERIAL: "A new serial: {}",
}


def new_page(
    tap: Tap,
    *,
    kind: str,
    title: str,
    hidden: bool,
    session_number: int | None = None,
    **texts: str,
) -> Page:
    """Create a page. The caller may add to it, and must then call `announce`."""
    author = None if tap.member.is_referee else tap.member
    # A title is never refused for being taken, since that would betray a hidden page.
    if author and author.pages.filter(deleted_at=None).count() >= MOST_BY_A_PLAYER:
        raise Refusal(f"A player can add {MOST_BY_A_PLAYER} pages. Ask a referee to delete some.")
    # It starts out deleted, so that undoing this deletes it and loses nothing written since.
    page = Page.objects.create(
        campaign=tap.campaign,
        kind=kind,
        title=title,
        hidden=hidden,
        session_number=session_number,
        author=author,
        deleted_at=timezone.now(),
        **texts,
    )
    tap.change(page, deleted_at=None)
    _set_session(tap, page)
    return page


def announce(tap: Tap, page: Page) -> None:
    wording = "{} waits in the wings" if page.hidden else ENTRANCES[PageKind(page.kind)]
    tap.log(Kind.STORY, wording.format(page), seen_by=page.audience)


def set_hidden(tap: Tap, *, page: Page, hidden: bool) -> None:
    if hidden and page.is_known:
        # The table knows this name, whatever the page is called when it comes back.
        keep_name(page, "former_titles", page.title)
    if page.hidden and not hidden:
        # An earlier showing may have been a slip, undone since.
        hide_versions(tap.campaign, page, "text")
    tap.change(page, hidden=hidden)
    if tap.has_changes:
        _set_session(tap, page)
        announce(tap, page)


def _set_session(tap: Tap, page: Page) -> None:
    """Give a handout or a serial a session number when it is first shown, if it has none."""
    if page.hidden or page.session_number:
        return
    latest = tap.campaign.sessions.order_by("-number").first()
    if page.kind == PageKind.HANDOUT:
        tap.change(page, session_number=latest.number if latest else 1)
    elif page.kind == PageKind.SERIAL:
        number = (latest.number + 1 if latest.ended_at else latest.number) if latest else 1
        # A serial that was concluded tonight keeps its last episode.
        if tap.campaign.endings.filter(concluded=True, last_session=number).exists():
            number += 1
        tap.change(page, session_number=number)


def set_secret_out(tap: Tap, *, page: Page, out: bool) -> None:
    if out and not page.secret.strip():
        raise Refusal(f"{page} has no secret yet. Write one first.")
    tap.change(page, secret_is_out=out)
    if tap.has_changes and out:
        tap.log(Kind.STORY, f"The truth about {page} is out", seen_by=page.audience)
    elif tap.has_changes:
        tap.log(Kind.STORY, f"The truth about {page} is secret again", seen_by=SeenBy.REFEREES)


def set_dead(tap: Tap, *, page: Page, dead: bool) -> None:
    tap.change(page, dead=dead)
    if tap.has_changes:
        wording = f"{page} is {'dead' if dead else 'alive after all'}"
        tap.log(Kind.STORY, wording, seen_by=page.audience)


def reincarnate(tap: Tap, *, page: Page) -> None:
    """Bring a dead person back on the same page, which keeps its text and links."""
    if not page.dead:
        raise Refusal(f"{page} is not dead.")
    tap.change(page, dead=False, returns=[*page.returns, sessions_begun(tap.campaign)])
    tap.log(Kind.STORY, f"{page} returns, as incarnation {page.incarnation}", seen_by=page.audience)


def sessions_begun(campaign: Campaign) -> int:
    return campaign.sessions.count()


def set_deleted(tap: Tap, *, page: Page, deleted: bool) -> None:
    if deleted != bool(page.deleted_at):
        tap.change(page, deleted_at=timezone.now() if deleted else None)
        wording = f"The page of {page} is {'deleted' if deleted else 'restored'}"
        tap.log(Kind.TEXT, wording, seen_by=SeenBy.REFEREES)


def file_handout(tap: Tap, *, handout: Page, session_number: int | None) -> None:
    tap.change(handout, session_number=session_number)
    if tap.has_changes:
        where = f"session {session_number}" if session_number else "no session"
        tap.log(Kind.TEXT, f"{handout} belongs to {where}", seen_by=SeenBy.REFEREES)


def draw_portrait(tap: Tap, *, page: Page, parts: Parts) -> None:
    if page.kind != PageKind.PERSON:
        raise Refusal("Only a person has a drawn portrait.")
    if parts != page.drawn_parts(tap.campaign.game):
        tap.change(page, portrait_parts=parts.model_dump())
        # For referees only, or this line would still name a page whose revealing is undone.
        tap.log(Kind.TEXT, f"{page} sits for a new portrait", seen_by=SeenBy.REFEREES)


def set_picture(tap: Tap, *, page: Page, pixels: Pixels | None) -> None:
    """Replace a page's picture. The old one is deleted to save space, so there is no undo."""
    old = page.picture_id
    page.picture = pixels and tap.campaign.pictures.create(
        **pixels._asdict(), for_all_members=False
    )
    page.save(update_fields=["picture"])
    tap.campaign.pictures.filter(pk__in=filter(None, [old])).delete()
    tap.log(Kind.TEXT, f"{page} has {'a new' if pixels else 'no'} picture", seen_by=page.audience)
    depends_on(tap, page)


def write(tap: Tap, *, page: Page, field: str, text: str, version: str) -> None:
    title = page.title
    hidden = field == "secret" or not page.is_known
    if not revise(tap, page, field, text=text, version=version, hidden=hidden):
        return
    if field != "title":
        mention(tap, f"More is known of {page}", quietly=field != "text" or not page.is_known)
    else:
        keep_name(page, "former_titles" if page.is_known else "hidden_titles", title)
        log_rename(tap, title, text, seen_by=page.audience)
    depends_on(tap, page)
