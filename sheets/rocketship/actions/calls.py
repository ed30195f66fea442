"""Calling for a skill or stat roll."""

from collections.abc import Iterable
from urllib.parse import urlencode

from django.urls import reverse

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.pools import DIFFICULTIES
from rsecampaign.rules.rocketship.stats import STATS
from rsecampaign.rules.words import alphabetical
from sheets import calls
from sheets.models import Character

from ..packs import rulebook_of

ROLLED = {number: name for number, name in DIFFICULTIES.items() if number > 1}


def callable_rolls(campaign: Campaign) -> dict[str, dict[str, str]]:
    skills = sorted(
        rulebook_of(campaign).skills.values(), key=lambda skill: alphabetical(skill.label)
    )
    return {
        "Stats": {f"stat.{stat}": stat.title() for stat in STATS},
        "Skills": {f"skill.{skill.id}": skill.label for skill in skills},
    }


def roll_name(campaign: Campaign, roll: str) -> str:
    for names in callable_rolls(campaign).values():
        if roll in names:
            return names[roll]
    raise Refusal(f"This campaign's rules have no roll “{roll}”.")


def call_for(tap: Tap, *, roll: str, difficulty: int, party: Iterable[Character]) -> None:
    query = urlencode({"roll": roll, "difficulty": difficulty})
    trays = {
        one: f"{reverse('rocketship:roll_tray', args=[tap.campaign.pk, one.pk])}?{query}"
        for one in party
    }
    calls.call(tap, label=f"{roll_name(tap.campaign, roll)} ({ROLLED[difficulty]})", trays=trays)
