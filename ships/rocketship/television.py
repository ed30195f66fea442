"""What a television may know of a dogfight."""

from typing import NamedTuple

from django.templatetags.static import static

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.ships.dogfight import CREW, INCOMING
from rsecampaign.rules.rocketship.ships.packets import BUILT_IN_ART

from .display import ShipDisplay
from .fleet import fleet_to_render

PHASES = {CREW: "All hands to stations", INCOMING: "Incoming fire"}


class Flier(NamedTuple):
    shown: ShipDisplay
    picture: str


class PublicDogfight(NamedTuple):
    turn: int
    phase: str
    fliers: list[Flier]
    downed: list[str]
    hits: list[tuple[str, str, str]]
    """Each hit in the air: its attacker, its target and its damage."""


def public_fight(campaign: Campaign) -> PublicDogfight | None:
    fleet = fleet_to_render(campaign)
    if not (fight := fleet.fight):
        return None
    flying = [ShipDisplay(one, one.mysteries_of(None)) for one in fleet.ships if one.fight]
    return PublicDogfight(
        fight.turn,
        PHASES.get(fight.phase, "The smoke clears"),
        [Flier(shown, _picture(shown.aboard.packet.art)) for shown in flying],
        [bogie.name for bogie in fight.bogies if not bogie.flying],
        [
            (
                fight.find(hit.attacker).name,
                fight.find(hit.target).name,
                f"{hit.live} × {hit.value}",
            )
            for hit in fight.hits
            if hit.live
        ],
    )


def _picture(art: str | None) -> str:
    """Built-in art only, since a pack's own pictures are for members."""
    return static(f"art/ships/{art}.svg" if art in BUILT_IN_ART else "art/poster.svg")
