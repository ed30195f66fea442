"""Fights: starting and ending one, and taking turns in it."""

from collections.abc import Sequence

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.prompts import fight_under_way
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.conditions import fight_ends, round_ends
from rsecampaign.rules.dice import Roller
from rsecampaign.rules.lead_or_gold.order import Order, Quickness, line_up
from rsecampaign.rules.refusal import Forbid, Refusal
from rsecampaign.rules.words import count, listed, sentences
from sheets.conditions import let_pass

from ..models import Contest, Fight, Fighter, Stage
from ..roster import Roster


def next_scene(tap: Tap, roster: Roster) -> None:
    scene = roster.scene
    if scene.number:
        tap.change(scene, number=scene.number + 1)
    else:
        scene.number = 1
        tap.create(scene)


def new_scene(tap: Tap, roster: Roster) -> None:
    next_scene(tap, roster)
    tap.log(Kind.RULING, "A new scene: healing and repair may be tried again")


def running(roster: Roster) -> Fight:
    if not roster.fight:
        raise Refusal("There is no fight on.")
    return roster.fight


def start(tap: Tap, roster: Roster, *, fighters: Sequence[Fighter], roller: Roller) -> None:
    if roster.fight:
        raise Refusal("A fight is already on.")
    everyone = {one.pk: Quickness(one.standing.speed, one.values.rank) for one in fighters}
    if len(everyone) < 2:
        raise Refusal("A fight takes at least two. Choose who is in it, or bring on a foe.")
    line = line_up(everyone, roller)
    roster.fight = tap.create(Fight(campaign=tap.campaign, **Fight.columns(Order(line))))
    next_scene(tap, roster)
    names = ", ".join(roster.find(who).name for who in line)
    tap.log(Kind.FIGHT, sentences(f"A fight begins, in this order: {names}", end_turn(tap, roster)))


def end(tap: Tap, roster: Roster) -> None:
    fight = running(roster)
    fighters = [one for one in roster.in_play if one.pk in fight.line]
    unsettled = [one for one in roster.contests if one.actor_id in fight.line]
    undecided = [] if verdict(roster) else ["Both sides are still standing."]
    dropped = confirm_dropping(tap, "End the fight?", unsettled, *undecided)
    beaten = [one for one in fighters if not one.character and one.standing.out]
    felled = [one for one in fighters if one.felled and one not in beaten]
    for fighter in fighters:
        tap.change(fighter, felled=False, disarmed=False, dismissed=fighter in beaten)
    let_pass(tap, [one.bearer for one in fighters if one not in beaten], fight_ends)
    tap.change(fight, over=True)
    next_scene(tap, roster)
    rising = f"No longer felled: {listed(one.name for one in felled)}" if felled else ""
    leaving = f"Exit {listed(one.name for one in beaten)}" if beaten else ""
    over = f"The fight is over after {count(fight.round, 'round')}"
    tap.log(Kind.FIGHT, sentences(over, dropped, rising, leaving))


def confirm_dropping(tap: Tap, question: str, unsettled: Sequence[Contest], *facts: str) -> str:
    """Asks a referee before an ending calls off unsettled rolls. Returns words for the log."""
    tap.confirm(question, *facts, *(f"This is called off: {one.text}." for one in unsettled))
    return call_off(tap, unsettled)


def call_off(tap: Tap, unsettled: Sequence[Contest]) -> str:
    """Returns words for the log."""
    for contest in unsettled:
        cancel(tap, contest)
    return sentences(*(f"Called off: {one.text}" for one in unsettled if not one.secret))


def cancel(tap: Tap, contest: Contest) -> None:
    tap.change(contest, stage=Stage.SETTLED, escaped=True, outcome="Nothing comes of it")


def check_no_fight(tap: Tap, change: str) -> None:
    """Leaves a change to the referee while any fight is on."""
    if not tap.member.is_referee and (fight := fight_under_way(tap.campaign)):
        raise Refusal(f"During {fight.name}, only the referee can {change}.")


def enter(tap: Tap, roster: Roster, fighter: Fighter) -> None:
    fight = running(roster)
    if fighter.pk in fight.line:
        raise Refusal(f"{fighter.name} is already in the fight.")
    speeds = {one.pk: one.standing.speed for one in roster.in_play}
    tap.change(fight, **Fight.columns(fight.order.joined(fighter.pk, speeds)))


def join(tap: Tap, roster: Roster, *, fighter: Fighter) -> None:
    enter(tap, roster, fighter)
    tap.log(Kind.FIGHT, sentences(f"{fighter.name} joins the fight", advance_if_done(tap, roster)))


def check_settled(roster: Roster, fighter: Fighter) -> None:
    if roster.open_contest_of(fighter):
        raise Refusal(f"{fighter.name} has a roll that is not settled yet. That comes first.")


def has_turn(roster: Roster, fighter: Fighter | None) -> bool:
    return bool(fighter and roster.fight and roster.fight.order.current == fighter.pk)


def check_turn(forbid: Forbid, roster: Roster, fighter: Fighter) -> None:
    fight = roster.fight_of(fighter)
    if not fight or has_turn(roster, fighter) or (verdict(roster) and not fighter.standing.out):
        return
    if fighter.standing.out or not fight.order.current:
        forbid(f"{fighter.name} is out of the fight.")
    else:
        advice = " Interrupt to act now." if fighter.pk in fight.waiting else ""
        forbid(f"It is {roster.find(fight.order.current).name}'s turn.{advice}")


def spend_action(tap: Tap, fighter: Fighter, *, follows_up: bool = False) -> str:
    """Clears what lasts only until the next action. Returns a sentence if carried dice are lost."""
    lost = fighter.carried and not follows_up
    tap.change(fighter, temporary=0, rallied=0, carried=0, carried_to=0, disarmed=False)
    return "The carried dice are lost" if lost else ""


def _out(roster: Roster, fight: Fight) -> set[int]:
    return set(fight.line) - {one.pk for one in roster.in_play if not one.standing.out}


def verdict(roster: Roster) -> str:
    """Who has won the fight, or "" while it goes on. With only one side in it, all fight all."""
    if not (fight := roster.fight):
        return ""
    everyone = [roster.find(who) for who in fight.line]
    standing = [one for one in everyone if one.in_play and not one.standing.out]
    has_sides = len({bool(one.character) for one in everyone}) > 1
    if len({bool(one.character) if has_sides else one.pk for one in standing}) > 1:
        return ""
    if not standing:
        return "Nobody is left standing"
    return f"{listed(one.name for one in standing)} {'have' if standing[1:] else 'has'} won"


def end_turn(tap: Tap, roster: Roster) -> str:
    fight = running(roster)
    order, paid = fight.order.onward(_out(roster, fight))
    news = [f"{roster.find(who).name}'s turn pays for the dodge" for who in paid]
    for who in paid:
        spend_action(tap, roster.find(who))
    if won := verdict(roster):
        news.append(won)
    elif order.current:
        round_ = f"Round {order.round}: " if order.round != fight.round else ""
        news.append(f"{round_}{roster.find(order.current).name} is up")
    for _ in range(order.rounds_since(fight.round)):
        let_pass(tap, [one.bearer for one in roster.in_play if one.pk in fight.line], round_ends)
    tap.change(fight, **Fight.columns(order))
    return sentences(*news)


def advance_if_done(tap: Tap, roster: Roster) -> str:
    """Ends the turn if its fighter is out or gone. Returns any news for the log."""
    fight = roster.fight
    if fight and fight.order.current in {None, *_out(roster, fight)}:
        return end_turn(tap, roster)
    return verdict(roster)


def _check_own_turn(roster: Roster, fighter: Fighter) -> Fight:
    fight = running(roster)
    if not has_turn(roster, fighter):
        raise Refusal(f"It is not {fighter.name}'s turn.")
    check_settled(roster, fighter)
    return fight


def pass_turn(tap: Tap, roster: Roster, *, fighter: Fighter) -> None:
    _check_own_turn(roster, fighter)
    lost = spend_action(tap, fighter)
    tap.log(Kind.FIGHT, sentences(f"{fighter.name} passes", lost, end_turn(tap, roster)))


def wait(tap: Tap, roster: Roster, *, fighter: Fighter) -> None:
    fight = _check_own_turn(roster, fighter)
    tap.change(fight, **Fight.columns(fight.order.held()))
    tap.log(Kind.FIGHT, sentences(f"{fighter.name} waits", end_turn(tap, roster)), about=[fighter])


def move_on(tap: Tap, roster: Roster) -> None:
    """Skips the turn of someone who retired or was deleted during it."""
    if news := advance_if_done(tap, roster):
        tap.log(Kind.FIGHT, news)
