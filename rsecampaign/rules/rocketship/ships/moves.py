"""What a crew does at its panels during a turn."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ...dice import Die, Roller, ShownRoll, hits, throw
from ...refusal import Forbid, Refusal, strictly
from ...words import count, successes
from ..pack import Equipment
from ..rolls import Action, Attempt, Dice, Roll
from .craft import Craft, Ship
from .dogfight import CREW, INCOMING, TRACKED, Dogfight, Hit
from .maneuvers import Maneuver
from .packets import Weapon
from .seats import SKILL_OF, Seat

MOST_AIM = 3
BLOCK = 3
VETERAN_LEVEL = 7
USUAL = 4
COUNTERMEASURE = 3
GUNNERY = {"gun": "gunnery-auto", "missile": "gunnery-missiles"}
NO_FIGHT = "There is no dogfight. The referee starts one."


def within_range(difficulty: int) -> int:
    return min(6, max(2, difficulty))


@dataclass(frozen=True)
class Post:
    """One seat of one ship, and the dogfight that the ship is in, if any."""

    ship: Ship
    seat: Seat
    fight: Dogfight | None = None
    forbid: Forbid = strictly

    @property
    def engaged(self) -> Dogfight:
        if self.fight and not self.ship.structure:
            raise Refusal(f"{self.ship.name} is a wreck.")
        if not self.fight or not self.ship.flying:
            raise Refusal(NO_FIGHT)
        return self.fight

    def on(self, place: str) -> int:
        return self.ship.placed(self.seat).get(place, 0)

    def place(self, place: str) -> None:
        ship, seat, fight = self.ship, self.seat, self.fight
        kind, _, foe = place.partition(":")
        if kind in SKILL_OF or kind in ("velocity", "control"):
            self._check_working(kind, always=True)
        if not ship.is_open(seat, place):
            raise Refusal("There is no such place for a die on this panel now.")
        if not ship.free(seat):
            raise Refusal("Every die is placed. Lift one first.")
        if kind in ("surface", "system") and ship.dice_on(place):
            raise Refusal(f"One die is enough to hold a {kind}.")
        self._check_crew_phase()
        if kind == "aim" and self.on(place) >= MOST_AIM:
            self.forbid(f"A station puts at most {MOST_AIM} aim dice on one bogie.")
        if fight and kind in ("aim", "defense") and not fight.is_tracked(ship, foe):
            veteran = seat is ship.pilot and seat.sheet.level >= VETERAN_LEVEL
            if not (veteran and kind == "defense"):
                self.forbid(
                    f"A ship tracks {TRACKED} bogies. Only a level {VETERAN_LEVEL} pilot "
                    "can place defense dice against another."
                )
        placed = ship.placed(seat)
        seat.dice = placed | {place: placed.get(place, 0) + 1}

    def lift(self, place: str) -> None:
        if not (dice := self.on(place)):
            raise Refusal("There is no die there to lift.")
        self._check_crew_phase()
        if dice <= self.seat.rolled.get(place, 0):
            self.forbid("Those dice have done their work this turn. Move them in the next.")
        standing = self.ship.placed(self.seat) | {place: dice - 1}
        self.seat.dice = {key: number for key, number in standing.items() if number}

    def card_roll(self, card: Maneuver, attempt: Attempt) -> Roll:
        action = self.seat.control_action(self.on("control"))
        return Roll(action, replace(attempt, difficulty=card.control), self.seat.gifts)

    def card_faults(self, card: Maneuver) -> list[str]:
        hull, turn = self.ship.hull, self.ship.turn
        hinders = card.plain.hinders_fire or card.best.hinders_fire
        faults = {
            "A ship flies one card a turn.": turn.card,
            "The maneuver drive has failed.": hull.failed_part("maneuver-drive"),
            f"{card.name} costs {card.cost} velocity, and the ship has {hull.velocity}.": (
                card.cost > hull.velocity
            ),
            f"{card.name} burns {card.fuel} fuel, and the ship has {hull.fuel}.": (
                card.fuel > hull.fuel
            ),
            f"{card.name} spoils the aim, so it must come before the ship fires.": (
                hinders and turn.fired
            ),
        }
        return [fault for fault, so in faults.items() if so]

    def check_fly(self, card: Maneuver, target: str) -> None:
        fight = self.engaged
        if not self.seat.has("maneuver"):
            raise Refusal("Only the pilot flies a card.")
        if card.needs_target:
            self._foe(fight, target)
        self._check_crew_phase()
        self._check_working("maneuver")
        if card not in self.seat.sheet.studies.hand:
            self.forbid(f"{self.seat.name} has not learned {card.name}.")
        for fault in self.card_faults(card):
            self.forbid(fault)

    def fly(self, card: Maneuver, target: str, attempt: Attempt, dice: Dice) -> ShownRoll:
        self.check_fly(card, target)
        ship, outcome = self.ship, self.card_roll(card, attempt).settle(dice)
        ship.hull.velocity = max(0, ship.hull.velocity - card.cost)
        ship.hull.burn(card.fuel)
        ship.turn.card, ship.turn.best = card.id, bool(outcome.successes)
        ship.turn.card_target = target
        self._use("control")
        return ShownRoll(outcome.dice, ship.handling.words, success=ship.turn.best)

    def attack_roll(self, weapon: Weapon, target: Craft, rounds: int, attempt: Attempt) -> Roll:
        handling, sheet = self.ship.handling, self.seat.sheet
        skill = sheet.book.skills[GUNNERY[weapon.kind]]
        mounted = _as_equipment(weapon.name, skill.id, max(1, weapon.value + handling.value))
        extra = rounds + handling.attack_dice
        action = Action(sheet, skill.stat, skill, mounted, station=True, extra_dice=extra)
        difficulty = within_range(target.to_hit + handling.to_hit - self.on(f"aim:{target.key}"))
        return Roll(action, replace(attempt, difficulty=difficulty), self.seat.gifts)

    def check_fire(self, weapon: Weapon, target: str, rounds: int) -> None:
        fight, ship = self.engaged, self.ship
        foe, left = self._foe(fight, target), ship.hull.rounds(weapon)
        if not self.seat.has(weapon.id):
            raise Refusal("That weapon is fired from another station.")
        if not 1 <= rounds <= most_rounds(weapon):
            raise Refusal(f"That fires {count(most_rounds(weapon), 'round')} at most.")
        self._check_crew_phase()
        self._check_working(weapon.id)
        if rounds > left:
            self.forbid(f"{weapon.name}: {count(left, 'round')} left, so {rounds} cannot be fired.")
        if weapon.id in ship.turn.fired:
            self.forbid(f"{weapon.name}: each weapon attacks once a turn.")
        if ship.handling.holds_fire:
            self.forbid("The ship cannot fire during this maneuver.")
        if not fight.is_tracked(ship, target):
            self.forbid(f"A ship tracks {TRACKED} bogies, and {foe.name} is not among them.")

    def fire(
        self, weapon: Weapon, target: str, rounds: int, attempt: Attempt, dice: Dice
    ) -> ShownRoll:
        self.check_fire(weapon, target, rounds)
        fight, ship = self.engaged, self.ship
        plan = self.attack_roll(weapon, fight.find(target), rounds, attempt)
        outcome = plan.settle(dice)
        ship.hull.fire(weapon, rounds)
        ship.turn.fired.append(weapon.id)
        ship.cloaked = False
        self._use(f"aim:{target}")
        if outcome.successes:
            value, missile = plan.action.multiplier(plan.attempt).value, weapon.kind == "missile"
            hit = Hit(ship.key, target, weapon.name, value, outcome.successes, missile)
            fight.hits.append(replace(hit, critical_on=ship.handling.critical_on))
        return ShownRoll(outcome.dice, successes(outcome.successes), success=outcome.successes > 0)

    def work_roll(self, place: str, attempt: Attempt) -> Roll:
        if place not in SKILL_OF or not self.seat.has(place):
            raise Refusal("This panel has no such control to roll.")
        action = self.seat.action(SKILL_OF[place], placed=self.on(place))
        return Roll(action, replace(attempt, difficulty=USUAL), self.seat.gifts)

    def has_worked(self, place: str) -> bool:
        return f"{self.seat.station.id}/{place}" in self.ship.turn.worked

    def check_work(self, place: str) -> None:
        if self.engaged.phase != CREW and place != "engineering":
            self._check_crew_phase()
        self._check_working(place)
        if not self.on(place):
            self.forbid("Place a die there first.")
        if self.has_worked(place):
            self.forbid("That is rolled once a turn.")
        if place == "cloak" and self.ship.turn.fired:
            self.forbid("A ship cannot cloak in a turn in which it has fired.")

    def work(self, place: str, attempt: Attempt, dice: Dice) -> ShownRoll:
        """Roll sensors, shields, the cloak, communications or engineering, for this turn."""
        ship, plan = self.ship, self.work_roll(place, attempt)
        self.check_work(place)
        outcome = plan.settle(dice)
        ship.turn.worked[f"{self.seat.station.id}/{place}"] = outcome.successes
        ship.cloaked |= place == "cloak" and outcome.successes > 0
        self._use(place)
        return ShownRoll(outcome.dice, successes(outcome.successes), success=outcome.successes > 0)

    def decoy(self, hit_number: int, roller: Roller) -> ShownRoll:
        """Fire one countermeasure at an incoming missile."""
        fight, hull, station = self.engaged, self.ship.hull, self.seat.station
        hit = fight.hits[hit_number] if 0 <= hit_number < len(fight.hits) else None
        if fight.phase != INCOMING or not hit or hit.target != self.ship.key or not hit.live:
            raise Refusal("That is no longer incoming.")
        if not hull.charges(station):
            raise Refusal("This station has no countermeasures left.")
        self._check_working("countermeasures")
        if not hit.missile:
            self.forbid("Countermeasures work only against missiles and rockets.")
        dice = throw([Die("skill", COUNTERMEASURE)], roller)
        hull.charges_used[station.id] = hull.charges_used.get(station.id, 0) + 1
        hit.decoyed += hits(dice)
        verdict = "One success cancelled" if hits(dice) else "It is not fooled"
        return ShownRoll(dice, f"{verdict}: {hit.live} left", success=bool(hits(dice)))

    def _foe(self, fight: Dogfight, key: str) -> Craft:
        foe = fight.find(key)
        if foe.hostile == self.ship.hostile or not foe.flying:
            raise Refusal(f"{foe.name} is not a target.")
        return foe

    def _use(self, place: str) -> None:
        if dice := self.on(place):
            self.seat.rolled = self.seat.rolled | {place: dice}

    def _check_crew_phase(self) -> None:
        if self.fight and self.ship.flying and self.fight.phase != CREW:
            self.forbid("The enemy has rolled. That must wait for the next turn.")

    def _check_working(self, control_key: str, *, always: bool = False) -> None:
        if self.seat.has(control_key) and self.ship.hull.disabled_by(control_key):
            (strictly if always else self.forbid)("That control is dead: its system is down.")


def most_rounds(weapon: Weapon) -> int:
    return BLOCK if weapon.kind == "gun" else 1


@lru_cache(maxsize=256)
def _as_equipment(name: str, skill: str, value: int) -> Equipment:
    return Equipment(id="ship-weapon", name=name, skill=skill, multiplier=value)
