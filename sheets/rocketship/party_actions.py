"""The sheet's own actions, for doing one to several heroes."""

from decimal import Decimal

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.numbers import CENT, dollars
from sheets.game import PartyActions, PurseWords
from sheets.models import Character

from .actions import gear, health
from .heroes import find_hero
from .packs import rulebook_of


def _pay(tap: Tap, character: Character, amount: Decimal, reason: str) -> None:
    gear.pay(tap, hero=find_hero(tap.campaign, character.pk), amount=amount, reason=reason)


def _goods(campaign: Campaign) -> list[str]:
    return [item.name for item in rulebook_of(campaign).equipment.current]


def _give(tap: Tap, character: Character, name: str, quantity: int) -> None:
    gear.add(tap, hero=find_hero(tap.campaign, character.pk), name=name, quantity=quantity)


def _hurt(tap: Tap, character: Character, points: int, harm: str) -> None:
    hero = find_hero(tap.campaign, character.pk)
    health.hurt(tap, hero=hero, points=points, non_lethal=harm == "non-lethal")


def _heal(tap: Tap, character: Character, points: int) -> None:
    if (hero := find_hero(tap.campaign, character.pk)).damage:
        health.heal(tap, hero=hero, points=points)


def _rest(tap: Tap, character: Character, days: int) -> None:
    hero = find_hero(tap.campaign, character.pk)
    if hero.damage or hero.non_lethal:
        health.rest(tap, hero=hero, days=days)


PARTY_ACTIONS = PartyActions(
    money="Dollars",
    coin=CENT,
    purse=PurseWords(write=dollars, a_debt="the note on the ship"),
    pay=_pay,
    goods=_goods,
    give=_give,
    harms={"damage": "Damage", "non-lethal": "Non-lethal"},
    hurt=_hurt,
    heal=_heal,
    rest=_rest,
    hint="The number is points of life or, for a rest, days. A rest leaves the story's date alone.",
)
