"""Judging an encounter, and starting a fight from one."""

from dataclasses import replace

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.danger import Danger
from rsecampaign.rules.dice import Roller
from rsecampaign.rules.lead_or_gold import skirmishes
from rsecampaign.rules.lead_or_gold.rulebook import Rulebook
from rsecampaign.rules.lead_or_gold.skirmishes import Loadout
from sheets.encounters import Encounter, Group

from .actions import foes, turns
from .cast import figures_from, figures_of
from .models import Fighter
from .roster import Roster


def danger(campaign: Campaign, encounter: Encounter) -> Danger | None:
    roster, ids = Roster(campaign), encounter.hero_ids(campaign)
    heroes = [Loadout(one.standing, one.arms) for one in roster.heroes if one.character_id in ids]
    if not (heroes and (enemies := _loadouts(roster.book, encounter.enemies))):
        return None
    return skirmishes.danger(heroes, enemies, allies=_loadouts(roster.book, encounter.allies))


def duel_danger(campaign: Campaign, rival: Group) -> Danger | None:
    """Judged for the hero whom the party is likeliest to choose: the one with the most dice."""
    roster, ids = Roster(campaign), Encounter(rival).hero_ids(campaign)
    able = [one for one in roster.heroes if one.character_id in ids and not one.standing.out]
    if not able:
        return None
    best = max(able, key=_dice_in_a_duel)
    judged = skirmishes.danger([Loadout(best.standing, best.arms)], _loadouts(roster.book, rival))
    return replace(judged, champion=best.name)


def _dice_in_a_duel(hero: Fighter) -> int:
    return hero.standing.rank - hero.lasting + max(arm.weapon.dice for arm in hero.arms)


def _loadouts(book: Rulebook, group: Group) -> list[Loadout]:
    everyone = [*map(figures_of, group.cast)]
    for number, key in group.squads:
        everyone += [figures_from(book.enemies.find(key))] * number
    return [Loadout.of(book, figures) for figures in everyone[: foes.MOST_FOES]]


def quick_fight(tap: Tap, encounter: Encounter, roller: Roller) -> None:
    """Brings on the foes and starts the fight, as one entry."""
    roster = Roster(tap.campaign)
    fighters = [roster.hero(one) for one in encounter.hero_ids(tap.campaign)]
    for number, key in encounter.enemies.squads:
        enemy = roster.book.enemies.find_offered(key)
        figures = figures_from(enemy)
        fighters += foes.bring_on(tap, roster, name=enemy.name, figures=figures, number=number)
    turns.start(tap, roster, fighters=fighters, roller=roller)
