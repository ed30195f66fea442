"""The prompts for damage that must be placed, and for a ship's turn."""

from django.urls import reverse

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import Prompt

from .fleet import Deck, fleet_of


def prompts(campaign: Campaign) -> list[Prompt]:
    fleet = fleet_of(campaign)
    hit = [deck for deck in fleet.decks if deck.craft.unplaced and deck.hull.to_place]
    return [*map(_damage_prompt, hit), *(_turn_prompt(one) for one in fleet.decks if one.has_turn)]


def _damage_prompt(deck: Deck) -> Prompt:
    return Prompt(
        key=f"damage-{deck.pk}",
        text=f"{deck.name} is hit",
        hint=f"Take {deck.hull.to_place} off the areas",
        action="Choose where",
        address=f"{deck.links['damage_tray']}?points={deck.hull.to_place}",
        opens_tray=True,
        is_for=deck.awaits,
    )


def _turn_prompt(deck: Deck) -> Prompt:
    return Prompt(
        key="ship-turn",
        text=f"{deck.name} is up",
        action="Battle",
        address=reverse("crafts:hangar", args=[deck.craft.ship.campaign_id]),
        is_for=lambda member: (
            deck.awaits(member) or any(one.played_by(member) for one in deck.idle)
        ),
        tab="ships",
    )
