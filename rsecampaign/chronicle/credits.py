"""The credits of a serial or a campaign, made from its attendance and its log."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from rsecampaign.campaigns.models import Entry, Member
from rsecampaign.rules.words import alphabetical
from rsecampaign.story import highlights
from rsecampaign.story.models import Dateline, Ending, Page, PageKind
from rsecampaign.story.serials import Serial
from sheets.models import Character, Fate, Status

from .chronicle import Chronicle, Episode


class Role(NamedTuple):
    character: Character
    episodes: int
    fell_in: Episode | None


@dataclass(frozen=True)
class Credits:
    title: str
    last_words: str
    episodes: int
    dates: str
    rolls: int
    honored: list[Role]
    fallen: list[Role]
    villains: list[Page]
    cast: list[Page]
    best: list[Entry]
    worst: list[Entry]
    highlights: list[Entry]
    referees: list[Member]


def credits_of(chronicle: Chronicle, ending: Ending, serial: Serial | None = None) -> Credits:
    """A serial's credits or, given None, the campaign's. `chronicle` must be the players'."""
    campaign, sessions = chronicle.campaign, chronicle.sessions
    numbers = serial.episodes if serial else range(1, len(sessions) + 1)
    lines = _lines_of(chronicle, numbers) if serial else range(campaign.last_number + 1)
    entries = campaign.entries.filter(number__gte=lines.start, number__lt=lines.stop)
    public = highlights.in_the_open(entries)
    thrown = highlights.throws(
        campaign.game, public.exclude(rolls=[]).values_list("number", "rolls")
    )
    best, worst = highlights.best(thrown), highlights.worst(thrown)
    # Entry 0 does not exist. It keeps the number of queries the same when no roll stands out.
    notable = public.filter(number__in=[0, *(one.number for one in (*best, *worst))])
    picked = {entry.number: entry for entry in notable}
    turns = list(public.filter(kind__in=highlights.TURNS)[: highlights.TURNING_POINTS])
    starred = [one for one in chronicle.starred if one.number in lines]
    roles = _roles(chronicle, numbers, whole=not serial)
    serials = [serial] if serial else chronicle.serials
    villains = dict.fromkeys(filter(None, (chronicle.villain_of(one.page) for one in serials)))
    people = [page for page in chronicle.of_kind(PageKind.PERSON) if page not in villains]
    if serial:
        billed = set(serial.page.billings.filter(dropped=False).values_list("page", flat=True))
        people = [page for page in people if page.pk in billed]
    return Credits(
        title=serial.page.title if serial else campaign.name,
        last_words=ending.last_words,
        episodes=len(numbers),
        dates=_dates(chronicle, numbers),
        rolls=len(thrown),
        honored=[role for role in roles if not role.fell_in],
        fallen=[role for role in roles if role.fell_in],
        villains=list(villains),
        cast=people,
        best=[picked[one.number] for one in best if one.number in picked],
        worst=[picked[one.number] for one in worst if one.number in picked],
        highlights=[one for one in starred if one.number not in picked] or turns[::-1],
        referees=campaign.members.present().filter(is_referee=True).by_name(),
    )


def _lines_of(chronicle: Chronicle, numbers: range) -> range:
    """The numbers of these sessions' log entries. A session's run until the next begins."""
    firsts = [session.first_entry for session in chronicle.sessions]
    firsts.append(chronicle.campaign.last_number + 1)
    return range(firsts[numbers[0] - 1], firsts[numbers[-1]]) if numbers else range(0)


def _roles(chronicle: Chronicle, numbers: range, *, whole: bool) -> list[Role]:
    """The heroes who took part, those with the most episodes first."""
    number_of = {session.pk: session.number for session in chronicle.sessions}
    rows = chronicle.attendance
    episodes = Counter(row.character_id for row in rows if number_of[row.session_id] in numbers)
    last_seen = {row.character_id: number_of[row.session_id] for row in rows}
    deaths = {row.character_id: number_of[row.session_id] for row in rows if row.fate == Fate.DIED}
    latest = len(chronicle.sessions)
    # The roll is called only when a session ends, so a finale under way counts all who are left.
    under_way = latest in numbers and not chronicle.sessions[-1].ended_at
    roles = []
    for one in chronicle.characters:
        played = episodes[one.pk] + (under_way and one.in_play)
        fell = 0
        if one.status == Status.DEAD:
            # Someone marked dead tonight, or between sessions, has no record of it.
            fell = deaths.get(one.pk) or (latest if under_way else last_seen.get(one.pk, 0))
        if played or (whole and fell):
            roles.append(Role(one, played, chronicle.episodes[fell] if fell in numbers else None))
    return sorted(roles, key=lambda role: (-role.episodes, alphabetical(role.character.name)))


def _dates(chronicle: Chronicle, numbers: range) -> str:
    sessions = (chronicle.sessions[number - 1] for number in numbers)
    lines = [session.dateline for session in sessions if hasattr(session, "dateline")]
    days = [day for line in lines for day in (line.first_day, line.last_day) if day]
    return Dateline(first_day=min(days), last_day=max(days)).span if days else ""
