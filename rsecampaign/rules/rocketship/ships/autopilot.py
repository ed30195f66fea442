"""A plain, greedy crew for simulations. It makes only the moves that a player could."""

from functools import cache
from typing import NamedTuple

from ...dice import Die, Roller, odds
from ..pools import pool_odds, skill_pool
from ..rolls import Attempt
from .craft import Bogie, Craft, Ship
from .dogfight import TRACKED, Dogfight
from .maneuvers import STRAIGHT_AND_LEVEL, Handling, Maneuver
from .moves import BLOCK, GUNNERY, MOST_AIM, Post, most_rounds, within_range
from .seats import Seat
from .turns import ARMOR

# In points of structure: what a point of velocity, a block of fuel and a critical are taken to be.
VELOCITY_WORTH, FUEL_WORTH, CRITICAL_WORTH = 0.7, 0.4, 3


class Shot(NamedTuple):
    stat: int
    dice: int
    aim: int
    value: int


def place_dice(fight: Dogfight, ship: Ship) -> None:
    """Places dice on damage, then aim at the weakest foe, control and speed, then defense."""
    foes = fight.threats(ship)[:TRACKED]
    for seat in ship.seats:
        seat.dice, post = {}, Post(ship, seat, fight)
        wanted = [
            *(f"surface:{n}" for n in ship.hull.damaged_surfaces),
            *(f"system:{key}" for key in ship.hull.offline),
            *(["engineering"] * 2 if ship.hull.offline else []),
            *([f"aim:{_weakest(foes).key}"] * MOST_AIM if _shots(ship, seat) else []),
            *["control", "velocity"] * 2,
            *["shields"] * 6,
            *[f"defense:{foe.key}" for foe in foes] * seat.pool.value,
        ]
        free = ship.free(seat)
        for place in wanted:
            if free and ship.is_open(seat, place):
                post.place(place)
                free -= 1


def fly_best_card(fight: Dogfight, ship: Ship, roller: Roller) -> None:
    post, foes = Post(ship, ship.pilot, fight), fight.threats(ship)
    if ship.hull.disabled_by("maneuver"):
        return
    target, agility, control = _weakest(foes[:TRACKED]), post.seat.sheet.stat("agility"), "control"
    mine = [shot for seat in ship.seats for shot in _shots(ship, seat, target)]
    theirs = [(foe, _attacks(foe), ship.defense_against(foe.key)) for foe in foes]

    def worth(handling: Handling) -> float:
        total = VELOCITY_WORTH * handling.velocity
        if not handling.holds_fire:
            cover = target.frame.hardness + target.defense_against(ship.key)
            total += sum(_damage(shot, target.frame.to_hit, handling, cover) for shot in mine)
        for foe, shots, defense in theirs:
            to_hit, cover = ship.to_hit + handling.to_be_hit, defense + handling.defense_dice
            cover += ship.frame.hardness
            taken = sum(_damage(shot, to_hit, STRAIGHT_AND_LEVEL, cover) for shot in shots)
            slips = 1 - _chance(3, 2, handling.force) if handling.force and foe is target else 0
            total += slips * handling.strain - (1 - slips) * taken
        return total

    def gain(card: Maneuver) -> float:
        best = _chance(agility.value, post.on(control), card.control)
        flown = best * worth(card.best) + (1 - best) * worth(card.plain)
        return flown - VELOCITY_WORTH * card.cost - FUEL_WORTH * card.fuel

    hand = post.seat.sheet.studies.hand
    gains = {c.id: gain(c) for c in hand if not (c.best.breaks_off or post.card_faults(c))}
    if gains and max(gains.values()) > worth(STRAIGHT_AND_LEVEL):
        card = ship.book.maneuvers[max(gains, key=gains.__getitem__)]
        post.fly(card, target.key, Attempt(), roller)


def fire_everything(
    fight: Dogfight, ship: Ship, aggression: dict[Seat, int], roller: Roller
) -> None:
    """Fires every weapon in full bursts, with two aggression dice on each while they last."""
    target = _weakest(fight.threats(ship)[:TRACKED])
    for seat in ship.seats:
        for weapon in ship.frame.weapons:
            rounds = min(most_rounds(weapon), ship.hull.rounds(weapon))
            able = not (ship.hull.disabled_by(weapon.id) or ship.handling.holds_fire)
            if seat.has(weapon.id) and rounds and able:
                attempt = Attempt(psyche_dice=min(2, aggression[seat]))
                aggression[seat] -= attempt.psyche_dice
                Post(ship, seat, fight).fire(weapon, target.key, rounds, attempt, roller)


def _weakest(foes: list[Craft]) -> Craft:
    return min(foes, key=lambda foe: foe.structure)


def _shots(ship: Ship, seat: Seat, target: Craft | None = None) -> list[Shot]:
    aim = ship.placed(seat).get(f"aim:{target.key}", 0) if target else MOST_AIM
    shots = []
    for weapon in ship.frame.weapons:
        if seat.has(weapon.id) and ship.hull.rounds(weapon):
            skill = ship.book.skills[GUNNERY[weapon.kind]]
            dice = seat.sheet.skill(skill.id).value + most_rounds(weapon)
            shots.append(Shot(seat.sheet.stat(skill.stat).value, dice, aim, weapon.value))
    return shots


def _attacks(foe: Craft) -> list[Shot]:
    if isinstance(foe, Ship):
        return [shot for seat in foe.seats for shot in _shots(foe, seat)]
    assert isinstance(foe, Bogie)
    dice = foe.pilot.gunnery + min(BLOCK, foe.pilot.burst)
    return [Shot(foe.pilot.stat, dice, foe.aim, weapon.value) for weapon in foe.frame.weapons]


def _damage(shot: Shot, to_hit: int, handling: Handling, cover: int) -> float:
    difficulty = within_range(to_hit + handling.to_hit - shot.aim)
    dice = max(0, shot.dice + handling.attack_dice)
    left, critical = _net_hits(shot.stat, dice, difficulty, cover, handling.critical_on)
    return left * (shot.value + handling.value) + critical * CRITICAL_WORTH


@cache
def _net_hits(stat: int, dice: int, difficulty: int, cover: int, crit: int) -> tuple[float, float]:
    """The successes expected to be left after armor, and the chance of a critical."""
    attack = odds(skill_pool(stat=stat, ranks=dice, difficulty=difficulty))
    armor = odds([Die("skill", ARMOR)] * cover)
    cases = [(a - b, float(p * q)) for a, p in enumerate(attack) for b, q in enumerate(armor[:a])]
    return sum(left * p for left, p in cases), sum(p for left, p in cases if left >= crit)


@cache
def _chance(stat: int, dice: int, difficulty: int) -> float:
    return 1 - float(pool_odds(skill_pool(stat=stat, ranks=dice, difficulty=difficulty))[0])
