"""Simulated fights between a crew and a group.

Everyone makes simple attacks with their best loaded weapon and no Key, spreads their attacks, and
rallies at 0 dice. Against a blow that would put them out they dodge, or else expend just enough.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..danger import MOST_ROUNDS, QUICK, Bout, Danger, Effort, judge
from ..dice import Roller
from .fighters import Arm, Standing
from .hands import TARGET
from .harm import Wounds, penalties
from .order import Order, Quickness, line_up
from .pack import UNARMED, Figures, Weapon
from .rolls import Attempt
from .rulebook import Rulebook
from .values import Values


class Loadout(NamedTuple):
    """Someone as they enter a fight. Their last arm is their fists."""

    standing: Standing
    arms: Sequence[Arm]

    @classmethod
    def of(cls, book: Rulebook, figures: Figures) -> "Loadout":
        values = Values(tuple(book.spelled(figures.virtues)), tuple(book.spelled(figures.flaws)))
        held = [key for key in (*figures.weapons, UNARMED) if key in book.weapons]
        standing = Standing(values, book.armor.get(figures.armor or ""))
        return cls(standing, [Arm(book.weapons[key]) for key in held])


class Skirmish:
    """Two sides, who can fight many times. Pools are slow to build, so they are cached."""

    def __init__(self, heroes: int, ours: Sequence[Loadout], theirs: Sequence[Loadout]) -> None:
        self.heroes, self.everyone = heroes, [*ours, *theirs]
        self.friendly = [True] * len(ours) + [False] * len(theirs)
        self.standing = cache(self._standing)
        self.attack_dice, self.resist_dice = cache(self._attack_dice), cache(self._resist_dice)

    def _standing(self, who: int, wounds: Wounds) -> Standing:
        return replace(self.everyone[who].standing, wounds=wounds, carry=None, rallied=0)

    def _attack_dice(self, who: int, wounds: Wounds, place: int, target: int) -> int:
        weapon, values = (
            self.everyone[who].arms[place].weapon,
            self.everyone[target].standing.values,
        )
        return self.standing(who, wounds).attacking(weapon, Attempt(), values).dice

    def _resist_dice(self, who: int, lasting: int, attacker: int) -> int:
        values = self.everyone[attacker].standing.values
        return self.standing(who, Wounds(0, lasting)).resisting(Attempt(), values).dice

    def fight(self, roller: Roller) -> Bout:
        return _Fight(self, roller).run()


class _Fight:
    def __init__(self, sides: Skirmish, roller: Roller) -> None:
        self.sides = sides
        self.roll: Callable[[int], int] = lambda dice: sum(face >= TARGET for face in roller(dice))
        standings = [one.standing for one in sides.everyone]
        self.wounds = [one.wounds for one in standings]
        self.arms = [list(one.arms) for one in sides.everyone]
        self.ready = [len(one.values.ready) for one in standings]
        self.out = {who for who, one in enumerate(standings) if one.out}
        self.targets: dict[int, int] = {}
        quickness = {who: Quickness(one.speed, one.rank) for who, one in enumerate(standings)}
        self.order = Order(line_up(quickness, roller))

    def run(self) -> Bout:
        turns = 0
        while len(self._sides_left()) > 1:
            order, paid = self.order.onward(self.out)
            if order.round > MOST_ROUNDS or (who := order.current) is None:
                break
            self.order, turns = order, turns + 1
            for dodger in paid:
                self._spend_action(dodger)
            self._act(who)
            self._spend_action(who)
        fallen = sum(who < self.sides.heroes for who in self.out)
        return Bout(self._sides_left() == {True}, fallen, self.order.round, turns)

    def _sides_left(self) -> set[bool]:
        return {side for who, side in enumerate(self.sides.friendly) if who not in self.out}

    def _spend_action(self, who: int) -> None:
        if (wounds := self.wounds[who]).temporary:
            self.wounds[who] = replace(wounds, temporary=0)

    def _target_of(self, who: int) -> int:
        if who not in self.targets or self.targets[who] in self.out:
            friendly = self.sides.friendly
            foes = (foe for foe, side in enumerate(friendly) if side != friendly[who])
            harried = Counter(at for by, at in self.targets.items() if by not in self.out)
            standing = (foe for foe in foes if foe not in self.out)
            self.targets[who] = min(standing, key=harried.__getitem__)
        return self.targets[who]

    def _act(self, who: int) -> None:
        sides, arms, target = self.sides, self.arms[who], self._target_of(who)
        loaded = [place for place, arm in enumerate(arms) if not arm.empty]
        place = max(loaded, key=lambda place: arms[place].weapon.dice)
        if arms[place].weapon.id == UNARMED and len(loaded) < len(arms):
            place = next(place for place, arm in enumerate(arms) if arm.empty)
            arms[place] = arms[place].reload()
            return
        rank = sides.everyone[who].standing.rank
        if not (dice := sides.attack_dice(who, self.wounds[who], place, target)):
            dice = (rank + 1) // 2
            if self.roll(rank) <= self.roll(dice):
                return
        arms[place] = arms[place].fire()
        scored = self.roll(dice)
        margin = scored - self.roll(sides.resist_dice(target, self.wounds[target].lasting, who))
        if margin > 0:
            self._hit(target, arms[place].weapon, margin, scored, rank)

    def _hit(self, who: int, weapon: Weapon, margin: int, scored: int, attacker_rank: int) -> None:
        def after(margin: int) -> Standing:
            harm = penalties(weapon.damage, margin, weapon.damage_rank)
            return self.sides.standing(who, self.wounds[who].plus(*harm))

        if after(margin).out:
            if who not in self.order.owing and after(0).dodges(scored, attacker_rank):
                self.order = self.order.charged(who)
                self._spend_action(who)
                return
            enough = (n for n in range(1, self.ready[who] + 1) if not after(margin - n).out)
            expended = next(enough, 0)
            self.ready[who] -= expended
            margin -= expended
        hurt = after(margin)
        self.wounds[who] = hurt.wounds
        if hurt.out:
            self.out.add(who)


def danger(
    party: Sequence[Loadout],
    enemies: Sequence[Loadout],
    *,
    allies: Sequence[Loadout] = (),
    effort: Effort = QUICK,
) -> Danger:
    sides = Skirmish(len(party), [*party, *allies], enemies)
    return judge(sides.fight, heroes=len(party), effort=effort)
