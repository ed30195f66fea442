"""Vessels, as the API shows them."""

from typing import Any

from rsecampaign.campaigns.models import Member

from .display import ShipDisplay
from .fleet import Fleet


def summaries(member: Member) -> list[dict[str, Any]]:
    ships = Fleet(member.campaign).ships
    return [_summary(ShipDisplay(aboard, aboard.hidden_from(member))) for aboard in ships]


def _summary(shown: ShipDisplay) -> dict[str, Any]:
    aboard = shown.aboard
    return {
        "id": aboard.vessel.pk,
        "name": aboard.name,
        "design": aboard.packet.name,
        "in_fight": bool(aboard.fight),
        "gauges": [
            {"name": one.label, "left": one.left, "full": one.full} for one in shown.readings
        ],
        "crew": [hero.pk for hero in aboard.crew],
        "conditions": [one.name for one in aboard.vessel.under],
        "where": str(aboard.where),
        "troubles": shown.troubles,
    }
