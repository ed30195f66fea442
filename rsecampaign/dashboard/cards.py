"""The party's character cards, for the live pages that show them."""

from collections.abc import Sequence

from rsecampaign.campaigns.live.pages import Region
from sheets.game import Game


def card_regions(game: Game, cards: Sequence[object]) -> list[Region]:
    """A region for each card, and one for the list, which changes only with who is in it."""
    if not game.card_version:
        return [Region("cards")]
    each = [
        Region("card", version, character_id, {"shown": card})
        for card in cards
        for character_id, version in [game.card_version(card)]
    ]
    return [Region("cards", [region.each for region in each]), *each]
