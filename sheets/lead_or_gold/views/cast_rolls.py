"""Rolls by the cast and by enemies who have not been brought on."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.lead_or_gold.hands import Throw
from rsecampaign.rules.lead_or_gold.rolls import COMPLEXITIES, HIGHLY_COMPLEX, SIMPLE, Attempt
from rsecampaign.rules.lead_or_gold.skirmishes import Loadout
from rsecampaign.web.forms import IdField, LineField, NumberField, accepted
from sheets.cast import chosen_extra, living_cast

from .. import cast
from ..actions import contests
from ..deeds import Feat
from ..roster import Roster
from .contests import contest_view
from .rolls import HANDY_WORDS, ObstacleForm


class CastRollForm(ObstacleForm):
    who = LineField(max_length=140)
    against = IdField(required=False)
    complexity = NumberField(SIMPLE, HIGHLY_COMPLEX)
    has_key = forms.BooleanField(required=False)
    their_key = forms.BooleanField(required=False)


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {
        "campaign": campaign,
        "people": living_cast(campaign),
        "enemies": cast.templates(campaign),
        "party": [hero.character for hero in Roster(campaign).heroes],
        "handy_words": HANDY_WORDS,
        "complexities": COMPLEXITIES,
        "attempt": Attempt(),
    }
    return render(request, "lead_or_gold/trays/cast_roll.html", context)


@contest_view
def roll(request: HttpRequest, tap: Tap) -> None:
    roster, form = Roster(as_referee(tap.member).campaign), accepted(CastRollForm(request.POST))
    book = roster.book
    extra = chosen_extra(
        tap.campaign, form["who"], book.enemies, cast.figures_of, cast.figures_from
    )
    standing = Loadout.of(book, extra.figures).standing
    attempt = Attempt(form["complexity"], their_key=form["their_key"])
    hero = roster.present(roster.hero(form["against"]).pk) if form["against"] else None
    against = hero or " ".join([*form["word"], form["words"]])
    plan = Feat().off_stage(extra.public_name, standing, against, attempt, keyed=form["has_key"])
    contests.roll(tap, roster, plan, Throw(system_dice))
