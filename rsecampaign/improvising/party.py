"""Doing one thing to several characters, as one entry of the log."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from rsecampaign.campaigns.models import Campaign, Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import sentences
from sheets.game import PartyActions
from sheets.games import game_of
from sheets.models import Character


class NobodyAffected(Refusal):
    """An action would change none of the characters."""


def actions_of(campaign: Campaign) -> PartyActions:
    if actions := game_of(campaign).party_actions:
        return actions
    raise Refusal("This game has no money, gear or wounds to hand out.")


def pay(
    tap: Tap,
    *,
    characters: Sequence[Character],
    amount: Decimal,
    reason: str = "",
    shared: bool = False,
) -> None:
    """Pays each `amount`, or charges them if it is below 0. If `shared`, it is split among them."""
    actions = actions_of(tap.campaign)
    coins, fraction = divmod(abs(amount), actions.coin)
    if fraction:
        raise Refusal(f"{actions.money} is counted in whole numbers.")
    each, over = divmod(coins, len(characters)) if shared and characters else (coins, 0)
    # The odd coins go one each to the first.
    shares = {one: each + (place < over) for place, one in enumerate(characters)}
    paid = [one for one in characters if shares[one]]
    coin = actions.coin.copy_sign(amount)
    _for_each(tap, paid, lambda one: actions.pay(tap, one, shares[one] * coin, reason))


def give(tap: Tap, *, characters: Sequence[Character], name: str, quantity: int = 1) -> None:
    """Gives each the same loot. A name from the rules brings that item's rules."""
    actions = actions_of(tap.campaign)
    _for_each(tap, characters, lambda one: actions.give(tap, one, name, quantity))


def hurt(tap: Tap, *, characters: Sequence[Character], points: int, harm: str) -> None:
    """`harm` is a key of the game's `PartyActions.harms`."""
    actions = actions_of(tap.campaign)
    _for_each(
        tap, characters, lambda one: actions.hurt(tap, one, points, harm), then=actions.after_wounds
    )


def heal(tap: Tap, *, characters: Sequence[Character], points: int) -> None:
    actions = actions_of(tap.campaign)
    _for_each(tap, characters, lambda one: actions.heal(tap, one, points), "None of them is hurt.")


def rest(tap: Tap, *, characters: Sequence[Character], days: int = 1) -> None:
    actions = actions_of(tap.campaign)
    _for_each(tap, characters, lambda one: actions.rest(tap, one, days), "None of them needs rest.")


def _for_each(
    tap: Tap,
    characters: Sequence[Character],
    act: Callable[[Character], None],
    if_none: str = "Choose at least one character.",
    then: Callable[[Tap], str] = lambda tap: "",
) -> None:
    """Runs an action that logs for one character, and joins what it said of each."""
    said = []
    for character in characters:
        before = tap.entry
        act(character)
        if tap.entry and tap.entry is not before:
            said.append(tap.entry.text.removesuffix(tap.allowance))
    if not said:
        raise NobodyAffected(if_none)
    tap.log(Kind.PLAY, sentences(*said, then(tap)))
