"""Preparing a scene's buttons with forms, and pressing them."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.files import check
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import read
from sheets.calls import chosen_characters
from sheets.scene_buttons import Action, FightAction

from .. import actions
from ..access import find_button, find_scene
from ..buttons import action_of, kinds_of
from ..display import shown_button


def _kind(campaign: Campaign, name: str) -> type[Action]:
    if kind := kinds_of(campaign.game).get(name):
        return kind
    raise NotFound("This game has no such kind of button.")


def _tray(
    request: HttpRequest, campaign: Campaign, kind: type[Action], **context: object
) -> HttpResponse:
    action = context.get("action")
    initial = action.model_dump(mode="json") if isinstance(action, Action) else {}
    form = forms.Form(initial=initial, auto_id="button-%s")
    form.fields.update(kind.form_fields(campaign))
    shown = {"campaign": campaign, "title": kind.title, "form": form}
    return render(request, "plans/button_tray.html", shown | context)


def _posted(request: HttpRequest, campaign: Campaign, kind: type[Action]) -> Action:
    return check(kind, read(request.POST, **kind.form_fields(campaign)))


@require_safe
def new_tray(request: HttpRequest, campaign_id: int, scene_id: int, name: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    scene = find_scene(member, scene_id)
    return _tray(request, member.campaign, _kind(member.campaign, name), scene=scene, name=name)


@tap_view
def add(request: HttpRequest, tap: Tap, scene_id: int, name: str) -> None:
    scene = find_scene(tap.member, scene_id)
    action = _posted(request, tap.campaign, _kind(tap.campaign, name))
    actions.add_button(tap, scene=scene, action=action)


@require_safe
def tray(request: HttpRequest, campaign_id: int, button_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    button = find_button(member, button_id)
    action = action_of(member.campaign, button)
    return _tray(request, member.campaign, type(action), button=button, action=action)


@require_safe
def danger(request: HttpRequest, campaign_id: int, button_id: int) -> HttpResponse:
    """A prepared fight, simulated for the party as it stands. The page asks once it is in view."""
    member = member_of(request, campaign_id)
    campaign = member.campaign
    shown, judged = shown_button(campaign, find_button(member, button_id)), None
    if isinstance(shown.action, FightAction) and not shown.fault:
        judged = shown.action.danger(campaign)
    if not judged:
        return HttpResponse(status=204)
    return render(request, "improvising/danger.html", {"danger": judged})


@tap_view
def change(request: HttpRequest, tap: Tap, button_id: int) -> None:
    button = find_button(tap.member, button_id)
    action = _posted(request, tap.campaign, type(action_of(tap.campaign, button)))
    actions.change_button(tap, button=button, action=action)


@tap_view
def remove(request: HttpRequest, tap: Tap, button_id: int) -> None:
    actions.remove_button(tap, button=find_button(tap.member, button_id))


@tap_view
def press(request: HttpRequest, tap: Tap, button_id: int) -> None:
    button = find_button(tap.member, button_id)
    if action_of(tap.campaign, button).needs_recipient:
        if not (recipient := request.POST.get("who")):
            raise Refusal("Choose who gets it.")
        party = chosen_characters(tap.campaign, [recipient])
    else:
        party = list(tap.campaign.characters.at_the_table())
    actions.press(tap, button=button, party=party)
