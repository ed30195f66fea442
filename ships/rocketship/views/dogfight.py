"""The dogfight as the table sees it, and the referee's controls."""

from functools import cache
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.feeds import feeds_of
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.models import Campaign, Entry, Kind
from rsecampaign.campaigns.rewind import round_began
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.views.log import rewind_preview
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.rocketship.ships.craft import Bogie
from rsecampaign.rules.rocketship.ships.dogfight import AIRS, CREW, MOST_BOGIES, Dogfight
from rsecampaign.web.forms import LineField, NumberField, WordsField, choices, read
from rsecampaign.web.links import Links

from ..actions import dogfight as actions
from ..display import ShipDisplay
from ..fleet import Fleet, fleet_to_render

MOST_AT_ONCE = 6


@require_safe
def dogfight(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), dogfight_page)


def dogfight_page(campaign: Campaign) -> LivePage:
    fleet = fleet_to_render(campaign)
    fight = fleet.fight

    def context(viewer: Viewer) -> dict[str, Any]:
        ships = [ShipDisplay(*pair) for pair in zip(fleet.ships, viewer.variant, strict=True)]
        names = {
            english: lettering for shown in ships for english, lettering in shown.glossary.items()
        }
        return {
            "fight": fight,
            "links": Links("vessels", campaign.pk),
            "ships": ships,
            "bogies": [_bogie(fight, b, viewer.referee) for b in fight.bogies] if fight else [],
            "hits": [
                (
                    fight.find(hit.attacker).name,
                    fight.find(hit.target).name,
                    names.get(hit.weapon, hit.weapon),
                    hit,
                )
                for hit in (fight.hits if fight else ())
                if fight
            ],
            "airs": AIRS,
            "book": fleet.book if viewer.referee else None,
            "report": cache(lambda: _last_step(campaign, referee=viewer.referee)),
        }

    aimed_at = [ShipDisplay(aboard).aimed_at for aboard in fleet.ships]
    regions = [
        Region("helm", fleet.version),
        Region("sky", (fleet.version, aimed_at)),
        Region("ships"),
        Region("bogies", fleet.version),
        Region("reinforcements", [fight and fight.air]),
        Region("report", feeds_of(campaign).version),
    ]
    return LivePage(
        "rocketship/ships/dogfight.html",
        regions,
        context,
        "ships",
        variant=lambda member: tuple(aboard.hidden_from(member) for aboard in fleet.ships),
    )


def _last_step(campaign: Campaign, *, referee: bool) -> Entry | None:
    lately = campaign.entries.filter(number__gt=campaign.last_number - 200)
    return lately.filter(kind=Kind.FIGHT, undone_at=None).readable(by_referee=referee).first()


def _bogie(fight: Dogfight, bogie: Bogie, referee: bool) -> dict[str, Any]:
    """A bogie's context. Its figures are left out unless the viewer is a referee."""
    return {
        "key": bogie.key,
        "name": bogie.name,
        "flying": bogie.flying,
        "looks": "gone" if bogie.out and bogie.structure else bogie.looks,
        "to_hit": bogie.to_hit,
        "under": bogie.under,
        "card": fight.book.maneuvers.get(bogie.turn.card),
        "handling": bogie.handling.words,
        "quarry": next((ship.name for ship in fight.ships if ship.key == bogie.target), ""),
        "figures": bogie if referee else None,
    }


def _fleet(tap: Tap) -> Fleet:
    return Fleet(as_referee(tap.member).campaign)


@tap_view
def scramble(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = _fleet(tap)
    actions.scramble(tap, fleet, aboard=fleet.aboard(ship_id))


@require_safe
def start_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    fleet = Fleet(as_referee(member_of(request, campaign_id)).campaign)
    context = {
        "links": Links("vessels", campaign_id),
        "fight": fleet.fight,
        "ships": [aboard for aboard in fleet.ships if aboard.ship.structure],
        "templates": fleet.book.bogies.offered,
        "numbers": range(1, MOST_AT_ONCE + 1),
    }
    return render(request, "rocketship/ships/trays/start.html", context)


@tap_view
def start(request: HttpRequest, tap: Tap) -> None:
    fleet = _fleet(tap)
    form = read(
        request.POST, ships=WordsField(), template=LineField(), number=NumberField(1, MOST_BOGIES)
    )
    bogies = [fleet.book.bogies.find_offered(form["template"])] * form["number"]
    actions.start(tap, fleet, ships=fleet.named(form["ships"]), bogies=bogies, roller=system_dice)


@require_safe
def rewind_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    referee = as_referee(member_of(request, campaign_id))
    fleet = Fleet(referee.campaign)
    first = round_began(referee.campaign, fleet.row_of(fleet.open_fight), "turn")
    return rewind_preview(request, referee, first)


@tap_view
def rename_bogie(request: HttpRequest, tap: Tap) -> None:
    fleet, name = _fleet(tap), read(request.POST, name=LineField(label="Name"))["name"]
    actions.rename_bogie(tap, fleet, bogie=_named_bogie(fleet, request.POST), name=name)


@tap_view
def add_bogie(request: HttpRequest, tap: Tap) -> None:
    fleet = _fleet(tap)
    form = read(request.POST, template=LineField(), packet=LineField(required=False))
    template = fleet.book.bogies.find_offered(form["template"])
    packet = fleet.book.packets.find_offered(form["packet"]) if form["packet"] else None
    actions.add_bogie(tap, fleet, template=template, packet=packet, roller=system_dice)


@tap_view
def set_air(request: HttpRequest, tap: Tap) -> None:
    fleet = _fleet(tap)
    actions.set_air(tap, fleet, **read(request.POST, air=forms.ChoiceField(choices=choices(*AIRS))))


@tap_view
def step(request: HttpRequest, tap: Tap) -> None:
    fleet = _fleet(tap)
    force = forms.BooleanField(required=False)
    form = read(request.POST, turn=NumberField(1, 10**6), phase=LineField(), force=force)
    actions.step(tap, fleet, roller=system_dice, **form)
    if fleet.fight and fleet.fight.turn == form["turn"]:
        actions.advance(tap, fleet, system_dice)


@tap_view
def withdraw(request: HttpRequest, tap: Tap) -> None:
    fleet = _fleet(tap)
    actions.withdraw(
        tap, fleet, key=read(request.POST, craft=LineField())["craft"], roller=system_dice
    )


@tap_view
def finish(request: HttpRequest, tap: Tap) -> None:
    actions.finish(tap, _fleet(tap), system_dice)


def _named_bogie(fleet: Fleet, data: Any) -> Bogie:
    return fleet.open_fight.bogie(read(data, bogie=LineField())["bogie"])


@require_safe
def bogie_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    fleet = Fleet(as_referee(member_of(request, campaign_id)).campaign)
    bogie, fight = _named_bogie(fleet, request.GET), fleet.open_fight
    common = [card.id for card in fleet.book.maneuvers.offered if not card.school]
    cards = dict.fromkeys([*bogie.pilot.cards, *common]) if fight.phase == CREW else {}
    context = {
        "bogie": bogie,
        "links": Links("vessels", campaign_id),
        "targets": fight.flying(hostile=False),
        "cards": [fleet.book.maneuvers[key] for key in cards],
    }
    return render(request, "rocketship/ships/trays/bogie.html", context)


@tap_view
def direct_bogie(request: HttpRequest, tap: Tap) -> None:
    fleet = _fleet(tap)
    form = read(request.POST, target=LineField(required=False), card=LineField(required=False))
    bogie, target, card = _named_bogie(fleet, request.POST), form["target"], form["card"]
    actions.direct_bogie(tap, fleet, bogie=bogie, target=target, card_id=card, roller=system_dice)


@tap_view
def mark_bogie(request: HttpRequest, tap: Tap) -> None:
    fleet = _fleet(tap)
    form = read(request.POST, structure=NumberField(0, 999), armor=NumberField(0, 99))
    actions.mark_bogie(tap, fleet, bogie=_named_bogie(fleet, request.POST), **form)
