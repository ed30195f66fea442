"""Joining a campaign by an invitation, or getting back in by a sign-in link."""

from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from rsecampaign.accounts import throttles
from rsecampaign.accounts.forms import NameForm
from rsecampaign.accounts.sign_ins import end_other_sign_ins, sign_in, user_of
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.addresses import client_network
from rsecampaign.web.errors import NotFound
from rsecampaign.web.last_game import note_game

from .. import people, rescue
from ..models import Invitation


@login_not_required
@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitations = Invitation.objects.select_related("campaign").filter(campaign__deleted_at=None)
    invitation = invitations.filter(token=token).first()
    if not invitation:
        raise NotFound(people.NO_INVITATION)
    campaign, user = invitation.campaign, request.user
    note_game(request, campaign.game)
    inside = redirect(
        "ready-made-heroes" if people.offers_heroes(campaign) else "party", campaign.pk
    )
    form = NameForm(request.POST if request.method == "POST" else None)
    if user.is_authenticated:
        if member := campaign.members.present().filter(user=user).first():
            return redirect("party", campaign.pk) if member.characters.in_play() else inside
        if request.method == "POST":
            with transaction.atomic():
                throttles.JOINING.count(token, client_network(request))
                people.join(invitation, user=user)
                if user.is_guest:
                    # A referee's sign-in link must not become a way into this other campaign.
                    end_other_sign_ins(request)
            return inside
    elif form.is_valid():
        throttles.JOINING.count(token, client_network(request))
        try:
            sign_in(request, people.join_as_guest(invitation, name=form.cleaned_data["name"]))
        except Refusal as refusal:
            form.add_error("name", str(refusal))
        else:
            return inside
    return render(request, "campaigns/join.html", {"form": form, "joining": campaign})


@login_not_required
@require_http_methods(["GET", "POST"])
def use_rescue(request: HttpRequest, token: str) -> HttpResponse:
    """Sign in by a rescue link. It takes a POST, so that a chat app's preview cannot use it up."""
    link = rescue.find(token)
    note_game(request, link.member.campaign.game)
    if request.method == "POST":
        visitor = user_of(request) if request.user.is_authenticated else None
        user = rescue.use(link, visitor)
        if user != visitor:
            sign_in(request, user)
        elif user.is_guest:
            end_other_sign_ins(request)
        return redirect("party", link.member.campaign_id)
    return render(request, "campaigns/rescue.html", {"guest": link.member})
