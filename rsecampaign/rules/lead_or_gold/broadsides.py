"""Simulated battles between ships.

Each side fires on one enemy until it is disabled, with its best gunners at its strongest weapons.
Damage is spread over the areas. A ship evades only a shot that would disable it, and nobody uses
a Key, expends or makes repairs.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..danger import MOST_ROUNDS, Bout, Danger, Effort, judge
from ..dice import Roller
from .fighters import NOBODY, Standing
from .hands import TARGET
from .order import Order, Quickness, line_up
from .rolls import Attempt
from .ships import ARMOR, SPEED, Hull

EFFORT = Effort(turns=2000)
"""Each shot counts as a turn, and takes longer to work out than a blow."""


class Sail(NamedTuple):
    """A ship as it enters a battle."""

    hull: Hull
    crew: Sequence[Standing] = ()
    pilot: Standing | None = None

    @property
    def pilot_rank(self) -> int:
        design = self.hull.design
        return self.pilot.rank if self.pilot else design.crew_rank if design.hands else 0

    @property
    def gunners(self) -> list[tuple[int, Standing | None]]:
        """Each one's Rank and, but for a nameless hand, standing. The best come first."""
        design = self.hull.design
        fit = (replace(one, carry=None, rallied=0) for one in self.crew if not one.out)
        everyone = [*((one.rank, one) for one in fit), *[(design.crew_rank, None)] * design.hands]
        return sorted(everyone, key=lambda one: -one[0])


def _spread(hull: Hull) -> Hull:
    return hull.placed(hull.spread) if hull.unplaced else hull


class _Battle:
    def __init__(self, ours: Sequence[Sail], theirs: Sequence[Sail], roller: Roller) -> None:
        self.sails, self.friends, self.roller = [*ours, *theirs], len(ours), roller
        self.hulls = [_spread(one.hull) for one in self.sails]
        self.out = {who for who, hull in enumerate(self.hulls) if hull.disabled}
        speeds = (one.hull.pool(SPEED, one.pilot_rank).dice for one in self.sails)
        self.order = Order(line_up({n: Quickness(s, s) for n, s in enumerate(speeds)}, roller))

    def run(self) -> Bout:
        turns = 0
        while self._foe(True) is not None and self._foe(False) is not None:
            order, _ = self.order.onward(self.out)
            if order.round > MOST_ROUNDS or (who := order.current) is None:
                break
            self.order = order
            turns += max(1, self._broadside(who))
        fallen = sum(who < self.friends for who in self.out)
        return Bout(self._foe(True) is None, fallen, self.order.round, turns)

    def _foe(self, of_friend: bool) -> int | None:
        side = range(self.friends, len(self.sails)) if of_friend else range(self.friends)
        return next((who for who in side if who not in self.out), None)

    def _roll(self, dice: int) -> int:
        return sum(face >= TARGET for face in self.roller(dice))

    def _helm(self, who: int, place: int, gunner: Standing | None = None) -> int:
        sail = self.sails[who]
        pool = self.hulls[who].pool(place, sail.pilot_rank)
        if sail.pilot:
            pool = sail.pilot.opposing(Attempt(), gunner.values if gunner else NOBODY, pool)
        return pool.dice

    def _broadside(self, who: int) -> int:
        """Fires every weapon that has a gunner, and returns how many those are."""
        hull = self.hulls[who]
        guns = sorted((gun for gun in hull.guns if gun.left), key=lambda gun: -gun.left)
        manned = list(zip(guns, self.sails[who].gunners, strict=False))
        for gun, (rank, gunner) in manned:
            if (target := self._foe(who < self.friends)) is None:
                break
            pool, pilot = hull.pool(gun.place, rank), self.sails[target].pilot
            if gunner:
                pool = gunner.acting(Attempt(), pilot.values if pilot else NOBODY, pool)
            scored = self._roll(pool.dice)
            margin = scored - self._roll(self._helm(target, ARMOR, gunner))
            if margin > 0:
                self._hit(target, margin, scored)
        return len(manned)

    def _hit(self, who: int, margin: int, scored: int) -> None:
        hull = self.hulls[who].struck(margin)
        if not hull.disabled:
            self.hulls[who] = _spread(hull)
        elif not self._evades(who, scored):
            self.out.add(who)

    def _evades(self, who: int, scored: int) -> bool:
        dice = self._helm(who, SPEED)
        if not self.sails[who].pilot_rank or who in self.order.owing or dice < scored:
            return False
        self.order = self.order.charged(who)
        return self._roll(dice) >= scored


def danger(ours: Sequence[Sail], theirs: Sequence[Sail], *, effort: Effort = EFFORT) -> Danger:
    return judge(lambda dice: _Battle(ours, theirs, dice).run(), heroes=len(ours), effort=effort)
