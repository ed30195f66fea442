"""The chronicle in reading order, for the book on screen and the booklet on paper."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rsecampaign.campaigns.models import Entry
from rsecampaign.story.models import LooseEnd, Note, Page
from rsecampaign.story.serials import Serial
from sheets.models import Attendance

from .chronicle import Chronicle, Episode


class Chapter(NamedTuple):
    episode: Episode
    attendance: list[Attendance]
    notes: list[Note]
    handouts: list[Page]
    highlights: list[Entry]


class Part(NamedTuple):
    serial: Serial | None
    """None for a run of sessions that belong to no serial."""
    chapters: list[Chapter]
    villain: Page | None = None
    loose_ends: Sequence[LooseEnd] = ()


def parts(chronicle: Chronicle) -> list[Part]:
    """Every session in order, by serial, and then the serials that have had none."""

    def part(serial: Serial | None, chapters: list[Chapter]) -> Part:
        if not serial:
            return Part(None, chapters)
        page = serial.page
        return Part(serial, chapters, chronicle.villain_of(page), chronicle.loose_ends[page.pk])

    serial_of = {number: one for one in chronicle.serials for number in one.episodes}
    runs = groupby(_chapters(chronicle), lambda chapter: serial_of.get(chapter.episode.number))
    played = [part(serial, list(chapters)) for serial, chapters in runs]
    return played + [part(serial, []) for serial in chronicle.serials if not serial.episodes]


def _chapters(chronicle: Chronicle) -> list[Chapter]:
    came, starred = defaultdict(list), defaultdict(list)
    for row in chronicle.attendance:
        came[row.session_id].append(row)
    firsts = [session.first_entry for session in chronicle.sessions]
    for entry in chronicle.starred:
        starred[bisect_right(firsts, entry.number) or 1].append(entry)
    return [
        Chapter(
            episode,
            came[episode.session.pk],
            [one for one in chronicle.notes if one.session_number == number and one.text.strip()],
            [one for one in reversed(chronicle.handouts) if one.session_number == number],
            starred[number],
        )
        for number, episode in chronicle.episodes.items()
        if episode.session
    ]
