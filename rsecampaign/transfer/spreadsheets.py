"""The attendance and the ledger as CSV files, in which what people typed stays text."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.words import fold
from sheets.models import Attendance

_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# What a spreadsheet would run, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(rf"[-=+@'#.,($€£\d]|(true|false)$|({_MONTH})[a-z]*[-/. ]*\d")


def attendance_csv(campaign: Campaign) -> bytes:
    rows = Attendance.objects.filter(session__campaign=campaign, character__deleted_at=None)
    rows = rows.select_related("session", "character__player__user")
    return _csv(
        ["Session", "Date", "Character", "Player", "Fate"],
        (
            [
                row.session.number,
                row.session.played_on.isoformat(),
                _as_text(row.character.name),
                _as_text(row.character.player.name),
                row.fate,
            ]
            for row in rows.order_by("session__number", "character")
        ),
    )


def ledger_csv(campaign: Campaign) -> bytes:
    return _csv(
        ["Date", "Reason", "Amount", "Balance"],
        (
            [line.day.isoformat(), _as_text(line.reason), line.amount, line.balance]
            for line in campaign.ledger.order_by("pk")
        ),
    )


def _csv(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([headings, *rows])
    # Without a BOM, Excel reads it in the computer's own code page.
    return text.getvalue().encode("utf-8-sig")


def _as_text(typed: str) -> str:
    return f"'{typed}" if _NOT_TEXT.match(fold(typed)) else typed
