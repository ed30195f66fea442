"""Trying a chapter's example, and revealing a secret."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import read, switched_on

from ..guide import set_revealed
from .reference import NOT_IN_THE_RULES, listing_of, reader_of


def _entry(member: Member, kind: str, key: str) -> Any:
    return listing_of(reader_of(member, kind), kind, key).entry


@require_safe
def example(
    request: HttpRequest, campaign_id: int, key: str, lesson: int, number: int
) -> HttpResponse:
    """An example's dice, rolled if asked. It is no tap, so nothing is stored or logged."""
    member = member_of(request, campaign_id)
    try:
        found = _entry(member, "chapters", key).sections[lesson].examples[number]
    except IndexError:
        raise NotFound(NOT_IN_THE_RULES) from None
    options = forms.TypedChoiceField(
        choices=found.options[1], coerce=int, empty_value=None, required=False
    )
    value = read(request.GET, value=options)["value"]
    shown = reader_of(member).show_example(
        found, value, system_dice if "roll" in request.GET else None
    )
    return render(request, "guide/example.html#dice", {"shown": shown})


@tap_view
def reveal(request: HttpRequest, tap: Tap, key: str) -> None:
    secret = _entry(as_referee(tap.member), "secrets", key)
    set_revealed(tap, secret=secret, revealed=switched_on(request.POST))
