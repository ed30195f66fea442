"""Reading a campaign's dates: its rows of nights, laid over its regular night."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone

from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign, Entry, Kind
from rsecampaign.web.errors import NotFound

from .models import MOST_HOURS, Answer, Night, Schedule, Status
from .times import WEEK

HORIZON = timedelta(days=366)
"""How far ahead regular nights are worked out."""


@dataclass(frozen=True)
class Occasion:
    """A night as it now stands. Its status is never `REGULAR`."""

    row: Night = field(compare=False)
    """Unsaved, for a regular night that nobody has touched."""
    key: str
    status: str
    starts_at: datetime
    hours: int
    place: str
    moved_from: datetime | None = None

    @property
    def ends_at(self) -> datetime:
        return self.starts_at + timedelta(hours=self.hours)

    @property
    def terms(self) -> dict[str, Any]:
        """The columns that hold a row to these terms, whatever becomes of the schedule."""
        return {"starts_at": self.starts_at, "hours": self.hours, "place": self.place}

    @property
    def is_on(self) -> bool:
        return self.status == Status.SET


def regular_start(schedule: Schedule, row: Night) -> datetime | None:
    rule = schedule.recurrence
    return rule.start_in(row.week) if rule and row.week else None


def occasion_of(schedule: Schedule, row: Night) -> Occasion:
    usual = regular_start(schedule, row)
    if row.status == Status.REGULAR and usual:
        return Occasion(row, row.key, Status.SET, usual, schedule.hours, schedule.place)
    status = Status.WITHDRAWN if row.status == Status.REGULAR else row.status
    moved_from = usual if usual != row.starts_at else None
    return Occasion(row, row.key, status, row.starts_at, row.hours, row.place, moved_from)


class Agenda:
    """A campaign's nights that end after `since`, the earliest first."""

    def __init__(self, schedule: Schedule, rows: Sequence[Night], since: datetime) -> None:
        self.schedule, self.now = schedule, timezone.now()
        every = (occasion_of(schedule, row) for row in [*rows, *self._untouched(rows, since)])
        self.occasions = sorted(
            (one for one in every if one.ends_at > since), key=lambda one: (one.starts_at, one.key)
        )

    def _untouched(self, rows: Sequence[Night], since: datetime) -> list[Night]:
        schedule, weeks = self.schedule, {row.week for row in rows}
        if not (rule := schedule.recurrence):
            return []
        terms = {"hours": schedule.hours, "place": schedule.place, "status": Status.REGULAR}
        return [
            Night(campaign_id=schedule.pk, week=week, starts_at=start, was_published=True, **terms)
            for week, start in rule.starts(since - timedelta(hours=MOST_HOURS), self.now + HORIZON)
            if week not in weeks
        ]

    @property
    def next(self) -> Occasion | None:
        """The next night, which stays so until it is due to end."""
        return next((one for one in self.occasions if one.is_on and one.ends_at > self.now), None)

    @property
    def proposed(self) -> list[Occasion]:
        offered = (one for one in self.occasions if one.status == Status.PROPOSED)
        return [one for one in offered if one.starts_at > self.now]

    def find(self, key: str) -> Occasion:
        if found := next((one for one in self.occasions if one.key == key), None):
            return found
        raise NotFound("That night has passed, or is not one of this campaign's.")


def agendas(schedules: Sequence[Schedule], since: datetime) -> dict[int, Agenda]:
    """Several campaigns' agendas by their ids, in one query."""
    # A night that was moved to an earlier day must still stand in for its week.
    recent = Q(starts_at__gt=since - WEEK) | Q(week__gt=(since - 2 * WEEK).date())
    rows = defaultdict(list)
    for row in Night.objects.filter(recent, campaign__in=[one.pk for one in schedules]):
        rows[row.campaign_id].append(row)
    return {one.pk: Agenda(one, rows[one.pk], since) for one in schedules}


@cached_per_render
def agenda_of(campaign: Campaign) -> Agenda:
    if not hasattr(campaign, "schedule"):
        return Agenda(Schedule(), [], timezone.now())
    return agendas([campaign.schedule], timezone.now())[campaign.pk]


def next_night(campaign: Campaign) -> Occasion | None:
    return agenda_of(campaign).next


def answers_to(occasions: Iterable[Occasion]) -> defaultdict[int, dict[int, str]]:
    """Each member's choice, by the ids of the night's row and of the member."""
    given = Answer.objects.filter(night__in=[one.row.pk for one in occasions if one.row.pk])
    found: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for night, member, choice in given.exclude(choice="").values_list("night", "member", "choice"):
        found[night][member] = choice
    return found


def changes_dates(entry: Entry) -> bool:
    """Whether a log entry is a referee's about the dates, or the undo of one."""
    ours = {model._meta.label_lower for model in (Night, Schedule)}
    undoes_one = entry.kind == Kind.UNDO and any(one["model"] in ours for one in entry.earlier)
    return entry.kind == Kind.DATE or undoes_one
