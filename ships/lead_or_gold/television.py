"""What a television may know of a battle between ships."""

from typing import NamedTuple

from rsecampaign.campaigns.models import Campaign

from .fleet import Deck, fleet_of


class PublicBattle(NamedTuple):
    round: int
    up: str
    sides: dict[str, list[Deck]]


def public_fight(campaign: Campaign) -> PublicBattle | None:
    fleet = fleet_of(campaign)
    if not fleet.battle:
        return None
    decks = [deck for deck in fleet.decks if deck.battle]
    ours, theirs = ([one for one in decks if one.craft.hostile == so] for so in (False, True))
    up = next((f"{deck.name} is up" for deck in decks if deck.has_turn), "")
    return PublicBattle(fleet.battle.round, up, {"The party": ours, "The enemy": theirs})
