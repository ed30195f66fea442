"""Carrying out a move. Damage is only proposed, so that all of one tier act at once."""

from collections.abc import Collection
from dataclasses import asdict, replace

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller, ShownRoll, hits, throw
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship import ammo
from rsecampaign.rules.rocketship.fights import (
    BLAST,
    EXPLOSIVE_SKILLS,
    Deed,
    Hit,
    Move,
    wins_contest,
)
from rsecampaign.rules.rocketship.psi import ladder_of
from rsecampaign.rules.rocketship.rolls import PLAIN, Attempt, Dice, Roll
from rsecampaign.rules.words import count, successes

from ..actions import gear, health, psi, rolling
from ..models.fights import Turn
from . import moves
from .fight_log import FightLog, Part, names, text_of
from .lineup import Combatant, Lineup


def move_to_make(
    lineup: Lineup, one: Combatant, target_id: int | None = None, wanted: Move | None = None
) -> Move:
    """The move that `one` makes now, or a refusal. `target_id` replaces a fallen target.

    `wanted` is a move begun on the sheet, which may differ from the one declared.
    """
    one.check_can_act()
    if lineup.declaring:
        if wanted:
            _possible(lineup, one, wanted)
        raise Refusal("Nobody acts until the referee locks the round.")
    if not one.is_up_next:
        raise Refusal(f"Others act before {one.public_name}.")
    move = _in_place_of_declared(lineup, one, wanted) if wanted else moves.intended(lineup, one)
    if not move:
        raise Refusal(f"Declare a move for {one.public_name} first.")
    if target_id in [target.id for target in other_targets(lineup, one, move)]:
        return replace(move, target=target_id)
    return move


def _in_place_of_declared(lineup: Lineup, one: Combatant, wanted: Move) -> Move:
    """`wanted`, aimed as declared. A weapon or talent may change, if it can pay the bid."""
    declared = moves.intended(lineup, one)
    if declared and (declared.deed, declared.skill) != (wanted.deed, wanted.skill):
        told = text_of(moves.described(lineup, one, declared), referee=False)
        raise Refusal(f"The round is locked, and {one.public_name} has declared: {told}.")
    if declared:
        burst, gentle = declared.burst or wanted.burst, declared.non_lethal or wanted.non_lethal
        wanted = replace(declared, using=wanted.using, burst=burst, non_lethal=gentle)
    move = _possible(lineup, one, wanted)
    if declared and move.key != declared.key and moves.most_edge(one, move) < one.row.edge:
        raise Refusal(f"That has too few white dice for the edge of {one.row.edge} that was bid.")
    return move


def _possible(lineup: Lineup, one: Combatant, wanted: Move) -> Move:
    if move := moves.revalidated(lineup, one, wanted):
        return move
    raise Refusal(f"{one.public_name} cannot do that now: it is empty, or has no target.")


def other_targets(lineup: Lineup, one: Combatant, move: Move) -> list[Combatant]:
    """The targets to choose from, if none was declared or the declared one has fallen."""
    open_to = moves.targets(lineup, one, move)
    if one.move and lineup.get(one.move.target) in open_to:
        return []
    return [target for target in open_to if target]


def blast_targets(lineup: Lineup, one: Combatant, move: Move) -> list[Combatant]:
    """The other foes whom a thrown explosive could catch."""
    item = one.items.get(move.using) if move.deed == Deed.ATTACK else None
    if not (item and item.equipment.skill in EXPLOSIVE_SKILLS):
        return []
    return [foe for foe in lineup.foes_of(one) if foe.id != move.target]


def take_turn(
    tap: Tap,
    lineup: Lineup,
    one: Combatant,
    move: Move,
    *,
    dice: Dice,
    roller: Roller,
    chosen: Attempt = PLAIN,
    also: Collection[int] = (),
) -> None:
    """Makes and logs a move. `dice` are the fighter's own, and `roller` is any defender's.

    `also` has the ids of the others who are caught in a blast.
    """
    log, caught = FightLog(tap), [foe for foe in blast_targets(lineup, one, move) if foe.id in also]
    if len(caught) >= BLAST:
        tap.forbid(f"A blast catches {BLAST} at most, counting its target.")
    act(log, lineup, one, move, dice=dice, roller=roller, chosen=chosen)
    if caught:
        one.set_hits(tap, [*one.hits, *(replace(one.hits[-1], target=foe.id) for foe in caught)])
        log.say("The blast also catches ", *names(caught))
    log.log(Kind.ROLL if move.is_rolled else Kind.PLAY)


def pass_turn(tap: Tap, one: Combatant) -> None:
    """Gives up the turn, or the half action that is left of it."""
    one.check_can_act()
    tap.change(one.row, turn=Turn.DONE, move=None)
    log = FightLog(tap)
    log.say(one, " passes")
    log.log(Kind.PLAY)


def act(
    log: FightLog,
    lineup: Lineup,
    one: Combatant,
    move: Move,
    *,
    dice: Dice,
    roller: Roller,
    chosen: Attempt = PLAIN,
) -> None:
    tap, target, turn = log.tap, lineup.get(move.target), Turn.DONE
    if move.is_rolled and one.hero:
        turn = _hero_rolls(log, lineup, one, move, chosen, dice, roller)
    elif move.is_rolled:
        _extra_rolls(log, lineup, one, move, dice, roller)
    elif move.deed == Deed.RELOAD:
        gear.reload(tap, item=one.items[move.using])
        log.repeat()
    elif move.deed == Deed.REMEDY and target and target.hero:
        gear.treat(tap, item=one.items[move.using], patient=target.hero)
        log.repeat()
    else:
        log.say(one, ": ", *moves.described(lineup, one, move))
    tap.change(one.row, turn=turn, move=None if turn == Turn.HALF else asdict(move))


def _hero_rolls(
    log: FightLog,
    lineup: Lineup,
    one: Combatant,
    move: Move,
    chosen: Attempt,
    dice: Dice,
    roller: Roller,
) -> Turn:
    assert one.hero
    tap, hero, target = log.tap, one.hero, lineup.get(move.target)
    roll = moves.roll_of(one, move, target, chosen)
    if move.deed == Deed.PSI and (dropped := psi.drop_waiting(tap, hero)):
        log.say(dropped)
    outcome = roll.settle(dice)
    told = moves.described(lineup, one, replace(move, burst=False))
    log.say(one, ": ", *told, f" ({rolling.pay(tap, hero, roll, dice)})")
    log.show(replace(outcome.shown, caption=hero.name if log.crowded else ""))
    if move.deed == Deed.ATTACK:
        assert target
        item = one.items[move.using]
        tap.change(item, **asdict(ammo.use(item.equipment, item.supply, burst=move.burst)))
        per_success = roll.action.multiplier(roll.attempt).value
        hit = Hit(target.id, outcome.damage or 0, per_success, roll.action.tag, move.non_lethal)
        one.set_hits(tap, [*one.hits, hit])
    elif move.deed == Deed.PSI:
        tap.change(hero, **psi.roll_columns(tap, roll, outcome.successes))
        return Turn.RUNG if outcome.successes else Turn.DONE
    elif move.deed == Deed.FIRST_AID and target and target.hero:
        aid = health.first_aid(tap, healer=hero, patient=target.hero, successes=outcome.successes)
        log.say(aid)
    elif target:
        _contest(log, one, target, move, outcome.successes, chosen.difficulty, roller)
    return Turn.HALF if outcome.half_action else Turn.DONE


def _extra_rolls(
    log: FightLog, lineup: Lineup, one: Combatant, move: Move, dice: Dice, roller: Roller
) -> None:
    target, attack = lineup.get(move.target), moves.attack_of(one, move)
    assert target
    pool = moves.dice_for(one, move, target, one.row.edge)
    if callable(dice):
        pool = throw(pool, dice)
        scored = hits(pool)
    elif isinstance(dice, int) and dice <= len(pool):
        scored = dice
    else:
        raise Refusal(f"Count the successes on {count(len(pool), 'die', 'dice')}.")
    caption = f"{one.true_name}, {attack.name}" if move.deed == Deed.ATTACK else one.true_name
    caption = moves.sway_of(one, move).captioned(caption)
    log.show(ShownRoll(pool, successes(scored), caption, bool(scored)), to_players=False)
    if move.deed == Deed.SKILL:
        log.say(one, ": ", *moves.described(lineup, one, move))
        _contest(log, one, target, move, scored, Attempt.difficulty, roller)
        return
    hit = Hit(target.id, scored * attack.multiplier, attack.multiplier, attack.tag, move.non_lethal)
    one.set_hits(log.tap, [*one.hits, hit])
    if hit.damage:
        kind = " non-lethal" if hit.non_lethal else ""
        log.say(one, " hits ", target, f" for {hit.damage}{kind}")
    else:
        log.say(one, " misses ", target)


def _contest(
    log: FightLog,
    one: Combatant,
    defender: Combatant,
    move: Move,
    scored: int,
    difficulty: int,
    roller: Roller,
) -> None:
    """Rolls the defender's side of an opposed roll, with the same skill. It costs no action."""
    if defender.hero:
        action = moves.skill_action(defender.hero.sheet, move.skill)
        dice = Roll(action, Attempt(difficulty)).throw(roller).dice
    else:
        dice = throw(defender.figures.resisting(difficulty, defender.sway()), roller)
    against = hits(dice)
    shown = ShownRoll(dice, successes(against), f"{defender.true_name} resists", bool(against))
    log.show(shown, to_players=bool(defender.hero))
    log.say(one if wins_contest(scored, against=against) else defender, " wins")


def psi_roll_of(one: Combatant) -> psi.PsiRoll | None:
    """The psi roll made in this turn, unless its rung has been chosen on the sheet."""
    rolled = one.hero and one.row.turn == Turn.RUNG and psi.waiting(one.hero)
    if rolled and one.move and (rolled.talent, rolled.seen_by) == (one.move.using, SeenBy.TABLE):
        return rolled
    return None


def choose_rung(
    log: FightLog,
    lineup: Lineup,
    one: Combatant,
    rung: int | None = None,
    *,
    harmless: bool = False,
) -> None:
    """Applies a psi roll's rung, by default the highest reached. Rung 0 discards the roll."""
    if not (one.hero and one.move and (rolled := psi_roll_of(one))):
        raise Refusal(f"{one.public_name} has no psi roll waiting.")
    tap, target = log.tap, lineup.get(one.move.target)
    ladder = ladder_of(one.hero.sheet, rolled.talent)
    rung = ladder.reach(rolled.successes) if rung is None else rung
    chosen = ladder.settle(rolled.successes, rung)[0] if rung else None
    patient = target.hero if target and chosen and chosen.heals else None
    if patient and not psi.may_receive(tap.campaign, patient, ladder.talent):
        patient = target = None
    psi.choose_rung(tap, hero=one.hero, rung=rung, target=patient, harmless=harmless)
    aimed: list[Part] = [", against ", target] if target and chosen and not patient else []
    log.repeat(*aimed)
    if target and chosen and chosen.damage and not (patient or harmless):
        one.set_hits(tap, [*one.hits, Hit(target.id, max(0, chosen.damage + rolled.bonus))])
    tap.change(one.row, turn=Turn.DONE)
