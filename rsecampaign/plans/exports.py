from functools import partial

from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec, Renumber, Row

from . import models
from .buttons import any_action, kinds_of


def _renumbered(game: str, row: Row, renumber: Renumber) -> Row:
    action = kinds_of(game)[row["action"]["kind"]].model_validate(row["action"])
    stored = action.model_dump(mode="json")
    for name, model in action.rows.items():
        if isinstance(ids := stored[name], list):
            stored[name] = [renumber(model, one) for one in ids]
        elif isinstance(ids, int):
            stored[name] = renumber(model, ids)
    return {"action": stored}


def tables(game: str) -> ExportSpec:
    """The kinds of button differ by game, and so this does."""
    return {
        models.Scene: ExportedTable(),
        models.SceneButton: ExportedTable(
            shapes={"action": any_action(game)}, renumber=partial(_renumbered, game)
        ),
        models.Outline: ExportedTable(),
        models.Desk: ExportedTable(),
    }
