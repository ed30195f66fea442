"""Taking a turn: the roll tray, the roll, and a psi's rung."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.models import Kind, Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.fights import BLAST, Move
from rsecampaign.rules.rocketship.psi import ladder_of
from rsecampaign.rules.rocketship.rolls import Attempt
from rsecampaign.web.forms import IdField, LineField, NumberField, WordsField, accepted, read
from rsecampaign.web.links import Links

from ...actions.calls import ROLLED
from ...tray import DiceForm, attempt_of, dice_of, ladder_odds, preview, rung_chosen
from .. import acting, moves, steps
from ..fight_log import FightLog, text_of
from ..lineup import Combatant, Lineup, current_lineup


class TurnForm(DiceForm):
    round = IdField(required=False)
    target = IdField(required=False)
    move = LineField(max_length=80, required=False)
    skill = LineField(max_length=80, required=False)
    also = WordsField()
    difficulty = NumberField(min(ROLLED), max(ROLLED), required=False)


def _wanted(form: Mapping[str, Any]) -> Move | None:
    deed, _, using = form["move"].partition(".")
    return Move(deed, using, skill=form["skill"]) if deed else None


def _chosen(form: Mapping[str, Any]) -> Attempt:
    return replace(attempt_of(form), difficulty=form["difficulty"] or Attempt.difficulty)


@require_safe
def tray(request: HttpRequest, campaign_id: int, fighter_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    lineup = current_lineup(member.campaign)
    return turn_tray(request, member, lineup, lineup.played(member, fighter_id))


def turn_tray(
    request: HttpRequest, member: Member, lineup: Lineup, one: Combatant, wanted: Move | None = None
) -> HttpResponse:
    """The tray that rolls a hero's turn. `wanted` is a move begun on the sheet."""
    form, referee = accepted(TurnForm(request.GET)), member.is_referee
    try:
        move = acting.move_to_make(lineup, one, form["target"], wanted or _wanted(form))
        if not (one.hero and move.is_rolled):
            raise Refusal("That move needs no choice of dice.")
    except Refusal as refusal:
        # An open tray is redrawn as the fight moves on, and should then say so once.
        return render(request, "rocketship/fights/moved_on.html", {"reason": refusal})
    roll = moves.roll_of(one, move, lineup.get(move.target), _chosen(form))
    shown = preview(roll, one.hero, form)
    links = Links("rocketship", member.campaign_id, one.id)
    near = acting.blast_targets(lineup, one, move)
    caught = [foe for foe in near if str(foe.id) in form["also"]][: BLAST - 1]
    context = shown | {
        "one": one,
        "move": move,
        "told": text_of(moves.described(lineup, one, move), referee=referee),
        "fight": lineup.fight,
        "links": {"take_turn": links["take_turn"], "rung_tray": links["fight_rung_tray"]},
        "source": links["turn_tray"],
        "blast": [(foe.id, foe.name(referee=referee), foe in caught) for foe in near],
        "blast_is_full": len(caught) == BLAST - 1,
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
        acting.move_to_make(lineup, one, form["target"], _wanted(form)),
        dice=dice_of(form),
        roller=system_dice,
        chosen=_chosen(form),
        also=[foe.id for foe in lineup.everyone if str(foe.id) in form["also"]],
    )
    steps.advance(tap, lineup, system_dice)


@tap_view
def pass_turn(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    lineup = current_lineup(tap.campaign)
    one = lineup.played(tap.member, fighter_id)
    lineup.check_round(read(request.POST, round=IdField(required=False))["round"])
    acting.pass_turn(tap, one)
    steps.advance(tap, lineup, system_dice)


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
    lineup = current_lineup(tap.campaign)
    take_rung(request, tap, lineup, lineup.played(tap.member, fighter_id))


def take_rung(request: HttpRequest, tap: Tap, lineup: Lineup, one: Combatant) -> None:
    log, (rung, harmless) = FightLog(tap), rung_chosen(request.POST)
    acting.choose_rung(log, lineup, one, rung, harmless=harmless)
    log.log(Kind.PLAY)
    steps.advance(tap, lineup, system_dice)
