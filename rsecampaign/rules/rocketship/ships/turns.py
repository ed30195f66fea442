"""The referee's three steps of a turn: the enemy rolls, the hits land, the turn ends."""

from collections import Counter
from dataclasses import dataclass, field
from math import ceil

from ...dice import Die, Report, Roller, ShownRoll, hits, throw
from ...refusal import Refusal
from ...words import count, listed, successes
from ..conditions import sway
from ..pools import skill_pool
from ..rolls import Attempt
from .craft import A_SURFACE, Bogie, Craft, Ship
from .dogfight import CLOSING, CREW, INCOMING, OVER, Dogfight, Hit, reset_turn
from .hull import FIFTHS
from .moves import USUAL, Post, most_rounds, within_range
from .packets import LIFE_SUPPORT
from .seats import Seat

ARMOR = 5
HOLD_TOGETHER = 5


@dataclass
class Ending(Report):
    wounds: list[tuple[Seat, int]] = field(default_factory=list)


def roll_enemies(fight: Dogfight, roller: Roller) -> Report:
    _expect(fight, CREW)
    report = Report()
    for ship in _ships(fight):
        _work(fight, ship, ("sensors", "shields", "cloak", "communications"), roller, report)
    wide = _force_control_rolls(fight, roller, report)
    jammed = _jam(fight)
    fight.hits = [hit for hit in fight.hits if hit.attacker not in wide]
    attackers = [b for b in fight.bogies if b.flying and b.key not in wide and b.target]
    for bogie in attackers:
        _attack(fight, bogie, bogie.aim - jammed[bogie.key], roller, report)
    for ship in _ships(fight):
        incoming = sum(hit.target == ship.key for hit in fight.hits)
        verdict = f"has {count(incoming, 'hit')} incoming" if incoming else "is not hit"
        report.events.append(f"{ship.name} {verdict}")
    fight.phase = INCOMING if fight.hits else CLOSING
    return report


def land_hits(fight: Dogfight, roller: Roller) -> Report:
    _expect(fight, INCOMING)
    report, taken = Report(), Counter[Craft]()
    # They land together, so dice count even against an attacker who is wrecked meanwhile.
    incoming = [(hit, fight.find(hit.target)) for hit in fight.hits]
    defenses = [c.defense_against(hit.attacker) + c.handling.defense_dice for hit, c in incoming]
    screens = {
        (craft.key, place): craft.turn.successes(place)
        for craft in fight.craft
        for place in ("sensors", "shields")
    }
    for (hit, craft), defense in zip(incoming, defenses, strict=True):
        if not craft.out:
            taken[craft] += _land(fight, hit, defense, screens, roller, report)
    for craft, damage in taken.items():
        wrecked = "" if craft.structure else " and is wrecked"
        report.events.append(f"{craft.name} takes {damage or 'no'} damage{wrecked}")
    fight.hits, fight.phase = [], CLOSING
    return report


def end_turn(fight: Dogfight, roller: Roller) -> Ending:
    _expect(fight, CLOSING)
    report = Ending()
    for ship in _ships(fight):
        _work(fight, ship, ("engineering",), roller, report)
        _settle_systems(ship, report)
        _hold_together(ship, roller, report)
        _regain_velocity(ship, roller, report)
    for craft in fight.craft:
        if not craft.out:
            _leave_if_out(craft, roller, report)
        reset_turn(craft)
    if fight.flying(hostile=True) and fight.flying(hostile=False):
        fight.turn, fight.phase = fight.turn + 1, CREW
        report.events.append(f"Turn {fight.turn} begins")
        cards = Report(rolls=report.rolls)
        for bogie in fight.bogies:
            if bogie.flying:
                fight.ready_bogie(bogie, roller, cards)
    else:
        finish(fight)
        report.events.append("The dogfight is over")
    fight.take_bearings()
    return report


def conclude(fight: Dogfight, roller: Roller, report: Ending) -> None:
    """Ends the dogfight at once. Hits in the air land, and the crews of wrecks bail out."""
    if fight.hits:
        fight.phase = INCOMING
        landed = land_hits(fight, roller)
        report.events += landed.events
        report.rolls += landed.rolls
    for ship in fight.ships:
        abandon_if_wrecked(ship, roller, report)
    finish(fight)


def abandon_if_wrecked(craft: Craft, roller: Roller, report: Ending) -> None:
    if not (craft.out or craft.structure):
        _leave_if_out(craft, roller, report)


def finish(fight: Dogfight) -> None:
    fight.phase, fight.hits = OVER, []
    for ship in fight.ships:
        ship.cloaked = False
        reset_turn(ship)
    fight.take_bearings()


def _expect(fight: Dogfight, phase: str) -> None:
    if fight.phase != phase:
        raise Refusal("The turn has already moved on.")


def _ships(fight: Dogfight) -> list[Ship]:
    return [ship for ship in fight.ships if ship.flying]


def _work(
    fight: Dogfight, ship: Ship, places: tuple[str, ...], roller: Roller, report: Report
) -> None:
    """Roll the dice that the crew placed and did not roll themselves, so nobody is waited for."""
    for seat in ship.seats:
        post = Post(ship, seat, fight)
        for place in places:
            idle = (place == "cloak" and ship.turn.fired) or (
                place == "engineering" and not ship.hull.offline
            )
            if place in seat.dice and post.on(place) and not (idle or post.has_worked(place)):
                roll = post.work(place, Attempt(), roller)
                caption = f"{seat.name} works the {place}"
                report.rolls.append(ShownRoll(roll.dice, roll.outcome, caption, roll.success))


def _force_control_rolls(fight: Dogfight, roller: Roller, report: Report) -> set[str]:
    """Rolls the control rolls that cards force. Returns the keys of the craft that fail."""
    wide = set()
    for craft in [craft for craft in fight.craft if craft.flying and craft.handling.force]:
        handling = craft.handling
        victim = next((c for c in fight.craft if c.key == craft.turn.card_target), None)
        if not (victim and victim.flying and handling.force):
            continue
        dice = victim.roll_control(handling.force, roller)
        outcome = "In control"
        if not hits(dice):
            wide.add(victim.key)
            victim.strain(handling.strain)
            cost = f", and it loses {handling.strain} structure" if handling.strain else ""
            outcome = f"Its attacks go wide{cost}"
            report.events.append(f"{victim.name} is outflown")
        caption = f"{craft.name} forces {victim.name} to make control {handling.force}"
        report.rolls.append(ShownRoll(dice, outcome, caption, bool(hits(dice))))
    return wide


def _jam(fight: Dogfight) -> Counter[str]:
    """The aim dice jammed, by bogie. Each success takes one from the attacker with most."""
    jammed = Counter[str]()
    for ship in _ships(fight):
        attackers = [b for b in fight.bogies if b.flying and b.target == ship.key]
        for _ in range(ship.turn.successes("communications") if attackers else 0):
            keenest = max(attackers, key=lambda bogie: bogie.aim - jammed[bogie.key])
            jammed[keenest.key] = min(keenest.aim, jammed[keenest.key] + 1)
    return jammed


def _attack(fight: Dogfight, bogie: Bogie, aim: int, roller: Roller, report: Report) -> None:
    pilot, handling, target = bogie.pilot, bogie.handling, fight.find(bogie.target)
    if handling.holds_fire or not target.flying:
        return
    swayed = sway(bogie.under, "gunnery")
    difficulty = within_range(target.to_hit + handling.to_hit - aim + swayed.shift)
    for weapon in bogie.frame.weapons:
        if not (rounds := min(pilot.burst, most_rounds(weapon), bogie.rounds(weapon))):
            continue
        bogie.rounds_used[weapon.id] = bogie.rounds_used.get(weapon.id, 0) + rounds
        ranks = max(0, pilot.gunnery + rounds + handling.attack_dice + swayed.dice)
        dice = throw(skill_pool(stat=pilot.stat, ranks=ranks, difficulty=difficulty), roller)
        if scored := hits(dice):
            value, missile = max(1, weapon.value + handling.value), weapon.kind == "missile"
            fight.hits.append(
                Hit(
                    bogie.key, target.key, weapon.name, value, scored, missile, handling.critical_on
                )
            )
        caption = f"{bogie.name}, {weapon.name} at {target.name}: difficulty {difficulty}"
        report.rolls.append(
            ShownRoll(dice, successes(scored), swayed.captioned(caption), bool(scored))
        )


def _land(
    fight: Dogfight,
    hit: Hit,
    defense: int,
    screens: dict[tuple[str, str], int],
    roller: Roller,
    report: Report,
) -> int:
    craft, left = fight.find(hit.target), hit.live
    cancelled = {"countermeasures": hit.decoyed}
    hardness = craft.frame.hardness if craft.armor else 0
    dice = throw([Die("skill", ARMOR)] * (hardness + defense), roller) if left else ()
    craft.use_armor_box()
    cancelled["armor and defense"] = min(left, hits(dice))
    left -= cancelled["armor and defense"]
    for place in ("sensors", "shields") if hit.missile else ("shields",):
        cancelled[place] = min(left, screens[craft.key, place])
        screens[craft.key, place] -= cancelled[place]
        left -= cancelled[place]
    damage, critical = left * hit.value, left >= hit.critical_on
    harm = craft.batter(damage) + (craft.critical(roller) if critical else [])
    outcome = f"{left} × {hit.value} = {damage} damage" if left else "No damage"
    outcome += ", a critical" if critical else ""
    if harm and craft.structure:
        outcome += f": {listed(_tallied(harm))}"
    less = "".join(f", less {number} for {why}" for why, number in cancelled.items() if number)
    attacker = fight.find(hit.attacker).name
    caption = f"{attacker}, {hit.weapon} on {craft.name}: {successes(hit.successes)}{less}"
    report.rolls.append(ShownRoll(dice, outcome, caption, success=craft.hostile == bool(left)))
    return damage


def _tallied(harm: list[str]) -> list[str]:
    several = f"{harm.count(A_SURFACE)} surfaces damaged"
    return [several if one == A_SURFACE and n > 1 else one for one, n in Counter(harm).items()]


def _settle_systems(ship: Ship, report: Ending) -> None:
    hull = ship.hull
    offline = [system for system in ship.frame.systems if hull.state(system.id) == "offline"]
    offline.sort(key=lambda system: system.id != LIFE_SUPPORT)
    mended = ship.turn.successes("engineering")
    for system in offline[:mended]:
        hull.set_system(system.id, "")
        report.events.append(f"{system.name} is back on {ship.name}")
    for system in offline[mended:]:
        if _is_neglected(ship, f"system:{system.id}"):
            hull.set_system(system.id, "lost")
            report.events.append(f"{system.name} is lost on {ship.name}, for want of a die")
    if hull.state(LIFE_SUPPORT):
        for seat in ship.seats:
            if seat.occupant and not any(item.airtight for item in seat.sheet.gear):
                report.wounds.append((seat, 1))
                report.events.append(f"{seat.name} loses 1 life for want of air")


def _is_neglected(ship: Ship, place: str) -> bool:
    return place not in ship.turn.fresh and not ship.dice_on(place)


def _hold_together(ship: Ship, roller: Roller, report: Report) -> None:
    loose = any(_is_neglected(ship, f"surface:{n}") for n in ship.hull.damaged_surfaces)
    if not (loose or (ship.atmo and not ship.hull.fuel)):
        return
    dice = ship.roll_control(HOLD_TOGETHER, roller)
    outcome = "It holds together"
    if not hits(dice):
        cost = ceil(ship.frame.structure / FIFTHS)
        ship.strain(cost)
        outcome = f"{cost} structure is torn away"
        report.events.append(f"{ship.name} goes out of control and loses {cost} structure")
    why = "has a damaged surface with no die" if loose else "has no fuel in atmosphere"
    caption = f"{ship.name} {why}: control {HOLD_TOGETHER}"
    report.rolls.append(ShownRoll(dice, outcome, caption, bool(hits(dice))))


def _regain_velocity(ship: Ship, roller: Roller, report: Report) -> None:
    hull, packet = ship.hull, ship.frame
    stalled = not hull.fuel or hull.failed_part("maneuver-drive")
    if stalled or not ship.flying or hull.velocity >= packet.top_velocity:
        return
    dice = throw([Die("skill", USUAL)] * ship.dice_on("velocity"), roller)
    if dice or ship.handling.velocity:
        gained = min(hits(dice), packet.acceleration) + ship.handling.velocity
        hull.velocity = min(packet.top_velocity, hull.velocity + gained)
        caption = f"{ship.name} opens the throttle"
        report.rolls.append(ShownRoll(dice, f"Velocity {hull.velocity}", caption, gained > 0))


def _leave_if_out(craft: Craft, roller: Roller, report: Ending) -> None:
    if craft.structure:
        if craft.handling.breaks_off:
            craft.out = True
            report.events.append(f"{craft.name} breaks off")
        return
    craft.out = True
    for seat in craft.seats if isinstance(craft, Ship) else ():
        if seat.occupant:
            dice = throw([Die("skill", 1)], roller)
            life = dice[0].face or 0
            report.wounds.append((seat, life))
            report.events.append(f"{seat.name} bails out of {craft.name}")
            report.rolls.append(
                ShownRoll(dice, f"{life} life lost", f"{seat.name} bails out", False)
            )
