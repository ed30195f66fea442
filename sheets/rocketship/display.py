"""Heroes arranged for templates, so that templates hold no rules."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from rsecampaign.campaigns.live.render_cache import cached_per_render, state_of
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.rules.rocketship.choices import may_learn
from rsecampaign.rules.rocketship.effects import GiveDie
from rsecampaign.rules.rocketship.levels import LAST_LEVEL, level_earned, sessions_needed
from rsecampaign.rules.rocketship.life import Health
from rsecampaign.rules.rocketship.pack import Equipment, Shtick, Skill
from rsecampaign.rules.rocketship.pools import stat_target
from rsecampaign.rules.rocketship.rolls import PLAIN, Action, Roll, prowess
from rsecampaign.rules.rocketship.sheet import Sheet
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS, SUB_STATS_OF
from rsecampaign.web.links import Links

from .heroes import carried, find_hero, heroes_in_play
from .models import Hero, Item
from .models.heroes import PSYCHE_USES

BEST_SKILLS = 4
MOST_TICKS = 50
WOUNDS = ("damage", "non_lethal", "had_first_aid")
PSYCHE = tuple(f"{kind}_{use}" for kind in PSYCHE_KINDS for use in PSYCHE_USES)


def links_of(hero: Hero) -> Links:
    return Links("rocketship", hero.character.campaign_id, hero.pk)


class SkillLine(NamedTuple):
    skill: Skill
    rank: int
    learnable: bool
    dice: int
    """The white dice that it rolls: its rank, and whatever always adds to that or takes away."""
    target: int
    """What its stat die needs."""


class StatBlock(NamedTuple):
    stat: str
    value: int
    target: int
    dice: int
    skills: list[SkillLine]


class StatFamily(NamedTuple):
    stat: str
    value: int
    dice: int
    blocks: list[StatBlock]


class Weapon(NamedTuple):
    item: Item
    equipment: Equipment
    skill: Skill | None
    dice: int
    multiplier: int

    @property
    def rounds(self) -> list[bool]:
        return [place < self.item.loaded for place in range(self.equipment.capacity or 0)]


class Pool(NamedTuple):
    kind: str
    left: int
    size: int
    spent: int
    dice: tuple[str, ...]


class Gauge(NamedTuple):
    health: Health

    @property
    def percent(self) -> float:
        return self._share(self.health.life)

    @property
    def firm_percent(self) -> float:
        return self._share(self.health.life - self.health.non_lethal)

    def _share(self, points: int) -> float:
        return round(100 * max(0, points) / self.health.life_max, 1)

    @property
    def ticks(self) -> str:
        ticks = min(self.health.life_max, MOST_TICKS)
        return "".join(f"M{100 * n / ticks:.1f} 0v10" for n in range(1, ticks))

    @property
    def low(self) -> bool:
        return self.health.life * 3 <= self.health.life_max


class ShtickLine(NamedTuple):
    shtick: Shtick
    replaced: bool
    uses_left: int | None
    words: str

    @property
    def usable(self) -> bool:
        return self.shtick.has_button and not self.replaced


class LevelProgress(NamedTuple):
    """The sessions that lead to one level."""

    level: int
    sessions: tuple[bool, ...]
    state: str

    @property
    def to_go(self) -> int:
        return self.sessions.count(False)


class Ammo(NamedTuple):
    name: str
    left: int
    capacity: int | None
    """None for a weapon that is itself used up."""


class CardFacts(NamedTuple):
    complications: tuple[str, ...]
    gifts: tuple[tuple[str, str], ...]
    leg: LevelProgress | None


class Versions(NamedTuple):
    """The versions of a hero's regions. Each includes the one before it."""

    build: object
    """The state that stats and skills depend on."""
    person: object
    """All of the hero's state except psyche and items."""
    kit: object
    """All of the hero's state except psyche."""
    whole: object


def skill_line(sheet: Sheet, skill: Skill) -> SkillLine:
    """A skill's numbers, from the roll that its tray opens with."""
    stat_die, *white = Roll(Action.with_skill(sheet, skill), PLAIN).dice()
    learnable = may_learn(sheet.book, sheet.choices, skill.id)
    return SkillLine(skill, sheet.skill(skill.id).value, learnable, len(white), stat_die.target)


def stat_families(sheet: Sheet) -> list[StatFamily]:
    stats, ranks, book = sheet.stats, sheet.ranks, sheet.book

    def dice(stat: str) -> int:
        return len(Roll(Action(sheet, stat), PLAIN).dice())

    def block(stat: str) -> StatBlock:
        shown = (one for one in book.skills_of(stat) if one.id in ranks or not one.retired)
        lines = [skill_line(sheet, skill) for skill in shown]
        return StatBlock(stat, stats[stat], stat_target(stats[stat]), dice(stat), lines)

    return [
        StatFamily(focus, stats[focus], dice(focus), list(map(block, sub_stats)))
        for focus, sub_stats in SUB_STATS_OF.items()
    ]


@dataclass(frozen=True)
class HeroDisplay:
    hero: Hero
    items: Sequence[Item]

    @cached_property
    def links(self) -> Links:
        return links_of(self.hero)

    @cached_property
    def versions(self) -> Versions:
        hero, character, player = self.hero, self.hero.character, self.hero.character.player
        build = (
            state_of(hero, but=PSYCHE + WOUNDS),
            hero.sheet.wounded,
            hero.attended,
            hero.gear_ids,
            character.status,
        )
        who = (state_of(character), player.name, player.left_at)
        person = (build, who, state_of(hero, but=PSYCHE))
        kit = (person, [state_of(item) for item in self.items])
        return Versions(build, person, kit, (kit, state_of(hero)))

    @property
    def life(self) -> Gauge:
        return Gauge(self.hero.health)

    @cached_property
    def pools(self) -> tuple[Pool, ...]:
        psyche, pools = self.hero.psyche, []
        for kind in PSYCHE_KINDS:
            size, left, spent = psyche.pool[kind], psyche.left(kind), psyche.spent[kind]
            dice = [""] * left + ["spent"] * psyche.gone(kind) + ["aside"] * size
            pools.append(Pool(kind, left, size, spent, tuple(dice[:size])))
        return tuple(pools)

    @property
    def gifts(self) -> list[tuple[str, str]]:
        """The giver and the kind of each die that the hero has been given."""
        shticks = self.hero.book.shticks
        return [
            (gift.giver, shtick.power.kind)
            for gift in self.hero.given_dice
            if (shtick := shticks.get(gift.shtick)) and isinstance(shtick.power, GiveDie)
        ]

    @cached_property
    def arms(self) -> list[Item]:
        """The hero's weapons, with those that take ammo first."""
        arms = (item for item in self.items if item.equipment.skill in self.hero.book.skills)
        return sorted(arms, key=lambda item: not item.equipment.capacity)

    @cached_property
    def weapons(self) -> list[Weapon]:
        weapons = []
        for item in self.arms:
            action = Action.with_weapon(self.hero.sheet, item.equipment)
            dice, multiplier = len(Roll(action, PLAIN).dice()), action.multiplier().value
            weapons.append(Weapon(item, item.equipment, action.skill, dice, multiplier))
        return weapons

    @cached_property
    def best_skills(self) -> list[SkillLine]:
        """The hero's best skills, except those that already have a weapon's button."""
        sheet, armed = self.hero.sheet, {weapon.equipment.skill for weapon in self.weapons}
        skills = [sheet.book.skills[key] for key in sheet.ranks if key not in armed]
        best = sorted(skills, key=lambda skill: -prowess(sheet, skill))[:BEST_SKILLS]
        return [skill_line(sheet, skill) for skill in best]

    @cached_property
    def families(self) -> list[StatFamily]:
        return stat_families(self.hero.sheet)

    @cached_property
    def shticks(self) -> list[ShtickLine]:
        sheet = self.hero.sheet
        active = {shtick.id for shtick in sheet.active_shticks}
        return [
            ShtickLine(one, one.id not in active, sheet.uses_left(one), sheet.book.words_for(one))
            for one in sheet.shticks
        ]

    @property
    def next_shtick(self) -> Shtick | None:
        sheet = self.hero.sheet
        offered = sheet.character_class.shticks if sheet.character_class else ()
        return next((shtick for shtick in offered if shtick.level > sheet.level), None)

    @property
    def road(self) -> list[LevelProgress]:
        return [self._leg_to(level) for level in range(2, LAST_LEVEL + 1)]

    @property
    def next_leg(self) -> LevelProgress | None:
        level = self.hero.sheet.level + 1
        return self._leg_to(level) if level <= LAST_LEVEL else None

    def _leg_to(self, level: int) -> LevelProgress:
        sheet = self.hero.sheet
        survived, earned = sheet.sessions_survived, level_earned(sheet.sessions_survived)
        return LevelProgress(
            level,
            tuple(n < survived for n in range(sessions_needed(level - 1), sessions_needed(level))),
            "taken" if level <= sheet.level else "pending" if level <= earned else "ahead",
        )

    @cached_property
    def ammo(self) -> tuple[Ammo, ...]:
        return tuple(
            Ammo(item.name, item.loaded if kind.capacity else item.quantity, kind.capacity)
            for item in self.arms
            if (kind := item.equipment).capacity or kind.used_up
        )

    @cached_property
    def card_facts(self) -> CardFacts:
        troubles = tuple(one.name for one in self.hero.sheet.complications)
        return CardFacts(troubles, tuple(self.gifts), self.next_leg)


@cached_per_render
def party(campaign: Campaign) -> list[HeroDisplay]:
    return with_items(heroes_in_play(campaign))


def with_items(heroes: Sequence[Hero]) -> list[HeroDisplay]:
    by_id, items = {hero.pk: hero for hero in heroes}, defaultdict(list)
    for item in _items(*by_id) if heroes else ():
        item.hero = by_id[item.hero_id]
        items[item.hero_id].append(item)
    return [HeroDisplay(hero, items[hero.pk]) for hero in heroes]


@prepared
def _items(*hero_ids: int) -> QuerySet[Item]:
    return Item.objects.filter(hero__character__id__in=hero_ids, dropped=False).order_by("pk")


def display_of(campaign: Campaign, hero_id: int) -> HeroDisplay:
    """One hero's display. It reuses the party's, which is fetched once for each render."""
    for shown in party(campaign):
        if shown.hero.pk == hero_id:
            return shown
    hero = find_hero(campaign, hero_id)
    return HeroDisplay(hero, carried(hero))


def card_version(shown: HeroDisplay) -> tuple[int, object]:
    return shown.hero.pk, shown.versions.whole
