"""A crew's taps at its panels."""

from contextlib import suppress

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.rolls import Attempt, Dice
from rsecampaign.rules.rocketship.ships import marks
from rsecampaign.rules.rocketship.ships.dogfight import CREW
from rsecampaign.rules.rocketship.ships.maneuvers import Maneuver
from rsecampaign.rules.rocketship.ships.moves import most_rounds
from rsecampaign.rules.rocketship.ships.packets import Control, Weapon
from rsecampaign.rules.words import count, listed
from sheets.rocketship.actions.rolling import pay
from sheets.rocketship.models import Hero

from ..aboard import Aboard, Place
from ..fleet import Fleet, save_station
from ..wording import layout_words, place_name


def move_die(tap: Tap, fleet: Fleet, *, aboard: Aboard, place: Place, on: str, lift: bool) -> None:
    post = aboard.post(place, tap.forbid)
    if lift:
        post.lift(on)
    else:
        post.place(on)
    moved = "lifts a die from" if lift else "places a die on"
    fleet.log(tap, Kind.PANEL, f"{place.seat.name} {moved} {place_name(aboard.ship, on)}", [aboard])


def lay_out(tap: Tap, fleet: Fleet, *, aboard: Aboard, place: Place, afresh: bool) -> None:
    """Places a seat's dice as suggested: the free ones or, `afresh`, all that may still move."""
    if aboard.post(place).engaged.phase != CREW:
        raise Refusal("The enemy has rolled. That must wait for the next turn.")
    choices = aboard.choices(place)
    layout = choices.layout(afresh=True) if afresh else choices.better_layout
    if layout and layout != place.seat.dice:
        place.seat.dice = layout
        text = f"{place.seat.name} sets the dice: {layout_words(aboard.ship, layout)}"
        fleet.log(tap, Kind.PANEL, text, [aboard])


def set_ready(tap: Tap, fleet: Fleet, *, aboard: Aboard, place: Place, ready: bool) -> None:
    fight = aboard.post(place).engaged
    if place.seat.ready != ready:
        place.seat.ready = ready
        fleet.save(tap)
        state = "ready" if ready else "not ready"
        tap.log(Kind.PANEL, f"{place.seat.name} is {state} in turn {fight.turn}")


def fly(
    tap: Tap,
    fleet: Fleet,
    *,
    aboard: Aboard,
    place: Place,
    card: Maneuver,
    target: str,
    attempt: Attempt,
    dice: Dice,
) -> None:
    post = aboard.post(place, tap.forbid)
    plan, shown = post.card_roll(card, attempt), post.fly(card, target, attempt, dice)
    save_station(tap, place.row, last_card=card.id)
    against = f" against {post.engaged.find(target).name}" if card.needs_target else ""
    text = f"{place.seat.name} flies {card.name}{against} ({pay(tap, place.hero, plan, dice)})"
    _log_roll(tap, fleet, aboard, place, text, shown)


def fire(
    tap: Tap,
    fleet: Fleet,
    *,
    aboard: Aboard,
    place: Place,
    weapon: Weapon,
    target: str,
    rounds: int,
    attempt: Attempt,
    dice: Dice,
) -> None:
    post = aboard.post(place, tap.forbid)
    foe = post.engaged.find(target)
    plan = post.attack_roll(weapon, foe, rounds, attempt)
    shown = post.fire(weapon, target, rounds, attempt, dice)
    if most_rounds(weapon) > 1:
        save_station(tap, place.row, last_rounds=rounds)
    how = f"{count(rounds, 'round')}, {pay(tap, place.hero, plan, dice)}"
    text = f"{place.seat.name} fires {weapon.name} at {foe.name} ({how})"
    _log_roll(tap, fleet, aboard, place, text, shown)


def work(
    tap: Tap, fleet: Fleet, *, aboard: Aboard, place: Place, on: str, attempt: Attempt, dice: Dice
) -> None:
    post = aboard.post(place, tap.forbid)
    plan, shown = post.work_roll(on, attempt), post.work(on, attempt, dice)
    text = f"{place.seat.name} works the {on} ({pay(tap, place.hero, plan, dice)})"
    _log_roll(tap, fleet, aboard, place, text, shown)


def decoy(
    tap: Tap, fleet: Fleet, *, aboard: Aboard, place: Place, hit: int, roller: Roller
) -> None:
    post = aboard.post(place, tap.forbid)
    shown, incoming = post.decoy(hit, roller), post.engaged.hits[hit]
    attacker = post.engaged.find(incoming.attacker).name
    text = f"{place.seat.name} fires a countermeasure at the {incoming.weapon} from {attacker}"
    _log_roll(tap, fleet, aboard, place, text, shown)


def _log_roll(
    tap: Tap, fleet: Fleet, aboard: Aboard, place: Place, text: str, shown: ShownRoll
) -> None:
    if tap.advancing and not aboard.choices(place).any_left:
        place.seat.ready = True
    read: list[Undoable] = [place.row] if place.row.pk else []
    about = [*read, fleet.row_of(fleet.open_fight)]
    fleet.log(tap, Kind.ROLL, text, [aboard], about=about, rolls=[shown])


def mark(tap: Tap, fleet: Fleet, *, aboard: Aboard, track: str, change: int) -> None:
    text = marks.mark(aboard.ship, track, change)
    fleet.log(tap, Kind.SHIP, f"{aboard.name}: {text}", [aboard])


def set_state(tap: Tap, fleet: Fleet, *, aboard: Aboard, box: str, state: str) -> None:
    text = marks.set_state(aboard.ship, box, state)
    fleet.save(tap)
    if tap.has_changes:
        fleet.log(tap, Kind.SHIP, f"{aboard.name}: {text}", [aboard])


def try_control(
    tap: Tap, fleet: Fleet, *, aboard: Aboard, place: Place, control: Control, hero: Hero
) -> None:
    """Operates a control that the hero cannot read, and teaches it to them.

    Refusals are suppressed and the effect is not logged, since either would reveal its meaning.
    """
    if f"{place.key}/{control.key}" not in aboard.mysteries_of(hero):
        return
    with suppress(Refusal):
        if control.weapon:
            marks.mark(aboard.ship, f"rounds:{control.weapon}", -1)
        elif control.charges:
            marks.mark(aboard.ship, f"charges:{place.key}", -1)
        else:
            aboard.post(place).place(control.kind)
    fleet.save(tap)
    _learn(tap, aboard, place, [control], hero)
    tap.log(Kind.SHIP, f"{hero.name} tries “{control.lettering}”, and finds out what it does")


def reveal(tap: Tap, *, aboard: Aboard, place: Place, controls: list[Control]) -> None:
    if not place.hero:
        raise Refusal("Nobody is in that seat to be told.")
    hidden = aboard.mysteries_of(place.hero)
    if controls := [one for one in controls if f"{place.key}/{one.key}" in hidden]:
        _learn(tap, aboard, place, controls, place.hero)
        words = listed(f"“{control.lettering}”" for control in controls)
        taught = "" if tap.member.is_referee else f", with help from {tap.member.name}"
        tap.log(Kind.RULING, f"{place.hero.name} makes sense of {words}{taught}")


def _learn(tap: Tap, aboard: Aboard, place: Place, controls: list[Control], hero: Hero) -> None:
    tried, learned = aboard.vessel.tried, [f"{place.key}/{control.key}" for control in controls]
    tap.change(aboard.vessel, tried=tried | {str(hero.pk): tried.get(str(hero.pk), []) + learned})
