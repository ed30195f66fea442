"""Craft, as the API shows them."""

from typing import Any

from rsecampaign.campaigns.models import Member

from .fleet import Deck, fleet_of


def summaries(member: Member) -> list[dict[str, Any]]:
    return [_summary(deck) for deck in fleet_of(member.campaign).decks]


def _summary(deck: Deck) -> dict[str, Any]:
    hull = deck.hull
    return {
        "id": deck.pk,
        "name": deck.name,
        "design": deck.design.ship_class,
        "in_fight": bool(deck.battle),
        "gauges": [
            {"name": "Structure", "left": hull.structure, "full": hull.full_structure},
            *({"name": area.name, "left": area.left, "full": area.full} for area in hull.areas),
        ],
        "crew": [fighter.character_id for fighter in deck.crew if fighter.character_id],
        "conditions": [one.name for one in deck.craft.under],
        "hostile": deck.craft.hostile,
    }
