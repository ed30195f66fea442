"""The page on which a session or an episode is prepared."""

from collections import Counter
from typing import Any

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import text_view, typed
from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.chronicle.names import unwritten
from rsecampaign.chronicle.views.sessions import TEXTS
from rsecampaign.story.access import edited_page, find_page
from rsecampaign.story.actions.sessions import write_recap
from rsecampaign.story.models import PageKind
from rsecampaign.web.errors import NotFound

from .. import actions
from ..display import PlanDisplay, prep_version
from ..slots import FURTHEST_AHEAD, Slot, find_slot, outline_of, tonight

SESSIONS_OFFERED = 4
OUTLINE_TEXTS = {"title": TEXTS["title"], "notes": TEXTS["secret"]}


@require_safe
def tonights_plan(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    return redirect("plan", campaign_id, tonight(campaign))


@require_safe
def plan(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    member = as_referee(member_of(request, campaign_id))
    find_slot(member.campaign, number)
    return render_live(request, member, _plan_page, number, None)


@require_safe
def episode_plan(request: HttpRequest, campaign_id: int, page_id: int, number: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    find_slot(member.campaign, number, edited_page(member, page_id, PageKind.SERIAL))
    return render_live(request, member, _plan_page, number, page_id)


def _plan_page(campaign: Campaign, number: int, serial_id: int | None) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        slot = find_slot(campaign, number, find_page(campaign, serial_id) if serial_id else None)
        shown, now = PlanDisplay(campaign, slot), tonight(campaign)
        return {
            "plan": shown,
            "tonight": now,
            "begun": shown.chronicle.begun,
            "deleted": slot.scenes(deleted=True),
            "others": _other_plans(shown.chronicle, now, slot),
            "unwritten": unwritten(shown.links, *shown.texts),
        }

    regions = [Region("plan", prep_version(campaign))]
    return LivePage("plans/plan.html", regions, context, "plans", referees_only=True)


def _other_plans(
    chronicle: Chronicle, now: int, current: Slot
) -> dict[str, list[tuple[Slot, int, bool]]]:
    """Plans to prepare, by heading: each with its count of scenes, and whether it is this one."""
    campaign = chronicle.campaign
    counted = campaign.scenes.filter(deleted=False).values_list("serial", "number")
    sizes: Counter[Slot] = Counter()
    for serial_id, number, size in counted.annotate(size=Count("pk")):
        sizes[_listed(Slot(campaign.pk, chronicle.pages.get(serial_id), number))] += size
    wanted = {*sizes, _listed(current)}
    wanted |= {Slot(campaign.pk, None, now + ahead) for ahead in range(SESSIONS_OFFERED)}
    for serial in chronicle.serials:
        coming = serial.to_come if serial.number else range(1, (serial.planned or 1) + 1)
        wanted |= {_listed(Slot(campaign.pk, serial.page, number)) for number in coming}
    found: dict[str, list[tuple[Slot, int, bool]]] = {}
    for slot in sorted(wanted, key=lambda one: (one.serial.pk if one.serial else 0, one.number)):
        is_open = slot == _listed(current)
        if is_open or slot.serial or now <= slot.number < now + FURTHEST_AHEAD - 1:
            heading = slot.serial.title if slot.serial else "Sessions"
            found.setdefault(heading, []).append((slot, sizes[slot], is_open))
    return found


def _listed(slot: Slot) -> Slot:
    """An episode is listed by its session, once it has one."""
    return Slot(slot.campaign_id, None, slot.session) if slot.session else slot


@text_view
def save_text(request: HttpRequest, tap: Tap, number: int, field: str) -> str:
    find_slot(as_referee(tap.member).campaign, number)
    if field not in ("title", "secret"):
        raise NotFound("A plan has no such text.")
    text, version = typed(request, TEXTS[field])
    write_recap(tap, number=number, field=field, text=text, version=version)
    return text


@text_view
def save_outline(request: HttpRequest, tap: Tap, page_id: int, number: int, field: str) -> str:
    slot = find_slot(tap.campaign, number, edited_page(tap.member, page_id, PageKind.SERIAL))
    if field not in OUTLINE_TEXTS:
        raise NotFound("An episode has no such text.")
    text, version = typed(request, OUTLINE_TEXTS[field])
    actions.write_outline(tap, outline=outline_of(slot), field=field, text=text, version=version)
    return text


@tap_view
def carry_over(request: HttpRequest, tap: Tap, number: int) -> None:
    find_slot(as_referee(tap.member).campaign, number)
    actions.carry_over(tap, session=number, to=max(number + 1, tonight(tap.campaign)))
