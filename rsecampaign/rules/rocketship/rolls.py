"""A character's roll: what may be chosen, the dice that follow, and what they come to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..dice import Die, Roller, ShownRoll, hits, real_dice, throw
from ..refusal import Refusal
from ..words import count, signed
from .effects import (
    AddDice,
    Effect,
    GiveDie,
    Multiplier,
    Occasion,
    PsycheAllowed,
    PsycheLimit,
    Reroll,
    RollEffect,
    ShiftTarget,
)
from .pack import Equipment, Shtick, Skill, Talent
from .pools import HUMAN, general_pool, most_successes, skill_pool, white_dice
from .sheet import Figure, Sheet, Source
from .stats import PSYCHE_KINDS

PSYCHE_LIMIT = 2
SHIFTED = {"white": "difficulty", "stat": "stat die's number", "edged": "edged dice's number"}

Dice = Roller | str | int
"""Where a roll's faces come from: a roller, faces typed in, or a count of real successes."""


@dataclass(frozen=True)
class Attempt:
    """What the player chose in the tray."""

    difficulty: int = 4
    edge: int = 0
    half: bool = False
    psyche_kind: str = "aggression"
    psyche_dice: int = 0
    gift: bool = False
    cover: bool = False
    burst: bool = False
    non_lethal: bool = False
    shticks: tuple[str, ...] = ()


PLAIN = Attempt()


@dataclass(frozen=True)
class Gift:
    """A die that an ally has spent, waiting for a roll that can take it."""

    giver: str
    shtick: str


@dataclass(frozen=True)
class Action:
    """A general action (a stat alone), a skill roll, or an attack with a weapon."""

    sheet: Sheet
    stat: str
    skill: Skill | None = None
    weapon: Equipment | None = None
    station: bool = False
    """Whether the action is rolled at a ship's panel."""
    placed: int | None = None
    """Dice on a panel, which are rolled in place of the skill's ranks."""
    extra_dice: int = 0
    talent: Talent | None = None

    @classmethod
    def with_skill(cls, sheet: Sheet, skill: Skill) -> "Action":
        return cls(sheet, skill.stat, skill)

    @classmethod
    def with_weapon(cls, sheet: Sheet, weapon: Equipment) -> "Action":
        if not weapon.skill or weapon.skill not in sheet.book.skills:
            raise Refusal(f"{weapon.name} is not a weapon.")
        best = sheet.book.skills[weapon.skill]
        if weapon.any_skill_of_tag:
            alike = [skill for skill in sheet.book.skills.values() if skill.tag == best.tag]
            best = max([best, *alike], key=lambda skill: prowess(sheet, skill))
        return cls(sheet, best.stat, best, weapon)

    @property
    def name(self) -> str:
        if used := self.weapon or self.talent:
            return used.name
        return self.skill.label if self.skill else self.stat.title()

    @property
    def tag(self) -> str | None:
        return (self.weapon and self.weapon.tag) or (self.skill and self.skill.tag) or None

    @property
    def is_attack(self) -> bool:
        return bool(self.weapon or self.tag)

    @property
    def is_psi(self) -> bool:
        return bool(self.skill and self.skill.psi_only)

    @property
    def usual_difficulty(self) -> int:
        at_someone = self.is_attack or (self.talent and self.talent.against_a_creature)
        return HUMAN if at_someone else PLAIN.difficulty

    def occasion(self, attempt: Attempt = PLAIN) -> Occasion:
        holds = {
            "combat": self.is_attack,
            "lethal": self.is_attack and not attempt.non_lethal,
            "non-lethal": attempt.non_lethal,
            "burst": attempt.burst,
            "edging": attempt.edge,
            "half-action": attempt.half,
            "station": self.station,
        }
        situations = frozenset(name for name, so in holds.items() if so)
        skill = self.skill.id if self.skill else ""
        return Occasion(self.stat, skill, self.tag, situations, attempt.shticks)

    def own_kinds(self) -> tuple[str, ...]:
        """The kinds of psyche die that the skill takes, shticks aside."""
        if not self.skill:
            return ()
        if self.skill.psi_only:
            psi = self.sheet.character_class and self.sheet.character_class.psi
            return (psi,) if psi else ()
        return PSYCHE_KINDS if self.skill.psyche == "either" else (self.skill.psyche,)

    def multiplier(self, attempt: Attempt = PLAIN) -> Figure:
        assert self.weapon
        effects = self.sheet.effects(Multiplier, self.occasion(attempt))
        return Figure.of(
            [
                Source(self.weapon.name, self.weapon.multiplier),
                *(Source(name, effect.amount) for name, effect in effects),
                *self.sheet.sources.get(f"multiplier.{self.weapon.id}", ()),
            ]
        )


def prowess(sheet: Sheet, skill: Skill) -> int:
    """A skill's expected successes at difficulty 4, in sixths, for ranking skills."""
    return sum(7 - die.target for die in Roll(Action.with_skill(sheet, skill), PLAIN).dice())


@dataclass(frozen=True)
class Roll:
    action: Action
    attempt: Attempt
    gifts: Sequence[Gift] = ()

    @cached_property
    def occasion(self) -> Occasion:
        return self.action.occasion(self.attempt)

    def _shift(self, die: str) -> int:
        shifts = self.action.sheet.effects(ShiftTarget, self.occasion)
        return sum(effect.amount for _, effect in shifts if effect.die == die)

    @property
    def rerolls(self) -> int:
        return sum(effect.amount for _, effect in self.action.sheet.effects(Reroll, self.occasion))

    @property
    def shticks_on_offer(self) -> list[Shtick]:
        """The shticks that would change this roll if chosen, and have a use left."""
        sheet = self.action.sheet
        occasion = sheet.as_it_stands(self.occasion)

        def bears(effect: Effect) -> bool:
            if isinstance(effect, Multiplier) and not (self.action.weapon or self.action.is_psi):
                return False
            return isinstance(effect, RollEffect) and effect.applies(occasion)

        return [
            shtick
            for shtick in sheet.active_shticks
            if shtick.offered_in_tray
            and sheet.uses_left(shtick) != 0
            and any(map(bears, shtick.effects))
        ]

    @property
    def difficulty(self) -> int:
        if self.attempt.difficulty == 1:
            return 1
        shift = self._shift("white") + (1 if self.attempt.cover else 0)
        return min(6, max(2, self.attempt.difficulty + shift))

    @property
    def ranks(self) -> int:
        """The white dice, before any halving."""
        action, sheet = self.action, self.action.sheet
        extra = sum(effect.amount for _, effect in sheet.effects(AddDice, self.occasion))
        if not action.skill:
            return max(1, sheet.stat(action.stat).value + extra)
        ranks = sheet.skill(action.skill.id).value if action.placed is None else action.placed
        return max(0, ranks + extra + action.extra_dice) + (1 if self.attempt.burst else 0)

    @property
    def most_edge(self) -> int:
        return white_dice(self.ranks, half=self.attempt.half) if self.action.skill else 0

    @property
    def psyche_limits(self) -> dict[str, int]:
        """How many dice of each allowed kind this roll may add."""
        if not self.action.skill:
            return {}
        sheet = self.action.sheet
        allowed = {effect.kind for _, effect in sheet.effects(PsycheAllowed, self.occasion)}
        kinds = {*self.action.own_kinds(), *allowed}
        limits = {kind: PSYCHE_LIMIT for kind in PSYCHE_KINDS if kind in kinds}
        for _, effect in sheet.effects(PsycheLimit, self.occasion):
            if effect.kind in limits:
                limits[effect.kind] = max(0, limits[effect.kind] + effect.amount)
        return limits

    @property
    def gift_on_offer(self) -> tuple[Gift, str] | None:
        """The first given die that this roll can take, and its kind."""
        for gift in self.gifts:
            shtick = self.action.sheet.book.shticks.get(gift.shtick)
            power = shtick.power if shtick else None
            if (
                isinstance(power, GiveDie)
                and power.kind in self.action.own_kinds()
                and power.applies(self.occasion)
            ):
                return gift, power.kind
        return None

    @property
    def influences(self) -> list[str]:
        """The shticks, complications and conditions that change these dice, in words."""
        effects, occasion = self.action.sheet.effects, self.occasion
        return [
            *(
                f"{name}: {signed(e.amount)} white {'die' if abs(e.amount) == 1 else 'dice'}"
                for name, e in effects(AddDice, occasion)
            ),
            *(
                f"{name}: {SHIFTED[e.die]} {signed(e.amount)}"
                for name, e in effects(ShiftTarget, occasion)
            ),
            *(
                f"{name}: reroll {count(e.amount, 'miss', 'misses')}"
                for name, e in effects(Reroll, occasion)
            ),
            *(f"{name}: {e.kind} dice allowed" for name, e in effects(PsycheAllowed, occasion)),
            *(
                f"{name}: {e.kind} limit {signed(e.amount)}"
                for name, e in effects(PsycheLimit, occasion)
                if e.kind in self.psyche_limits
            ),
        ]

    @property
    def conditions(self) -> list[str]:
        """The names of the conditions that bear on this roll."""
        bearing = ((one.name, one.effect) for one in self.action.sheet.conditions)
        return [
            name
            for name, effect in bearing
            if isinstance(effect, RollEffect) and effect.applies(self.occasion)
            if self.action.weapon or self.action.is_psi or not isinstance(effect, Multiplier)
        ]

    def within(self, psyche_left: int) -> "Roll":
        """This roll with its choices trimmed to what is possible, for a preview."""
        offered = [shtick.id for shtick in self.shticks_on_offer]
        attempt = replace(
            self.attempt, shticks=tuple(s for s in offered if s in self.attempt.shticks)
        )
        plan = replace(self, attempt=attempt)
        most_psyche = min(psyche_left, plan.psyche_limits.get(attempt.psyche_kind, 0))
        trimmed = replace(
            attempt,
            edge=min(attempt.edge, plan.most_edge),
            psyche_dice=min(attempt.psyche_dice, most_psyche),
            gift=attempt.gift and bool(self.gift_on_offer),
        )
        return replace(self, attempt=trimmed)

    def dice(self) -> tuple[Die, ...]:
        action, attempt = self.action, self.attempt
        if not action.weapon and (attempt.burst or attempt.cover or attempt.non_lethal):
            raise Refusal("Bursts, cover and non-lethal blows are for attacks with a weapon.")
        if action.weapon and attempt.difficulty == 1:
            raise Refusal("An attack is always rolled. Choose a difficulty from 2 to 6.")
        if attempt.shticks and not {s.id for s in self.shticks_on_offer}.issuperset(
            attempt.shticks
        ):
            raise Refusal("That shtick does not bear on this roll, or has no use left.")
        if not action.skill:
            if attempt.edge or attempt.psyche_dice or attempt.gift:
                raise Refusal("A general action takes no edging and no psyche dice.")
            return general_pool(stat=self.ranks, difficulty=self.difficulty, half=attempt.half)
        return skill_pool(
            stat=max(1, action.sheet.stat(action.stat).value - self._shift("stat")),
            ranks=self.ranks,
            difficulty=self.difficulty,
            edge=attempt.edge,
            psyche=self._psyche_dice(),
            half=attempt.half,
            edge_shift=self._shift("edged"),
        )

    def _psyche_dice(self) -> list[str]:
        kind, wanted, name = self.attempt.psyche_kind, self.attempt.psyche_dice, self.action.name
        if wanted and kind not in self.psyche_limits:
            raise Refusal(f"{name} does not take {kind} dice.")
        if wanted and wanted > (limit := self.psyche_limits[kind]):
            raise Refusal(f"{name} takes at most {count(limit, f'{kind} die', f'{kind} dice')}.")
        if not self.attempt.gift:
            return [kind] * wanted
        if not (offer := self.gift_on_offer):
            raise Refusal("There is no given die that this roll can take.")
        return [kind] * wanted + [offer[1]]

    def settle(self, dice: Dice) -> "Outcome":
        if isinstance(dice, int):
            return self.report(dice)
        if isinstance(dice, str):
            # Whoever rolls real dice types the faces as they lie after any rerolls.
            return self.throw(real_dice(dice), rerolling=False)
        return self.throw(dice)

    def throw(self, roller: Roller, *, rerolling: bool = True) -> "Outcome":
        if not (dice := self.dice()):
            return self._outcome((), 1)
        thrown = throw(dice, roller, self.rerolls if rerolling else 0)
        return self._outcome(thrown, hits(thrown))

    def report(self, successes: int) -> "Outcome":
        """The outcome of real dice whose successes the player has counted."""
        if not (dice := self.dice()):
            return self._outcome((), 1)
        if successes > (most := most_successes(dice)):
            raise Refusal(f"These dice give at most {count(most, 'success', 'successes')}.")
        return self._outcome(dice, successes)

    def _outcome(self, dice: tuple[Die, ...], successes: int) -> "Outcome":
        action, attempt = self.action, self.attempt
        damage = None
        if action.weapon:
            damage = successes * action.multiplier(attempt).value
        return Outcome(
            dice=dice,
            successes=successes,
            damage=damage,
            non_lethal=attempt.non_lethal,
            half_action=successes >= 2
            and not (action.is_attack or action.is_psi or action.station or attempt.half),
        )


@dataclass(frozen=True)
class Outcome:
    dice: tuple[Die, ...]
    successes: int
    damage: int | None
    non_lethal: bool
    half_action: bool

    @property
    def shown(self) -> ShownRoll:
        if not self.dice:
            return ShownRoll((), "It succeeds")
        if not self.successes:
            return ShownRoll(self.dice, "No successes", success=False)
        words = count(self.successes, "success", "successes")
        if self.damage is not None:
            words += f", {self.damage} {'non-lethal ' if self.non_lethal else ''}damage"
        return ShownRoll(self.dice, f"{words}, half an action left" if self.half_action else words)
