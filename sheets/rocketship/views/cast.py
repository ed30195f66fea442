"""The referee edits the figures of someone in the cast."""

from typing import get_args

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.effects import Tag
from rsecampaign.rules.rocketship.enemies import MOST_ATTACKS, TO_HIT, Attack, Figures
from rsecampaign.story.models import Page
from rsecampaign.web.forms import LineField, NumberField, accepted, choices
from sheets.cast import find_person

from .. import cast
from ..models import CastFigures
from ..packs import rulebook_of

TAGS = get_args(get_args(Tag)[0])


class FiguresForm(forms.Form):
    kind = forms.ChoiceField(choices=choices(*TO_HIT))
    model = NumberField(2, 6, required=False)
    life = NumberField(1, 999)
    stat = NumberField(1, 6)
    edge = NumberField(0, 12)


class AttackForm(forms.Form):
    name = LineField(label="Attack")
    ranks = NumberField(0, 12)
    multiplier = NumberField(0, 99)
    tag = forms.ChoiceField(choices=choices(*TAGS))


def cast_member(member: Member, page_id: int) -> Page:
    rulebook_of(as_referee(member).campaign)
    return find_person(member.campaign, page_id)


@require_safe
def figures_tray(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    page = cast_member(member_of(request, campaign_id), page_id)
    figures = cast.figures_of(page)
    attacks = [*figures.attacks, *[None] * MOST_ATTACKS][:MOST_ATTACKS]
    context = {"page": page, "figures": figures, "attacks": attacks, "kinds": TO_HIT, "tags": TAGS}
    return render(request, "rocketship/trays/figures.html", context)


@tap_view
def set_figures(request: HttpRequest, tap: Tap, page_id: int) -> None:
    CastFigures.set_figures(tap, cast_member(tap.member, page_id), _figures(request.POST))


def _figures(data: QueryDict) -> Figures:
    attacks = tuple(
        Attack(**accepted(AttackForm(data, prefix=str(place))))
        for place in range(MOST_ATTACKS)
        if data.get(f"{place}-name", "").strip()
    )
    if not attacks:
        raise Refusal("Name at least one attack, if only fists.")
    return Figures(**accepted(FiguresForm(data)), attacks=attacks)
