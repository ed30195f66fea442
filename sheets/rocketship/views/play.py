"""Life and shticks."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.prompts import fight_under_way
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import real_dice, system_dice
from rsecampaign.rules.rocketship.effects import CancelSuccess, GiveDie, Revive, TakeHit
from rsecampaign.rules.rocketship.life import healed_by_a_day
from rsecampaign.web.forms import IdField, LineField, NumberField, accepted, choices

from ..actions import health, shticks
from ..display import party
from ..fights import buttons
from ..fights.from_sheet import in_fight
from ..heroes import carried, find_hero, played_hero, played_hero_and_ally
from ..numbers import number_of
from .sheet import tray_context


class LifeForm(forms.Form):
    change = forms.ChoiceField(choices=choices("damage", "non-lethal", "heal", "rest", "recover"))
    amount = NumberField(1, 999)


class ShtickForm(forms.Form):
    shtick = LineField()
    ally = IdField(required=False)
    faces = LineField(required=False)
    damage = NumberField(1, 999, required=False)


@require_safe
def life_tray(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    hero = find_hero(member.campaign, hero_id)
    context = {
        "numbers": [number_of(hero, "life"), number_of(hero, "life_max")],
        "remedies": [item for item in carried(hero) if item.equipment.heals and item.quantity],
        "fight": fight_under_way(member.campaign),
        "a_day": healed_by_a_day(hero.sheet),
    }
    return render(request, "rocketship/trays/life.html", tray_context(member, hero) | context)


@tap_view
def life(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    health.mark(tap, hero=played_hero(tap.member, hero_id), **accepted(LifeForm(request.POST)))


@require_safe
def shtick_tray(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    hero = played_hero(member, hero_id)
    shtick = shticks.usable_shtick(hero, accepted(ShtickForm(request.GET))["shtick"])
    if isinstance(shtick.power, CancelSuccess | TakeHit) and (
        fighting := in_fight(member.campaign, hero)
    ):
        offered = buttons.reaction_buttons(fighting.lineup, fighting.one, shtick)
        return render(
            request, "rocketship/fights/react.html", {"shtick": shtick, "buttons": offered}
        )
    others = [one.hero for one in party(member.campaign) if one.hero != hero]
    context = {
        "shtick": shtick,
        "gives": isinstance(shtick.power, GiveDie),
        "takes": isinstance(shtick.power, TakeHit),
        "rolls": isinstance(shtick.power, CancelSuccess | Revive),
        "allies": [
            one
            for one in others
            if shticks.reaches_an_ally(shtick) and not shticks.objection(hero, shtick, one)
        ],
        "objection": shticks.objection(hero, shtick, hero),
    }
    return render(request, "rocketship/trays/shtick.html", tray_context(member, hero) | context)


@tap_view
def shtick(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    form = accepted(ShtickForm(request.POST))
    hero, ally = played_hero_and_ally(tap.member, hero_id, form["ally"])
    roller = real_dice(form["faces"]) if form["faces"] else system_dice
    chosen = shticks.usable_shtick(hero, form["shtick"])
    shticks.use(tap, hero=hero, shtick=chosen, ally=ally, roller=roller, damage=form["damage"])
