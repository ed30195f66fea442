"""A ship at a glance, with its seats and its hold."""

from typing import Any, NamedTuple

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.live.pages import LivePage, Viewer, render_live
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import alphabetical
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, LineField, NumberField, read
from sheets.access import NO_CHARACTER, can_edit, check_at_the_table, check_in_play
from sheets.rocketship.actions.gear import MOST_OF_ONE
from sheets.rocketship.heroes import carried_item, find_hero, played_hero

from ..actions import crew, hold
from ..display import ShipDisplay, fits_on
from ..fleet import Fleet, fleet_to_render

REGIONS = ["banner", "stations", "condition", "voyage", "workshop", "hold"]


class Access(NamedTuple):
    crew: bool
    aboard: bool
    hidden: frozenset[str]


@require_safe
def overview(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _overview_page, ship_id)


def _overview_page(campaign: Campaign, ship_id: int) -> LivePage:
    fleet, clock = fleet_to_render(campaign), clock_of(campaign)
    aboard = fleet.aboard(ship_id)

    def variant(member: Member) -> Access:
        return Access(aboard.is_crew(member), aboard.is_aboard(member), aboard.hidden_from(member))

    def context(viewer: Viewer) -> dict[str, Any]:
        shown = ShipDisplay(aboard, viewer.variant.hidden)
        return {
            "aboard": aboard,
            "shown": shown,
            "links": aboard.links,
            "clock": clock,
            "crew": viewer.variant.crew,
            "is_aboard": viewer.variant.aboard,
            "lots": [(lot, fits_on(lot.name, lot.fitting, fleet.ships)) for lot in shown.hold],
            "wrecks": [
                (
                    wreck,
                    [(n, p, fits_on(p.name, p.fitting, fleet.ships)) for n, p in wreck.parts_left],
                )
                for wreck in aboard.wrecks
            ],
        }

    return LivePage("rocketship/ships/overview.html", REGIONS, context, "ships", variant=variant)


@require_safe
def seat_tray(request: HttpRequest, campaign_id: int, ship_id: int, station: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    fleet = Fleet(member.campaign)
    aboard = fleet.aboard(ship_id)
    place = aboard.place(station)
    context = {
        "place": place,
        "at": aboard.links_at(place),
        "heroes": [
            one for one in fleet.heroes.values() if crew.may_sit(member, fleet, aboard, place, one)
        ],
        "has_a_hero": any(can_edit(member, one.character) for one in fleet.heroes.values()),
        "may_leave": place.hero and can_edit(member, place.hero.character),
        "crew": aboard.crew,
        "referee": member.is_referee,
    }
    return render(request, "rocketship/ships/trays/seat.html", context)


@tap_view
def take_seat(request: HttpRequest, tap: Tap, ship_id: int, station: str) -> None:
    fleet, hero_id = Fleet(tap.campaign), read(request.POST, hero=IdField())["hero"]
    aboard = fleet.aboard(ship_id)
    if hero_id not in fleet.heroes:
        if tap.campaign.characters.filter(pk=hero_id).exists():
            raise Refusal("Only a character in play, whose player is at the table, takes a seat.")
        raise NotFound(NO_CHARACTER)
    crew.take_seat(
        tap, fleet, aboard=aboard, place=aboard.place(station), hero=fleet.heroes[hero_id]
    )


@tap_view
def leave_seat(request: HttpRequest, tap: Tap, ship_id: int, station: str) -> None:
    aboard = Fleet(tap.campaign).aboard(ship_id)
    crew.leave_seat(tap, aboard=aboard, place=aboard.place(station))


@require_safe
def cargo_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    aboard = Fleet(member.campaign).aboard(ship_id).check_aboard(member)
    cargo_id = read(request.GET, cargo=IdField(required=False))["cargo"]
    context = {
        "aboard": aboard,
        "cargo": cargo_id and hold.find_cargo(aboard, cargo_id),
        "fittings": sorted({part.fitting for part in aboard.packet.parts}, key=alphabetical),
        "heroes": member.campaign.characters.at_the_table(),
    }
    return render(request, "rocketship/ships/trays/cargo.html", context)


@tap_view
def load(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    aboard = Fleet(tap.campaign).aboard(ship_id).check_aboard(tap.member)
    form = read(
        request.POST,
        name=LineField(label="Cargo"),
        quantity=NumberField(1, MOST_OF_ONE),
        fitting=LineField(required=False),
        worn=forms.BooleanField(required=False),
    )
    hold.load(tap, aboard=aboard, **form)


@tap_view
def unload(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    aboard = Fleet(tap.campaign).aboard(ship_id).check_aboard(tap.member)
    form = read(
        request.POST,
        cargo=IdField(),
        quantity=NumberField(1, MOST_OF_ONE),
        hero=IdField(required=False),
    )
    cargo = hold.find_cargo(aboard, form["cargo"])
    hero = find_hero(tap.campaign, form["hero"]) if form["hero"] else None
    if hero:
        check_in_play(hero.character)
        check_at_the_table(hero.character)
    hold.unload(tap, aboard=aboard, cargo=cargo, quantity=form["quantity"], to=hero)


@tap_view
def stow(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    """Moves a hero's gear to the hold. Anyone may; only those aboard can take it out."""
    aboard = Fleet(tap.campaign).aboard(ship_id)
    form = read(request.POST, hero=IdField(), item=IdField(), quantity=NumberField(1, MOST_OF_ONE))
    item = carried_item(played_hero(tap.member, form["hero"]), form["item"])
    hold.stow_gear(tap, aboard=aboard, item=item, quantity=form["quantity"])
