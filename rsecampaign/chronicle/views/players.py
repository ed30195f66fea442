"""Players' notes on pages, and the switch for all that players write."""

from django.http import HttpRequest

from rsecampaign.campaigns.access import as_referee, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import text_view, typed
from rsecampaign.story.access import check_may_write, page_note
from rsecampaign.story.actions import players
from rsecampaign.web.forms import ProseField, switched_on


@tap_view
def set_players_write(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    players.set_players_write(tap, allowed=switched_on(request.POST))


@text_view
def save_note(request: HttpRequest, tap: Tap, page_id: int, author_id: int) -> str:
    note = page_note(tap.member, page_id, author_id)
    check_may_write(tap.member, note)
    text, version = typed(request, ProseField())
    players.write_note(tap, note=note, text=text, version=version)
    return text


@tap_view
def share_note(request: HttpRequest, tap: Tap, page_id: int) -> None:
    note, shared = page_note(tap.member, page_id, tap.member.pk), switched_on(request.POST)
    if shared:
        check_may_write(tap.member, note)
    players.share_note(tap, note=note, shared=shared)


@tap_view
def set_note_hidden(request: HttpRequest, tap: Tap, page_id: int, author_id: int) -> None:
    note = page_note(as_referee(tap.member), page_id, author_id, or_new=False)
    players.set_note_hidden(tap, note=note, hidden=switched_on(request.POST))
