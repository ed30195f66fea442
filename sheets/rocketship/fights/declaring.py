"""Declaring a move, and bidding edge for it."""

from dataclasses import asdict, replace

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.fights import Deed, Move, check_bid
from rsecampaign.rules.words import count

from ..models.fights import Turn
from . import moves
from .fight_log import FightLog, names
from .lineup import Combatant, Lineup


def may_declare(lineup: Lineup, one: Combatant) -> bool:
    """Whether `one` may declare. After the lock, only if they have no move that is still legal."""
    if not one.yet_to_act or one.row.turn == Turn.RUNG:
        return False
    return lineup.declaring or not moves.intended(lineup, one)


def tidied(one: Combatant, move: Move) -> Move:
    """The move without the choices that belong to other kinds of move."""
    return replace(
        move,
        skill=move.skill if move.deed == Deed.SKILL else "",
        note=move.note if move.deed == Deed.OTHER else "",
        burst=move.burst and moves.can_burst(one, move),
        non_lethal=move.non_lethal and move.deed == Deed.ATTACK,
    )


def identical_extras(lineup: Lineup, one: Combatant) -> list[Combatant]:
    """The other extras on this side with the same figures, who can be given one order."""
    if not one.row.name:
        return []
    return [
        other
        for other in lineup.side_of(one)
        if other is not one and other.yet_to_act and other.row.figures == one.row.figures
    ]


def declare(
    tap: Tap, lineup: Lineup, one: Combatant, move: Move, *, edge: int | None, kin: bool = False
) -> None:
    """Declares a move, with `kin` for identical extras too. With no `edge`, the bid stays."""
    one.check_can_act()
    if not may_declare(lineup, one):
        tap.forbid(f"The round is locked, and {one.public_name} has declared.")
    if not (moves.is_candidate(one, move) and moves.targets(lineup, one, move)):
        raise Refusal(f"{one.public_name} cannot do that now. Choose another move.")
    move = tidied(one, move)
    open_to = moves.target_ids(lineup, one, move)
    if open_to == [None]:
        move = replace(move, target=None)
    if move.target not in open_to:
        raise Refusal("That is no target for this move now. Choose another.")
    if move.deed == Deed.SKILL and move.skill not in moves.skill_names(lineup, one):
        raise Refusal("Choose a skill or a stat to roll.")
    bid = was = one.row.edge
    if lineup.declaring:
        bid = min(bid, moves.most_edge(one, move)) if edge is None else edge
        _check_edge(tap, one, move, bid)
    group = [one, *(identical_extras(lineup, one) if kin else [])]
    for each in group:
        tap.change(each.row, move=asdict(move), edge=bid if lineup.declaring else each.row.edge)
    if tap.has_changes:
        log = FightLog(tap)
        verb = " declare: " if group[1:] else " declares: "
        edged = f", edge {bid}" if bid and lineup.declaring else ""
        log.say(*names(group), verb, *moves.described(lineup, one, move), edged)
        # Bids only rise, so a player may not take one back.
        log.log(Kind.PLAY, final=bid > was)


def raise_bid(tap: Tap, lineup: Lineup, one: Combatant, *, edge: int) -> None:
    one.check_can_act()
    if not lineup.declaring:
        raise Refusal("Too late: the referee has locked the round.")
    if not (move := moves.intended(lineup, one)):
        raise Refusal(f"Declare a move for {one.public_name} first.")
    _check_edge(tap, one, move, edge)
    tap.change(one.row, edge=edge)
    if tap.has_changes:
        log = FightLog(tap)
        log.say(one, f" bids edge {edge}")
        log.log(Kind.PLAY, final=True)


def declare_for_extras(tap: Tap, lineup: Lineup) -> None:
    """Declares a suggested move for each extra without one, so the referee need only correct."""
    for one in lineup.everyone:
        if one.hero or one.move or not one.yet_to_act:
            continue
        if move := moves.suggested(lineup, one):
            edge = min(one.figures.edge, moves.most_edge(one, move)) if lineup.declaring else 0
            tap.change(one.row, move=asdict(move), edge=edge)


def _check_edge(tap: Tap, one: Combatant, move: Move, edge: int) -> None:
    if edge > (most := moves.most_edge(one, move)):
        has = count(most, "white die", "white dice")
        raise Refusal(f"Only white dice can be edged, and that move has {has}.")
    # An extra's bid was made automatically, so the referee may lower it.
    if one.hero:
        check_bid(one.public_name, was=one.row.edge, now=edge, forbid=tap.forbid)
