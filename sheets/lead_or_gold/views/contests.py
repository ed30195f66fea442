"""The contest tray, in which each side answers a roll until it is settled."""

import re
from collections.abc import Callable
from copy import copy
from functools import wraps
from typing import Any, Concatenate

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.hands import OURS
from rsecampaign.rules.lead_or_gold.rolls import let_stand, sacrifice
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import WordsField, accepted, choices

from ..actions import contests
from ..deed import deed_named
from ..models import Contest, Stage
from ..roster import Roster
from ..tray import ThrowForm, throw_of

TRAY = "lead_or_gold/trays/contest.html"


class AnswerForm(ThrowForm):
    stage = forms.ChoiceField(choices=Stage)
    expend = WordsField()
    choice = forms.ChoiceField(
        choices=choices(contests.STAND, contests.SACRIFICE, contests.ESCAPE), required=False
    )


def contest_view(
    view: Callable[Concatenate[HttpRequest, Tap, ...], None],
) -> Callable[..., HttpResponse]:
    """Like `tap_view`, but responds with the contest's tray, which offers the next choice."""
    tapped = tap_view(view)

    @wraps(view)
    def answer(request: HttpRequest, campaign_id: int, **arguments: Any) -> HttpResponse:
        plain = tapped(request, campaign_id, **arguments)
        if "X-Entry" not in plain:
            return plain
        member = member_of(request, campaign_id)
        entry = member.campaign.entries.get(number=plain["X-Entry"])
        found = re.search(r"contest:(\d+)", " ".join(entry.subjects))
        if not found or entry.undone_at or not entry.readable_by(member):
            return plain
        roster = Roster(member.campaign)
        context = _context(member, roster, roster.contest(member, int(found[1])))
        response = render(request, TRAY, context)
        response["X-Entry"] = entry.number
        return response

    return answer


@require_safe
def tray(request: HttpRequest, campaign_id: int, contest_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    roster, query = Roster(member.campaign), request.GET
    try:
        contest = roster.contest(member, contest_id)
    except NotFound:
        if "stage" not in query:
            raise
        return render(request, f"{TRAY}#undone")
    current = query.get("stage") == contest.stage
    ticked = query.getlist("expend") if current else []
    context = _context(member, roster, contest, ticked, steps_in=current and "step_in" in query)
    return render(request, TRAY, context)


def _context(
    member: Member,
    roster: Roster,
    contest: Contest,
    ticked: list[str] | None = None,
    *,
    steps_in: bool = False,
) -> dict[str, Any]:
    """The contest tray's context, as if the `ticked` values were expended."""
    deed, fighter = deed_named(contest.deed), contest.answerer
    allowed = contest.stage != Stage.SETTLED and contests.open_to(roster, contest, member)
    answers = allowed and (steps_in or contests.awaits(roster, contest, member))
    ready = fighter.values.ready if answers and fighter and contest.stage != Stage.COMBO else []
    expending, trial = [value for value in ready if value in (ticked or ())], copy(contest)
    if expending:
        setattr(
            trial, "expended" if contest.stage == Stage.ACTOR else "expended_against", expending
        )
    last_word = contest.stage == Stage.COMBO or (
        contest.stage == Stage.ACTOR and not contests.opponent_can_answer(roster, trial)
    )
    context = {
        "contest": trial,
        "referee": member.is_referee,
        "allowed": allowed,
        "answers": answers,
        "ready": ready,
        "expending": expending,
        "our_dice": [die for die in contest.dice if die["kind"].startswith(OURS)],
        "their_dice": [die for die in contest.dice if not die["kind"].startswith(OURS)],
        "short": trial.needed - trial.margin,
        "last_word": last_word,
        "stakes": deed.stakes(roster, trial) if trial.winning else "",
    }
    if answers and contest.stage == Stage.OPPONENT:
        context["escape"] = deed.escape(roster, contest)
    # The actor may say beforehand that it stands, so as not to be asked again.
    early = answers and contest.stage == Stage.ACTOR and not last_word and trial.winning
    context["may_commit"] = early and member.campaign.auto_advance and contests.may_combo(trial)
    if answers and last_word and trial.winning and contests.may_combo(trial):
        context["kept"] = let_stand(trial.margin, trial.needed)
        context["sacrificed"] = sacrifice(trial.margin, trial.needed)
    return context


@contest_view
def answer(request: HttpRequest, tap: Tap, contest_id: int) -> None:
    roster = Roster(tap.campaign)
    contest, form = roster.contest(tap.member, contest_id), accepted(AnswerForm(request.POST))
    contests.answer(
        tap,
        roster,
        contest,
        stage=form["stage"],
        throw=throw_of(form),
        expend=form["expend"],
        choice=form["choice"],
    )


@tap_view
def call_off(request: HttpRequest, tap: Tap, contest_id: int) -> None:
    roster = Roster(tap.campaign)
    contests.call_off(tap, roster, roster.contest(as_referee(tap.member), contest_id))


def unsettled_tray(
    request: HttpRequest, member: Member, roster: Roster, contest: Contest | None
) -> HttpResponse | None:
    """The tray of an unsettled contest, if there is one to show in place of a new roll's."""
    if not contest or "opened" in request.GET or not contest.visible_to(member):
        return None
    return render(request, TRAY, _context(member, roster, contest, steps_in=True))
