from typing import Any

from django import forms
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Viewer, render_live
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.people import offers_heroes, other_memberships, present_member
from rsecampaign.campaigns.pictures import Pixels, picture_from, portrait_of
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import text_view, typed
from rsecampaign.campaigns.views.pictures import cropped_again, portrait_tray
from rsecampaign.portraits.editor import PartsField
from rsecampaign.portraits.views import editor_tray
from rsecampaign.rules import random_tables
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.games import RULES
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import (
    IdField,
    LineField,
    ProseField,
    accepted,
    choices,
    read,
    switched_on,
)
from rsecampaign.web.limits import UPLOAD_LIMIT_MB

from . import actions, calls, texts
from .access import can_edit, editable_character, find_character
from .games import game_of
from .models import Status


class StatusForm(forms.Form):
    status = forms.ChoiceField(choices=Status)


class PlayerForm(forms.Form):
    player = IdField()
    with_notes = forms.ChoiceField(label="Notes", choices=choices("yes", "no"), required=False)


class PortraitForm(forms.Form):
    portrait = forms.FileField()


TEXTS = {"name": LineField(label="Name"), "background": ProseField(), "notes": ProseField()}


@require_safe
def character(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    campaign = member_of(request, campaign_id).campaign
    found = find_character(campaign, character_id)
    return redirect(game_of(campaign).sheet_route, campaign_id, found.pk)


@require_safe
def my_character(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Redirects to the member's last opened character, or their newest, or to getting one."""
    member = member_of(request, campaign_id)
    game, mine = game_of(member.campaign), list(member.characters.in_play())
    if not mine:
        route = "ready-made-heroes" if offers_heroes(member.campaign) else game.builder_route
        return redirect(route, campaign_id)
    last_open = request.COOKIES.get(f"character-{campaign_id}")
    chosen = next((one for one in mine if str(one.pk) == last_open), mine[-1])
    return redirect(game.sheet_route, campaign_id, chosen.pk)


@require_safe
def roll_for_hero(request: HttpRequest, campaign_id: int, what: str) -> HttpResponse:
    """A name or a background for a builder, as plain text. It is no tap: nothing is logged."""
    tables = RULES[member_of(request, campaign_id).campaign.game].tables()
    rolled = random_tables.roll_for_hero(tables, what, system_dice, request.GET.get("culture", ""))
    return HttpResponse(rolled, content_type="text/plain; charset=utf-8")


@require_safe
def fight(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return redirect(game_of(member_of(request, campaign_id).campaign).fight_route, campaign_id)


@require_safe
def archive(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _archive_page)


def _archive_page(campaign: Campaign) -> LivePage:
    gone = campaign.characters.exclude(Q(status=Status.ACTIVE, deleted_at=None))
    characters = gone.select_related("player__user").order_by("-pk")

    def context(viewer: Viewer) -> dict[str, Any]:
        return {"characters": characters}

    return LivePage("sheets/archive.html", ["archive"], context, tab="party")


@require_safe
def manage(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    context = {
        "character": editable_character(member, character_id),
        "member": member,
        "members": member.campaign.members.present().by_name(),
        "elsewhere": other_memberships(member),
        "upload_limit_mb": UPLOAD_LIMIT_MB,
    }
    return render(request, "sheets/manage.html", context)


@text_view
def save_text(request: HttpRequest, tap: Tap, character_id: int, field: str) -> str:
    character = editable_character(tap.member, character_id)
    if field not in TEXTS:
        raise NotFound("A character has no such text.")
    text, version = typed(request, TEXTS[field])
    texts.save_text(tap, character=character, field=field, text=text, version=version)
    return text


@require_POST
def upload_portrait(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    editable_character(member_of(request, campaign_id), character_id)
    # Decoding is slow, so it is done before the table is locked.
    webp = picture_from(accepted(PortraitForm(request.POST, request.FILES))["portrait"])
    return set_portrait(request, campaign_id, character_id=character_id, pixels=portrait_of(webp))


@require_safe
def portrait(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    found = find_character(member.campaign, character_id)
    if not found.portrait_id:
        saving = reverse("draw-portrait", args=[campaign_id, found.pk])
        action = saving if can_edit(member, found) else ""
        return editor_tray(request, found, member.campaign.game, action=action)
    cropping = reverse("crop-portrait", args=[campaign_id, found.pk])
    return portrait_tray(
        request,
        found.portrait_id,
        name=found.name,
        address=reverse("picture", args=[campaign_id, found.portrait_id or 0]),
        crop_address=cropping if can_edit(member, found) else "",
    )


@require_POST
def crop_portrait(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    found = editable_character(member_of(request, campaign_id), character_id)
    pixels = cropped_again(request, found.portrait_id)
    return set_portrait(request, campaign_id, character_id=character_id, pixels=pixels)


@tap_view
def draw_portrait(request: HttpRequest, tap: Tap, character_id: int) -> None:
    character = editable_character(tap.member, character_id)
    parts = read(request.POST, portrait=PartsField())["portrait"]
    actions.draw_portrait(tap, character=character, parts=parts)


@tap_view
def set_portrait(request: HttpRequest, tap: Tap, character_id: int, pixels: Pixels | None) -> None:
    actions.set_portrait(tap, character=editable_character(tap.member, character_id), pixels=pixels)


@tap_view
def set_status(request: HttpRequest, tap: Tap, character_id: int) -> None:
    character = editable_character(tap.member, character_id)
    actions.set_status(
        tap, character=character, status=accepted(StatusForm(request.POST))["status"]
    )


@tap_view
def set_deleted(request: HttpRequest, tap: Tap, character_id: int) -> None:
    character = editable_character(tap.member, character_id, even_if_deleted=True)
    actions.set_deleted(tap, character=character, deleted=switched_on(request.POST))


@tap_view
def hand_over(request: HttpRequest, tap: Tap, character_id: int) -> None:
    character = editable_character(as_referee(tap.member), character_id)
    data = accepted(PlayerForm(request.POST))
    player = present_member(tap.campaign, data["player"])
    with_notes = {"yes": True, "no": False}.get(data["with_notes"])
    actions.hand_over(tap, character=character, player=player, with_notes=with_notes)


@tap_view
def withdraw_call(request: HttpRequest, tap: Tap, call_id: int) -> None:
    as_referee(tap.member)
    calls.withdraw(tap, call_id=call_id)
