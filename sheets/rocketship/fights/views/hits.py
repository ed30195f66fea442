"""A proposed hit: its tray, reactions to it, and the referee's corrections."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import real_dice, system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.forms import IdField, LineField, NumberField, WordsField, read

from .. import hits, steps
from ..display import FightDisplay
from ..lineup import current_lineup


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    lineup = current_lineup(member.campaign)
    proposal = hits.find_proposal(lineup, read(request.GET, hit=LineField())["hit"])
    context: dict[str, object] = {
        "campaign": member.campaign,
        "blow": FightDisplay(lineup, member.is_referee, member.pk).blow(proposal),
    }
    if member.is_referee:
        near = [one for one in lineup.everyone if one.standing or one is proposal.target]
        context |= {"proposal": proposal, "near": near}
    return render(request, "rocketship/fights/hit.html", context)


@tap_view
def react(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    lineup = current_lineup(tap.campaign)
    one = lineup.played(tap.member, fighter_id)
    form = read(request.POST, hit=LineField(), shtick=LineField(), faces=LineField(required=False))
    roller = real_dice(form["faces"]) if form["faces"] else system_dice
    hits.react(tap, lineup, one, key=form["hit"], shtick_id=form["shtick"], roller=roller)
    steps.advance(tap, lineup, system_dice)


@tap_view
def decline(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    lineup = current_lineup(tap.campaign)
    one = lineup.played(tap.member, fighter_id)
    if read(request.POST, moment=LineField())["moment"] != lineup.moment:
        raise Refusal(steps.MOVED_ON)
    hits.decline(tap, lineup, one)
    steps.advance(tap, lineup, system_dice)


@tap_view
def amend(request: HttpRequest, tap: Tap) -> None:
    lineup = current_lineup(as_referee(tap.member).campaign)
    form = read(
        request.POST,
        hit=LineField(),
        damage=NumberField(0, 999),
        non_lethal=forms.BooleanField(required=False),
        targets=WordsField(),
    )
    ids = {read({"target": each}, target=IdField())["target"] for each in form["targets"]}
    hits.amend(
        tap,
        hits.find_proposal(lineup, form["hit"]),
        damage=form["damage"],
        non_lethal=form["non_lethal"],
        targets=[lineup.find(fighter_id) for fighter_id in sorted(ids)],
    )
