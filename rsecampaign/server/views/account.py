from django import forms
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from rsecampaign.accounts.forms import CurrentPasswordField
from rsecampaign.accounts.sign_ins import user_of
from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.people import delete_account
from rsecampaign.dashboard.sessions import LONGEST_SESSION
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import fold
from rsecampaign.web.files import attachment
from rsecampaign.web.forms import LineField

from ..account_export import account_data


class CloseForm(forms.Form):
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.user = user_of(request)
        if self.user.is_guest:
            self.fields["name"] = LineField(label="Type your name to confirm")
        else:
            self.fields["current"] = CurrentPasswordField(request)

    def clean_name(self) -> None:
        if fold(self.cleaned_data["name"]) != fold(self.user.name):
            raise forms.ValidationError(f"Your name here is {self.user.name}.")


@require_safe
def download(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        account_data(user_of(request)),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers=attachment("rsecampaign-account.json"),
    )


@require_http_methods(["GET", "POST"])
def close(request: HttpRequest) -> HttpResponse:
    form = CloseForm(request)
    if form.is_valid():
        try:
            delete_account(form.user)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            auth.logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("sign-in")
    return render(request, "accounts/close.html", {"form": form})


@require_safe
def awake(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Whether a session is running, for a phone that can keep its screen lit."""
    sessions = member_of(request, campaign_id).campaign.sessions
    running = sessions.filter(ended_at=None, started_at__gt=timezone.now() - LONGEST_SESSION)
    return JsonResponse({"running": running.exists()})
