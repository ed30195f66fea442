"""`fold`, which derives every number on a sheet, with its sources, from choices and rulings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from .choices import Choices, creation_faults, level_faults, trained_in
from .conditions import Condition
from .effects import Life, Occasion, PsychePool, RollEffect, Scoped, ShipPool
from .levels import OTHER_STAT_LEVEL, PRIMARY_STAT_LEVEL, level_earned
from .pack import CharacterClass, Complication, Equipment, Shtick
from .rulebook import Rulebook
from .stats import PSYCHE_KINDS, STATS, SUB_STATS_OF
from .studies import Studies

LIFE_PER_BODY = 5
# Whatever is adjusted, a pool stays small enough to draw and to roll.
MOST_DICE = 30

S = TypeVar("S", bound=Scoped)
Owner = Shtick | Complication | Equipment | Condition


class Source(NamedTuple):
    label: str
    amount: int


@dataclass(frozen=True)
class Figure:
    """A number, with the sources that add up to it."""

    sources: tuple[Source, ...]

    @classmethod
    def of(cls, sources: Iterable[Source], least: int = 0, most: int = 9999) -> "Figure":
        figure = cls(tuple(source for source in sources if source.amount))
        kept = min(most, max(least, figure.value))
        if kept == figure.value:
            return figure
        label = f"Never {'below' if kept == least else 'above'} {kept}"
        return cls((*figure.sources, Source(label, kept - figure.value)))

    @cached_property
    def value(self) -> int:
        return sum(source.amount for source in self.sources)


@dataclass(frozen=True)
class Adjustment:
    number: str
    """`life_max`, `ship_pool`, `stat.ID`, `skill.ID`, `psyche.KIND` or `multiplier.ITEM`."""
    amount: int
    reason: str

    @property
    def source(self) -> Source:
        return Source(f"Referee: {self.reason}", self.amount)


@dataclass(frozen=True)
class Sheet:
    book: Rulebook
    choices: Choices
    adjustments: Sequence[Adjustment]
    character_class: CharacterClass | None
    sessions_survived: int
    level: int
    shticks: tuple[Shtick, ...]
    complications: tuple[Complication, ...]
    gear: tuple[Equipment, ...]
    damage: int
    shticks_used: Sequence[str]
    """A shtick's id for each time that it has been used in this session."""
    sources: dict[str, list[Source]]
    conditions: tuple[Condition, ...] = ()

    def under(self, conditions: Sequence[Condition]) -> "Sheet":
        """The sheet with these conditions too: the hero's own, or those of their ship."""
        if not conditions:
            return self
        sources = dict(self.sources)
        for number, label, amount in _from_effects(conditions):
            sources[number] = [*sources.get(number, ()), Source(label, amount)]
        return replace(self, sources=sources, conditions=(*self.conditions, *conditions))

    @property
    def owners(self) -> list[Owner]:
        """All that the hero has which may have effects."""
        return [*self.active_shticks, *self.complications, *self.gear, *self.conditions]

    @property
    def levels_pending(self) -> int:
        return level_earned(self.sessions_survived) - self.level

    @cached_property
    def life_max(self) -> Figure:
        return Figure.of(self.sources.get("life_max", ()), least=1)

    def stat(self, stat: str) -> Figure:
        return Figure.of(self.sources.get(f"stat.{stat}", ()), least=1, most=MOST_DICE)

    def skill(self, skill: str) -> Figure:
        most = self.book.rank_cap or MOST_DICE
        return Figure.of(self.sources.get(f"skill.{skill}", ()), most=most)

    def psyche(self, kind: str) -> Figure:
        return Figure.of(self.sources.get(f"psyche.{kind}", ()), most=MOST_DICE)

    @property
    def stats(self) -> dict[str, int]:
        return {stat: self.stat(stat).value for stat in STATS}

    @property
    def ranks(self) -> dict[str, int]:
        """Every skill that has a rank, in the book's order."""
        touched = (skill for skill in self.book.skills if f"skill.{skill}" in self.sources)
        return {skill: rank for skill in touched if (rank := self.skill(skill).value)}

    @property
    def pool(self) -> dict[str, int]:
        return {kind: self.psyche(kind).value for kind in PSYCHE_KINDS}

    @cached_property
    def active_shticks(self) -> tuple[Shtick, ...]:
        return _not_replaced(self.shticks)

    def uses_left(self, shtick: Shtick) -> int | None:
        if not shtick.uses:
            return None
        return max(0, shtick.uses - self.shticks_used.count(shtick.id))

    @cached_property
    def studies(self) -> Studies:
        return Studies(self.book, self.choices, self.character_class, self.level)

    @cached_property
    def wounded(self) -> bool:
        """Whether the hero is at half life or less."""
        return 2 * self.damage >= self.life_max.value

    def as_it_stands(self, occasion: Occasion) -> Occasion:
        if not self.wounded:
            return occasion
        return replace(occasion, situations=occasion.situations | {"wounded"})

    @property
    def warnings(self) -> list[str]:
        """Choices that a correction or a changed pack has made illegal. They still count."""
        in_levels = [
            f"Level {level}: {fault}"
            for level in range(2, self.level + 1)
            for fault in level_faults(self.book, self.choices, level)
        ]
        in_studies = [fault for faults in self.studies.faults().values() for fault in faults]
        return creation_faults(self.book, self.choices) + in_levels + in_studies

    def effects(self, kind: type[S], occasion: Occasion) -> Iterator[tuple[str, S]]:
        """The effects of one kind that bear on an occasion, each with its owner's name."""
        for owner, effect, if_invoked in self._effects_by_kind.get(kind, ()):
            if if_invoked and owner.id not in occasion.invoked:
                continue
            if isinstance(effect, kind) and effect.applies(self.as_it_stands(occasion)):
                yield owner.name, effect

    @cached_property
    def _effects_by_kind(self) -> dict[type, list[tuple[Owner, object, bool]]]:
        found = defaultdict[type, list[tuple[Owner, object, bool]]](list)
        for owner in self.owners:
            offered = isinstance(owner, Shtick) and owner.offered_in_tray
            for effect in owner.effects:
                if_invoked = offered and isinstance(effect, RollEffect)
                found[type(effect)].append((owner, effect, if_invoked))
        return found


def fold(
    book: Rulebook,
    choices: Choices,
    *,
    sessions_survived: int = 0,
    adjustments: Sequence[Adjustment] = (),
    complications: Iterable[str] = (),
    gear: Collection[str] = (),
    damage: int = 0,
    shticks_used: Sequence[str] = (),
) -> Sheet:
    """Derives a sheet. It never fails: bad choices are left out and listed in `Sheet.warnings`."""
    character_class = book.classes.get(choices.class_id)
    # Picks beyond the level earned lie dormant, so correcting attendance loses none.
    level = 1
    while level < level_earned(sessions_survived) and level + 1 in choices.levels:
        level += 1
    offered = character_class.shticks if character_class else ()
    shticks = tuple(sorted((s for s in offered if s.level <= level), key=lambda s: s.level))
    troubles = tuple(book.complications[key] for key in complications if key in book.complications)
    # Two of one thing help no more than one.
    carried = tuple(book.equipment[key] for key in sorted(set(gear)) if key in book.equipment)

    sources: dict[str, list[Source]] = defaultdict(list)
    for number, label, amount in (
        *_from_creation(book, choices, character_class),
        *_from_levels(choices, character_class, level),
        *_from_effects([*_not_replaced(shticks), *troubles, *carried]),
        *((adjustment.number, *adjustment.source) for adjustment in adjustments),
    ):
        sources[number].append(Source(label, amount))
    return Sheet(
        book=book,
        choices=choices,
        adjustments=adjustments,
        character_class=character_class,
        sessions_survived=sessions_survived,
        level=level,
        shticks=shticks,
        complications=troubles,
        gear=carried,
        damage=damage,
        shticks_used=shticks_used,
        sources=dict(sources),
    )


_Gains = Iterator[tuple[str, str, int]]


def _from_creation(
    book: Rulebook, choices: Choices, character_class: CharacterClass | None
) -> _Gains:
    for stat in STATS:
        yield f"stat.{stat}", "Human", 1
    if choices.focus in SUB_STATS_OF:
        for stat in (choices.focus, *SUB_STATS_OF[choices.focus]):
            yield f"stat.{stat}", f"{choices.focus.title()} focus", 1
    body = 2 if choices.focus == "body" else 1
    yield "life_max", f"{LIFE_PER_BODY} × a starting Body of {body}", LIFE_PER_BODY * body
    if character_class:
        if primary := character_class.primary:
            yield f"stat.{primary}", f"{character_class.name}'s primary stat", 1
        for skill in trained_in(book, choices):
            yield f"skill.{skill}", f"{character_class.name} training", 1
        for kind, dice in character_class.pool.items():
            yield f"psyche.{kind}", character_class.name, dice
    for stat in choices.stat_bonuses:
        yield f"stat.{stat}", "Bonus at creation", 1
    for skill_id, points in choices.skill_points.items():
        yield f"skill.{skill_id}", "Skill points", points


def _from_levels(choices: Choices, character_class: CharacterClass | None, reached: int) -> _Gains:
    for level in range(2, reached + 1):
        choice, label = choices.levels[level], f"Level {level}"
        for skill in choice.skills:
            yield f"skill.{skill}", label, 1
        yield f"psyche.{choice.psyche}", label, 1
        if level == OTHER_STAT_LEVEL:
            yield f"stat.{choice.stat}", label, 1
        if character_class:
            yield "life_max", label, character_class.life_per_level
            if level == PRIMARY_STAT_LEVEL and character_class.primary:
                yield f"stat.{character_class.primary}", label, 1


def _from_effects(owners: Iterable[Owner]) -> _Gains:
    for owner in owners:
        for effect in owner.effects:
            if isinstance(effect, Life):
                yield "life_max", owner.name, effect.amount
            elif isinstance(effect, PsychePool):
                yield f"psyche.{effect.kind}", owner.name, effect.amount
            elif isinstance(effect, ShipPool):
                yield "ship_pool", owner.name, effect.amount


def _not_replaced(shticks: tuple[Shtick, ...]) -> tuple[Shtick, ...]:
    replaced = {shtick.replaces for shtick in shticks}
    return tuple(shtick for shtick in shticks if shtick.id not in replaced)
