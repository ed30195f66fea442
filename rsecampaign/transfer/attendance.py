"""Who played when, for a spreadsheet."""

import csv
import re
from io import StringIO

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.words import fold
from sheets.models import Attendance

_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# What a spreadsheet would run, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(rf"[-=+@'#.,($€£\d]|(true|false)$|({_MONTH})[a-z]*[-/. ]*\d")


def attendance_csv(campaign: Campaign) -> bytes:
    rows = Attendance.objects.filter(session__campaign=campaign, character__deleted_at=None)
    text = StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(["Session", "Date", "Character", "Player", "Fate"])
    for row in rows.select_related("session", "character__player__user").order_by(
        "session__number", "character"
    ):
        names = map(_as_text, [row.character.name, row.character.player.name])
        sheet.writerow([row.session.number, row.session.played_on.isoformat(), *names, row.fate])
    # Without a BOM, Excel reads it in the computer's own code page.
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(fold(name)) else name
