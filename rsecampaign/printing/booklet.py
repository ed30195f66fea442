"""The chronicle in reading order."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rsecampaign.campaigns.models import Campaign
from rsecampaign.chronicle.chronicle import Chronicle, Episode
from rsecampaign.chronicle.views.contents import CAST
from rsecampaign.story.models import LooseEnd, Note, Page, PageKind
from rsecampaign.story.serials import Serial
from sheets.models import Attendance, Fate
from sheets.printouts import Printout


class Chapter(NamedTuple):
    episode: Episode
    attendance: list[Attendance]
    notes: list[Note]
    handouts: list[Page]


class Part(NamedTuple):
    serial: Serial | None
    """None for the sessions before the first serial."""
    chapters: list[Chapter]
    villain: Page | None = None
    loose_ends: Sequence[LooseEnd] = ()


def booklet(campaign: Campaign, *, secrets: bool) -> Printout:
    """The chronicle as a booklet. Without `secrets`, it holds only what every player may see."""
    chronicle = Chronicle(campaign, referee=secrets)
    chapters = _chapters(chronicle)
    serials = [
        Part(
            serial,
            [chapters.pop(number) for number in serial.episodes],
            chronicle.villain_of(serial.page),
            chronicle.loose_ends[serial.page.pk],
        )
        for serial in chronicle.serials
    ]
    handouts = chronicle.of_kind(PageKind.HANDOUT)
    played = range(1, len(chronicle.sessions) + 1)
    pages = {title: chronicle.of_kind(kind) for kind, title in CAST.items()}
    pages["Handouts"] = [one for one in handouts if one.session_number not in played]
    context = {
        "chronicle": chronicle,
        "parts": [Part(None, list(chapters.values())), *serials] if chapters else serials,
        "appendices": {title: some for title, some in pages.items() if some},
    }
    return Printout("The chronicle", "printing/booklet.html", context, has_secrets=True)


def _chapters(chronicle: Chronicle) -> dict[int, Chapter]:
    rows = Attendance.objects.filter(
        session__campaign=chronicle.campaign, character__deleted_at=None
    ).exclude(fate=Fate.ABSENT)
    came = defaultdict(list)
    for row in rows.select_related("character").order_by("character"):
        came[row.session_id].append(row)
    return {
        number: Chapter(
            episode,
            came[episode.session.pk],
            [one for one in chronicle.notes if one.session_number == number and one.text.strip()],
            [one for one in reversed(chronicle.handouts) if one.session_number == number],
        )
        for number, episode in chronicle.episodes.items()
        if episode.session
    }
