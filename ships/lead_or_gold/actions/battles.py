"""Battles: starting and ending one, and each ship's turn."""

from collections.abc import Sequence
from dataclasses import replace

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.conditions import fight_ends, round_ends
from rsecampaign.rules.dice import Roller
from rsecampaign.rules.lead_or_gold.order import Order, Quickness, line_up
from rsecampaign.rules.lead_or_gold.ships import REDUCED, SPEED
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import count, listed, sentences
from sheets.conditions import Bearer, let_pass
from sheets.lead_or_gold.actions.turns import confirm_dropping, next_scene
from sheets.lead_or_gold.models import Fighter
from sheets.models import Character

from ..fleet import Deck, Fleet, fleet_of
from ..models import Battle, Berth


def running(fleet: Fleet) -> Battle:
    if not fleet.battle:
        raise Refusal("There is no battle on.")
    return fleet.battle


def _initiative(deck: Deck, *, reduced: bool) -> int:
    hull = replace(deck.hull, scale=REDUCED if reduced else 1)
    return hull.pool(SPEED, deck.pilot_rank).dice


def _check_scale(decks: Sequence[Deck], *, reduced: bool) -> None:
    for deck in decks:
        if reduced and not deck.design.capital:
            raise Refusal(
                f"The reduced scale is for capital ships alone, and {deck.name} is not one."
            )


def start(tap: Tap, fleet: Fleet, *, decks: Sequence[Deck], reduced: bool, roller: Roller) -> None:
    if fleet.battle:
        raise Refusal("A battle is already on.")
    speeds = {deck.pk: _initiative(deck, reduced=reduced) for deck in decks}
    if len(speeds) < 2:
        raise Refusal("A battle takes at least two ships. Choose them, or build an enemy.")
    _check_scale(decks, reduced=reduced)
    line = line_up({who: Quickness(speed, speed) for who, speed in speeds.items()}, roller)
    battle = Battle(campaign=tap.campaign, reduced=reduced, **Battle.columns(Order(line)))
    fleet.battle = tap.create(battle)
    next_scene(tap, fleet.roster)
    names = ", ".join(fleet.find(who).name for who in line)
    scale = " at the reduced scale" if reduced else ""
    opening = f"A battle begins{scale}, in this order: {names}"
    tap.log(Kind.FIGHT, sentences(opening, end_turn(tap, fleet)))


def join(tap: Tap, fleet: Fleet, *, deck: Deck) -> None:
    battle = running(fleet)
    if deck.battle:
        raise Refusal(f"{deck.name} is already in the battle.")
    # Damage is kept at full scale, so a battle can go back to it at any time.
    rescaled = battle.reduced and not deck.design.capital
    reduced = battle.reduced and not rescaled
    speeds = {one.pk: _initiative(one, reduced=reduced) for one in fleet.decks}
    tap.change(battle, reduced=reduced, **Battle.columns(battle.order.joined(deck.pk, speeds)))
    text = f"{deck.name} joins the battle{', which returns to full scale' if rescaled else ''}"
    tap.log(Kind.FIGHT, sentences(text, advance_if_done(tap, fleet)))


def _check_settled(deck: Deck) -> None:
    if deck.awaits_a_roll:
        raise Refusal(f"{deck.name} has a roll that is not settled yet. That comes first.")


def end(tap: Tap, fleet: Fleet) -> None:
    battle = running(fleet)
    unsettled = [one for one in fleet.roster.contests if one.is_aboard]
    undecided = [] if verdict(fleet) else ["Both sides are still afloat."]
    dropped = confirm_dropping(tap, "End the battle?", unsettled, *undecided)
    let_pass(tap, _bearers(fleet), fight_ends)
    tap.change(battle, over=True)
    next_scene(tap, fleet.roster)
    tap.log(
        Kind.FIGHT, sentences(f"The battle is over after {count(battle.round, 'round')}", dropped)
    )


def _bearers(fleet: Fleet) -> list[Bearer]:
    """The ships in the battle and their crews, but for any whose rounds a fight is counting."""
    decks = [deck for deck in fleet.decks if deck.battle]
    crews = (one for deck in decks for one in deck.crew if not fleet.roster.fight_of(one))
    return [*(deck.bearer for deck in decks), *(one.bearer for one in crews)]


def _out(fleet: Fleet, battle: Battle) -> set[int]:
    return set(battle.line) - {deck.pk for deck in fleet.decks if not deck.hull.disabled}


def verdict(fleet: Fleet) -> str:
    """Who has won the battle, or "" while it goes on. With only one side in it, all fight all."""
    if not (battle := fleet.battle):
        return ""
    decks = [deck for deck in fleet.decks if deck.pk in battle.line]
    afloat = [deck for deck in decks if not deck.hull.disabled]
    has_sides = len({deck.craft.hostile for deck in decks}) > 1
    if len({deck.craft.hostile if has_sides else deck.pk for deck in afloat}) > 1:
        return ""
    if not afloat:
        return "No ship is left in the battle"
    return f"{listed(deck.name for deck in afloat)} {'have' if afloat[1:] else 'has'} won"


def end_turn(tap: Tap, fleet: Fleet) -> str:
    battle = running(fleet)
    order, paid = battle.order.onward(_out(fleet, battle))
    news = [f"{fleet.find(who).name}'s turn pays for the evasion" for who in paid]
    if won := verdict(fleet):
        news.append(won)
    elif order.current:
        round_ = f"Round {order.round}: " if order.round != battle.round else ""
        news.append(f"{round_}{fleet.find(order.current).name} is up")
    for _ in range(order.rounds_since(battle.round)):
        let_pass(tap, _bearers(fleet), round_ends)
    tap.change(battle, acted=[], fired=[], **Battle.columns(order))
    return sentences(*news)


def advance_if_done(tap: Tap, fleet: Fleet) -> str:
    """Ends the turn of a ship that is out, or whose crew have all acted or can do no more."""
    if not (battle := fleet.battle):
        return ""
    deck = fleet.get(battle.order.current)
    if deck and not deck.hull.disabled:
        # Nameless hands are not waited for, except to fire.
        more = (deck.loaded and deck.idle_hands) or (deck.idle and (deck.loaded or deck.repairable))
        if not battle.acted or deck.awaits_a_roll or more:
            return verdict(fleet)
    return end_turn(tap, fleet)


def pass_turn(tap: Tap, fleet: Fleet, *, deck: Deck, who: Fighter | None = None) -> None:
    """Ends the ship's turn or, given `who`, only that one's part in it."""
    battle = running(fleet)
    if not deck.has_turn:
        raise Refusal(f"It is not {deck.name}'s turn.")
    if who:
        if who not in deck.idle:
            raise Refusal(f"{who.name} has nothing to pass up on {deck.name}.")
        tap.change(battle, acted=[*battle.acted, who.pk])
        tap.log(Kind.FIGHT, sentences(f"{who.name} passes", advance_if_done(tap, fleet)))
        return
    _check_settled(deck)
    tap.log(Kind.FIGHT, sentences(f"{deck.name} ends the turn", end_turn(tap, fleet)))


def leave_play(tap: Tap, character: Character) -> str:
    """Takes a character off their ship, and moves any battle past them."""
    for berth in Berth.objects.filter(fighter__character=character).exclude(craft=None):
        tap.change(berth, craft_id=None, is_pilot=False)
        return advance_if_done(tap, fleet_of(tap.campaign))
    return ""
