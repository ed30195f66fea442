"""Taking a turn: the roll tray, the roll, and a psi's rung."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.pack import RUNGS
from rsecampaign.rules.rocketship.psi import ladder_of
from rsecampaign.rules.rocketship.rolls import Attempt
from rsecampaign.web.forms import IdField, NumberField, accepted, read
from rsecampaign.web.links import Links

from ...tray import DiceForm, attempt_of, dice_of, preview
from ...views.calls import ROLLED
from ...views.psi import ladder_odds
from .. import acting, moves
from ..fight_log import FightLog, text_of
from ..lineup import current_lineup


class TurnForm(DiceForm):
    round = IdField(required=False)
    target = IdField(required=False)
    difficulty = NumberField(min(ROLLED), max(ROLLED), required=False)


def _chosen(form: Mapping[str, Any]) -> Attempt:
    return replace(attempt_of(form), difficulty=form["difficulty"] or Attempt.difficulty)


@require_safe
def tray(request: HttpRequest, campaign_id: int, fighter_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    lineup, form = current_lineup(member.campaign), accepted(TurnForm(request.GET))
    one, referee = lineup.played(member, fighter_id), member.is_referee
    try:
        move = acting.move_to_make(lineup, one, form["target"])
        if not (one.hero and move.is_rolled):
            raise Refusal("That move needs no choice of dice.")
    except Refusal as refusal:
        # An open tray is redrawn as the fight moves on, and should then say so once.
        return render(request, "rocketship/fights/moved_on.html", {"reason": refusal})
    roll = moves.roll_of(one, move, lineup.get(move.target), _chosen(form))
    shown = preview(roll, one.hero, form)
    links = Links("rocketship", campaign_id, one.id)
    context = shown | {
        "one": one,
        "move": move,
        "told": text_of(moves.described(lineup, one, move), referee=referee),
        "fight": lineup.fight,
        "links": {"take_turn": links["take_turn"], "rung_tray": links["fight_rung_tray"]},
        "ladder": ladder_odds(shown["plan"]),
        "difficulties": ROLLED,
        "targets": [
            (target.id, target.name(referee=referee))
            for target in acting.other_targets(lineup, one, move)
        ],
    }
    return render(request, "rocketship/fights/turn.html", context)


@tap_view
def take_turn(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    lineup, form = current_lineup(tap.campaign), accepted(TurnForm(request.POST))
    one = lineup.played(tap.member, fighter_id)
    lineup.check_round(form["round"])
    acting.take_turn(
        tap,
        lineup,
        one,
        dice=dice_of(form),
        roller=system_dice,
        chosen=_chosen(form),
        target_id=form["target"],
    )


@require_safe
def rung_tray(request: HttpRequest, campaign_id: int, fighter_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    one = current_lineup(member.campaign).played(member, fighter_id)
    if not (one.hero and (rolled := acting.psi_roll_of(one))):
        return HttpResponse(status=204)
    ladder = ladder_of(one.hero.sheet, rolled.talent)
    context = {
        "links": {"rung": Links("rocketship", campaign_id, one.id)["fight_rung"]},
        "talent": ladder.talent,
        "rolled": rolled,
        "rungs": ladder.within_reach(rolled.successes),
    }
    return render(request, "rocketship/trays/rungs.html", context)


@tap_view
def rung(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    lineup, log = current_lineup(tap.campaign), FightLog(tap)
    one = lineup.played(tap.member, fighter_id)
    acting.choose_rung(log, lineup, one, **read(request.POST, rung=NumberField(0, RUNGS)))
    log.log(Kind.PLAY)
