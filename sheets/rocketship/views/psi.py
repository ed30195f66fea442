"""A talent's ladder in the roll tray, and choosing a rung afterwards."""

from fractions import Fraction

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.rocketship.pack import RUNGS, Rung
from rsecampaign.rules.rocketship.pools import pool_odds
from rsecampaign.rules.rocketship.psi import ladder_of
from rsecampaign.rules.rocketship.rolls import Roll
from rsecampaign.web.forms import IdField, NumberField, read

from ..actions import psi
from ..heroes import played_hero, played_hero_and_ally
from .sheet import tray_context


def ladder_odds(plan: Roll) -> list[tuple[Rung, Fraction | None]]:
    """The chance of reaching each rung. One beyond a partial talent has none."""
    if not (talent := plan.action.talent):
        return []
    top, chances = ladder_of(plan.action.sheet, talent.id).top, pool_odds(plan.dice(), plan.rerolls)
    return [
        (rung, sum(chances[number:], Fraction(0)) if number <= top else None)
        for number, rung in enumerate(talent.rungs, 1)
    ]


@require_safe
def rung_tray(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    hero = played_hero(member, hero_id)
    if not (rolled := psi.waiting(hero)):
        return HttpResponse(status=204)
    ladder = ladder_of(hero.sheet, rolled.talent)
    context = tray_context(member, hero) | {"talent": ladder.talent}
    if member.is_referee or not rolled.blind:
        rungs = ladder.within_reach(rolled.successes)
        touches = any(rung.damage or rung.heals for _, rung, _ in rungs)
        targets = member.campaign.characters.in_play() if touches else ()
        context |= {"rolled": rolled, "rungs": rungs, "targets": targets}
    return render(request, "rocketship/trays/rungs.html", context)


@tap_view
def rung(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    form = read(request.POST, rung=NumberField(0, RUNGS), target=IdField(required=False))
    hero, target = played_hero_and_ally(tap.member, hero_id, form["target"])
    psi.choose_rung(tap, hero=hero, rung=form["rung"], target=target if form["target"] else None)
