"""The star chart, each star's tray, and what a referee does to them."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.packs import hidden_in
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.rocketship.stars.chart import Chart, lane_key
from rsecampaign.rules.words import alphabetical
from rsecampaign.showing import actions as showing
from rsecampaign.showing.shown import showing_of
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import LineField, read, switched_on
from rsecampaign.web.links import Links
from rsecampaign.web.templatetags.components import by_name

from ..actions import chart as actions
from ..charts import chart_of, find_place, find_star, find_world, pages_of
from ..convoys import Convoy, convoys
from ..fleet import Fleet, fleet_to_render
from ..ports import port_of
from ..poster import Poster, ink_of
from .courses import ships_to_send


@require_safe
def chart(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _chart_page)


def _chart_page(campaign: Campaign) -> LivePage:
    fleet, hidden = fleet_to_render(campaign), sorted(hidden_in(campaign))
    voyages = {ship: convoy for convoy in convoys(fleet) for ship in convoy.ships}

    def crewed(member: Member) -> frozenset[int]:
        return frozenset(one.vessel.pk for one in fleet.ships if one.is_crew(member))

    def context(viewer: Viewer) -> dict[str, Any]:
        poster = Poster(campaign, referee=viewer.referee)
        charted = chart_of(campaign, referee=True).stars
        return {
            "poster": poster,
            "clock": clock_of(campaign),
            "links": Links("vessels", campaign.pk),
            "televised": showing_of(campaign).chart,
            "sailings": [
                (one, voyages.get(one), one.vessel.pk in viewer.variant, one.where.star in charted)
                for one in fleet.ships
            ],
            "in_port": [one for one in fleet.ships if port_of(one)],
            "gazetteer": lambda: [
                (mark, poster.chart.worlds_of(mark.star.id))
                for mark in sorted(poster.marks, key=lambda one: alphabetical(one.star.name))
            ],
        }

    afloat = [(one.name, bool(one.crew), repr(one.where)) for one in fleet.ships]
    regions: list[str | Region] = ["heading", "sailings"]
    regions += [Region("sky", (hidden, afloat)), Region("gazetteer", hidden)]
    return LivePage("rocketship/chart/chart.html", regions, context, "ships", variant=crewed)


@require_safe
def star_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    campaign, referee = member.campaign, member.is_referee
    seen, known, hidden = (
        chart_of(campaign, referee=referee),
        chart_of(campaign),
        hidden_in(campaign),
    )
    star = find_star(seen, read(request.GET, star=LineField())["star"])
    worlds = seen.worlds_of(star.id)
    pages = pages_of(campaign, worlds, referee=referee)
    ships = ships_to_send(member, Fleet(campaign), known)

    def trip(world_id: str = "") -> Convoy | None:
        convoy = Convoy(known, ships[:1], star.id, world_id)
        return convoy if ships and convoy.goal else None

    lanes = sorted(seen.lanes_from(star.id).items(), key=lambda lane: (lane[1], lane[0]))
    context = {
        "campaign": campaign,
        "referee": referee,
        "links": Links("vessels", campaign.pk),
        "star": star,
        "ink": ink_of(star.power),
        "hidden": hidden if referee else (),
        "trip": trip(),
        "worlds": [
            (
                one if referee else one.for_players(),
                ink_of(one.power),
                pages.get(one.id),
                trip(one.id),
            )
            for one in worlds
        ],
        "lanes": [(seen.stars[key], days, lane_key(star.id, key)) for key, days in lanes],
    }
    return render(request, "rocketship/chart/star.html", context)


@require_safe
def place_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    aboard = Fleet(member.campaign).aboard(ship_id).check_crew(member)
    seen = chart_of(member.campaign, referee=member.is_referee)
    systems = [(star, seen.worlds_of(star.id)) for star in by_name(seen.stars.values())]
    context = {"aboard": aboard, "systems": systems, "likely": _likely(seen, aboard.where.place)}
    return render(request, "rocketship/chart/place.html", context)


def _likely(seen: Chart, typed: str) -> object:
    """The star or world that a typed position names, or else a place to start from."""
    worlds = (seen.world_named(star_id, typed) for star_id in seen.stars)
    return next(filter(None, worlds), None) or seen.star_named(typed) or seen.home


@tap_view
def place_ship(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = Fleet(tap.campaign)
    aboard = fleet.aboard(ship_id).check_crew(tap.member)
    seen = chart_of(tap.campaign, referee=tap.member.is_referee)
    star, world = find_place(seen, read(request.POST, to=LineField(max_length=80))["to"])
    actions.place_ship(tap, fleet, aboard=aboard, star=star, world=world)


@tap_view
def set_hidden(request: HttpRequest, tap: Tap) -> None:
    seen = chart_of(as_referee(tap.member).campaign, referee=True)
    key = read(request.POST, what=LineField(max_length=140))["what"]
    if not seen.shows(key):
        raise NotFound("That is not on the chart.")
    if key.startswith("lanes:"):
        ends = key.removeprefix("lanes:").split("+")
        key, name = (
            lane_key(*ends),
            "The lane from {} to {}".format(*(seen.stars[e].name for e in ends)),
        )
    else:
        star, world = find_place(seen, key)
        name = (world or star).name
    hidden = switched_on(request.POST)
    actions.set_hidden(tap, Fleet(tap.campaign), key=key, name=name, hidden=hidden)


@tap_view
def start_page(request: HttpRequest, tap: Tap) -> None:
    seen = chart_of(as_referee(tap.member).campaign, referee=True)
    actions.start_page(tap, world=find_world(seen, read(request.POST, world=LineField())["world"]))


@tap_view
def televise(request: HttpRequest, tap: Tap) -> None:
    chart_of(as_referee(tap.member).campaign)
    showing.show_chart(tap, on=switched_on(request.POST))
