"""The referee's page for Discord. Its forms are not queued taps, which a browser would store."""

from collections.abc import Callable
from functools import wraps

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.campaigns.access import as_referee, member_of
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.campaigns.taps import Tap, tapping
from rsecampaign.web.forms import NumberField, read

from . import recaps, webhooks
from .addresses import checked_address
from .models import Topic


@require_safe
def discord(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = as_referee(member_of(request, campaign_id))
    context = {
        "tab": "discord",
        "webhook": webhooks.webhook_of(member.campaign),
        "topics": Topic,
        "recap": recaps.written(member.campaign).last(),
        "minutes": recaps.LEFT_ALONE.seconds // 60,
    }
    return render_static(request, member, "discord/discord.html", context)


def _referees_form(view: Callable[[HttpRequest, Tap], str]) -> Callable[..., HttpResponse]:
    """Run a view inside a referee's tap, and go back to the page with the words that it returns."""

    @require_POST
    @wraps(view)
    def answer(request: HttpRequest, campaign_id: int) -> HttpResponse:
        with tapping(as_referee(member_of(request, campaign_id))) as tap:
            news = view(request, tap)
        messages.success(request, news)
        return redirect("discord", campaign_id)

    return answer


@_referees_form
def connect(request: HttpRequest, tap: Tap) -> str:
    webhooks.connect(tap, url=checked_address(request.POST.get("url", "")))
    return "Connected. Send a test line to be sure of it."


@_referees_form
def disconnect(request: HttpRequest, tap: Tap) -> str:
    webhooks.disconnect(tap)
    return "Disconnected. The address is forgotten."


@_referees_form
def choose_topics(request: HttpRequest, tap: Tap) -> str:
    field = forms.MultipleChoiceField(choices=Topic.choices, required=False)
    webhooks.choose_topics(tap, **read(request.POST, topics=field))
    return "Saved."


@_referees_form
def send(request: HttpRequest, tap: Tap) -> str:
    if number := read(request.POST, recap=NumberField(1, 10**9, required=False))["recap"]:
        webhooks.ask_for_recap(tap, number=number)
    else:
        webhooks.ask_for_test(tap)
    return "It is on its way. Look in the channel."
