"""The demo's purse, with a few lines in its ledger and a debt, in either game."""

from collections.abc import Sequence
from datetime import timedelta
from decimal import Decimal
from typing import NamedTuple

from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import tapping
from rsecampaign.money import debts, purse


class Books(NamedTuple):
    sums: Sequence[tuple[str, str]]
    debt: str


FREIGHTERS_BOOKS = Books(
    [
        ("900", "An advance from the Bank of Ceres"),
        ("-212.50", "A new coat of paint, and a new name under it"),
        ("340", "Reward for the return of the ambassador's cat"),
        ("-45.25", "Damages at the Blue Comet"),
    ],
    debt="The note on the ship",
)
RENEGADES_BOOKS = Books(
    [("400", "The customs barge"), ("-60", "Powder and shot"), ("150", "A bishop's ransom")],
    debt="The harbor master's silence",
)


def keep_books(referee: Member, books: Books) -> None:
    for written, reason in books.sums:
        with tapping(referee) as tap:
            amount = Decimal(written)
            (purse.pay_in if amount > 0 else purse.draw_out)(tap, amount=abs(amount), reason=reason)
    with tapping(referee) as tap:
        due_on = clock_of(tap.campaign).day + timedelta(days=30)
        debts.write(tap, name=books.debt, amount=Decimal(40), due_on=due_on, every=30, payments=24)
