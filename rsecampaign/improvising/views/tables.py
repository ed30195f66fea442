from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, render_live
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules import random_tables
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.games import RULES
from rsecampaign.web.forms import IdField, LineField, accepted, read
from sheets.access import check_in_play, check_not_deleted, find_character
from sheets.games import game_of

from .. import tables
from ..models import YIELDS

HEADINGS = {"person": "People", "item": "Things", "idea": "Ideas"}


class TableForm(forms.Form):
    name = LineField()
    yields = forms.ChoiceField(label="Results are", choices=YIELDS)
    rows = forms.CharField(max_length=2 * random_tables.MOST_ROWS * random_tables.LONGEST_ROW)


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    built_in = RULES[campaign.game].tables()
    context = {
        "campaign": campaign,
        "own": tables.own_tables(campaign),
        "built_in": {
            heading: [table for table in built_in if table.yields == yields]
            for yields, heading in HEADINGS.items()
        },
    }
    return render(request, "improvising/tables.html", context)


@require_safe
def page(request: HttpRequest, campaign_id: int, key: str) -> HttpResponse:
    return render_live(request, as_referee(member_of(request, campaign_id)), _table_page, key)


def _table_page(campaign: Campaign, key: str) -> LivePage:
    shown = {"table": tables.find_table(campaign, key)}
    return LivePage("improvising/table.html", ["rows"], lambda viewer: shown, referees_only=True)


@require_safe
def edit_tray(request: HttpRequest, campaign_id: int, table_id: int | None = None) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    table = None if table_id is None else tables.find_own(campaign, table_id)
    context = {
        "campaign": campaign,
        "table": table,
        "written": "\n".join(table.rows) if table else "",
        "headings": HEADINGS,
        "limits": random_tables,
    }
    return render(request, "improvising/write_table.html", context)


@tap_view
def write(request: HttpRequest, tap: Tap, table_id: int | None = None) -> None:
    campaign = as_referee(tap.member).campaign
    table = None if table_id is None else tables.find_own(campaign, table_id)
    form = accepted(TableForm(request.POST))
    rows = random_tables.read_rows(form["rows"])
    tables.write(tap, table=table, name=form["name"], yields=form["yields"], rows=rows)


@tap_view
def remove(request: HttpRequest, tap: Tap, table_id: int) -> None:
    tables.remove(tap, table=tables.find_own(as_referee(tap.member).campaign, table_id))


@tap_view
def roll(request: HttpRequest, tap: Tap) -> None:
    campaign = as_referee(tap.member).campaign
    table = tables.find_table(campaign, read(request.POST, table=LineField())["table"])
    tables.roll(tap, table=table, roller=system_dice)


@require_safe
def latest_result(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """What can be made of the last result. A form that rolls names this as its `data-next`."""
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {
        "campaign": campaign,
        "result": campaign.table_results.order_by("pk").last(),
        "party": campaign.characters.in_play(),
        "templates": game_of(campaign).cast.templates(campaign),
    }
    return render(request, "improvising/result.html", context)


@tap_view
def add_to_cast(request: HttpRequest, tap: Tap, result_id: int) -> None:
    result = tables.find_result(as_referee(tap.member).campaign, result_id)
    form = read(
        request.POST, hidden=forms.BooleanField(required=False), template=LineField(required=False)
    )
    tables.add_to_cast(tap, result=result, hidden=form["hidden"], template_id=form["template"])


@tap_view
def give(request: HttpRequest, tap: Tap, result_id: int) -> None:
    result = tables.find_result(as_referee(tap.member).campaign, result_id)
    character = find_character(tap.campaign, read(request.POST, who=IdField())["who"])
    check_not_deleted(character)
    check_in_play(character)
    tables.give(tap, result=result, character=character)
