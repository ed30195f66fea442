"""Duels between quick builds, to find a class that is too strong or too weak."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import cycle, islice
from typing import NamedTuple, Protocol

from ..dice import Die, Roller, hits, odds, seeded_dice, throw
from ..refusal import Refusal
from . import ammo
from .choices import Choices
from .effects import CancelSuccess, Heal, Occasion, PsycheLimit, Regain, Revive
from .levels import sessions_needed
from .life import DYING_BELOW, Health
from .pack import CharacterClass, KitItem, Shtick
from .pools import HUMAN
from .psi import Ladder, psi_action, psi_bonus
from .psyche import Psyche
from .quick_build import quick_build
from .rolls import PSYCHE_LIMIT, Action, Attempt, Roll
from .rulebook import Rulebook
from .sheet import Sheet, fold
from .stats import PSYCHE_KINDS

# Two homebrew classes may be unable to hurt each other.
MOST_ROUNDS = 100


@dataclass(frozen=True)
class Attack:
    roll: Roll
    ladder: Ladder | None = None

    @cached_property
    def pool(self) -> tuple[tuple[Die, ...], int]:
        return self.roll.dice(), self.roll.rerolls

    @property
    def occasion(self) -> Occasion:
        return self.roll.occasion

    @cached_property
    def damage(self) -> list[int]:
        """The damage dealt, indexed by the number of successes."""
        results = range(len(self.pool[0]) + 1)
        if not (ladder := self.ladder):
            multiplier = self.roll.action.multiplier(self.roll.attempt).value
            return [successes * multiplier for successes in results]
        bonus = psi_bonus(self.roll)
        rungs = [rung.damage + bonus if rung.damage else 0 for rung in ladder.talent.rungs]
        return [max([0, *rungs[: ladder.reach(successes)]]) for successes in results]

    @cached_property
    def worth(self) -> float:
        return float(sum(p * harm for p, harm in zip(odds(*self.pool), self.damage, strict=True)))


def _attacks(sheet: Sheet, difficulty: int, kind: str, left: int) -> Iterator[Attack]:
    """Every way to attack, each with as many of the `left` dice of one kind as it takes."""
    weapons = [item for item in sheet.gear if item.skill in sheet.book.skills]
    ways: list[tuple[Action, Ladder | None]] = [
        *((Action.with_weapon(sheet, item), None) for item in weapons),
        *((psi_action(sheet, talent[0].id), Ladder(*talent)) for talent in sheet.studies.talents),
    ]
    called = tuple(shtick.id for shtick in sheet.active_shticks if not shtick.when)
    for action, ladder in ways:
        for burst in (False, True) if action.weapon and action.weapon.automatic else (False,):
            all_in = Attempt(difficulty, psyche_kind=kind, psyche_dice=left, burst=burst)
            yield Attack(Roll(action, replace(all_in, shticks=called)).within(left), ladder)


class Loadout:
    """A hero as they enter each simulated fight. It caches attack plans, which are slow."""

    def __init__(
        self, sheet: Sheet, kit: Mapping[str, ammo.Supply], health: Health, psyche: Psyche
    ) -> None:
        self.sheet, self.kit, self.health, self.psyche = sheet, kit, health, psyche
        self.powers = [s for s in sheet.active_shticks if s.power and not s.when]
        self.wounded = cache(lambda damage: replace(sheet, damage=damage).wounded)
        self.attacks, self._with_kind = cache(self._best_first), cache(self._attacks_with)
        effects = [effect for owner in sheet.owners for effect in owner.effects]
        self._feels_wounds = any(getattr(one, "situation", "") == "wounded" for one in effects)
        raised = sum(max(0, one.amount) for one in effects if isinstance(one, PsycheLimit))
        self._most_psyche = PSYCHE_LIMIT + raised
        self._limited = {one.id for one in sheet.active_shticks if one.uses and not one.power}

    def _best_first(
        self, wounded: bool, used: tuple[str, ...], left: tuple[int, ...], difficulty: int = HUMAN
    ) -> list[Attack]:
        # States that give the same attacks are made equal, so that they share one entry.
        spent = (one for one in self._limited if used.count(one) >= self._uses(one))
        state = (wounded and self._feels_wounds, frozenset(spent), difficulty)
        by_kind = [
            self._with_kind(*state, kind, min(dice, self._most_psyche))
            for kind, dice in zip(PSYCHE_KINDS, left, strict=True)
        ]
        attacks = (attack for pair in zip(*by_kind, strict=True) for attack in pair)
        return sorted(attacks, key=lambda attack: -attack.worth)

    def _uses(self, shtick_id: str) -> int:
        return self.sheet.book.shticks[shtick_id].uses or 0

    def _attacks_with(
        self, wounded: bool, spent: frozenset[str], difficulty: int, kind: str, left: int
    ) -> list[Attack]:
        used = [one for one in spent for _ in range(self._uses(one))]
        sheet = replace(self.sheet, damage=self.health.life_max * wounded, shticks_used=used)
        return list(_attacks(sheet, difficulty, kind, left))


class Fresh(Loadout):
    """A hero who is unhurt, and has these `items` or else their class's starting kit."""

    def __init__(
        self, book: Rulebook, choices: Choices, level: int, items: Sequence[KitItem] | None = None
    ) -> None:
        kit = {
            one.item: ammo.Supply(one.quantity, book.equipment[one.item].capacity or 0, one.spare)
            for one in (book.classes[choices.class_id].kit if items is None else items)
        }
        sheet = fold(book, choices, sessions_survived=sessions_needed(level), gear=kit)
        unspent = dict.fromkeys(PSYCHE_KINDS, 0)
        psyche = Psyche(sheet.pool, unspent, unspent)
        super().__init__(sheet, kit, Health(sheet.life_max.value), psyche)


class Build(Fresh):
    """One class's quick build, at one level."""

    def __init__(self, book: Rulebook, character_class: CharacterClass, level: int) -> None:
        super().__init__(
            book, quick_build(book, character_class, level), level, character_class.kit
        )


class Harmful(Protocol):
    @property
    def damage(self) -> list[int]: ...

    @property
    def occasion(self) -> Occasion: ...


class Blow(NamedTuple):
    attack: Harmful
    successes: int


class Fighter:
    def __init__(self, build: Loadout, roller: Roller) -> None:
        self.build, self.roller = build, roller
        self.health, self.psyche, self.kit = build.health, build.psyche, dict(build.kit)
        self.called = list(build.sheet.shticks_used)
        self.pressed = list(build.sheet.shticks_used)

    def strike(self, difficulty: int = HUMAN) -> Blow | None:
        if not (attack := self._choose_attack(difficulty)):
            return None
        attempt = attack.roll.attempt
        if attempt.psyche_dice:
            self.psyche = self.psyche.spend(attempt.psyche_kind, attempt.psyche_dice)
        self.called += attempt.shticks
        dice, rerolls = attack.pool
        return Blow(attack, hits(throw(dice, self.roller, rerolls)))

    def next_round(self) -> None:
        """Gives back the shticks that are used once a round."""
        shticks = self.build.sheet.book.shticks
        for used in (self.called, self.pressed):
            used[:] = [key for key in used if key in shticks and shticks[key].per == "session"]

    def _choose_attack(self, difficulty: int) -> Attack | None:
        """The best usable attack, or None to reload, which pays if nothing else is half as good."""
        left = tuple(map(self.psyche.left, PSYCHE_KINDS))
        wounded = self.build.wounded(self.health.damage)
        empty = None
        for attack in self.build.attacks(wounded, tuple(sorted(self.called)), left, difficulty):
            if empty and empty.worth > 2 * attack.worth:
                break
            if not (weapon := attack.roll.action.weapon):
                return attack
            supply = self.kit[weapon.id]
            try:
                self.kit[weapon.id] = ammo.use(weapon, supply, burst=attack.roll.attempt.burst)
                return attack
            except Refusal:
                if weapon.capacity and supply.spare and not supply.loaded:
                    empty = empty or attack
        if empty and (weapon := empty.roll.action.weapon):
            self.kit[weapon.id] = ammo.reload(weapon, self.kit[weapon.id])
        return None

    def suffer(self, blow: Blow | None) -> None:
        if blow:
            self.take(blow)
        self.recover()

    def take(self, blow: Blow) -> None:
        self.health = self.health.hurt(blow.attack.damage[self._not_cancelled(blow)])

    def recover(self) -> None:
        for shtick in self.build.powers:
            self._use_recovery(shtick)

    def _not_cancelled(self, blow: Blow) -> int:
        successes = blow.successes
        for shtick in self.build.powers:
            match shtick.power:
                case CancelSuccess() as power if power.applies(blow.attack.occasion):
                    if successes and self._spend_use(shtick) and self.roller(1)[0] >= power.on:
                        successes -= 1
        return successes

    def _use_recovery(self, shtick: Shtick) -> None:
        """Uses a reviving, healing or regaining shtick, once none of it would be wasted."""
        health, psyche = self.health, self.psyche
        match shtick.power:
            case Revive(life=life) if DYING_BELOW <= health.life <= 0 and self._spend_use(shtick):
                self.health = health.revive(life)
            case Heal(amount=amount) if not health.state and health.damage >= amount:
                if self._spend_use(shtick):
                    self.health = health.heal(amount)
            case Regain(kind=kind, amount=amount) if psyche.spent[kind] >= amount:
                if self._spend_use(shtick):
                    self.psyche = psyche.adjust(kind, amount)

    def _spend_use(self, shtick: Shtick) -> bool:
        """Spends one of the shtick's uses. Returns False if none is left."""
        if shtick.uses and self.pressed.count(shtick.id) >= shtick.uses:
            return False
        self.pressed.append(shtick.id)
        return True


def duel(one: Build, other: Build, roller: Roller) -> float:
    """Fights one duel, and returns `one`'s score: 1 for a win, a half for a draw."""
    hero, foe = Fighter(one, roller), Fighter(other, roller)
    for _ in range(MOST_ROUNDS):
        given, taken = hero.strike(), foe.strike()
        foe.suffer(given)
        hero.suffer(taken)
        hero.next_round()
        foe.next_round()
        if hero.health.state or foe.health.state:
            break
    return (1 + bool(foe.health.state) - bool(hero.health.state)) / 2


def class_table(
    book: Rulebook, level: int, fights: int = 2000, seed: int = 1936
) -> dict[str, float]:
    """Each class's share of wins, by id, against the rest of the field in turn."""
    roller = seeded_dice(random.Random(seed))
    builds = {one.id: Build(book, one, level) for one in book.classes.offered}
    shares = {}
    for key, build in builds.items():
        field = [other for other in builds.values() if other is not build] or [build]
        shares[key] = sum(duel(build, foe, roller) for foe in islice(cycle(field), fights)) / fights
    return shares
