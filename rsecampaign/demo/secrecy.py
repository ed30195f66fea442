"""The demo's secret rolls, and its television."""

from rsecampaign.campaigns.models import SeenBy
from rsecampaign.campaigns.taps import tapping
from rsecampaign.dashboard.television.links import set_link
from rsecampaign.rules.rocketship.rolls import Action, Attempt
from sheets.rocketship.actions import rolling

from .party import Party


def add_secret_rolls(party: Party) -> None:
    with tapping(party.referee) as tap:
        set_link(tap, on=True)
    *_, joe, hank, _ = party.crew
    for hero_id, skill, seen_by in (
        (joe, "stealth", SeenBy.REFEREES),
        (hank, "deception", SeenBy.ROLLER),
    ):
        with tapping(party.players[hero_id]) as tap:
            tap.seen_by, hero = seen_by, party.hero(hero_id)
            action = Action.with_skill(hero.sheet, hero.book.skills[skill])
            rolling.roll(tap, hero=hero, action=action, attempt=Attempt(), dice=party.dice)
