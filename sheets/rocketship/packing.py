from collections.abc import Iterator

from rsecampaign.campaigns.luggage import Packed, Packing, Porter, Row
from rsecampaign.rules import rocketship
from rsecampaign.rules.rocketship.choices import Choices
from rsecampaign.rules.rocketship.enemies import Figures
from rsecampaign.rules.rocketship.rolls import Gift
from rsecampaign.rules.rocketship.sheet import Adjustment

from . import files, models
from .actions.psi import PsiRoll

GAME = rocketship.GAME
PORTER = Porter("character", files.write, files.read)


def _chosen(row: Row) -> Iterator[tuple[str, str]]:
    choices = Choices.model_validate(row["choices"])
    yield "classes", choices.class_id
    raised = [skill for level in choices.levels.values() for skill in level.skills]
    yield from (("skills", skill) for skill in [*choices.skill_points, *raised])


PACKING: Packing = {
    models.Hero: Packed(
        shapes={
            "choices": Choices,
            "adjustments": list[Adjustment],
            "complications": list[str],
            "gifts": list[Gift],
            "shticks_used": list[str],
            "round_uses": list[str] | None,
            "psi_roll": PsiRoll | None,
            "psi_received": dict[str, str],
        },
        names=_chosen,
    ),
    models.Item: Packed(),
    models.Draft: Packed(shapes={"choices": Choices, "left_behind": list[str]}),
    models.Tally: Packed(),
    models.CastFigures: Packed(shapes={"values": Figures}),
    models.Fight: Packed(),
    models.Fighter: Packed(),
}
