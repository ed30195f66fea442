"""The purse's balance as a stepped line, in a box 100 units each way."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from .models import LedgerLine


class BalanceChart(NamedTuple):
    line: str
    """An SVG path."""
    highest: Decimal
    first: date
    last: date


def balance_chart(lines: Sequence[LedgerLine]) -> BalanceChart | None:
    """Draws `lines`, oldest first. Each gets an equal step, since most sums share a few dates."""
    if len(lines) < 2:
        return None
    highest = max(line.balance for line in lines)
    heights = [100 - 100 * line.balance / (highest or 1) for line in lines]
    steps = (f"V{y:.1f}H{100 * n / len(lines):.1f}" for n, y in enumerate(heights, 1))
    return BalanceChart(
        f"M0 {heights[0]:.1f}{''.join(steps)}", highest, lines[0].day, lines[-1].day
    )
