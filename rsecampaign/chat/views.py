from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.models import WORDS
from rsecampaign.campaigns.people import present_member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.forms import IdField, LineField, accepted, read

from . import actions
from .voices import voices_of

SHOWN, MOST_SHOWN = 30, 200


class WordsForm(forms.Form):
    text = LineField(label="Your words", max_length=actions.LONGEST)
    # Required, so that a note which lost its address is refused, and never said aloud.
    to = forms.RegexField(r"^(table|referees|[0-9]{1,15})$", strip=True)
    voice = LineField(label="As", required=False)


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    campaign, referee = member.campaign, member.is_referee
    words = campaign.entries.filter(kind__in=WORDS).readable(
        by_referee=referee, roller_id=member.pk
    )
    length = min(len(member.unread) + SHOWN, MOST_SHOWN)
    latest = list(words[: length + 1])
    context = {
        "campaign": campaign,
        "viewer": {"referee": referee},
        "loaded": True,
        "thread": latest[:length],
        "older": latest[length - 1].number if len(latest) > length else None,
        "voices": voices_of(member),
        "players": campaign.members.present().filter(is_referee=False).by_name() if referee else (),
    }
    return render(request, "chat/tray.html", context)


@tap_view
def send(request: HttpRequest, tap: Tap) -> None:
    data = accepted(WordsForm(request.POST))
    text, to, voice = data["text"], data["to"], data["voice"]
    if to != "table":
        player = None if to == "referees" else present_member(tap.campaign, int(to))
        actions.pass_note(tap, text=text, to=player)
    elif not voice:
        actions.say(tap, text=text)
    elif speaker := voices_of(tap.member).get(voice):
        actions.say(tap, text=text, speaker=speaker)
    else:
        raise Refusal(
            "Speak as a character of your own or, as a referee, as one of the revealed cast."
        )


@tap_view
def take_back(request: HttpRequest, tap: Tap, number: int) -> None:
    actions.take_back(tap, number=number)


@require_safe
def unread(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return JsonResponse({"unread": member.unread, "through": member.campaign.last_number})


@require_POST
def mark_read(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    left = actions.mark_read(member, **read(request.POST, through=IdField()))
    return JsonResponse({"unread": left, "through": member.campaign.last_number})
