"""A session's own page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, player_id, render_live
from rsecampaign.campaigns.models import Campaign, GameSession
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import text_view, typed
from rsecampaign.story.actions import sessions
from rsecampaign.story.actions.pages import sessions_begun
from rsecampaign.story.highlights import highlights
from rsecampaign.story.models import Note
from rsecampaign.story.serials import Serial
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import LineField, ProseField, switched_on

from ..chronicle import Chronicle
from ..names import titles_of, unwritten
from ..passages import mentions
from ..redrawing import session_version

NO_SESSION = "There is no such session."
TEXTS = {
    "title": LineField(label="Title", required=False),
    "text": ProseField(),
    "secret": ProseField(),
}


def _check_begun(campaign: Campaign, number: int, *, or_next: bool = False) -> None:
    if not 1 <= number <= sessions_begun(campaign) + (1 if or_next else 0):
        raise NotFound(NO_SESSION)


@require_safe
def session(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    _check_begun(member.campaign, number, or_next=member.is_referee)
    return render_live(request, member, _session_page, number, "mentions" in request.GET)


def _session_page(campaign: Campaign, number: int, every_mention: bool) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        chronicle = Chronicle(campaign, referee=viewer.referee, member_id=viewer.variant)
        episodes = chronicle.episodes_among(range(number - 1, number + 2))
        if not (episode := episodes.get(number)):
            raise NotFound(NO_SESSION)
        recap, following = episode.recap, episodes.get(number + 1)
        serial = _serial_of(chronicle, number)
        notes = {one.author_id: one for one in chronicle.notes_on([number])}
        texts = [recap.text, recap.secret, *(note.text for note in notes.values())]
        titles = [f"Session {number}", *titles_of(recap)]
        links = chronicle.names_for(texts, also=titles).links
        shown = {
            "links": links,
            "episode": episode,
            "earlier": episodes.get(number - 1),
            "later": following,
            "serial": serial,
            "place": serial and serial.episodes.index(number) + 1,
            "own_note": notes.pop(viewer.variant, Note()),
            "notes": [note for note in notes.values() if note.text.strip()],
            "handouts": chronicle.handouts_of(number),
            **mentions(chronicle, episode.address, titles, links, every=every_mention),
            "unwritten": unwritten(links, recap.text, recap.secret) if viewer.referee else (),
        }
        if not episode.session:
            return shown
        return shown | _as_played(chronicle, episode.session, following and following.session)

    regions = [Region("session", session_version(campaign, number))]
    return LivePage("story/session.html", regions, context, tab="story", variant=player_id)


def _serial_of(chronicle: Chronicle, number: int) -> Serial | None:
    opened = [page_id for first, page_id in chronicle.openings if first <= number]
    serials = chronicle.serials_among(chronicle.pages_among(opened[-1:]).values())
    return next((one for one in serials if number in one.episodes), None)


def _as_played(
    chronicle: Chronicle, session: GameSession, following: GameSession | None
) -> dict[str, Any]:
    campaign = chronicle.campaign
    entries = campaign.entries.filter(number__gte=session.first_entry)
    if following:
        entries = entries.filter(number__lt=following.first_entry)
    came = session.attendance.filter(character__deleted_at=None).select_related("character")
    starred = entries.readable(
        by_referee=chronicle.referee, roller_id=chronicle.member_id
    ).starred()
    return {
        "attendance": came.order_by("character"),
        "highlights": highlights(campaign.game, entries, starred),
    }


@text_view
def save_recap(request: HttpRequest, tap: Tap, number: int, field: str) -> str:
    _check_begun(as_referee(tap.member).campaign, number, or_next=True)
    if field not in TEXTS:
        raise NotFound("A session has no such text.")
    text, version = typed(request, TEXTS[field])
    sessions.write_recap(tap, number=number, field=field, text=text, version=version)
    return text


@text_view
def save_note(request: HttpRequest, tap: Tap, number: int) -> str:
    _check_begun(tap.campaign, number)
    text, version = typed(request, ProseField())
    sessions.write_note(tap, number=number, text=text, version=version)
    return text


@tap_view
def share_note(request: HttpRequest, tap: Tap, number: int) -> None:
    _check_begun(tap.campaign, number)
    sessions.share_note(tap, number=number, shared=switched_on(request.POST))
