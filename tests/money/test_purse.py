import csv
from datetime import date, timedelta
from decimal import Decimal

import pytest

from rsecampaign.money.models import Debt, LedgerLine
from rsecampaign.money.purse import balance_of
from rsecampaign.rules import lead_or_gold
from rsecampaign.rules.money import Schedule, share_equally
from rsecampaign.rules.rocketship import FIRST_DAY
from sheets.lead_or_gold.models import Fighter
from tests.support.snapshots import snapshot
from tests.support.table import Table


def books(table):
    return list(table.campaign.ledger.order_by("pk").values_list("reason", "amount", "balance"))


def day(number):
    return FIRST_DAY + timedelta(days=number)


def go_to(table, number):
    table.referee.taps("set_clock", day=day(number), hour=8)


def test_100_dollars_among_three_is_33_33_each_and_a_cent_stays(table):
    party = [table.joe, table.sam, table.recruit(table.bob, "Kit")]
    before = [table.hero(one).cash for one in party]
    table.ann.taps("pay-in", amount="$100", reason="A reward")
    assert "Share it out: $33.33 each" in table.bob.reads("purse")
    table.bob.taps("share-purse", amount="100.00", who=party)
    assert [table.hero(one).cash - Decimal("33.33") for one in party] == before
    assert balance_of(table.campaign) == Decimal("0.01")
    assert table.last.text == "A share of $33.33 goes to Joe, Sam and Kit: $0.01 in the purse"
    table.bob.taps("undo", table.last.number)
    assert [table.hero(one).cash for one in party] == before
    assert books(table) == [("A reward", 100, 100)]


def test_shares_and_what_is_left_always_make_the_sum():
    for cents in (1, 2, 99, 10_001, 10**11):
        for people in range(1, 9):
            each, left = share_equally(Decimal(cents) / 100, people)
            assert (each * people + left) * 100 == cents
            assert 0 <= left * 100 < people


def test_money_moves_between_a_pocket_and_the_purse_and_neither_is_overdrawn(table):
    table.referee.taps("pay-party", who=table.joe, amount=10, how="each")
    cash = table.hero(table.joe).cash
    for _ in range(3):
        table.ann.taps("pay-in", amount="10¢", character=table.joe)
    table.ann.taps("draw-out", amount="0,25", character=table.joe, reason=" a  cigar ")
    assert books(table)[-1] == ("To Joe: a cigar", Decimal("-0.25"), Decimal("0.05"))
    assert table.hero(table.joe).cash == cash - Decimal("0.05")
    assert "The purse holds $0.05" in table.ann.is_refused("draw-out", amount="0.06")
    assert "too much" in table.ann.is_refused("pay-in", amount=cash, character=table.joe)
    assert "with nothing" in table.ann.is_refused(
        "share-purse", amount="0.01", who=[table.joe, table.sam]
    )
    assert "came after it" in table.ann.is_refused("undo", table.last.number - 1)


def test_a_debt_falls_due_as_the_date_moves_and_waits_while_the_purse_is_short(table):
    table.ann.taps("pay-in", amount=50, reason="Savings")
    table.referee.taps("new-debt", name="Wages", amount=20, due_on=day(7), every=7, payments=4)
    go_to(table, 6)
    before = snapshot("money")
    go_to(table, 22)
    assert table.last.text.endswith(
        "The party pays $40 for Wages × 2: $10 in the purse. $20 is overdue for Wages"
    )
    assert LedgerLine.objects.latest("pk").day == day(14)
    assert "$20 overdue" in table.ann.reads("purse")
    table.referee.taps("undo", table.last.number)
    assert snapshot("money") == before

    go_to(table, 22)
    debt = Debt.objects.get()
    assert "less than the $20" in table.ann.is_refused("pay-debt", debt)
    table.ann.taps("pay-in", amount=100)
    table.ann.taps("pay-debt", debt)
    assert "Nothing is overdue" in table.ann.is_refused("pay-debt", debt)
    go_to(table, 400)
    assert balance_of(table.campaign) == 70
    assert "Nothing is owed" in table.ann.reads("purse")


def test_an_endless_debt_ends_with_the_calendar():
    daily = Schedule(date(9999, 12, 30), every=1)
    assert (daily.due_by(date(9999, 12, 29)), daily.due_by(date.max)) == (0, 2)
    assert daily.after(1) == Schedule(date.max, 1)
    assert daily.after(2).due_by(date.max) == 0


@pytest.mark.parametrize("reason", ["=1+1", "-5 for luck", "1/2", 'Tea, "best" 茶'])
def test_a_reason_stays_text_in_the_csv(table, reason):
    table.ann.taps("pay-in", amount="1,000.10", reason=reason)
    table.ann.taps("draw-out", amount="0.20")
    text = table.bob.get("ledger-csv").content.decode("utf-8-sig")
    safe = reason if reason.startswith("Tea") else f"'{reason}"
    assert list(csv.reader(text.splitlines()))[1:] == [
        [str(FIRST_DAY), safe, "1000.10", "1000.10"],
        [str(FIRST_DAY), "Sundry expenses", "-0.20", "999.90"],
    ]


def test_a_long_ledger_is_paged_and_charted(table):
    LedgerLine.objects.bulk_create(
        LedgerLine(campaign=table.campaign, day=day(n), amount=1, balance=n, reason=f"Toll {n}x")
        for n in range(1, 41)
    )
    page = table.ann.reads("purse")
    oldest_shown = LedgerLine.objects.get(balance=11).pk
    assert "Toll 11x" in page
    assert "Toll 10x" not in page
    assert "Highest: $40" in page
    assert "Toll 10x" in table.ann.reads("purse", before=oldest_shown)


def test_the_search_finds_a_sum_and_a_debt_by_their_entries_in_the_log(table):
    table.ann.taps("pay-in", amount="12.34", reason="A stuffed walrus")
    table.referee.taps("new-debt", name="Walrus feed", amount="5.67", due_on=day(7), every=7)
    found = table.bob.reads("search", q="walrus")
    assert "$12.34" in found
    assert "$5.67" in found


def test_lead_or_gold_divides_whole_gold_in_its_own_words(db):
    table = Table(lead_or_gold.GAME)
    assert "whole number" in table.ann.is_refused("pay-in", amount="1.50")
    table.ann.taps("pay-in", amount="1,001", reason="A galleon")
    page = table.ann.reads("purse")
    assert "Divide the plunder: 500 gold each" in page
    assert "$" not in page
    table.ann.taps("share-purse", amount="1001.00", who=[table.joe, table.sam])
    assert table.last.text.endswith("1 gold in the common chest")
    assert Fighter.objects.get(character=table.sam).gold == 500
