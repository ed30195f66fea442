"""Who can be under a condition, and what one can do."""

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.lead_or_gold.conditions import AddDice
from sheets.conditions import Bearer, ConditionEffects, Stored

from .roster import Roster

_SCOPES = {"acting": "Acting, attacking or firing", "resisting": "Resisting or evading"}


def bearers(campaign: Campaign) -> list[Bearer]:
    return [fighter.bearer for fighter in Roster(campaign).in_play]


def _build(campaign: Campaign, kind: str, amount: int, scope: str) -> tuple[Stored, str]:
    effect = AddDice.model_validate({"effect": kind, "amount": amount, "rolls": scope})
    return effect.model_dump(mode="json"), str(effect)


EFFECTS = ConditionEffects({"add-dice": "Dice"}, lambda campaign: {"Only": _SCOPES}, _build)
