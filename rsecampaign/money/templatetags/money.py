from decimal import Decimal

from django import template

from rsecampaign.campaigns.models import Campaign
from sheets.game import PurseWords
from sheets.games import game_of

register = template.Library()


@register.filter
def purse_words(campaign: Campaign) -> PurseWords | None:
    money = game_of(campaign).party_actions
    return money.purse if money else None


@register.filter
def written(amount: Decimal, words: PurseWords) -> str:
    """A sum in the game's money, without its sign."""
    return words.write(abs(amount))
