"""Putting anyone or any ship under a condition, and lifting it. Fights count their own rounds."""

from collections.abc import Sequence
from datetime import date

import ships.games
from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.models import Campaign, Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules import conditions as rules
from rsecampaign.rules.conditions import MOST_CONDITIONS, Condition
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import fold, listed
from rsecampaign.web.errors import NotFound
from sheets.conditions import Bearer, let_pass


def bearers_of(campaign: Campaign) -> list[Bearer]:
    """The heroes in play, the enemies on stage, and the ships."""
    return [one for game in ships.games.games_of(campaign.game) for one in game.bearers(campaign)]


def find_bearers(campaign: Campaign, keys: Sequence[str]) -> list[Bearer]:
    if not keys:
        raise Refusal("Choose who is under it.")
    found = [one for one in bearers_of(campaign) if one.key in keys]
    if len(found) < len(set(keys)):
        raise NotFound("One of those is no longer in play.")
    return found


def impose(tap: Tap, *, bearers: Sequence[Bearer], condition: Condition) -> None:
    """Puts each under a condition, in place of any of the same name."""
    if condition.day and condition.day <= (clock := clock_of(tap.campaign)).day:
        raise Refusal(f"In the story it is already {clock}. Choose a later day.")
    for bearer in bearers:
        others = [one for one in bearer.conditions if fold(one.name) != fold(condition.name)]
        if len(others) >= MOST_CONDITIONS:
            raise Refusal(f"{bearer.name} has {MOST_CONDITIONS} conditions. Lift one first.")
        if condition.effect and not bearer.feels(condition.effect):
            raise Refusal(
                f"That effect would do nothing to {bearer.name}. Choose another, or none."
            )
        bearer.save(tap, [one.stored for one in (*others, condition)])
    if tap.has_changes:
        does = f". {condition.does.removesuffix('.')}" if condition.does else ""
        _log(tap, bearers, "{whom}: {what}", f"{condition.name}, {condition.lasts}{does}")


def lift(tap: Tap, *, bearer: Bearer, name: str) -> None:
    lifted = next((one for one in bearer.conditions if fold(one.name) == fold(name)), None)
    if not lifted:
        raise Refusal(f"{bearer.name} is not under that condition. It may have ended.")
    bearer.save(tap, [one.stored for one in bearer.conditions if one is not lifted])
    _log(tap, [bearer], "{what} ends for {whom}", lifted.name)


def _log(tap: Tap, bearers: Sequence[Bearer], wording: str, what: str) -> None:
    public = wording.format(what=what, whom=listed(one.name for one in bearers))
    whole = wording.format(what=what, whom=listed(one.true_name or one.name for one in bearers))
    tap.log(Kind.RULING, public, referee_text=whole if whole != public else "")


def session_ends(tap: Tap) -> None:
    let_pass(tap, bearers_of(tap.campaign), rules.session_ends)


def day_comes(tap: Tap, day: date) -> None:
    let_pass(tap, bearers_of(tap.campaign), rules.day_comes(day))
