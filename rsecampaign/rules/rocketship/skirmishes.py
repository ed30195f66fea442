"""Simulated fights between a party and a group.

Heroes fight as in a duel: the best attack, with all the psyche that it takes, and no edge. Extras
do what a fight suggests for them. All spread their attacks, and keep a target until it falls.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ..danger import MOST_ROUNDS, QUICK, Bout, Danger, Effort, judge
from ..dice import Die, Roller, hits, throw
from .duels import Blow, Fighter, Loadout
from .effects import Occasion
from .enemies import Figures
from .fights import Hit, least_harried, tier_of
from .life import Health
from .pools import HUMAN

PARTY, ENEMIES = "party", "enemies"


@dataclass(frozen=True)
class ExtraAttack:
    pool: tuple[Die, ...]
    damage: list[int]
    occasion: Occasion


class Extra:
    """One kind of enemy or ally, shared by all its fights."""

    def __init__(self, figures: Figures) -> None:
        self.figures, self.health = figures, Health(figures.life)
        self.edge = min(figures.edge, figures.attacks[0].ranks)
        self.attack_at = cache(self._attack_at)

    def _attack_at(self, difficulty: int) -> ExtraAttack:
        attack = self.figures.attacks[0]
        pool = self.figures.dice(attack, difficulty=difficulty, edge=self.edge)
        damage = [successes * attack.multiplier for successes in range(len(pool) + 1)]
        return ExtraAttack(pool, damage, Hit(0, 0, tag=attack.tag).occasion)


class ExtraFighter:
    def __init__(self, extra: Extra, roller: Roller) -> None:
        self.extra, self.health, self.roller = extra, extra.health, roller

    def strike(self, difficulty: int) -> Blow:
        attack = self.extra.attack_at(difficulty)
        return Blow(attack, hits(throw(attack.pool, self.roller)))

    def take(self, blow: Blow) -> None:
        self.health = self.health.hurt(blow.attack.damage[blow.successes])


def skirmish(
    party: Sequence[Loadout],
    allies: Sequence[Extra],
    enemies: Sequence[Extra],
    surprise: str,
    roller: Roller,
) -> Bout:
    heroes, extras = [Fighter(one, roller) for one in party], [*allies, *enemies]
    everyone: list[Fighter | ExtraFighter] = [*heroes, *(ExtraFighter(e, roller) for e in extras)]
    sides = [PARTY] * (len(party) + len(allies)) + [ENEMIES] * len(enemies)
    edges = [0] * len(party) + [one.edge for one in extras]
    to_hit = [HUMAN] * len(party) + [one.figures.to_hit for one in extras]
    standing = [who for who, one in enumerate(everyone) if not one.health.state]
    targets: dict[int, int | None] = {}
    rounds = turns = 0
    while rounds < MOST_ROUNDS and len({sides[who] for who in standing}) > 1:
        rounds += 1
        surprising = surprise if rounds == 1 else ""
        tiers = {who: tier_of(edges[who], surprise=sides[who] == surprising) for who in standing}
        for tier in sorted(set(tiers.values()), reverse=True):
            blows = []
            for who in (who for who in standing if tiers.get(who) == tier):
                if targets.get(who) not in standing:
                    foes = [foe for foe in standing if sides[foe] != sides[who]]
                    targets[who] = least_harried(foes, map(targets.get, standing))
                if (target := targets[who]) is not None:
                    turns += 1
                    blows.append((target, everyone[who].strike(to_hit[target])))
            # A tier's blows land together, so two fighters can fell each other.
            for target, blow in blows:
                if blow and blow.successes:
                    everyone[target].take(blow)
            for hero in heroes:
                hero.recover()
            standing = [who for who, one in enumerate(everyone) if not one.health.state]
        for hero in heroes:
            hero.next_round()
    won = {sides[who] for who in standing} == {PARTY}
    return Bout(won, sum(bool(hero.health.state) for hero in heroes), rounds, turns)


def danger(
    party: Sequence[Loadout],
    enemies: Sequence[Figures],
    *,
    allies: Sequence[Figures] = (),
    surprise: str = "",
    effort: Effort = QUICK,
) -> Danger:
    """`surprise` is "party", "enemies" or ""."""
    kinds = {figures: Extra(figures) for figures in {*allies, *enemies}}
    friends, foes = ([kinds[figures] for figures in side] for side in (allies, enemies))
    return judge(
        lambda roller: skirmish(party, friends, foes, surprise, roller),
        heroes=len(party),
        effort=effort,
    )
