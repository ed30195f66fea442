"""The steps that take a round from its lock to the next round."""

from enum import StrEnum

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.conditions import round_ends
from rsecampaign.rules.dice import Roller
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.fights import (
    AT_CLOSE_QUARTERS,
    Deed,
    Move,
    rounds_to_live,
    tier_name,
)
from rsecampaign.rules.rocketship.rolls import Attempt
from sheets.conditions import let_pass

from ..models.fights import Turn
from . import acting, hits, moves
from .declaring import declare_for_extras
from .fight_log import FightLog, names
from .lineup import Combatant, Lineup

MOVED_ON = "The fight has moved on since that button was drawn. Nothing was done."


class Step(StrEnum):
    LOCK = "lock"
    ROLL_EXTRAS = "extras"
    ROLL_EVERYONE = "everyone"
    APPLY = "apply"


def step(tap: Tap, lineup: Lineup, which: Step, *, moment: str, roller: Roller) -> None:
    if moment != lineup.moment or (which == Step.LOCK) != lineup.declaring:
        raise Refusal(MOVED_ON)
    log = FightLog(tap, crowded=True)
    if which == Step.LOCK:
        log.say(f"Round {lineup.fight.round} is locked")
        _advance(log, lineup)
    elif which == Step.APPLY:
        _close_tier(log, lineup, roller)
        _advance(log, lineup)
    else:
        everyone = which == Step.ROLL_EVERYONE
        _roll(log, lineup, [one for one in lineup.up_next if everyone or not one.hero], roller)
    log.log(Kind.FIGHT, lineup.rows)


def advance(tap: Tap, lineup: Lineup, roller: Roller) -> None:
    """Takes every step that leaves nobody a choice, each as an entry of its own."""
    while tap.advancing and not lineup.declaring:
        idle = [one for one in lineup.up_next if _needs_no_choice(lineup, one)]
        if not idle and (awaited(lineup) or hits.open_choices(lineup)):
            return
        tap.next_entry()
        log = FightLog(tap, crowded=True)
        if idle:
            _roll(log, lineup, idle, roller)
        else:
            _close_tier(log, lineup, roller)
            _advance(log, lineup)
        log.log(Kind.FIGHT, lineup.rows)


def _needs_no_choice(lineup: Lineup, one: Combatant) -> bool:
    move = moves.intended(lineup, one) if one.hero else default_move(lineup, one)
    return bool(move and one.row.turn != Turn.RUNG and not (one.hero and move.is_rolled))


def awaited(lineup: Lineup) -> list[Combatant]:
    """The heroes of the acting tier who have something to decide."""

    def decides(one: Combatant) -> bool:
        if one.row.turn == Turn.RUNG:
            return bool(acting.psi_roll_of(one))
        return not lineup.decided or bool(moves.intended(lineup, one))

    return [one for one in lineup.up_next if one.hero and decides(one)]


def default_move(lineup: Lineup, one: Combatant) -> Move | None:
    """The move that the referee's button makes for `one`. It suggests none for a half action."""
    if one.row.turn == Turn.RUNG:
        return None
    if one.hero and one.move:
        return moves.intended(lineup, one)
    return moves.intended(lineup, one) or (
        None if one.on_half_action else moves.suggested(lineup, one)
    )


def _roll(log: FightLog, lineup: Lineup, some: list[Combatant], roller: Roller) -> None:
    for one in some:
        if move := default_move(lineup, one):
            chosen = Attempt()
            if one.hero and move.is_rolled:
                # A die that an ally has paid for is used, but none of their own is spent.
                roll = moves.roll_of(one, move, lineup.get(move.target))
                chosen = Attempt(gift=bool(roll.gift_on_offer))
            acting.act(log, lineup, one, move, dice=roller, roller=roller, chosen=chosen)
            if acting.psi_roll_of(one):
                acting.choose_rung(log, lineup, one)
    if not log.tap.has_changes:
        raise Refusal("Everyone there has already rolled.")


def _close_tier(log: FightLog, lineup: Lineup, roller: Roller) -> None:
    tap, tier = log.tap, lineup.fight.tier or 0
    for one in lineup.up_next:
        if acting.psi_roll_of(one):
            acting.choose_rung(log, lineup, one)
    if skipped := [one for one in lineup.up_next if one.row.turn == Turn.WAITING]:
        log.say("Skipped: ", *names(skipped))
    hits.apply_all(log, lineup, roller)
    for one in lineup.everyone:
        if one.tier < tier:
            continue
        if one.row.turn == Turn.DONE and one.tier == tier and one.move:
            tap.change(one.row, in_cover=_in_cover_after(one, one.move))
        tap.change(one.row, turn=Turn.DONE, move=one.row.move if one.has_acted else None)
    _update_dying(tap, lineup)


def _in_cover_after(one: Combatant, move: Move) -> bool:
    """Whether `one` is in cover after this move. An unarmed or melee attack ends cover."""
    if move.deed != Deed.ATTACK:
        return one.row.in_cover or move.deed == Deed.COVER
    if one.hero and move.using not in one.items:
        return one.row.in_cover
    tag = moves.roll_of(one, move, None).action.tag if one.hero else moves.attack_of(one, move).tag
    return one.row.in_cover and tag not in AT_CLOSE_QUARTERS


def next_tier(lineup: Lineup, among: list[Combatant]) -> int | None:
    """The next tier to act, if any. Once one side is down, attacks no longer count."""

    def still_acts(one: Combatant) -> bool:
        return not lineup.decided or bool(one.move and one.move.deed != Deed.ATTACK)

    return max((one.tier for one in among if one.yet_to_act and still_acts(one)), default=None)


def _advance(log: FightLog, lineup: Lineup) -> None:
    declare_for_extras(log.tap, lineup)
    tier = next_tier(lineup, lineup.everyone)
    if tier is None:
        _next_round(log, lineup)
    else:
        log.tap.change(lineup.fight, tier=tier)
        log.say(f"{tier_name(tier)} acts: ", *names(lineup.up_next))


def _next_round(log: FightLog, lineup: Lineup) -> None:
    tap, fight = log.tap, lineup.fight
    _update_dying(tap, lineup)
    lasting = [one for one in lineup.everyone if time_left(one)]
    tap.change(fight, round=fight.round + 1, tier=None, surprise="")
    let_pass(tap, [one.bearer for one in lineup.everyone if one.hero or one.standing], round_ends)
    for one in lineup.everyone:
        fought = one.move and one.move.deed in (Deed.ATTACK, Deed.PSI)
        last_move = one.row.move if fought else one.row.last_move
        tap.change(one.row, move=None, last_move=last_move, edge=0, turn=Turn.WAITING)
        if one.hero and not one.row.has_left:
            tap.change(one.hero, round_uses=[])
        if one.standing and one.row.wakes_in == fight.round:
            log.say(one, " is back in the fight")
        if one in lasting and not time_left(one):
            log.say(one, " has run out of time")
    declare_for_extras(tap, lineup)
    log.say(lineup.verdict if lineup.decided else f"Round {fight.round}: declare")


def _update_dying(tap: Tap, lineup: Lineup) -> None:
    for one in lineup.everyone:
        dying = one.hero and one.health.state == "dying"
        since = one.row.dying_since or lineup.fight.round
        tap.change(one.row, dying_since=since if dying else None)


def time_left(one: Combatant) -> int | None:
    """The rounds that a dying hero has left, or None for anyone else."""
    if not (one.hero and one.present and one.health.state == "dying"):
        return None
    now, toughness = one.fight.round, one.hero.sheet.stats["toughness"]
    return rounds_to_live(toughness, since=one.row.dying_since or now, now=now)
