"""Changes to a session's recap, notes and in-game dates."""

from datetime import date

from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.models import GameSession, Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import keep_name, mention
from rsecampaign.campaigns.versions import revise
from rsecampaign.rules.refusal import Refusal

from ..models import Dateline, Note, Recap
from .pages import sessions_begun


def open_dateline(tap: Tap, session: GameSession) -> None:
    tap.create(Dateline(session=session, first_day=clock_of(tap.campaign).day))


def close_dateline(tap: Tap, session: GameSession) -> None:
    today, dateline = clock_of(tap.campaign).day, Dateline.objects.filter(session=session).first()
    # The clock may have been set back since the session began.
    first_day = min(dateline.first_day, today) if dateline else today
    set_dateline(tap, session, first_day=first_day, last_day=today)


def set_dateline(tap: Tap, session: GameSession, *, first_day: date, last_day: date | None) -> bool:
    """Set a session's in-game dates, and return whether they changed. The caller logs."""
    if last_day and last_day < first_day:
        raise Refusal("In the story, the session cannot end before it begins.")
    dateline = Dateline.objects.filter(session=session).first()
    if not dateline:
        tap.create(Dateline(session=session, first_day=first_day, last_day=last_day))
    elif (dateline.first_day, dateline.last_day) != (first_day, last_day):
        tap.change(dateline, first_day=first_day, last_day=last_day)
    else:
        return False
    return True


def write_recap(tap: Tap, *, number: int, field: str, text: str, version: str) -> None:
    recap = tap.campaign.recaps.filter(session_number=number).first()
    recap = recap or Recap(campaign=tap.campaign, session_number=number)
    title = recap.title
    hidden = number > sessions_begun(tap.campaign)
    if not revise(
        tap, recap, field, text=text, version=version, hidden=hidden or field == "secret"
    ):
        return
    if title != recap.title:
        keep_name(recap, "hidden_titles" if hidden else "former_titles", title)
    mention(tap, f"Session {number} has a new recap", quietly=field != "text" or hidden)


def write_note(tap: Tap, *, number: int, text: str, version: str) -> None:
    note = _own_note(tap, number)
    if revise(tap, note, "text", text=text, version=version):
        mention(tap, f"{tap.member} has new notes on session {number}", quietly=not note.shared)


def share_note(tap: Tap, *, number: int, shared: bool) -> None:
    """Share or withdraw a note. There is no undo, so only its author can publish it."""
    note = _own_note(tap, number)
    if note.shared != shared:
        note.shared = shared
        note.save()
        wording = f"{tap.member} {'shares' if shared else 'withdraws'} notes on session {number}"
        tap.log(Kind.TEXT, wording, seen_by=SeenBy.TABLE if shared else SeenBy.NOBODY)


def _own_note(tap: Tap, number: int) -> Note:
    note = tap.member.notes.filter(session_number=number).first()
    return note or Note(author=tap.member, session_number=number)
