"""A fighter's tray: declaring, and bidding."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.rocketship.fights import Deed, Move
from rsecampaign.rules.rocketship.pools import pool_odds
from rsecampaign.web.forms import IdField, LineField, NumberField, accepted, read
from rsecampaign.web.links import Links

from .. import buttons, declaring, moves, steps
from ..lineup import Combatant, Lineup, current_lineup


class MoveForm(forms.Form):
    round = IdField(required=False)
    move = LineField(max_length=80, required=False)
    target = IdField(required=False)
    skill = LineField(max_length=80, required=False)
    note = LineField(max_length=80, required=False)
    edge = NumberField(0, 99, required=False)
    burst = forms.BooleanField(required=False)
    non_lethal = forms.BooleanField(required=False)
    kin = forms.BooleanField(required=False)


def move_in(form: Mapping[str, Any]) -> Move:
    deed, _, using = form["move"].partition(".")
    chosen = {name: form[name] for name in ("target", "skill", "note", "burst", "non_lethal")}
    return Move(deed, using, **chosen)


@require_safe
def tray(request: HttpRequest, campaign_id: int, fighter_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    lineup = current_lineup(member.campaign)
    return declaration_tray(request, member, lineup, lineup.played(member, fighter_id))


def declaration_tray(
    request: HttpRequest, member: Member, lineup: Lineup, one: Combatant, wanted: Move | None = None
) -> HttpResponse:
    """A fighter's tray. `wanted` is a move begun on the sheet."""
    form, referee = dict(accepted(MoveForm(request.GET))), member.is_referee
    if wanted:
        earlier = one.move or one.last_move
        form |= {"move": wanted.key, "target": earlier and earlier.target}
    if form["move"] and "target" not in request.GET:
        form["target"] = moves.aimed(lineup, one, move_in(form)).target
    context = {
        "one": one,
        "name": one.name(referee=referee),
        "referee": referee,
        "fight": lineup.fight,
        "links": Links("rocketship", member.campaign_id, one.id),
        "turn": buttons.turn_buttons(lineup, one),
        "shticks": list(buttons.shtick_buttons(one, powers_only=False)),
    }
    if declaring.may_declare(lineup, one) or (referee and one.yet_to_act and not one.hero):
        context |= _choices(lineup, one, form, referee=referee)
    move = moves.intended(lineup, one)
    if not one.hero and one.is_up_next and move and move.is_rolled:
        context["counts"] = range(moves.most_edge(one, move) + 2)
    return render(request, "rocketship/fights/fighter.html", context)


def _choices(
    lineup: Lineup, one: Combatant, form: Mapping[str, Any], *, referee: bool
) -> dict[str, Any]:
    """The declaration form's context, with any choice that is no longer open replaced."""
    asked, skills = move_in(form) if form["move"] else one.move, moves.skill_names(lineup, one)
    move = moves.revalidated(lineup, one, asked) or moves.suggested(lineup, one) or Move(Deed.OTHER)
    move = replace(move, skill=move.skill if move.skill in skills else next(iter(skills)))
    move = declaring.tidied(one, move)
    most = moves.most_edge(one, move) if lineup.declaring else 0
    least = 0 if referee else one.row.edge
    edge = one.row.edge if form["edge"] is None else max(least, form["edge"])
    target = lineup.get(move.target)
    return {
        "options": moves.options(lineup, one).values(),
        "move": move,
        "skills": skills,
        "targets": [
            (each and each.id, each and each.name(referee=referee), each and each.row.edge)
            for each in moves.targets(lineup, one, move)
        ],
        "can_burst": moves.can_burst(one, move),
        "edge": min(edge, most),
        "edges": [
            (bid, 1 - pool_odds(moves.dice_for(one, move, target, bid))[0], bid >= least)
            for bid in range(most + 1 if most else 0)
        ],
        "short_of_bid": lineup.declaring and one.hero and most < one.row.edge,
        "kin": len(declaring.identical_extras(lineup, one)),
        "form": form,
    }


@tap_view
def declare(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    lineup, form = current_lineup(tap.campaign), accepted(MoveForm(request.POST))
    one = lineup.played(tap.member, fighter_id)
    lineup.check_round(form["round"])
    declaring.declare(tap, lineup, one, move_in(form), edge=form["edge"], kin=form["kin"])
    steps.advance(tap, lineup, system_dice)


@tap_view
def bid(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    lineup = current_lineup(tap.campaign)
    one = lineup.played(tap.member, fighter_id)
    form = read(request.POST, round=IdField(required=False), edge=NumberField(0, 99))
    lineup.check_round(form["round"])
    declaring.raise_bid(tap, lineup, one, edge=form["edge"])
