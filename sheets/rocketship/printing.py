"""A hero's printed sheet. Whatever changes in play is left blank, to be pencilled in."""

from typing import Any

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.choices import Choices
from rsecampaign.rules.rocketship.levels import LAST_LEVEL, sessions_needed
from rsecampaign.rules.rocketship.pools import DIFFICULTIES
from rsecampaign.rules.rocketship.sheet import fold
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS
from sheets.models import Character
from sheets.printouts import Printout, in_groups, padded

from .display import HeroDisplay, stat_families
from .heroes import carried, find_hero
from .packs import rulebook_of

BLANK_LIFE, MOST_LIFE, BLANK_POOL = 40, 100, 10
# A belt longer than this is counted in the margin.
MOST_ROUNDS = 50


def sheet(campaign: Campaign, character: Character | None) -> Printout:
    book = rulebook_of(campaign)
    context: dict[str, Any] = {
        "difficulties": DIFFICULTIES,
        "road": [
            (level, range(sessions_needed(level - 1), sessions_needed(level)))
            for level in range(2, LAST_LEVEL + 1)
        ],
        "families": stat_families(fold(book, Choices())),
        "life": in_groups(BLANK_LIFE),
        "pools": {kind: range(BLANK_POOL) for kind in PSYCHE_KINDS},
        "weapons": padded([], least=6),
        "shticks": padded([], least=LAST_LEVEL),
        "items": padded([], least=24),
    }
    if character:
        hero = find_hero(campaign, character.pk)
        context |= _filled(HeroDisplay(hero, carried(hero)))
    title = character.name if character else "Blank sheet"
    return Printout(title, "rocketship/printing/sheet.html", context)


def _filled(shown: HeroDisplay) -> dict[str, Any]:
    hero, folded = shown.hero, shown.hero.sheet
    weapons = [
        {
            "weapon": weapon,
            "rounds": in_groups(min(MOST_ROUNDS, weapon.equipment.capacity or 0)),
        }
        for weapon in shown.weapons
    ]
    return {
        "shown": shown,
        "hero": hero,
        "sheet": folded,
        "left": [f"{pool.left} {pool.kind}" for pool in shown.pools if pool.left < pool.size],
        "families": shown.families,
        "life": in_groups(min(MOST_LIFE, folded.life_max.value)),
        "pools": {kind: range(dice) for kind, dice in folded.pool.items()},
        "weapons": padded(weapons, least=6, spare=1),
        "shticks": padded([line for line in shown.shticks if not line.replaced], least=2),
        "items": padded(shown.items, least=15, spare=3),
    }
