"""Charts with a column for each session. Positions are percentages, so they fit any width."""

from collections import defaultdict
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.words import listed

from .models import Attendance, Character, Fate

FEWEST_COLUMNS, MOST_LABELS = 10, 13


def percent(part: float, whole: float) -> str:
    return f"{100 * part / whole:.2f}%"


class Column(NamedTuple):
    number: int
    left: str
    middle: str
    width: str
    labeled: bool


def columns(sessions: int) -> list[Column]:
    room = max(sessions, FEWEST_COLUMNS)
    step = 1 if sessions <= MOST_LABELS else 5 * ceil(sessions / MOST_LABELS / 5)
    return [
        Column(
            number,
            left=percent(number - 0.9, room),
            middle=percent(number - 0.5, room),
            width=percent(0.8, room),
            labeled=number % step == 0,
        )
        for number in range(1, sessions + 1)
    ]


@dataclass(frozen=True)
class AttendanceRow:
    """One character's row of the grid. A session with no attendance row has the fate ""."""

    character: Character
    cells: list[tuple[Column, str]]

    def sessions(self, fate: str) -> list[str]:
        return [str(column.number) for column, met in self.cells if met == fate]

    @property
    def summary(self) -> str:
        words = [f"{len(self.sessions(Fate.SURVIVED))} survived"]
        if absent := self.sessions(Fate.ABSENT):
            words.append(f"{len(absent)} missed")
        if deaths := self.sessions(Fate.DIED):
            words.append(f"died in session {listed(deaths)}")
        return ", ".join(words)

    @property
    def description(self) -> str:
        said = [f"{fate.label}: {listed(met)}." for fate in Fate if (met := self.sessions(fate))]
        return " ".join(said)


class Grid(NamedTuple):
    columns: list[Column]
    records: list[AttendanceRow]


def attendance_grid(campaign: Campaign) -> Grid:
    played = columns(campaign.sessions.exclude(ended_at=None).count())
    fates: defaultdict[int, dict[int, str]] = defaultdict(dict)
    rows = Attendance.objects.filter(session__campaign=campaign)
    for character_id, number, fate in rows.values_list("character", "session__number", "fate"):
        fates[character_id][number] = fate
    records = [
        AttendanceRow(one, [(column, fates[one.pk].get(column.number, "")) for column in played])
        for one in campaign.characters.not_deleted()
        if one.pk in fates
    ]
    return Grid(played, records)
