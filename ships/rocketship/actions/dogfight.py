"""The referee's side of a dogfight."""

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.conditions import round_ends
from rsecampaign.rules.dice import Report, Roller
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships import turns
from rsecampaign.rules.rocketship.ships.craft import Bogie
from rsecampaign.rules.rocketship.ships.dogfight import (
    AIRS,
    CLOSING,
    CREW,
    INCOMING,
    Dogfight,
    fly_card,
)
from rsecampaign.rules.rocketship.ships.packets import BogieTemplate, Packet
from rsecampaign.rules.rocketship.ships.voyage import GROUNDED
from rsecampaign.rules.words import count, fold, listed
from sheets.conditions import let_pass
from sheets.rocketship.models.heroes import health_columns

from ..aboard import Aboard, Place
from ..fleet import Fleet


def scramble(tap: Tap, fleet: Fleet, *, aboard: Aboard) -> None:
    """Start a dogfight with this ship, or bring it into the one under way."""
    verb = "joins the dogfight" if fleet.fight else "scrambles for a dogfight"
    fight = _join(tap, fleet, aboard)
    _log(tap, fleet, fight, f"{aboard.name} {verb}, at velocity {aboard.ship.hull.velocity}")


def start(
    tap: Tap, fleet: Fleet, *, ships: list[Aboard], bogies: list[BogieTemplate], roller: Roller
) -> None:
    """Start a dogfight with both sides in it."""
    if fleet.fight:
        raise Refusal("A dogfight is already on. Add to it, or end it first.")
    if not ships:
        raise Refusal("Choose a ship to scramble.")
    for aboard in ships:
        fight = _join(tap, fleet, aboard)
    report = Report()
    for template in bogies:
        arrival = fight.add_bogie(template, None, roller)
        report.events += arrival.events
        report.rolls += arrival.rolls
    sides = (listed(craft.name for craft in side) for side in (fight.ships, fight.bogies))
    _log(tap, fleet, fight, report.told(f"A dogfight! {' against '.join(sides)}"), report)


def _join(tap: Tap, fleet: Fleet, aboard: Aboard) -> Dogfight:
    fight = fleet.fight or fleet.begin_fight(tap)
    returning = aboard.last_fight is fight
    fight.join(aboard.ship, tap.forbid)
    aboard.last_fight, where = fight, aboard.where
    where.upkeep_due += 0 if returning else 1
    if where.berth in GROUNDED:
        where.berth, where.repairs = "orbit", 0
    return fight


def add_bogie(
    tap: Tap, fleet: Fleet, *, template: BogieTemplate, packet: Packet | None, roller: Roller
) -> None:
    fight = fleet.open_fight
    report = fight.add_bogie(template, packet, roller)
    fleet.save(tap)
    tap.log(
        Kind.FIGHT, report.told(f"Bogie! {fight.bogies[-1].name} closes in"), rolls=report.rolls
    )


def set_air(tap: Tap, fleet: Fleet, *, air: str) -> None:
    fight = fleet.open_fight
    if air != fight.air:
        fight.air = air
        dice = count(AIRS[air], "atmo die", "atmo dice") if AIRS[air] else "no atmo dice"
        setting = {"turbulent": "turbulent air", "exotic": "an exotic atmosphere"}.get(air, air)
        _log(tap, fleet, fight, f"The dogfight is now in {setting}, which takes {dice}")


def step(
    tap: Tap, fleet: Fleet, *, turn: int, phase: str, force: bool = False, roller: Roller
) -> None:
    """Runs the turn's next step. `turn` and `phase` are as seen, so a second press is refused."""
    fight = fleet.open_fight
    if (turn, phase) != (fight.turn, fight.phase):
        raise Refusal("The turn has already moved on.")
    report: Report
    if phase == CREW:
        if not fight.bogies:
            raise Refusal("Add a bogie first.")
        if fight.awaited and not force:
            tap.forbid(f"Still waiting for {listed(fight.awaited)}.")
        opening, report = "The enemy fires", turns.roll_enemies(fight, roller)
    elif phase == INCOMING:
        opening, report = "The hits land", turns.land_hits(fight, roller)
    else:
        # First, since the bogies roll for the next turn as this one ends.
        bogies = [fleet.bearer_of(bogie) for bogie in fight.bogies if bogie.flying]
        let_pass(tap, [*fleet.bearers_in(fight), *bogies], round_ends)
        opening, report = f"Turn {turn} ends", turns.end_turn(fight, roller)
        _wound(tap, fleet, report)
    if fight.phase in (INCOMING, CLOSING):
        for aboard in fleet.engaged_in(fight):
            for place in aboard.places:
                place.seat.ready = not (place.hero and aboard.choices(place).any_left)
    _log(tap, fleet, fight, report.told(opening), report)


def advance(tap: Tap, fleet: Fleet, roller: Roller) -> None:
    """Takes every step of this turn that leaves nobody a choice, each as an entry of its own."""
    turn = fleet.fight and fleet.fight.turn
    while tap.advancing and (fight := fleet.fight) and fight.turn == turn and fight.bogies:
        if awaited(fleet):
            return
        tap.next_entry()
        step(tap, fleet, turn=fight.turn, phase=fight.phase, force=True, roller=roller)


def awaited(fleet: Fleet) -> list[tuple[Aboard, Place]]:
    """The seats that the turn waits for. After the enemy rolls, only those with a choice."""
    fight = fleet.open_fight
    return [
        (aboard, place)
        for aboard in fleet.engaged_in(fight)
        for place in (aboard.places if aboard.ship.flying else ())
        if place.hero and not place.seat.ready
        if fight.phase == CREW or aboard.choices(place).any_left
    ]


def _wound(tap: Tap, fleet: Fleet, report: turns.Ending) -> None:
    heroes = {place.seat: place.hero for aboard in fleet.ships for place in aboard.places}
    for seat, life in report.wounds:
        if hero := heroes[seat]:
            tap.change(hero, **health_columns(hero.health.hurt(life)))


def withdraw(tap: Tap, fleet: Fleet, *, key: str, roller: Roller) -> None:
    fight, report = fleet.open_fight, turns.Ending()
    craft = fight.find(key)
    if craft.out:
        raise Refusal(f"{craft.name} has already left the dogfight.")
    dropped = (
        count(n, "hit") if (n := sum(key in (h.attacker, h.target) for h in fight.hits)) else ""
    )
    tap.confirm(
        f"Withdraw {craft.name}?", *([f"That drops {dropped} in the air."] if dropped else [])
    )
    turns.abandon_if_wrecked(craft, roller, report)
    craft.out = False
    fight.withdraw(craft)
    text = f"{craft.name} leaves the dogfight"
    if not fight.flying(hostile=False):
        turns.conclude(fight, roller, report)
        text += ", which is over"
    _wound(tap, fleet, report)
    _log(tap, fleet, fight, report.told(f"{text}, dropping {dropped}" if dropped else text), report)


def finish(tap: Tap, fleet: Fleet, roller: Roller) -> None:
    fight = fleet.open_fight
    wrecks = [ship for ship in fight.ships if not (ship.structure or ship.out)]
    facts = [f"The crew of {ship.name} will bail out." for ship in wrecks]
    facts += [f"{count(len(fight.hits), 'hit')} in the air will land first."] if fight.hits else []
    facts += ["Both sides are still flying."] if fight.flying(hostile=True) and not wrecks else []
    tap.confirm("End the dogfight?", *facts)
    report = turns.Ending()
    turns.conclude(fight, roller, report)
    _wound(tap, fleet, report)
    _log(tap, fleet, fight, report.told("The dogfight is over"), report)


def rename_bogie(tap: Tap, fleet: Fleet, *, bogie: Bogie, name: str) -> None:
    if name != bogie.name:
        if any(
            craft is not bogie and fold(craft.name) == fold(name)
            for craft in fleet.open_fight.craft
        ):
            raise Refusal(f"Something in this dogfight is already called {name}.")
        was, bogie.name = bogie.name, name
        fleet.log(tap, Kind.RULING, f"{was} is now called {name}", ())


def direct_bogie(
    tap: Tap, fleet: Fleet, *, bogie: Bogie, target: str, card_id: str, roller: Roller
) -> None:
    fight, report = fleet.open_fight, Report()
    if target and target != bogie.target:
        if (quarry := fight.find(target)).hostile or not quarry.flying:
            raise Refusal(f"{quarry.name} is not a target.")
        bogie.target = bogie.turn.card_target = target
        report.events.append(f"It goes after {quarry.name}")
    if card_id and card_id != bogie.turn.card:
        card = fleet.book.maneuvers.find(card_id)
        if card.id == bogie.last_card:
            tap.forbid("A bogie does not fly the same card twice running.")
        if fight.phase != CREW:
            tap.forbid("The enemy has rolled. That must wait for the next turn.")
        fly_card(bogie, card, roller, report)
    if report.events:
        _log(tap, fleet, fight, report.told(f"{bogie.name} changes tack"), report)


def mark_bogie(tap: Tap, fleet: Fleet, *, bogie: Bogie, structure: int, armor: int) -> None:
    """Sets a bogie's structure and armor by hand. At 0 it is beaten, and can be salvaged."""
    frame = bogie.frame
    if structure > frame.structure or armor > frame.armor:
        raise Refusal(
            f"{bogie.name} has {frame.structure} structure and {frame.armor} armor at most."
        )
    if structure < bogie.structure:
        bogie.batter(bogie.structure - structure)
    else:
        bogie.correct(structure - bogie.structure)
    bogie.armor_used = frame.armor - armor
    fleet.save(tap)
    if tap.has_changes:
        text = f"{bogie.name} is marked: structure {structure}, armor {armor}"
        tap.log(Kind.RULING, text, seen_by=SeenBy.REFEREES)


def _log(tap: Tap, fleet: Fleet, fight: Dogfight, text: str, report: Report | None = None) -> None:
    # Saved first, so that a station whose row is new counts among the rows read.
    fleet.save(tap)
    ships, rolls = fleet.engaged_in(fight), report.rolls if report else ()
    fleet.log(tap, Kind.FIGHT, text, ships, about=fleet.rows_in(fight), rolls=rolls)
