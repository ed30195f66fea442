from collections.abc import Iterator

from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec, Renumber, Row
from rsecampaign.rules.portraits import Parts
from rsecampaign.rules.rocketship.choices import Choices
from rsecampaign.rules.rocketship.conditions import Condition
from rsecampaign.rules.rocketship.enemies import Figures
from rsecampaign.rules.rocketship.fights import Hit, Move
from rsecampaign.rules.rocketship.rolls import Gift
from rsecampaign.rules.rocketship.sheet import Adjustment

from . import models
from .actions.psi import PsiRoll


def _entries_used(row: Row) -> Iterator[tuple[str, str]]:
    choices = Choices.model_validate(row["choices"])
    yield "classes", choices.class_id
    raised = [skill for level in choices.levels.values() for skill in level.skills]
    yield from (("skills", skill) for skill in [*choices.skill_points, *raised])


def _renumber_fighter(row: Row, renumber: Renumber) -> Row:
    def aimed(one: Row) -> Row:
        return one | {"target": one.get("target") and renumber(models.Fighter, one["target"])}

    def moved(move: Row | None) -> Row | None:
        # A hero uses an item. An enemy's number is only the place of one of its attacks.
        if move and row["hero"] and move.get("using", "").isdecimal():
            move = move | {"using": str(renumber(models.Item, int(move["using"])))}
        return move and aimed(move)

    def hit(one: Row) -> Row:
        tried = (reaction.split(".", 1) for reaction in one.get("reactions", ()))
        reactions = [f"{renumber(models.Fighter, int(who))}.{shtick}" for who, shtick in tried]
        return aimed(one) | {"reactions": reactions}

    moves = {key: moved(row[key]) for key in ("move", "last_move")}
    return moves | {"hits": list(map(hit, row["hits"]))}


TABLES: ExportSpec = {
    models.Hero: ExportedTable(
        shapes={
            "choices": Choices,
            "adjustments": list[Adjustment],
            "complications": list[str],
            "conditions": list[Condition],
            "gifts": list[Gift],
            "shticks_used": list[str],
            "round_uses": list[str] | None,
            "psi_roll": PsiRoll | None,
            "psi_received": dict[str, str],
        },
        names=_entries_used,
    ),
    models.Item: ExportedTable(),
    models.Draft: ExportedTable(
        shapes={"choices": Choices, "left_behind": list[str], "portrait_parts": Parts}
    ),
    models.Tally: ExportedTable(),
    models.CastFigures: ExportedTable(shapes={"values": Figures}),
    models.Fight: ExportedTable(),
    models.Fighter: ExportedTable(
        shapes={
            "figures": Figures | None,
            "move": Move | None,
            "last_move": Move | None,
            "hits": list[Hit],
            "conditions": list[Condition],
        },
        renumber=_renumber_fighter,
    ),
}
