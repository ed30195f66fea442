from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.web.addresses import shared_origin
from rsecampaign.web.forms import LineField, accepted, switched_on

from .. import people, rescue
from ..access import as_referee, member_of, tap_view
from ..erasing import erase_campaign
from ..live.pages import LivePage, Viewer, render_live
from ..models import Campaign, Invitation
from ..taps import Tap, tapping


class CampaignNameForm(forms.Form):
    name = LineField(label="Campaign name")


@require_safe
def roster(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return render_live(request, member, _roster_page, shared_origin(request))


def _roster_page(campaign: Campaign, origin: str) -> LivePage:
    members = sorted(campaign.members.present().by_name(), key=lambda one: not one.is_referee)

    def context(viewer: Viewer) -> dict[str, Any]:
        invitation = viewer.referee and Invitation.objects.filter(campaign=campaign).first()
        link = invitation and origin + reverse("join", args=[invitation.token])
        awaited = any(member.is_awaited for member in members)
        return {"members": members, "invitation_link": link, "awaited": awaited}

    return LivePage("campaigns/people.html", ["invitation", "members", "manage"], context, "people")


@tap_view
def set_invitation(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    people.set_invitation(tap, open_to_join=switched_on(request.POST))


@tap_view
def set_referee(request: HttpRequest, tap: Tap, member_id: int) -> None:
    as_referee(tap.member)
    member = people.present_member(tap.campaign, member_id)
    people.set_referee(tap, member=member, is_referee=switched_on(request.POST))


@tap_view
def remove(request: HttpRequest, tap: Tap, member_id: int) -> None:
    as_referee(tap.member)
    people.remove(tap, member=people.present_member(tap.campaign, member_id))


@require_POST
def leave(request: HttpRequest, campaign_id: int) -> HttpResponse:
    with tapping(member_of(request, campaign_id)) as tap:
        people.remove(tap, member=people.present_member(tap.campaign, tap.member.pk))
    messages.success(request, f"You have left {tap.campaign.name}.")
    return redirect("home")


@require_POST
def issue_rescue(request: HttpRequest, campaign_id: int, member_id: int) -> HttpResponse:
    with tapping(as_referee(member_of(request, campaign_id))) as tap:
        member = people.present_member(tap.campaign, member_id)
        link = shared_origin(request) + rescue.issue(tap, member=member)
    return render(request, "campaigns/rescue_link.html", {"guest": member, "link": link})


@tap_view
def rename(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    people.rename_campaign(tap, name=accepted(CampaignNameForm(request.POST))["name"])


@require_POST
def set_deleted(request: HttpRequest, campaign_id: int) -> HttpResponse:
    referee = as_referee(member_of(request, campaign_id, even_if_deleted=True))
    deleted = switched_on(request.POST)
    with tapping(referee, even_if_deleted=True) as tap:
        people.set_deleted(tap, deleted=deleted)
    return redirect("home") if deleted else redirect("party", campaign_id)


@require_POST
def erase(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id, even_if_deleted=True)).campaign
    erase_campaign(campaign.pk)
    messages.success(request, f"{campaign.name} is erased.")
    return redirect("home")
