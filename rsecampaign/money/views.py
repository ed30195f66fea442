from datetime import date, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.live.pages import LivePage, render_live
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.money import share_equally
from rsecampaign.rules.numbers import CENT, MOST_MONEY
from rsecampaign.web.forms import IdField, LineField, MoneyField, NumberField, read
from sheets.access import can_edit, check_in_play, editable_character
from sheets.calls import chosen_characters

from . import debts, purse
from .chart import balance_chart
from .models import LONGEST_PERIOD, MOST_PAYMENTS, Debt

LINES_A_PAGE, LINES_CHARTED, USUAL_PERIOD = 30, 200, 30


class Owed(NamedTuple):
    debt: Debt
    terms: str
    overdue: Decimal


@require_safe
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    before = read(request.GET, before=IdField(required=False))["before"]
    return render_live(request, member, _purse_page, before)


def _purse_page(campaign: Campaign, before: int | None) -> LivePage:
    money, today = purse.money_of(campaign), clock_of(campaign).day
    ledger, balance = campaign.ledger.order_by("-pk"), purse.balance_of(campaign)
    lines = list((ledger.filter(pk__lt=before) if before else ledger)[:LINES_CHARTED])
    party = list(campaign.characters.at_the_table())
    shown = {
        "words": money.purse,
        "today": today,
        "balance": balance,
        "party": party,
        "each": party and share_equally(balance, len(party), money.coin).each,
        "debts": [
            Owed(debt, debts.terms(debt), debt.schedule.due_by(today) * debt.amount)
            for debt in debts.debts_of(campaign)
        ],
        "chart": balance_chart(lines[::-1]),
        "lines": lines[:LINES_A_PAGE],
        "older": len(lines) > LINES_A_PAGE and lines[LINES_A_PAGE - 1].pk,
        "before": before,
    }
    return LivePage("money/purse.html", ["purse", "debts", "ledger"], lambda _: shown, "purse")


@require_safe
def tray(request: HttpRequest, campaign_id: int, job: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    campaign = member.campaign
    party = campaign.characters.at_the_table()
    context = {
        "campaign": campaign,
        "job": job,
        "money": purse.money_of(campaign),
        "balance": purse.balance_of(campaign),
        "party": [one for one in party if job == "share" or can_edit(member, one)],
    }
    return render(request, "money/sum.html", context)


def _sum(request: HttpRequest, tap: Tap, **more: forms.Field) -> dict[str, Any]:
    """The form's `amount` in the game's money, and its other fields."""
    has_cents = purse.money_of(tap.campaign).coin == CENT
    amount = MoneyField() if has_cents else NumberField(1, MOST_MONEY)
    form = read(request.POST, amount=amount, **more)
    return form | {"amount": Decimal(form["amount"])}


def _reason() -> LineField:
    return LineField(max_length=120, required=False)


def _transfer(request: HttpRequest, tap: Tap) -> dict[str, Any]:
    form = _sum(request, tap, reason=_reason(), character=IdField(required=False))
    if form["character"]:
        form["character"] = editable_character(tap.member, form["character"])
        check_in_play(form["character"])
    return form


@tap_view
def pay_in(request: HttpRequest, tap: Tap) -> None:
    purse.pay_in(tap, **_transfer(request, tap))


@tap_view
def draw_out(request: HttpRequest, tap: Tap) -> None:
    purse.draw_out(tap, **_transfer(request, tap))


@tap_view
def share(request: HttpRequest, tap: Tap) -> None:
    ids = request.POST.getlist("who")
    characters = chosen_characters(tap.campaign, ids) if ids else []
    purse.share(tap, characters=characters, **_sum(request, tap, reason=_reason()))


@require_safe
def debt_tray(request: HttpRequest, campaign_id: int, debt_id: int | None = None) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    if debt_id is None:
        period = timedelta(days=USUAL_PERIOD)
        due_on = min(clock_of(campaign).day, date.max - period) + period
        debt = Debt(due_on=due_on, every=USUAL_PERIOD)
    else:
        debt = debts.find_debt(campaign, debt_id)
    context = {"campaign": campaign, "money": purse.money_of(campaign), "debt": debt}
    return render(request, "money/debt.html", context)


@tap_view
def write_debt(request: HttpRequest, tap: Tap, debt_id: int | None = None) -> None:
    campaign = as_referee(tap.member).campaign
    debt = None if debt_id is None else debts.find_debt(campaign, debt_id)
    form = _sum(
        request,
        tap,
        name=LineField(label="For"),
        due_on=forms.DateField(label="Next due"),
        every=NumberField(1, LONGEST_PERIOD, label="Days apart"),
        payments=NumberField(1, MOST_PAYMENTS, required=False),
    )
    debts.write(tap, debt=debt, **form)


@tap_view
def pay_debt(request: HttpRequest, tap: Tap, debt_id: int) -> None:
    debts.pay_overdue(tap, debt=debts.find_debt(tap.campaign, debt_id))


@tap_view
def remove_debt(request: HttpRequest, tap: Tap, debt_id: int) -> None:
    debts.strike_out(tap, debt=debts.find_debt(as_referee(tap.member).campaign, debt_id))
