"""A session's own page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Viewer, player_id, render_live
from rsecampaign.campaigns.models import Campaign, GameSession
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import text_view, typed
from rsecampaign.story.actions import sessions
from rsecampaign.story.actions.pages import sessions_begun
from rsecampaign.story.highlights import highlights
from rsecampaign.story.models import Note
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import LineField, ProseField, switched_on

from ..chronicle import Chronicle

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
    return render_live(request, member, _session_page, number)


def _session_page(campaign: Campaign, number: int) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        chronicle = Chronicle(campaign, referee=viewer.referee, member_id=viewer.variant)
        if not (episode := chronicle.episodes.get(number)):
            raise NotFound(NO_SESSION)
        recap, following = episode.recap, chronicle.episodes.get(number + 1)
        serial = next((one for one in chronicle.serials if number in one.episodes), None)
        notes = {one.author_id: one for one in chronicle.notes if one.session_number == number}
        shown = {
            "chronicle": chronicle,
            "episode": episode,
            "earlier": chronicle.episodes.get(number - 1),
            "later": following,
            "serial": serial,
            "place": serial and serial.episodes.index(number) + 1,
            "own_note": notes.pop(viewer.variant, Note()),
            "notes": [note for note in notes.values() if note.text.strip()],
            "handouts": [one for one in chronicle.handouts if one.session_number == number],
            "mentions": chronicle.mentions_of(episode.address),
            "unwritten": chronicle.unwritten(recap.text, recap.secret) if viewer.referee else (),
        }
        if not episode.session:
            return shown
        return shown | _as_played(chronicle, episode.session, following and following.session)

    return LivePage("story/session.html", ["session"], context, tab="story", variant=player_id)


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
