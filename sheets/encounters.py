"""Who is in a fight that has yet to start, in terms that every game shares."""

from collections.abc import Sequence
from typing import NamedTuple

from rsecampaign.campaigns.models import Campaign
from rsecampaign.story.models import Page

from .models import Character


class Group(NamedTuple):
    squads: Sequence[tuple[int, str]] = ()
    """How many of each, with the id of one of the pack's enemies."""
    cast: Sequence[Page] = ()


class Encounter(NamedTuple):
    enemies: Group
    allies: Group = Group()
    surprise: str = ""
    """Which side has it: "party", "enemies" or neither. A game without surprise ignores it."""
    heroes: Sequence[Character] | None = None
    """None means everyone at the table."""

    def hero_ids(self, campaign: Campaign) -> list[int]:
        heroes = campaign.characters.at_the_table() if self.heroes is None else self.heroes
        return [one.pk for one in heroes]
