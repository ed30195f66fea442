"""The fight's page, and the referee's controls on it."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.live.render_cache import state_of
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.rewind import round_began
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.views.log import rewind_preview
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.fights import MOST_FIGHTERS
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, LineField, NumberField, WordsField, choices, read
from sheets.calls import chosen_characters
from sheets.cast import living_cast

from ...cast import templates
from ...heroes import find_heroes
from ...models.fights import Side
from ...packs import rulebook_of
from .. import rulings, setup, steps
from ..display import FightDisplay
from ..lineup import current_lineup, fight_on, lineup_if_any

SQUADS = range(1, 4)


@require_safe
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), fight_page)


def fight_page(campaign: Campaign) -> LivePage:
    lineup = lineup_if_any(campaign)

    def context(viewer: Viewer) -> dict[str, Any]:
        return FightDisplay(lineup, viewer.referee, viewer.variant).context() if lineup else {}

    everyone = lineup.everyone if lineup else ()
    tiers = [one.tier for one in everyone if one.able]
    standing = lineup and (state_of(lineup.fight), lineup.phase, tiers)
    in_the_air = any(one.row.hits for one in everyone)
    return LivePage(
        "rocketship/fights/fight.html",
        [Region("round", standing), "sides", Region("blows", None if in_the_air else "none")],
        context,
        tab="fight",
        variant=lambda member: member.pk,
    )


@require_safe
def muster_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    fight = fight_on(campaign)
    there = list(fight.fighters.all()) if fight else []
    heroes, pages = {row.hero_id for row in there}, {row.page_id for row in there}
    context = {
        "campaign": campaign,
        "fight": fight,
        "party": [one for one in campaign.characters.in_play() if one.pk not in heroes],
        "cast": [one for one in living_cast(campaign) if one.pk not in pages],
        "templates": templates(campaign),
        "squads": SQUADS,
        "most": MOST_FIGHTERS,
    }
    return render(request, "rocketship/fights/muster.html", context)


def _muster(request: HttpRequest, campaign: Campaign) -> setup.NewFighters:
    form = read(
        request.POST,
        who=WordsField(),
        cast=WordsField(),
        side=forms.ChoiceField(choices=Side.choices, required=False),
        non_lethal=forms.BooleanField(required=False),
        **{f"enemy_{n}": LineField(required=False) for n in SQUADS},
        **{
            f"number_{n}": NumberField(1, MOST_FIGHTERS, required=False, label="How many")
            for n in SQUADS
        },
    )
    party = chosen_characters(campaign, form["who"]) if form["who"] else []
    cast = [page for page in living_cast(campaign) if str(page.pk) in form["cast"]]
    if len(cast) < len(set(form["cast"])):
        raise NotFound("There is no such living person in this campaign's cast.")
    enemies = rulebook_of(campaign).enemies
    return setup.NewFighters(
        heroes=find_heroes(campaign, *(one.pk for one in party)) if party else [],
        cast=cast,
        squads=[
            (form[f"number_{n}"] or 1, enemies.find_offered(form[f"enemy_{n}"]))
            for n in SQUADS
            if form[f"enemy_{n}"]
        ],
        side=Side(form["side"] or Side.ENEMIES),
        non_lethal=form["non_lethal"],
    )


@tap_view
def start(request: HttpRequest, tap: Tap) -> None:
    muster = _muster(request, as_referee(tap.member).campaign)
    surprise = forms.ChoiceField(choices=Side.choices, required=False)
    setup.start(tap, muster, **read(request.POST, surprise=surprise))


@tap_view
def reinforce(request: HttpRequest, tap: Tap) -> None:
    muster = _muster(request, as_referee(tap.member).campaign)
    setup.reinforce(tap, current_lineup(tap.campaign), muster)


@tap_view
def end(request: HttpRequest, tap: Tap) -> None:
    lineup = current_lineup(as_referee(tap.member).campaign)
    if read(request.POST, fight=IdField())["fight"] != lineup.fight.pk:
        raise Refusal("That fight is already over.")
    setup.end(tap, lineup, system_dice)


@tap_view
def step(request: HttpRequest, tap: Tap) -> None:
    lineup = current_lineup(as_referee(tap.member).campaign)
    which = forms.ChoiceField(choices=choices(*steps.Step))
    form = read(request.POST, step=which, moment=LineField())
    steps.step(tap, lineup, steps.Step(form["step"]), moment=form["moment"], roller=system_dice)
    steps.advance(tap, lineup, system_dice)


@tap_view
def rule(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    lineup = current_lineup(as_referee(tap.member).campaign)
    form = read(
        request.POST,
        ruling=forms.ChoiceField(choices=choices(*rulings.RULINGS)),
        amount=NumberField(1, 999, required=False),
    )
    rulings.rule(tap, lineup, lineup.find(fighter_id), form["ruling"], amount=form["amount"] or 1)
    if form["ruling"] in ("skip", "leave", "hold"):
        steps.advance(tap, lineup, system_dice)


@tap_view
def rename(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    lineup = current_lineup(as_referee(tap.member).campaign)
    name = read(request.POST, name=LineField(label="Name"))["name"]
    setup.rename(tap, lineup, lineup.find(fighter_id), name)


@require_safe
def rewind_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    referee = as_referee(member_of(request, campaign_id))
    fight = current_lineup(referee.campaign).fight
    return rewind_preview(request, referee, round_began(referee.campaign, fight, "round"))
