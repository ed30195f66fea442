"""The prompts for heroes: the fight, psi rolls that await a rung, and levels earned."""

from collections.abc import Iterator

from django.urls import reverse

from rsecampaign.campaigns.models import Campaign, SeenBy
from rsecampaign.campaigns.prompts import Button, Cue, Prompt, Topic

from .actions import psi
from .display import HeroDisplay, party
from .fights import acting
from .fights.from_sheet import in_fight
from .fights.lineup import lineup_if_any
from .fights.prompts import prompts_of


def fight_prompts(campaign: Campaign) -> list[Prompt]:
    lineup = lineup_if_any(campaign)
    return list(prompts_of(lineup)) if lineup else []


def prompts(campaign: Campaign) -> list[Prompt]:
    return [one for shown in party(campaign) for one in (*_rung(campaign, shown), *_level(shown))]


def _rung(campaign: Campaign, shown: HeroDisplay) -> Iterator[Prompt]:
    hero = shown.hero
    if not (rolled := psi.waiting(hero)) or not (talent := psi.talent_of(hero, rolled)):
        return
    if (fighting := in_fight(campaign, hero)) and acting.psi_roll_of(fighting.one):
        return
    key = f"rung-{hero.pk}-{talent.id}"
    yield Prompt(
        key,
        Topic(f"{hero.name}'s roll of {talent.name}", talent.name),
        f"{hero.name} has rolled",
        [Button(key, "Choose a rung", shown.links["rung_tray"], primary=True)],
        players=[] if rolled.blind else hero.character.asked,
        awaited=hero.name if rolled.seen_by == SeenBy.TABLE else "",
    )


def _level(shown: HeroDisplay) -> Iterator[Prompt]:
    hero = shown.hero
    if hero.sheet.levels_pending:
        key, level = f"level-{hero.pk}", hero.sheet.level + 1
        page = reverse("rocketship:level_page", args=[hero.character.campaign_id, hero.pk, level])
        yield Prompt(
            key,
            Topic("a level"),
            f"{hero.name} has earned level {level}",
            [Button(key, "Choose", page, primary=True, is_link=True)],
            players=[hero.character.player_id],
            cue=Cue.LEISURE,
        )
