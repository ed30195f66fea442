"""Debts, which the purse pays as they fall due."""

from datetime import date
from decimal import Decimal

from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.models import Campaign, Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import count
from rsecampaign.web.errors import NotFound

from .models import Debt
from .purse import balance_of, record, words_of

MOST_DEBTS = 30


def debts_of(campaign: Campaign) -> list[Debt]:
    """Those that have payments left, the soonest due first."""
    return list(campaign.debts.exclude(payments=0).order_by("due_on", "pk"))


def find_debt(campaign: Campaign, debt_id: int) -> Debt:
    if debt := campaign.debts.exclude(payments=0).filter(pk=debt_id).first():
        return debt
    raise NotFound("That debt is no longer owed.")


def terms(debt: Debt) -> str:
    written = words_of(debt.campaign).write(debt.amount)
    if debt.payments == 1:
        return f"{written}, once"
    times = f", {debt.payments} more times" if debt.payments else ""
    return f"{written} every {count(debt.every, 'day')}{times}"


def write(
    tap: Tap,
    *,
    debt: Debt | None = None,
    name: str,
    amount: Decimal,
    due_on: date,
    every: int,
    payments: int | None = None,
) -> None:
    """Takes on a debt, or changes the terms of `debt`."""
    values = {"name": name, "amount": amount, "due_on": due_on, "every": every}
    if debt:
        tap.change(debt, payments=payments, **values)
    elif len(debts_of(tap.campaign)) >= MOST_DEBTS:
        raise Refusal(f"The party has {MOST_DEBTS} debts already. Strike one out first.")
    else:
        debt = tap.create(Debt(campaign=tap.campaign, payments=payments, **values))
    if tap.has_changes:
        when = f"{due_on.day} {due_on:%B} {due_on.year}"
        tap.log(Kind.RULING, f"The party owes {name}: {terms(debt)}, due on {when}")


def strike_out(tap: Tap, *, debt: Debt) -> None:
    tap.change(debt, payments=0)
    tap.log(Kind.RULING, f"A debt is struck out: {debt.name}")


def pay_overdue(tap: Tap, *, debt: Debt) -> None:
    """Makes as many of the overdue payments as the purse allows."""
    today, words = clock_of(tap.campaign).day, words_of(tap.campaign)
    if not debt.schedule.due_by(today):
        raise Refusal(f"Nothing is overdue on {debt.name}.")
    if not (paid := _pay(tap, debt, since=today, day=today)):
        raise Refusal(f"{words.title} has less than the {words.write(debt.amount)} that is owed.")
    tap.log(Kind.PLAY, paid)


def day_comes(tap: Tap, day: date) -> None:
    """Pays what falls due as the clock moves on to `day`, the oldest debt first."""
    debts = [debt for debt in debts_of(tap.campaign) if debt.due_on <= day]
    if not debts:
        return
    today, words = clock_of(tap.campaign).day, words_of(tap.campaign)
    for debt in debts:
        is_news = debt.schedule.due_by(day) > debt.schedule.due_by(today)
        if paid := _pay(tap, debt, since=today, day=day):
            tap.mention(paid)
        if is_news and (overdue := debt.schedule.due_by(day)):
            tap.mention(f"{words.write(overdue * debt.amount)} is overdue for {debt.name}")


def _pay(tap: Tap, debt: Debt, *, since: date, day: date) -> str:
    """Makes the payments due by `day` that the purse can, as one line. Returns any news."""
    schedule = debt.schedule
    paid = min(schedule.due_by(day), int(balance_of(tap.campaign) // debt.amount))
    if not paid:
        return ""
    total, reason = paid * debt.amount, debt.name if paid == 1 else f"{debt.name} × {paid}"
    now = record(tap, -total, reason, max(since, schedule.date_of(paid)))
    rest = schedule.after(paid)
    tap.change(debt, due_on=rest.first, payments=rest.payments)
    return f"The party pays {words_of(tap.campaign).write(total)} for {reason}: {now}"
