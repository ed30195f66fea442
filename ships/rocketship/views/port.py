"""The port office: one screen for a visit."""

from decimal import Decimal
from typing import Any, NamedTuple

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.live.pages import LivePage, Viewer, render_live
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.money.purse import balance_of
from rsecampaign.rules.numbers import MOST_PRICE
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships import yard
from rsecampaign.rules.rocketship.ships.freight import (
    LONGEST_COMPLICATION,
    MOST_DAYS,
    MOST_TONS,
    Offer,
    hold_tons,
)
from rsecampaign.rules.rocketship.ships.market import MOST_STOCK
from rsecampaign.rules.words import alphabetical, fold
from rsecampaign.web.forms import (
    IdField,
    LineField,
    MoneyField,
    NumberField,
    accepted,
    choices,
    read,
)
from sheets.access import can_edit, check_in_play
from sheets.rocketship.actions.gear import MOST_OF_ONE
from sheets.rocketship.heroes import played_hero

from ..actions import port as actions
from ..actions import port_rulings as rulings
from ..actions.hold import find_cargo
from ..charts import chart_of
from ..display import fits_on
from ..fleet import Fleet, fleet_to_render
from ..models import Cargo
from ..ports import Manifest, Visit, pay_for, port_of

REGIONS = ["office", "yard", "manifest", "board", "shelves", "buyer"]
TARIFF_LABELS = {
    "fuel": "A block of fuel",
    "round": "A round",
    "missile": "A missile",
    "countermeasure": "A countermeasure",
    "repair": "A yard job",
}


class Waybill(NamedTuple):
    """An offer or a lot of freight, as one viewer may read it."""

    lot: Offer | Cargo
    destination: str
    pay: Decimal
    complication: str
    course_to: str
    """The destination's key on the chart, or blank if she is there or players cannot see it."""


class WareForm(forms.Form):
    ware = IdField(required=False)
    name = LineField()
    fitting = LineField(required=False)
    price = MoneyField(0, MOST_PRICE)
    stock = NumberField(0, MOST_STOCK)


class OfferForm(forms.Form):
    offer = IdField(required=False)
    name = LineField(label="Cargo")
    to = LineField(label="Bound for")
    tons = NumberField(1, MOST_TONS)
    pay = MoneyField(0, MOST_PRICE)
    within = NumberField(1, MOST_DAYS, label="Days allowed", required=False)
    passengers = forms.BooleanField(required=False)
    risky = forms.BooleanField(required=False)
    complication = LineField(max_length=LONGEST_COMPLICATION, required=False)


@require_safe
def office(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _office_page, ship_id)


def _office_page(campaign: Campaign, ship_id: int) -> LivePage:
    fleet = fleet_to_render(campaign)
    aboard = fleet.aboard(ship_id)
    world = port_of(aboard)
    visit = Visit(aboard, world) if world else None
    ship = visit or Manifest(aboard)
    shown = {
        "aboard": aboard,
        "links": aboard.links,
        "clock": clock_of(campaign),
        "balance": balance_of(campaign),
        "tons": hold_tons(aboard.packet),
        "room": ship.room,
    }
    if visit:
        shown |= _counters(visit, fleet)
    elsewhere = chart_of(campaign).worlds.keys() - {world.id if world else ""}

    def context(viewer: Viewer) -> dict[str, Any]:
        def waybill(lot: Offer | Cargo, to: str, pay: Decimal) -> Waybill:
            secret = lot.complication if viewer.referee else ""
            course_to = f"worlds:{to}" if to in elsewhere else ""
            return Waybill(lot, ship.name_of(to, referee=viewer.referee), pay, secret, course_to)

        offers = visit.offers(referee=viewer.referee) if visit else []
        return shown | {
            "acts": viewer.variant,
            "offers": [waybill(one, one.to, one.pay) for one in offers],
            "freight": [waybill(f, f.bound_for, pay_for(f, ship.today)) for f in ship.freight],
        }

    template = "rocketship/ships/port.html"
    return LivePage(template, REGIONS, context, "ships", variant=aboard.is_aboard)


def _counters(visit: Visit, fleet: Fleet) -> dict[str, Any]:
    """What everyone sees of a port that the ship is in."""
    hull, wares = visit.aboard.ship.hull, visit.market.wares
    spares = [supply for _, supply in (*visit.own_spares(), *visit.shelved_spares())]
    return {
        "world": visit.world.for_players(),
        "port_name": visit.name,
        "tariff": visit.tariff,
        "bill": yard.quote(hull, visit.tariff, spares),
        "spares": [(w, fits_on(w.name, w.fitting, fleet.ships)) for w in wares if w.fitting],
        "gear": [ware for ware in wares if not ware.fitting],
        "salvage": [(lot, visit.bid(lot)) for lot in visit.hold if not lot.bound_for],
        "deliverable": visit.deliverable,
        "takings": sum(pay_for(lot, visit.today) for lot in visit.deliverable),
    }


def _ashore(member: Member, ship_id: int) -> tuple[Fleet, Visit]:
    fleet = Fleet(member.campaign)
    aboard = fleet.aboard(ship_id).check_aboard(member)
    if not (world := port_of(aboard)):
        raise Refusal(f"{aboard.name} is not in a port. Dock or land at a world that has one.")
    return fleet, Visit(aboard, world)


def _quoted() -> MoneyField:
    return MoneyField(0, required=False)


@tap_view
def make_ready(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet, visit = _ashore(tap.member, ship_id)
    only = forms.ChoiceField(choices=choices(*yard.SERVICES, yard.ONE_BLOCK), required=False)
    form = read(request.POST, only=only, quoted=_quoted())
    services = [form["only"]] if form["only"] else yard.SERVICES
    actions.make_ready(tap, fleet, visit=visit, services=services, quoted=form["quoted"])


@require_safe
def gear_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    _, visit = _ashore(member, ship_id)
    ware = visit.ware(read(request.GET, ware=IdField())["ware"])
    listed = (one for one in visit.book.equipment.offered if fold(one.name) == fold(ware.name))
    context = {
        "links": visit.aboard.links,
        "ware": ware,
        "description": next(map(visit.book.words_for, listed), ""),
        "heroes": [one for one in visit.aboard.everyone if can_edit(member, one.character)],
        "balance": balance_of(member.campaign),
    }
    return render(request, "rocketship/ships/trays/gear.html", context)


@tap_view
def buy(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    _, visit = _ashore(tap.member, ship_id)
    form = read(
        request.POST,
        ware=IdField(),
        quoted=_quoted(),
        hero=IdField(required=False),
        own_cash=forms.BooleanField(required=False),
    )
    if form["hero"]:
        form["hero"] = played_hero(tap.member, form["hero"])
        check_in_play(form["hero"].character)
    actions.buy(tap, visit=visit, ware=visit.ware(form.pop("ware")), **form)


@tap_view
def sell(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    _, visit = _ashore(tap.member, ship_id)
    form = read(
        request.POST,
        cargo=IdField(),
        quantity=NumberField(1, MOST_OF_ONE),
        price=MoneyField(most=MOST_PRICE, required=False),
    )
    if form["price"]:
        as_referee(tap.member)
    actions.sell(tap, visit=visit, cargo=find_cargo(visit.aboard, form.pop("cargo")), **form)


@tap_view
def take_freight(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    _, visit = _ashore(tap.member, ship_id)
    form = read(request.POST, offer=IdField(), quoted=_quoted())
    offer = visit.offer(form["offer"], referee=tap.member.is_referee)
    actions.take_freight(tap, visit=visit, offer=offer, quoted=form["quoted"])


@tap_view
def deliver(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    actions.deliver(tap, visit=_ashore(tap.member, ship_id)[1])


def _ruled(member: Member, ship_id: int) -> Visit:
    return _ashore(as_referee(member), ship_id)[1]


@require_safe
def ruling_tray(request: HttpRequest, campaign_id: int, ship_id: int, what: str) -> HttpResponse:
    """A referee's form for the tariff, a ware, an offer or a sale. `?which=` names one."""
    visit = _ruled(member_of(request, campaign_id), ship_id)
    which = read(request.GET, which=IdField(required=what == "sale"))["which"]
    context: dict[str, Any] = {"links": visit.aboard.links, "port_name": visit.name}
    match what:
        case "tariff":
            context["prices"] = [(k, TARIFF_LABELS[k], price) for k, price in visit.market.tariff]
            context["charging"] = visit.book.ports_charge
        case "ware":
            context["ware"] = which and visit.ware(which)
        case "offer":
            context["offer"] = which and visit.offer(which, referee=True)
            runs = [(visit.name_of(run.to, referee=True), run) for run in visit.runs]
            context["runs"] = sorted(runs, key=lambda pair: alphabetical(pair[0]))
        case _:
            context["cargo"] = cargo = find_cargo(visit.aboard, which)
            context["bid"] = visit.bid(cargo)
    return render(request, f"rocketship/ships/trays/{what}.html", context)


@tap_view
def set_tariff(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    visit = _ruled(tap.member, ship_id)
    fields = {
        key: MoneyField(0, MOST_PRICE, label=label, required=False)
        for key, label in TARIFF_LABELS.items()
    }
    rulings.set_tariff(tap, visit=visit, tariff=yard.Tariff(**read(request.POST, **fields)))


@tap_view
def write_ware(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    visit, form = _ruled(tap.member, ship_id), dict(accepted(WareForm(request.POST)))
    rulings.write_ware(tap, visit=visit, key=form.pop("ware"), **form)


@tap_view
def write_offer(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    visit, form = _ruled(tap.member, ship_id), dict(accepted(OfferForm(request.POST)))
    rulings.write_offer(tap, visit=visit, key=form.pop("offer"), **form)


@tap_view
def withdraw_offer(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    visit = _ruled(tap.member, ship_id)
    offer = visit.offer(read(request.POST, offer=IdField())["offer"], referee=True)
    rulings.withdraw_offer(tap, visit=visit, offer=offer)


@tap_view
def roll_again(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    rulings.roll_again(tap, visit=_ruled(tap.member, ship_id))
