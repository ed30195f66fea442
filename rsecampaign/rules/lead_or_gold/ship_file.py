"""Ship files: a design, and the damage that it has taken."""

from typing import Annotated, Literal

from pydantic import Field

from ..files import Folded, Name, check
from ..refusal import Refusal
from .ships import FIRST_GUN, MOST_GUNS, Design, Hull, Points


class ShipFile(Design):
    format: Annotated[Literal["rsecampaign-ship/1"], Folded]
    game: Annotated[Literal["lead-or-gold"], Folded]
    name: Name
    hostile: bool = False
    damage: Points = 0
    lost: Annotated[tuple[Points, ...], Field(max_length=FIRST_GUN + MOST_GUNS)] = ()
    unplaced: Points = 0


def read_ship(document: object) -> tuple[ShipFile, Hull]:
    file = check(ShipFile, document)
    design = Design(**{key: getattr(file, key) for key in Design.model_fields})
    if file.damage > design.structure:
        raise Refusal(f"damage: This should be {design.structure} or less.")
    for (area, points), lost in zip(design.areas, file.lost, strict=False):
        if lost > points:
            raise Refusal(f"lost: {area} has only {points} to lose.")
    return file, Hull(design, file.damage, file.lost, file.unplaced)
