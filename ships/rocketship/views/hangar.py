"""The campaign's ships, launching one, and the clock."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns import clock
from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Viewer, render_live
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.rocketship.ships.packets import Packet
from rsecampaign.web.forms import LineField, NumberField, read, switched_on
from rsecampaign.web.templatetags.components import by_name
from sheets.rocketship.packs import rulebook_of
from ships import actions

from ..actions import crew
from ..charts import chart_of, find_world
from ..display import art_of
from ..fleet import Fleet, fleet_to_render


@require_safe
def hangar(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _hangar_page)


def _hangar_page(campaign: Campaign) -> LivePage:
    fleet = fleet_to_render(campaign)
    shown = {
        "fleet": fleet,
        "clock": clock.clock_of(campaign),
        "ships": [(aboard, art_of(aboard.packet, campaign.pk)) for aboard in fleet.ships],
        "packets": [(packet, art_of(packet, campaign.pk)) for packet in fleet.book.packets.offered],
    }

    def context(viewer: Viewer) -> dict[str, Any]:
        return shown

    return LivePage("rocketship/ships/hangar.html", ["date", "ships", "packets"], context, "ships")


def _packet(campaign: Campaign, data: Any) -> Packet:
    return rulebook_of(campaign).packets.find_offered(read(data, packet=LineField())["packet"])


@require_safe
def packet_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = member_of(request, campaign_id).campaign
    packet = _packet(campaign, request.GET)
    context: dict[str, Any] = {
        "campaign": campaign,
        "packet": packet,
        "art": art_of(packet, campaign.pk),
    }
    chart = chart_of(campaign)
    ports = by_name(world for world in chart.worlds.values() if world.has_port)
    context |= {"ports": ports, "home": chart.home}
    return render(request, "rocketship/ships/trays/packet.html", context)


@tap_view
def launch(request: HttpRequest, tap: Tap) -> None:
    packet = _packet(tap.campaign, request.POST)
    form = read(request.POST, name=LineField(required=False), world=LineField(required=False))
    world = find_world(chart_of(tap.campaign), form["world"]) if form["world"] else None
    crew.launch(tap, packet=packet, name=form["name"] or packet.name, world=world)


@require_safe
def newest_ship(request: HttpRequest, campaign_id: int) -> HttpResponse:
    ships = member_of(request, campaign_id).campaign.ships.filter(deleted_at=None)
    if not (ship := ships.order_by("pk").last()):
        return redirect("vessels:hangar", campaign_id)
    return redirect("vessels:overview", campaign_id, ship.pk)


@require_safe
def clock_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {"campaign": campaign, "clock": clock.clock_of(campaign)}
    return render(request, "rocketship/ships/trays/clock.html", context)


@tap_view
def set_clock(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    day = forms.DateField(label="Date", input_formats=["%Y-%m-%d"])
    clock.set_clock(tap, **read(request.POST, day=day, hour=NumberField(0, 23)))


@require_safe
def manage_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    aboard = Fleet(member.campaign).aboard(ship_id).check_crew(member)
    context = {"aboard": aboard, "member": member}
    return render(request, "rocketship/ships/trays/manage.html", context)


@tap_view
def rename(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    aboard = Fleet(tap.campaign).aboard(ship_id).check_crew(tap.member)
    actions.rename(tap, ship=aboard.vessel.ship, **read(request.POST, name=LineField()))


@tap_view
def set_deleted(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    as_referee(tap.member)
    deleted, ship = switched_on(request.POST), actions.find_ship(tap.member, ship_id)
    if deleted and not ship.deleted_at:
        fleet = Fleet(tap.campaign)
        aboard = fleet.aboard(ship_id)
        aboard.voyage().check_calm()
        aboard.last_fight = None
        fleet.save(tap)
    actions.set_deleted(tap, ship=ship, deleted=deleted)
