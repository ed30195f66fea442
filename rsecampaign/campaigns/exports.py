import re
from typing import Annotated, NotRequired

from django.apps import apps
from django.db.models import Case, Q, When
from pydantic import Field
from typing_extensions import TypedDict

from rsecampaign.rules.plain_dice import MOST_SIDES

from . import models
from .export_spec import ExportedTable, ExportSpec, NotExported, Renumber, Row
from .taps import new_key


class StoredDie(TypedDict):
    kind: Annotated[str, Field(max_length=20)]
    target: int
    face: Annotated[int, Field(ge=0, le=MOST_SIDES)] | None
    hit: NotRequired[bool]
    mark: NotRequired[Annotated[str, Field(max_length=20)]]


class StoredRoll(TypedDict):
    dice: list[StoredDie]
    outcome: str
    caption: str
    success: bool


def _row_of_version(row: Row, renumber: Renumber) -> Row:
    return {"row_id": renumber(apps.get_model(row["model"]), row["row_id"])}


_LINKED = {"page": "story.Page", "loose-end": "story.LooseEnd"}


def _links_of_entry(row: Row, renumber: Renumber) -> Row:
    """Of an entry's subjects, only those by which a line of the story leads to its page."""
    kept = []
    for subject in row["subjects"] if row["kind"] == models.Kind.STORY else ():
        if subject == models.CAMPAIGN_ENDING:
            kept.append(subject)
        elif (found := re.fullmatch(r"(page|loose-end):([0-9]{1,18})", subject)) and (
            key := renumber(apps.get_model(_LINKED[found[1]]), int(found[2]))
        ):
            kept.append(f"{found[1]}:{key}")
    return {"subjects": kept}


_NAME = Case(When(left_at=None, user__isnull=False, then="user__name"), default="former_name")
_LINK = NotExported("A link opens one campaign, and never its copy.")

TABLES: ExportSpec = {
    models.Member: ExportedTable(
        computed={"former_name": _NAME}, fresh={"user": lambda: None, "first_unread": lambda: None}
    ),
    models.GameSession: ExportedTable(),
    models.Clock: ExportedTable(needed=True),
    models.Veil: ExportedTable(shapes={"hidden": dict[str, bool]}),
    models.Picture: ExportedTable(fresh={"thumbnail": lambda: None}),
    models.Entry: ExportedTable(
        shapes={
            "rolls": list[StoredRoll],
            "referee_rolls": list[StoredRoll],
            "subjects": list[str],
        },
        renumber=_links_of_entry,
        only=~Q(seen_by=models.SeenBy.NOBODY),
        # Undo names tables and ids, so a file must never be able to write it.
        fresh={
            "key": new_key,
            "undo_by": lambda: models.UndoBy.NOBODY,
            "earlier": list,
        },
    ),
    models.TextVersion: ExportedTable(renumber=_row_of_version, fresh={"open_until": lambda: None}),
    models.Invitation: _LINK,
    models.TelevisionLink: _LINK,
    models.RescueLink: _LINK,
}
