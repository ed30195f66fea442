"""Sharing a sum, and the dates on which a debt falls due."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from .numbers import CENT


class Shares(NamedTuple):
    each: Decimal
    left: Decimal


def share_equally(amount: Decimal, people: int, coin: Decimal = CENT) -> Shares:
    """Equal shares in whole coins, and the odd coins that are left over."""
    each = amount // coin // people * coin
    return Shares(each, amount - each * people)


@dataclass(frozen=True)
class Schedule:
    """The payments that remain of a debt."""

    first: date
    every: int
    """Days from one to the next."""
    payments: int | None = None
    """None if they never end."""

    def due_by(self, day: date) -> int:
        """How many have fallen due, up to and including `day`."""
        due = max(0, (day - self.first).days // self.every + 1)
        return due if self.payments is None else min(due, self.payments)

    def date_of(self, payment: int) -> date:
        """The date of a payment, counted from 1."""
        return self.first + timedelta(days=(payment - 1) * self.every)

    def after(self, paid: int) -> "Schedule":
        """What remains. The last payment, or the last that the calendar holds, leaves none."""
        if paid >= self.due_by(date.max):
            return Schedule(self.first, self.every, 0)
        return Schedule(self.date_of(paid + 1), self.every, self.payments and self.payments - paid)
