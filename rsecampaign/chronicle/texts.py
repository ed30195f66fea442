"""The texts that keep versions: who may read each one's, and how it is written."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.utils.module_loading import import_string

from rsecampaign.campaigns.models import Member, TextVersion
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import version_of
from rsecampaign.campaigns.versions import close_version, versions_of
from rsecampaign.story.access import may_write, readable_page
from rsecampaign.story.actions import pages, players, sessions
from rsecampaign.story.models import Note, PageNote
from rsecampaign.web.errors import NotFound
from sheets import texts
from sheets.access import can_edit

NO_TEXT = "There is no such text, or no such version of it."


class Text(NamedTuple):
    row: Model
    field: str
    title: str
    write: Callable[..., None] | None
    """The action that saves it, lacking `text` and `version`. None if the reader may not."""
    by_player: bool = False
    """Whether a player reads it as it is typed, with the names inside its links."""
    is_markdown: bool = True
    is_secret: bool = False
    """Whether players cannot read even the text as it stands."""

    def versions(self, reader: Member) -> QuerySet[TextVersion]:
        versions = versions_of(reader.campaign, self.row, self.field)
        return versions if reader.is_referee else versions.filter(hidden=False)


def _of_page(member: Member, row_id: int, field: str) -> Text | None:
    page = readable_page(member, row_id)
    if field != "text" and not (field == "secret" and member.is_referee):
        return None
    title = f"The secret of {page}" if field == "secret" else page.title
    write = partial(pages.write, page=page, field=field) if may_write(member, page) else None
    by_player = bool(page.author_id) and field == "text"
    is_secret = page.hidden or (field == "secret" and not page.secret_is_out)
    return Text(page, field, title, write, by_player=by_player, is_secret=is_secret)


def _of_recap(member: Member, row_id: int, field: str) -> Text | None:
    recap = member.campaign.recaps.filter(pk=row_id).first()
    if not recap or field not in ("text", "secret"):
        return None
    number = recap.session_number
    title = f"The {'plans for' if field == 'secret' else 'recap of'} session {number}"
    is_public = field == "text" and number <= pages.sessions_begun(member.campaign)
    if member.is_referee:
        write = partial(sessions.write_recap, number=number, field=field)
        return Text(recap, field, title, write, is_secret=not is_public)
    return Text(recap, field, title, None) if is_public else None


def _of_note(member: Member, row_id: int, field: str) -> Text | None:
    note = Note.objects.filter(author__campaign=member.campaign, pk=row_id).first()
    if not note or field != "text" or not (member.is_referee or note.author == member):
        return None
    write = partial(sessions.write_note, number=note.session_number)
    return Text(note, field, str(note), write if note.author == member else None, by_player=True)


def _of_page_note(member: Member, row_id: int, field: str) -> Text | None:
    note = PageNote.objects.filter(author__campaign=member.campaign, pk=row_id).first()
    if not note or field != "text":
        return None
    if not (
        member.is_referee or (note.author == member and note.page.is_known and not note.hidden)
    ):
        return None
    write = partial(players.write_note, note=note) if may_write(member, note) else None
    return Text(note, field, str(note), write, by_player=True)


def _of_character(member: Member, row_id: int, field: str) -> Text | None:
    character = member.campaign.characters.not_deleted().filter(pk=row_id).first()
    if not character or field not in ("notes", "background") or not can_edit(member, character):
        return None
    write = partial(texts.save_text, character=character, field=field)
    return Text(character, field, f"{character}'s {field}", write, is_markdown=False)


_FINDERS = {
    "page": _of_page,
    "recap": _of_recap,
    "note": _of_note,
    "pagenote": _of_page_note,
    "character": _of_character,
}


def find_text(member: Member, model_name: str, row_id: int, field: str) -> Text:
    """A text whose versions the member may read. Any other is a 404."""
    path = settings.TEXT_FINDERS.get(model_name)
    finder = import_string(path) if path else _FINDERS.get(model_name)
    text: Text | None = finder(member, row_id, field) if finder else None
    if not text:
        raise NotFound(NO_TEXT)
    return text


def find_version(member: Member, version_id: int) -> tuple[Text, TextVersion]:
    version = member.campaign.text_versions.filter(pk=version_id).first()
    if not version or (version.hidden and not member.is_referee):
        raise NotFound(NO_TEXT)
    model_name = version.model.partition(".")[2]
    return find_text(member, model_name, version.row_id, version.field), version


def restore(tap: Tap, *, text: Text, version: TextVersion) -> None:
    """Save an earlier version as the text. What it replaces stays among the versions."""
    if not text.write:
        raise PermissionDenied("Only someone who can edit this text can restore a version of it.")
    close_version(tap.campaign, text.row, text.field)
    text.write(tap, text=version.text, version=version_of(getattr(text.row, text.field)))
