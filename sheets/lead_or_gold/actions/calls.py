"""Calling for a roll against an obstacle."""

from collections.abc import Iterable
from urllib.parse import urlencode

from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.rolls import COMPLEXITIES, obstacle_words
from sheets import calls
from sheets.models import Character

from ..roster import Roster


def call_for(
    tap: Tap, roster: Roster, *, obstacle: str, complexity: int, party: Iterable[Character]
) -> None:
    words = ", ".join(obstacle_words(obstacle))
    query = urlencode({"words": words, "complexity": complexity})
    trays = {one: f"{roster.hero(one.pk).links['roll_tray']}?{query}" for one in party}
    calls.call(tap, label=f"{words} ({COMPLEXITIES[complexity]})", trays=trays)
