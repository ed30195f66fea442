"""A station's panel: placing dice, marking by hand, and trying foreign controls."""

from functools import partial
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.live.render_cache import state_of
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships import marks
from rsecampaign.rules.rocketship.ships.lettering import language_tag
from rsecampaign.rules.rocketship.ships.packets import Control
from rsecampaign.web.forms import LineField, NumberField, read, switched_on
from sheets.rocketship.numbers import Number, number_of
from sheets.rocketship.views.sheet import tray_context

from ..aboard import Aboard, Place
from ..actions import dogfight
from ..actions import panel as actions
from ..display import ShipDisplay
from ..fleet import Fleet, fleet_to_render
from ..panels import Panel

STEPS = {"structure": (1, 3, 5), "rounds": (1, 2, 3)}


class Access(NamedTuple):
    runs: bool
    crew: bool
    hidden: frozenset[str]


@require_safe
def panel(request: HttpRequest, campaign_id: int, ship_id: int, station: str) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _panel_page, ship_id, station)


def _panel_page(campaign: Campaign, ship_id: int, station: str) -> LivePage:
    fleet = fleet_to_render(campaign)
    aboard = fleet.aboard(ship_id)
    place = aboard.place(station)

    def variant(member: Member) -> Access:
        hidden = aboard.hidden_from(member, place)
        return Access(aboard.can_operate(member, place), aboard.is_crew(member), hidden)

    def context(viewer: Viewer) -> dict[str, Any]:
        runs, crew, hidden = viewer.variant
        unread = aboard.mysteries_of(place.hero) - hidden if place.hero else frozenset()
        panel = Panel(aboard.post(place), hidden, unread)
        return {
            "aboard": aboard,
            "place": place,
            "panel": panel,
            "shut": bool(aboard.fight) and not (panel.crew_phase or viewer.referee),
            "shown": ShipDisplay(aboard, hidden),
            "clock": partial(clock_of, campaign),
            "hull": aboard.ship.hull,
            "fight": aboard.fight,
            "links": aboard.links,
            "at": aboard.links_at(place),
            "seats": [(one, aboard.links_at(one)["panel"]) for one in aboard.places],
            "lang": language_tag(aboard.packet),
            "runs": runs,
            "crew": crew,
            "is_aboard": crew,
        }

    seat = place.seat
    hero = place.hero and (
        place.hero.pk,
        seat.pool,
        seat.sheet.level,
        aboard.mysteries_of(place.hero),
    )
    # The other seats' dice are not on this panel, and in a dogfight they are most of the taps.
    own = (fleet.version, hero, state_of(place.row))
    regions = [
        Region("nameplate", fleet.version),
        Region("dock", own),
        Region("warnings", own),
        Region("board", (own, _surroundings(aboard, place))),
    ]
    return LivePage("rocketship/ships/panel.html", regions, context, "ships", variant=variant)


def _surroundings(aboard: Aboard, place: Place) -> list[object]:
    """What the boards for drives and for parts show from beyond the ship's own row."""
    shown, found = ShipDisplay(aboard), list[object]()
    if place.seat.has("drives"):
        found.append((shown.port, shown.grounded_by or str(clock_of(aboard.campaign))))
    if place.seat.has("parts"):
        found.append(shown.parts)
    return found


def operated_station(member: Member, ship_id: int, station: str) -> tuple[Fleet, Aboard, Place]:
    fleet = Fleet(member.campaign)
    aboard = fleet.aboard(ship_id)
    return fleet, aboard, aboard.operated_place(member, station)


@tap_view
def move_die(request: HttpRequest, tap: Tap, ship_id: int, station: str) -> None:
    fleet, aboard, place = operated_station(tap.member, ship_id, station)
    spot = LineField(max_length=80, required=False)
    form = read(request.POST, place=spot, lift=spot)
    on, lift = form["lift"] or form["place"], bool(form["lift"])
    actions.move_die(tap, fleet, aboard=aboard, place=place, on=on, lift=lift)


@tap_view
def set_ready(request: HttpRequest, tap: Tap, ship_id: int, station: str) -> None:
    fleet, aboard, place = operated_station(tap.member, ship_id, station)
    check_turn(aboard, request.POST)
    actions.set_ready(tap, fleet, aboard=aboard, place=place, ready=switched_on(request.POST))
    dogfight.advance(tap, fleet, system_dice)


@tap_view
def lay_out(request: HttpRequest, tap: Tap, ship_id: int, station: str) -> None:
    fleet, aboard, place = operated_station(tap.member, ship_id, station)
    check_turn(aboard, request.POST)
    afresh = read(request.POST, afresh=forms.BooleanField(required=False))["afresh"]
    actions.lay_out(tap, fleet, aboard=aboard, place=place, afresh=afresh)


def check_turn(aboard: Aboard, data: Any) -> None:
    """Refuses a tap meant for another turn, such as one that bad Wi-Fi has delayed."""
    seen = read(data, turn=NumberField(1, 10**6, required=False))["turn"]
    if seen and aboard.fight and seen != aboard.fight.turn:
        raise Refusal(f"That was meant for turn {seen}, and it is now turn {aboard.fight.turn}.")
    if aboard.fight and data.get("phase", aboard.fight.phase) != aboard.fight.phase:
        raise Refusal("The turn has already moved on.")


def _control(place: Place, data: Any) -> Control:
    controls = place.seat.station.controls
    control: Control = controls[read(data, control=NumberField(0, len(controls) - 1))["control"]]
    return control


@tap_view
def try_control(request: HttpRequest, tap: Tap, ship_id: int, station: str) -> None:
    fleet, aboard, place = operated_station(tap.member, ship_id, station)
    if not (hero := aboard.own_hero(tap.member, place) or place.hero):
        raise Refusal("Nobody is in that seat to try it.")
    control = _control(place, request.POST)
    actions.try_control(tap, fleet, aboard=aboard, place=place, control=control, hero=hero)


@tap_view
def reveal(request: HttpRequest, tap: Tap, ship_id: int, station: str) -> None:
    """Teaches controls to a seat's occupant. Anyone who can read them may."""
    aboard = Fleet(tap.campaign).aboard(ship_id)
    place = aboard.place(station)
    every = read(request.POST, every=forms.BooleanField(required=False))["every"]
    controls = list(place.seat.station.controls) if every else [_control(place, request.POST)]
    hidden = aboard.hidden_from(tap.member, place)
    known = [one for one in controls if one.lettering and f"{place.key}/{one.key}" not in hidden]
    if not (known or tap.member.is_referee):
        raise PermissionDenied("Only a referee, or someone who can read it, can teach that.")
    actions.reveal(tap, aboard=aboard, place=place, controls=known)


@require_safe
def pool_tray(request: HttpRequest, campaign_id: int, ship_id: int, station: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    place = Fleet(member.campaign).aboard(ship_id).place(station)
    rulings = number_of(place.hero, "ship_pool").rulings if place.hero else []
    context = tray_context(member, place.hero) if place.hero else {}
    context["numbers"] = [Number("ship_pool", "Station pool", place.seat.pool, rulings)]
    return render(request, "rocketship/ships/trays/pool.html", context)


@require_safe
def mark_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    aboard = Fleet(member.campaign).aboard(ship_id).check_crew(member)
    tracks = read(request.GET, track=LineField(max_length=160))["track"].split(",")[:2]
    context = {
        "links": aboard.links,
        "tracks": [
            (track, *marks.reading(aboard.ship, track), STEPS.get(track.partition(":")[0], (1,)))
            for track in tracks
        ],
    }
    return render(request, "rocketship/ships/trays/mark.html", context)


@tap_view
def mark(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = Fleet(tap.campaign)
    aboard = fleet.aboard(ship_id).check_crew(tap.member)
    form = read(request.POST, track=LineField(max_length=80), change=NumberField(-999, 999))
    if not form["change"]:
        raise Refusal("Zero would change nothing.")
    actions.mark(tap, fleet, aboard=aboard, **form)


@require_safe
def box_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    aboard = Fleet(member.campaign).aboard(ship_id).check_crew(member)
    box = read(request.GET, box=LineField(max_length=80))["box"]
    context = {"links": aboard.links, "key": box, "box": marks.box_of(aboard.ship, box)}
    return render(request, "rocketship/ships/trays/box.html", context)


@tap_view
def set_box(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = Fleet(tap.campaign)
    aboard = fleet.aboard(ship_id).check_crew(tap.member)
    form = read(request.POST, box=LineField(max_length=80), state=LineField())
    actions.set_state(tap, fleet, aboard=aboard, **form)
