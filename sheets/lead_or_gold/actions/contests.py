"""A roll from start to finish: the throw, each side's expending, and the combo."""

from collections.abc import Sequence
from dataclasses import asdict

from django.core.exceptions import PermissionDenied

from rsecampaign.campaigns.models import Kind, Member, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import ShownRoll
from rsecampaign.rules.lead_or_gold.hands import OURS, THEIRS, Throw
from rsecampaign.rules.lead_or_gold.rolls import (
    COMPLEXITIES,
    HIGHLY_COMPLEX,
    SIMPLE,
    Carry,
    let_stand,
    sacrifice,
)
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import listed, sentences, successes
from sheets import calls

from ..deed import Plan, deed_named
from ..deeds import Rally
from ..models import Contest, Fighter, Stage
from ..roster import Roster
from . import turns

STAND, SACRIFICE, ESCAPE = "stand", "sacrifice", "escape"


def roll(
    tap: Tap, roster: Roster, plan: Plan, throw: Throw, *, named: int = 0, called: bool = False
) -> Contest:
    """Rolls a plan. `named` is the dice to rally for at 0 dice. A `called` roll takes no turn."""
    actor = plan.actor
    if actor:
        turns.check_settled(roster, actor)
    if not called:
        plan.deed.check(tap.forbid, roster, plan)
    if named and actor and not called:
        plan = Rally().plan(plan, named)
    elif plan.must_rally and not called:
        raise Refusal(f"{plan.actor_name} has no dice for this. Name a number, and roll for them.")
    ours, theirs = throw.hand(OURS, plan.ours.dice), throw.hand(THEIRS, plan.theirs.dice)
    plan.deed.begin(tap, roster, plan)
    lost = ""
    if actor:
        tap.change(actor, medium=throw.medium)
        if plan.deed.is_action:
            lost = turns.spend_action(tap, actor, follows_up=plan.attempt.follow_up)
    shown = (*ours.shown, *theirs.shown)
    contest = Contest(
        campaign=tap.campaign,
        roller=tap.member,
        seen_by=tap.seen_by,
        deed=plan.deed.name,
        detail=plan.detail
        | {
            "on_turn": not called and turns.has_turn(roster, actor),
            # The log entry by which a call knows this roll.
            "answers": tap.campaign.last_number + 1 if called else None,
        },
        text=_described(plan),
        actor=actor,
        opponent=plan.opponent,
        actor_name=plan.actor_name,
        opponent_name=plan.opponent_name,
        needed=plan.attempt.complexity,
        dice=[asdict(die) | {"hit": die.hit} for die in shown],
        rolled=ours.successes,
        rolled_against=theirs.successes,
    )
    tap.create(contest)
    news = _advance(tap, roster, contest)
    thrown = ShownRoll(shown, score(contest), success=contest.winning)
    tap.log(
        Kind.ROLL, sentences(contest.text, lost, news), rolls=[thrown], about=_subjects(contest)
    )
    return contest


def score(contest: Contest) -> str:
    if not contest.opponent_name:
        return successes(contest.ours)
    return f"{contest.ours} against {contest.theirs}"


def _described(plan: Plan) -> str:
    attempt, notes = plan.attempt, []
    if attempt.complexity != SIMPLE:
        notes.append(COMPLEXITIES[attempt.complexity])
    if attempt.follow_up:
        notes.append("following up")
    if attempt.key and plan.actor and not plan.actor.rallied:
        notes.append(f"{plan.actor.values.find(attempt.key)} as Key")
    if attempt.modifier:
        notes.append(f"{attempt.modifier:+} for the situation")
    return f"{plan.text} ({', '.join(notes)})" if notes else plan.text


def _subjects(contest: Contest) -> list[Contest | Fighter]:
    # A secret roll leaves out its opponent, who would learn of it when their undo was blocked.
    opponent = None if contest.secret else contest.opponent
    return [contest, *filter(None, [contest.actor, opponent])]


def may_combo(contest: Contest) -> bool:
    sighted = contest.actor and contest.seen_by != SeenBy.REFEREES
    return bool(sighted) and deed_named(contest.deed).combos and contest.needed < HIGHLY_COMPLEX


def asked(roster: Roster, contest: Contest) -> list[int]:
    """The ids of the members who are asked to answer. With none, the referees are."""
    if contest.stage != Stage.OPPONENT:
        return [] if contest.roller.left_at else [contest.roller_id]
    # Nobody but the referee knows of a secret roll to answer it.
    defenders = () if contest.secret else deed_named(contest.deed).defenders(roster, contest)
    return [player for one in defenders if one.character for player in one.character.asked]


def awaits(roster: Roster, contest: Contest, member: Member) -> bool:
    return member.pk in ids if (ids := asked(roster, contest)) else member.is_referee


def open_to(roster: Roster, contest: Contest, member: Member) -> bool:
    if contest.answerer:
        return contest.answerer.editable_by(member)
    return member.is_referee or (
        contest.stage == Stage.OPPONENT and member.pk in asked(roster, contest)
    )


def _actor_can_answer(contest: Contest) -> bool:
    """Whether the actor could change the result by expending values."""
    if not contest.actor or contest.seen_by == SeenBy.REFEREES:
        return False
    spare = len(contest.actor.values.ready)
    if not contest.winning:
        return contest.margin + spare >= contest.needed
    # A bare success may yet need defending against the other side's expending.
    wanted = deed_named(contest.deed).graded or may_combo(contest) or contest.opponent
    return bool(spare and wanted)


def opponent_can_answer(roster: Roster, contest: Contest) -> bool:
    if not contest.winning:
        return False
    deed, opponent = deed_named(contest.deed), contest.opponent
    if (escape := deed.escape(roster, contest)) and escape.possible:
        return True
    spare = len(opponent.values.ready) if opponent and not opponent.standing.out else 0
    turns_it = contest.margin - spare < contest.needed
    return bool(spare) and (turns_it or deed.graded or may_combo(contest))


def _advance(tap: Tap, roster: Roster, contest: Contest, choice: str = "") -> str:
    """Advances a contest past each stage with nothing to decide. Returns any news for the log."""
    if contest.stage == Stage.ACTOR and not _actor_can_answer(contest):
        tap.change(contest, stage=Stage.OPPONENT)
    if contest.stage == Stage.OPPONENT and not opponent_can_answer(roster, contest):
        tap.change(contest, stage=Stage.COMBO)
    if contest.stage == Stage.COMBO and (choice or not (contest.winning and may_combo(contest))):
        return _settle(tap, roster, contest, choice)
    return ""


def _settle(tap: Tap, roster: Roster, contest: Contest, choice: str) -> str:
    deed = deed_named(contest.deed)
    carry: Carry | None = None
    if choice == SACRIFICE:
        carry = sacrifice(contest.margin, contest.needed)
        result = f"{contest.actor_name} sacrifices the result"
    elif contest.winning:
        carry = let_stand(contest.margin, contest.needed) if may_combo(contest) else None
        result = deed.stand(tap, roster, contest)
    else:
        result = "" if contest.escaped else deed.fail(tap, roster, contest)
    if carry and contest.actor:
        tap.change(contest.actor, carried=carry.dice, carried_to=carry.least)
        result = sentences(result, f"{contest.actor_name} carries {carry}")
    tap.change(contest, stage=Stage.SETTLED, outcome=result or contest.outcome)
    return sentences(result, deed.close(tap, roster, contest))


def answer(
    tap: Tap,
    roster: Roster,
    contest: Contest,
    *,
    stage: str,
    throw: Throw,
    expend: Sequence[str] = (),
    choice: str = "",
) -> None:
    """Applies one side's answer. `stage` is the one they saw, so that a late tap is refused."""
    if stage != contest.stage or stage == Stage.SETTLED:
        raise Refusal("That has already been answered.")
    if not open_to(roster, contest, tap.member):
        raise PermissionDenied(f"It is for {contest.answerer_name} to answer.")
    _check_choice(contest, choice, expend)
    choice = choice or (STAND if stage == Stage.COMBO else "")
    news, name = _expend(tap, contest, expend), contest.answerer_name
    if stage == Stage.ACTOR and choice == STAND and tap.advancing:
        tap.change(contest, detail=contest.detail | {"stands": True})
    elif stage == Stage.OPPONENT and not (choice or expend) and contest.detail.get("stands"):
        # The actor has already chosen, and the answer has changed nothing.
        choice = STAND
    rolls: Sequence[ShownRoll] = ()
    if choice == ESCAPE:
        news, rolls = _escape(tap, roster, contest, throw)
        choice = ""
    tap.change(contest, stage=Stage.OPPONENT if stage == Stage.ACTOR else Stage.COMBO)
    text = sentences(news, _advance(tap, roster, contest, choice))
    if choice == SACRIFICE and contest.stage != Stage.SETTLED:
        raise Refusal(f"{contest.opponent_name} answers first. Then it can be sacrificed.")
    _tell_call(tap, contest)
    if contest.secret:
        # With a roll to show, the entry can be revealed like the throw before it.
        rolls = [ShownRoll((), score(contest), success=contest.winning)]
    text = text or f"{name} expends nothing: {score(contest)}"
    seen_by = SeenBy(contest.seen_by)
    tap.log(Kind.ROLL, text, rolls=rolls, seen_by=seen_by, about=_subjects(contest))


def _tell_call(tap: Tap, contest: Contest) -> None:
    if number := contest.detail.get("answers"):
        calls.amend(tap, number, outcome=score(contest), success=contest.winning)


def _check_choice(contest: Contest, choice: str, expend: Sequence[str]) -> None:
    defending = contest.stage == Stage.OPPONENT
    if choice and defending != (choice == ESCAPE):
        raise Refusal("That is the other side's choice.")
    if expend and contest.stage == Stage.COMBO:
        raise Refusal("Each side expends once, and that moment has passed.")
    if expend and choice == ESCAPE:
        raise Refusal("Either expend or get out of the way, not both.")
    if choice == SACRIFICE and not deed_named(contest.deed).combos:
        raise Refusal("No combo follows this kind of roll.")


def _expend(tap: Tap, contest: Contest, words: Sequence[str]) -> str:
    if not words:
        return ""
    fighter = contest.answerer
    if not fighter:
        raise Refusal(f"{contest.answerer_name} has nothing to expend.")
    crossed = list(fighter.values.expend(words).crossed)
    spent = crossed[len(fighter.crossed) :]
    tap.change(fighter, crossed=crossed)
    tap.change(
        contest, **{"expended" if contest.stage == Stage.ACTOR else "expended_against": spent}
    )
    return f"{fighter.name} expends {listed(spent)}: {score(contest)}"


def _escape(
    tap: Tap, roster: Roster, contest: Contest, throw: Throw
) -> tuple[str, Sequence[ShownRoll]]:
    deed = deed_named(contest.deed)
    escape = deed.escape(roster, contest)
    if not escape or not escape.possible:
        raise Refusal(escape.hint if escape else "Only an attack can be dodged.")
    escaped = deed.take_escape(tap, roster, contest, throw)
    if escaped.worked:
        tap.change(contest, escaped=True, outcome=escaped.text)
    return escaped.text, escaped.rolls


def call_off(tap: Tap, roster: Roster, contest: Contest) -> None:
    if contest.stage == Stage.SETTLED:
        raise Refusal("That roll is already settled. The log can undo it.")
    turns.cancel(tap, contest)
    _tell_call(tap, contest)
    onward = deed_named(contest.deed).close(tap, roster, contest)
    text = sentences(f"Called off: {contest.text}", onward)
    tap.log(Kind.RULING, text, seen_by=SeenBy(contest.seen_by), about=_subjects(contest))
