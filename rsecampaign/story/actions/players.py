"""What players write: whether they may, and their notes on pages."""

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.secrecy import depends_on
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import mention
from rsecampaign.campaigns.versions import revise

from ..models import PageNote


def set_players_write(tap: Tap, *, allowed: bool) -> None:
    if allowed != tap.campaign.players_write:
        tap.campaign.players_write = allowed
        tap.campaign.save(update_fields=["players_write"])
        who = "Players may" if allowed else "Only referees"
        tap.log(Kind.RULING, f"{who} add to the story")


def write_note(tap: Tap, *, note: PageNote, text: str, version: str) -> None:
    hidden = note.hidden or not note.page.is_known
    if revise(tap, note, "text", text=text, version=version, hidden=hidden):
        quietly = hidden or not note.shared or note.author != tap.member
        mention(tap, f"{note.author} has a note on {note.page}", quietly=quietly)
        depends_on(tap, note.page)


def share_note(tap: Tap, *, note: PageNote, shared: bool) -> None:
    """Share or withdraw a note. There is no undo, so only its author can publish it."""
    if note.shared != shared:
        note.shared = shared
        note.save()
        wording = f"{note.author} {'shares' if shared else 'withdraws'} a note on {note.page}"
        tap.log(Kind.TEXT, wording, seen_by=SeenBy.NOBODY)


def set_note_hidden(tap: Tap, *, note: PageNote, hidden: bool) -> None:
    tap.change(note, hidden=hidden)
    if tap.has_changes:
        wording = f"{note.author}'s note on {note.page} is {'hidden' if hidden else 'shown again'}"
        tap.log(Kind.TEXT, wording, seen_by=SeenBy.REFEREES)
