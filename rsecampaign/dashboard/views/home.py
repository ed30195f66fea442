"""The home page, and making a campaign."""

import hashlib

from django import forms
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.accounts.models import User
from rsecampaign.accounts.sign_ins import end_other_sign_ins, user_of
from rsecampaign.adventures.starters import has_starter, starter
from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.models import Entry
from rsecampaign.campaigns.people import make_campaign
from rsecampaign.campaigns.taps import new_key, tapping
from rsecampaign.rules.games import RULES
from rsecampaign.web.forms import LineField, accepted, choices
from rsecampaign.welcome.starting import start_with_adventure

from ..home_cards import cards_for, prompted


class CampaignForm(forms.Form):
    name = LineField(
        label="Campaign name",
        required=False,
        help_text="Leave it blank to name it after the adventure.",
    )
    game = forms.ChoiceField(choices=[(key, game.title) for key, game in RULES.items()])
    # Without it, as from a script, the campaign is empty and has no checklist.
    start = forms.ChoiceField(choices=choices("adventure", "empty"), required=False)

    def clean(self) -> None:
        given = self.cleaned_data
        if self.errors:
            return
        if given["start"] == "adventure" and not has_starter(given["game"]):
            self.add_error("start", "This game has no adventure. Choose Start empty.")
        elif given["start"] == "adventure":
            given["name"] = given["name"] or starter(given["game"]).file.title
        elif not given["name"]:
            self.add_error("name", "An empty campaign needs a name.")


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    members = user_of(request).memberships.present().order_by("-pk")
    members = members.select_related("campaign__schedule", "campaign__veil")
    context = {
        "cards": cards_for([m for m in members if not m.campaign.deleted_at]),
        "deleted": [m.campaign for m in members if m.campaign.deleted_at and m.is_referee],
        "form": CampaignForm(),
        "games": RULES,
        "key": new_key(),
    }
    return render(request, "dashboard/home.html", context)


@require_safe
def awaiting(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The prompts for a card that the home page left without them."""
    reminders = prompted(member_of(request, campaign_id))
    return render(request, "dashboard/home_card.html#reminders", {"reminders": reminders})


@require_POST
def new_campaign(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    if not user.may_make_campaigns:
        raise PermissionDenied("The server's owner says who may make campaigns. Ask them.")
    form = accepted(CampaignForm(request.POST))
    # The same form sent twice is a retry. Under another name or game, it is another campaign.
    key = hashlib.sha256(repr((request.POST.get("key") or new_key(), form)).encode()).hexdigest()
    page = "referee" if form["start"] else "people"
    with transaction.atomic():
        # A retry waits here for the first try, and then finds its key in the log.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        theirs = user.memberships.with_access().values("campaign")
        if done := Entry.objects.filter(campaign__in=theirs, key=key).first():
            return redirect(page, done.campaign_id)
        referee = make_campaign(
            user=user,
            name=form["name"],
            game=form["game"],
            key=key,
            shows_checklist=bool(form["start"]),
        )
        if form["start"] == "adventure":
            with tapping(referee) as tap:
                start_with_adventure(tap)
        if user.is_guest:
            # As on joining: a referee's sign-in link must not reach this campaign too.
            end_other_sign_ins(request)
    return redirect(page, referee.campaign_id)
