"""Choosing the rung of a psi roll."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.rocketship.pack import Rung, Talent
from rsecampaign.rules.rocketship.psi import ladder_of
from rsecampaign.web.forms import IdField, read

from ..actions import psi
from ..fights.acting import psi_roll_of
from ..fights.from_sheet import in_fight
from ..fights.views.turns import rung_tray as fight_rung_tray
from ..fights.views.turns import take_rung
from ..heroes import in_play, played_hero, played_hero_and_ally
from ..models import Hero
from ..tray import rung_chosen
from .sheet import tray_context


@require_safe
def rung_tray(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    hero = played_hero(member, hero_id)
    if not (rolled := psi.waiting(hero)):
        return HttpResponse(status=204)
    if (fighting := in_fight(member.campaign, hero)) and psi_roll_of(fighting.one):
        return fight_rung_tray(request, campaign_id, fighting.one.id)
    ladder = ladder_of(hero.sheet, rolled.talent)
    context = tray_context(member, hero) | {"talent": ladder.talent}
    if member.is_referee or not rolled.blind:
        rungs = ladder.within_reach(rolled.successes)
        targets = _targets(member.campaign, ladder.talent, [rung for _, rung, _ in rungs])
        context |= {"rolled": rolled, "rungs": rungs, "targets": targets}
    return render(request, "rocketship/trays/rungs.html", context)


@tap_view
def rung(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    target_id = read(request.POST, target=IdField(required=False))["target"]
    hero, target = played_hero_and_ally(tap.member, hero_id, target_id)
    if (fighting := in_fight(tap.campaign, hero)) and psi_roll_of(fighting.one):
        take_rung(request, tap, fighting.lineup, fighting.one)
        return
    rung, harmless = rung_chosen(request.POST)
    psi.choose_rung(
        tap, hero=hero, rung=rung, target=target if target_id else None, harmless=harmless
    )


def _targets(campaign: Campaign, talent: Talent, rungs: list[Rung]) -> list[Hero]:
    """The heroes that these rungs could touch. Healing alone needs a patient who can have it."""
    heroes = list(in_play(campaign))
    if any(rung.damage for rung in rungs):
        return heroes
    wounded = [hero for hero in heroes if hero.damage and any(rung.heals for rung in rungs)]
    return [hero for hero in wounded if psi.may_receive(campaign, hero, talent)]
