from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.rocketship.rolls import Attempt
from rsecampaign.web.forms import IdField, LineField, NumberField, read
from sheets.access import check_in_play
from sheets.cast import chosen_extra, living_cast

from .. import cast
from ..actions import cast_rolls
from ..actions.calls import ROLLED, callable_rolls
from ..fights.moves import skill_action
from ..heroes import find_hero
from ..packs import rulebook_of

MOST_RANKS = 12


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {
        "campaign": campaign,
        "people": living_cast(campaign),
        "enemies": cast.templates(campaign),
        "party": campaign.characters.in_play(),
        "rolls": callable_rolls(campaign),
        "ranks": range(MOST_RANKS + 1),
        "difficulties": ROLLED,
        "usual": Attempt.difficulty,
    }
    return render(request, "rocketship/trays/cast_roll.html", context)


@tap_view
def roll(request: HttpRequest, tap: Tap) -> None:
    campaign = as_referee(tap.member).campaign
    book = rulebook_of(campaign)
    names = {
        key: name for group in callable_rolls(campaign).values() for key, name in group.items()
    }
    form = read(
        request.POST,
        who=LineField(max_length=140),
        roll=forms.ChoiceField(choices=names),
        ranks=NumberField(0, MOST_RANKS, required=False),
        difficulty=NumberField(min(ROLLED), max(ROLLED)),
        against=IdField(required=False),
        their_roll=forms.ChoiceField(choices=names, required=False),
    )
    extra = chosen_extra(
        campaign, form["who"], book.enemies, cast.figures_of, lambda enemy: enemy.figures
    )
    ranks = extra.figures.best_attack.ranks if form["ranks"] is None else form["ranks"]
    opposed = None
    if form["against"]:
        hero = find_hero(campaign, form["against"])
        check_in_play(hero.character)
        opposed = hero, skill_action(hero.sheet, form["their_roll"] or form["roll"])
    cast_rolls.roll(
        tap,
        extra=extra,
        label=names[form["roll"]],
        ranks=ranks if form["roll"].startswith("skill.") else None,
        difficulty=form["difficulty"],
        opposed=opposed,
        roller=system_dice,
    )
