"""The roll tray, the roll, and the referee's call for one."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.rolls import (
    COMPLEXITIES,
    HIGHLY_COMPLEX,
    SIMPLE,
    Attempt,
)
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.forms import IdField, LineField, NumberField, WordsField, accepted, choices
from sheets import calls

from ..actions import contests
from ..actions.calls import call_for
from ..deed import Plan, deed_named
from ..deeds import Attack, Feat, Healing, Interrupt
from ..models import Fighter
from ..roster import Roster
from ..tray import AttemptForm, attempt_of, preview, throw_of
from .contests import contest_view, unsettled_tray

HANDY_WORDS = ("Difficult", "Dangerous", "Dark", "Fast", "Narrow", "Twisting")


class ObstacleForm(forms.Form):
    word = WordsField()
    words = LineField(max_length=300, required=False, label="The obstacle")


class RollForm(AttemptForm, ObstacleForm):
    deed = forms.ChoiceField(
        choices=choices(Feat.name, Attack.name, Healing.name, Interrupt.name), required=False
    )
    against = IdField(required=False)
    weapon = NumberField(0, 99, required=False)


class CallForm(ObstacleForm):
    complexity = NumberField(SIMPLE, HIGHLY_COMPLEX)


def _described(form: Mapping[str, Any]) -> str:
    return " ".join([*form["word"], form["words"]])


def _plan(roster: Roster, actor: Fighter, form: Mapping[str, Any], attempt: Attempt) -> Plan:
    other = roster.present(form["against"]) if form["against"] else None
    if form["deed"] == Interrupt.name:
        return Interrupt().plan(roster, actor, attempt)
    if form["deed"] == Healing.name:
        if not other:
            raise Refusal("Nobody needs healing.")
        return Healing().plan(roster, actor, other, attempt)
    if form["deed"] == Attack.name:
        if not other:
            raise Refusal("There is no enemy to attack. Choose someone, or wait for the referee.")
        return Attack().plan(actor, form["weapon"] or 0, other, attempt)
    if other:
        return Feat().against(actor, other, attempt)
    return Feat().against_obstacle(actor, _described(form), attempt)


def _others(roster: Roster, actor: Fighter, deed: str) -> list[Fighter]:
    """The fighters whom the deed could be aimed at, the likeliest first."""
    if deed == Healing.name:
        hurt = [one for one in roster.in_play if one.lasting or one.felled]
        scene = roster.scene.number
        return sorted(hurt, key=lambda one: (not one.character, one.healed_in_scene == scene))
    others = [one for one in roster.in_play if one != actor]
    return sorted(
        others, key=lambda one: (one.standing.out, bool(one.character) == bool(actor.character))
    )


@require_safe
def tray(request: HttpRequest, campaign_id: int, fighter_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    roster = Roster(member.campaign)
    actor, form = roster.played(member, fighter_id), dict(accepted(RollForm(request.GET)))
    if unsettled := unsettled_tray(request, member, roster, roster.open_contest_of(actor)):
        return unsettled
    form["deed"] = form["deed"] or Feat.name
    others = _others(roster, actor, form["deed"])
    likely = roster.enemies_of(actor) if form["deed"] == Attack.name else others
    if form["deed"] in (Attack.name, Healing.name) and likely:
        form["against"] = form["against"] or likely[0].pk
    called = bool(request.GET.get("call"))
    context = {
        **preview(form, roster, actor, partial(_plan, roster, actor, form), called=called),
        "referee": member.is_referee,
        "form": form,
        "deed": deed_named(form["deed"]),
        "arm": next(iter(actor.arms[form["weapon"] or 0 :]), None),
        "others": others,
        "handy_words": HANDY_WORDS,
        # Roll stays live for this one fault, so that a word can be tapped and rolled at once.
        "undescribed": form["deed"] == Feat.name
        and not (form["against"] or _described(form).strip()),
    }
    return render(request, "lead_or_gold/trays/roll.html", context)


@contest_view
def roll(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    make_roll(tap, Roster(tap.campaign), fighter_id, request.POST)


def make_roll(tap: Tap, roster: Roster, fighter_id: int, data: Mapping[str, Any]) -> None:
    """Rolls what a `RollForm` asks for. The API calls this too."""
    actor, form = roster.played(tap.member, fighter_id), dict(accepted(RollForm(data)))
    if actor.character and (terms := calls.terms(data, character=actor.character)):
        form |= {"word": [], "words": terms["words"], "complexity": int(terms["complexity"])}
    plan = _plan(roster, actor, form, attempt_of(form))
    called = bool(data.get("call"))
    if called:
        if not actor.character or plan.deed.name != Feat.name or plan.opponent:
            raise Refusal("The referee's call is for a roll against an obstacle.")
        calls.answer(tap, data, character=actor.character)
    contests.roll(tap, roster, plan, throw_of(form), named=form["named"] or 0, called=called)


@require_safe
def call_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {
        "campaign": campaign,
        "party": [hero.character for hero in Roster(campaign).heroes],
        "handy_words": HANDY_WORDS,
        "complexities": COMPLEXITIES,
        "attempt": Attempt(),
    }
    return render(request, "lead_or_gold/trays/call.html", context)


@tap_view
def call(request: HttpRequest, tap: Tap) -> None:
    roster = Roster(as_referee(tap.member).campaign)
    form = accepted(CallForm(request.POST))
    party = calls.chosen_characters(tap.campaign, request.POST.getlist("who"))
    call_for(tap, roster, obstacle=_described(form), complexity=form["complexity"], party=party)
