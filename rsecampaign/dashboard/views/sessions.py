from collections import defaultdict

from django import forms
from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Region, render_live
from rsecampaign.campaigns.models import Campaign, GameSession
from rsecampaign.campaigns.prompts import still_open
from rsecampaign.campaigns.taps import Tap
from rsecampaign.chronicle.redrawing import story_version
from rsecampaign.plans.actions import closing_scene, finish_plan
from rsecampaign.plans.slots import session_slot, tonight
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.story.actions.pages import sessions_begun
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import accepted
from sheets.models import Attendance, Fate

from ..sessions import correct_session, end_session, likely_fates, recorded_fates, start_session

ISO_DATE = ["%Y-%m-%d"]


class DateForm(forms.Form):
    # The referee's browser sends its own date: the server's may already be tomorrow.
    played_on = forms.DateField(label="Date", required=False, input_formats=ISO_DATE)
    first_day = forms.DateField(label="From", required=False, input_formats=ISO_DATE)
    last_day = forms.DateField(label="To", required=False, input_formats=ISO_DATE)


@require_safe
def sessions(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _sessions_page)


def _sessions_page(campaign: Campaign) -> LivePage:
    regions = [Region("sessions", story_version(campaign))]
    return LivePage("dashboard/sessions.html", regions, lambda viewer: _listed(campaign), "story")


def _listed(campaign: Campaign) -> dict[str, object]:
    attendance = Attendance.objects.filter(session__campaign=campaign, character__deleted_at=None)
    came = defaultdict(list)
    for session_id, *who in attendance.order_by("character").values_list(
        "session", "character__name", "fate"
    ):
        came[session_id].append(who)
    title = campaign.recaps.filter(session_number=OuterRef("number")).values("title")
    played = campaign.sessions.select_related("dateline").annotate(title=Subquery(title))
    return {"sessions": [(one, came[one.pk]) for one in played.order_by("-number")]}


@require_safe
def session_tray(request: HttpRequest, campaign_id: int, number: int, job: str) -> HttpResponse:
    """The attendance form, for ending a session, settling one left open, or correcting one."""
    campaign = as_referee(member_of(request, campaign_id)).campaign
    session = _session(campaign, number)
    if job == "correct":
        fates = recorded_fates(campaign, session) if session.ended_at else {}
    elif session.ended_at:
        raise Refusal(f"{session} has already ended.")
    else:
        fates = likely_fates(campaign, session)
    # "Go straight on" brings along what was already chosen in the tray that it replaces.
    chosen = _fates(request.GET)
    slot = session_slot(campaign, number)
    closing = closing_scene(slot)
    context = {
        "campaign": campaign,
        "session": session,
        "job": job,
        "fates": {one: chosen.get(one.pk, fate) for one, fate in fates.items()},
        "carry": "carry" in request.GET or not chosen,
        "options": list(Fate),
        "unplayed": [one for one in slot.scenes().filter(done=False) if one != closing],
        "still_open": still_open(campaign) if job != "correct" else [],
    }
    return render(request, "dashboard/attendance.html", context)


@require_safe
def start_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {"campaign": campaign, "number": sessions_begun(campaign) + 1}
    return render(request, "dashboard/start_session.html", context)


@tap_view
def start(request: HttpRequest, tap: Tap, number: int) -> None:
    as_referee(tap.member)
    played_on = accepted(DateForm(request.POST))["played_on"] or timezone.localdate()
    fates = _fates(request.POST)
    _finish_plan(request, tap, number - 1)
    start_session(tap, number=number, played_on=played_on, fates=fates, roller=system_dice)


@tap_view
def end(request: HttpRequest, tap: Tap, number: int) -> None:
    as_referee(tap.member)
    session = _session(tap.campaign, number)
    _finish_plan(request, tap, number)
    end_session(tap, session=session, fates=_fates(request.POST), roller=system_dice)


@tap_view
def correct(request: HttpRequest, tap: Tap, number: int) -> None:
    as_referee(tap.member)
    session = _session(tap.campaign, number)
    dates = accepted(DateForm(request.POST))
    correct_session(
        tap,
        session=session,
        played_on=dates["played_on"] or session.played_on,
        fates=_fates(request.POST),
        first_day=dates["first_day"] or dates["last_day"],
        last_day=dates["last_day"],
    )


def _finish_plan(request: HttpRequest, tap: Tap, ending: int) -> None:
    if ending == tonight(tap.campaign):
        finish_plan(tap, session=ending, carrying=request.POST.get("carry") == "yes")


def _session(campaign: Campaign, number: int) -> GameSession:
    if session := campaign.sessions.filter(number=number).first():
        return session
    raise NotFound("There is no such session.")


def _fates(data: QueryDict) -> dict[int, str]:
    said = {key[5:]: data[key] for key in data if key.startswith("fate-")}
    if not all(
        key.isdecimal() and len(key) < 19 and fate in Fate.values for key, fate in said.items()
    ):
        raise Refusal("Each character survived, died or was absent.")
    return {int(key): str(fate) for key, fate in said.items()}
