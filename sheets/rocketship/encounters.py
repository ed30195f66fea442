"""Judging an encounter, and starting a fight from one."""

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.danger import Danger
from rsecampaign.rules.dice import Roller
from rsecampaign.rules.rocketship import skirmishes
from rsecampaign.rules.rocketship.duels import Loadout
from rsecampaign.rules.rocketship.enemies import Figures
from rsecampaign.rules.rocketship.fights import MOST_FIGHTERS
from sheets.encounters import Encounter, Group

from .cast import figures_of
from .display import HeroDisplay, party
from .fights import setup
from .heroes import find_heroes
from .packs import rulebook_of


def danger(campaign: Campaign, encounter: Encounter) -> Danger | None:
    ids = encounter.hero_ids(campaign)
    heroes = [_loadout(shown) for shown in party(campaign) if shown.hero.pk in ids]
    if not (heroes and (enemies := _figures(campaign, encounter.enemies))):
        return None
    allies = _figures(campaign, encounter.allies)
    return skirmishes.danger(heroes, enemies, allies=allies, surprise=encounter.surprise)


def _loadout(shown: HeroDisplay) -> Loadout:
    # Of two guns of one kind, the simulator knows only the fuller.
    items = sorted(shown.items, key=lambda item: (bool(item.quantity), item.loaded + item.spare))
    kit = {item.equipment_id: item.supply for item in items}
    return Loadout(shown.hero.sheet, kit, shown.hero.health, shown.hero.psyche)


def _figures(campaign: Campaign, group: Group) -> list[Figures]:
    enemies = rulebook_of(campaign).enemies
    squads = [[enemies.find(key).figures] * number for number, key in group.squads]
    return [*map(figures_of, group.cast), *(one for squad in squads for one in squad)][
        :MOST_FIGHTERS
    ]


def quick_fight(tap: Tap, encounter: Encounter, roller: Roller) -> None:
    enemies = rulebook_of(tap.campaign).enemies
    muster = setup.NewFighters(
        heroes=find_heroes(tap.campaign, *encounter.hero_ids(tap.campaign)),
        squads=[(number, enemies.find_offered(key)) for number, key in encounter.enemies.squads],
    )
    setup.start(tap, muster)
