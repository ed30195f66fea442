"""The hangar, where battles are fought, and each ship's own page."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Viewer, render_live
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.rewind import round_began
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.views.log import rewind_preview
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.words import alphabetical
from rsecampaign.web.forms import IdField, choices, read
from sheets.lead_or_gold.views.fight import ticked_ids

from ..actions import battles, yard
from ..fleet import Deck, Fleet, fleet_of

RECENTLY_DELETED = 10


def _variant(member: Member) -> int | None:
    return None if member.is_referee else member.pk


def _commands(viewer: Viewer, deck: Deck) -> bool:
    players = [fighter.character.player_id for fighter in deck.crew if fighter.character]
    return viewer.referee or viewer.variant in players


def _battle(fleet: Fleet) -> dict[str, Any]:
    line = fleet.battle.line if fleet.battle else []
    return {
        "battle": fleet.battle,
        "order": [deck for who in line if (deck := fleet.get(who))],
        "unsettled": [c for c in fleet.roster.contests if c.is_aboard and not c.secret],
    }


@require_safe
def hangar(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), hangar_page)


def hangar_page(campaign: Campaign) -> LivePage:
    fleet = fleet_of(campaign)
    deleted = campaign.ships.exclude(deleted_at=None).filter(hidden=False).select_related("craft")
    shown = _battle(fleet) | {"deleted": deleted.order_by("-deleted_at")[:RECENTLY_DELETED]}

    def context(viewer: Viewer) -> dict[str, Any]:
        cards = sorted(
            ((deck, _commands(viewer, deck)) for deck in fleet.decks),
            key=lambda card: (not card[1], not card[0].has_turn, not card[0].battle),
        )
        return shown | {"cards": cards}

    regions = ["battle", "fleet"]
    return LivePage("lead_or_gold/ships/hangar.html", regions, context, "ships", variant=_variant)


@require_safe
def ship(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _ship_page, ship_id)


def _ship_page(campaign: Campaign, ship_id: int) -> LivePage:
    fleet = fleet_of(campaign)
    deck = fleet.find(ship_id)

    def context(viewer: Viewer) -> dict[str, Any]:
        can_edit = viewer.referee or not deck.craft.hostile
        return {"shown": deck, "commands": _commands(viewer, deck), "can_edit": can_edit}

    return LivePage("lead_or_gold/ships/ship.html", ["ship"], context, "ships", variant=_variant)


@require_safe
def crew_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    fleet = fleet_of(member.campaign)
    deck = fleet.find(ship_id)
    posts = {berth.pk: "pilot" if berth.is_pilot else "crew" for berth in deck.berths}
    theirs = [fighter for fighter in fleet.roster.in_play if fighter.editable_by(member)]
    theirs.sort(key=lambda fighter: alphabetical(fighter.name))
    people = [(fighter, posts.get(fighter.pk, "ashore")) for fighter in theirs]
    context = {"deck": deck, "people": people, "may_board": deck.editable_by(member)}
    return render(request, "lead_or_gold/ships/trays/crew.html", context)


@tap_view
def board(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = fleet_of(tap.campaign)
    posts = forms.ChoiceField(choices=choices("pilot", "crew", "ashore"))
    form = read(request.POST, who=IdField(), post=posts)
    deck = fleet.find(ship_id) if form["post"] == "ashore" else fleet.editable(tap.member, ship_id)
    fighter = fleet.roster.played(tap.member, form["who"])
    yard.board(tap, fleet, deck=deck, fighter=fighter, post=form["post"])


@require_safe
def start_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    fleet = fleet_of(campaign)
    decks = fleet.decks
    capitals = sum(deck.design.capital for deck in decks)
    context = {
        "campaign": campaign,
        "decks": decks,
        "may_reduce": capitals > 1,
        "under_way": fleet.battle,
    }
    return render(request, "lead_or_gold/ships/trays/start.html", context)


@tap_view
def start(request: HttpRequest, tap: Tap) -> None:
    fleet = fleet_of(as_referee(tap.member).campaign)
    decks = [fleet.find(who) for who in ticked_ids(request)]
    reduced = read(request.POST, reduced=forms.BooleanField(required=False))["reduced"]
    battles.start(tap, fleet, decks=decks, reduced=reduced, roller=system_dice)


@tap_view
def end(request: HttpRequest, tap: Tap) -> None:
    battles.end(tap, fleet_of(as_referee(tap.member).campaign))


@tap_view
def join(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = fleet_of(tap.campaign)
    battles.join(tap, fleet, deck=fleet.commanded(tap.member, ship_id))


@tap_view
def pass_turn(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = fleet_of(tap.campaign)
    deck, who = (
        fleet.commanded(tap.member, ship_id),
        read(request.POST, who=IdField(required=False))["who"],
    )
    battles.pass_turn(tap, fleet, deck=deck, who=who and fleet.roster.played(tap.member, who))


@require_safe
def rewind_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    referee = as_referee(member_of(request, campaign_id))
    battle = battles.running(fleet_of(referee.campaign))
    return rewind_preview(request, referee, round_began(referee.campaign, battle, "round"))
