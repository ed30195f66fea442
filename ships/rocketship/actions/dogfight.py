"""The referee's side of a dogfight."""

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Report, Roller
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships import turns
from rsecampaign.rules.rocketship.ships.craft import Bogie
from rsecampaign.rules.rocketship.ships.dogfight import AIRS, CREW, INCOMING, Dogfight, fly_card
from rsecampaign.rules.rocketship.ships.packets import BogieTemplate, Packet
from rsecampaign.rules.words import count, listed
from sheets.rocketship.models.heroes import health_columns

from ..aboard import Aboard
from ..fleet import Fleet


def scramble(tap: Tap, fleet: Fleet, *, aboard: Aboard) -> None:
    """Start a dogfight with this ship, or bring it into the one under way."""
    starting = not fleet.fight
    fight = fleet.fight or fleet.begin_fight(tap)
    returning = aboard.last_fight is fight
    fight.join(aboard.ship, tap.forbid)
    aboard.last_fight, where = fight, aboard.where
    where.upkeep_due += 0 if returning else 1
    if where.berth in ("port", "landed"):
        where.berth, where.repairs = "orbit", 0
    verb = "scrambles for a dogfight" if starting else "joins the dogfight"
    _log(tap, fleet, fight, f"{aboard.name} {verb}, at velocity {aboard.ship.hull.velocity}")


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
        opening, report = f"Turn {turn} ends", turns.end_turn(fight, roller)
        heroes = {place.seat: place.hero for aboard in fleet.ships for place in aboard.places}
        for seat, life in report.wounds:
            if hero := heroes[seat]:
                tap.change(hero, **health_columns(hero.health.hurt(life)))
    _log(tap, fleet, fight, report.told(opening), report)


def withdraw(tap: Tap, fleet: Fleet, *, key: str) -> None:
    fight = fleet.open_fight
    craft = fight.find(key)
    fight.withdraw(craft)
    text = f"{craft.name} leaves the dogfight"
    if not fight.flying(hostile=False):
        turns.finish(fight)
        text += ", which is over"
    _log(tap, fleet, fight, text)


def finish(tap: Tap, fleet: Fleet) -> None:
    fight = fleet.open_fight
    turns.finish(fight)
    _log(tap, fleet, fight, "The dogfight is over")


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
    bogie.damage, bogie.armor_used = frame.structure - structure, frame.armor - armor
    bogie.shot_away = min(bogie.shot_away, bogie.damage)
    fleet.save(tap)
    if tap.has_changes:
        text = f"{bogie.name} is marked: structure {structure}, armor {armor}"
        tap.log(Kind.RULING, text, seen_by=SeenBy.REFEREES)


def _log(tap: Tap, fleet: Fleet, fight: Dogfight, text: str, report: Report | None = None) -> None:
    fleet.save(tap)
    tap.log(Kind.FIGHT, text, about=fleet.rows_in(fight), rolls=report.rolls if report else ())
