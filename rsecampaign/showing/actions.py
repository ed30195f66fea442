"""Showing a page to every screen, pointing at it, and the television's title card."""

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.prompts import fight_under_way
from rsecampaign.campaigns.secrecy import depends_on
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.story.actions.pages import set_hidden
from rsecampaign.story.models import Page

from .models import Showing
from .previously import previously_in
from .shown import Pointer, showing_of


def show(tap: Tap, *, page: Page) -> None:
    """Put a page on every phone and the television. A hidden one is revealed by being shown."""
    if page.deleted_at:
        raise Refusal(f"The page of {page} is deleted. Restore it first.")
    # Undoing a line of story takes it out of the players' log, as a slip with a secret needs.
    kind = Kind.STORY if page.hidden else Kind.TEXT
    if page.hidden:
        set_hidden(tap, page=page, hidden=False)
    showing = _saved_row(tap)
    _set_pointer(showing, None)
    tap.campaign.shows_previously = False
    fighting = fight_under_way(tap.campaign) is not None
    tap.change(showing, page_id=page.pk, number=_this_entry(tap), during_fight=fighting)
    tap.log(kind, f"The table is shown {page}")
    depends_on(tap, page)


def put_away(tap: Tap) -> None:
    """Take down whatever is shown. Its page stays in the story."""
    showing = showing_of(tap.campaign)
    if page := showing.page:
        tap.change(showing, page_id=None)
        tap.log(Kind.TEXT, f"{page} is put away", seen_by=page.audience)
        depends_on(tap, page)


def take_down(tap: Tap, *, page: Page) -> None:
    """Put a page away if it is shown, as part of hiding or deleting it. The caller logs."""
    if (showing := showing_of(tap.campaign)).page_id == page.pk:
        tap.change(showing, page_id=None)


def set_title(tap: Tap, *, title: str, subtitle: str = "") -> None:
    """Put up a title card, in place of whatever is shown. With no title, the episode's is back."""
    if subtitle and not title:
        raise Refusal("A title card needs a title above its line.")
    showing = _saved_row(tap)
    before = (showing.title, showing.subtitle, showing.page_id)
    after = (title, subtitle, None if title else showing.page_id)
    if after != before or (title and showing.chart):
        tap.campaign.shows_previously = False
        tap.change(showing, title=title, subtitle=subtitle, page_id=after[2], chart=False)
        tap.log(Kind.TEXT, f"A title card: {title}" if title else "The title card is taken down")


def show_chart(tap: Tap, *, on: bool) -> None:
    """Put the game's chart on the television, in place of whatever is shown, or take it off."""
    showing = _saved_row(tap)
    tap.change(showing, chart=on, page_id=None if on else showing.page_id)
    if tap.has_changes:
        tap.campaign.shows_previously = False
        tap.log(Kind.TEXT, f"The chart is {'put on' if on else 'taken off'} the television")


def put_up_previously(tap: Tap) -> None:
    """Put “Previously…” up, if there is anything to tell. The caller logs, which saves it."""
    tap.campaign.shows_previously = previously_in(tap.campaign) is not None


def set_previously(tap: Tap, *, on: bool) -> None:
    """Put “Previously…” up or take it down. Its entry only wakes the streams."""
    if on and not previously_in(tap.campaign):
        raise Refusal("There is nothing to tell yet. Write a recap on a past session's page.")
    if on != tap.campaign.shows_previously:
        tap.campaign.shows_previously = on
        tap.log(Kind.TEXT, f"The recap is {'put up' if on else 'put away'}", seen_by=SeenBy.NOBODY)


def clear(tap: Tap) -> None:
    """Take down the title and whatever is shown, as part of ending a session. The caller logs."""
    tap.campaign.shows_previously = False
    tap.change(showing_of(tap.campaign), page_id=None, title="", subtitle="", chart=False)


def point(tap: Tap, *, picture_id: int, x: int, y: int) -> None:
    """Mark a spot on the picture that is shown. Its entry only wakes the streams."""
    showing = showing_of(tap.campaign)
    if not (page := showing.page) or not page.is_known or page.picture_id != picture_id:
        raise Refusal("That picture has been put away.")
    _set_pointer(showing, Pointer(_this_entry(tap), picture_id, tap.member.name, x, y))
    tap.log(Kind.TEXT, f"{tap.member.name} points", seen_by=SeenBy.NOBODY)


def _saved_row(tap: Tap) -> Showing:
    # A blank row means the same as none, so undo need not know that it was made.
    if (showing := showing_of(tap.campaign))._state.adding:
        showing.campaign = tap.campaign
        showing.save(force_insert=True)
    return showing


def _this_entry(tap: Tap) -> int:
    return tap.campaign.last_number + 1


def _set_pointer(showing: Showing, pointer: Pointer | None) -> None:
    if pointer or showing.pointer:
        showing.pointer = pointer._asdict() if pointer else {}
        showing.save(update_fields=["pointer"])
