"""Who can be under a condition, and what one can do."""

from typing import Any

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.files import check
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.conditions import Condition
from sheets.conditions import Bearer, ConditionEffects, Stored

from .actions.calls import callable_rolls
from .fights.lineup import lineup_if_any
from .heroes import in_play
from .packs import rulebook_of

KINDS = {
    "add-dice": "White dice",
    "shift-target": "Difficulty",
    "multiplier": "Damage multiplier",
    "reroll": "Misses rerolled",
    "life": "Full life",
    "healing": "Life healed",
    "ship-pool": "Station pool",
}
_FOR_ROLLS = ("add-dice", "shift-target", "multiplier", "reroll")


def bearers(campaign: Campaign) -> list[Bearer]:
    lineup = lineup_if_any(campaign)
    extras = [one for one in lineup.everyone if one.present and not one.hero] if lineup else []
    return [*(hero.bearer for hero in in_play(campaign)), *(one.bearer for one in extras)]


def _scopes(campaign: Campaign) -> dict[str, dict[str, str]]:
    return {"Fighting": {"combat": "Attacks"}, **callable_rolls(campaign)}


def _build(campaign: Campaign, kind: str, amount: int, scope: str) -> tuple[Stored, str]:
    given: dict[str, Any] = {"effect": kind, "amount": amount}
    if scope and kind not in _FOR_ROLLS:
        raise Refusal(f"{KINDS[kind]} is not part of a roll, so it cannot be limited to one.")
    if kind == "reroll" and amount < 1:
        raise Refusal("Rerolls can only be added. Choose a number above 0.")
    if scope:
        group, _, key = scope.partition(".")
        given |= {f"{group}s": [key]} if key else {"situation": scope}
    effect = check(Condition, {"name": kind, "effect": given}).effect
    assert effect
    words = effect.in_words(rulebook_of(campaign).name_of)
    return effect.model_dump(mode="json", exclude_defaults=True), words


EFFECTS = ConditionEffects(KINDS, _scopes, _build)
