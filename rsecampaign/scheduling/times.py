"""Wall-clock times, changes of clocks and repeating nights, as pure functions."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from rsecampaign.accounts.zones import in_words
from rsecampaign.rules.refusal import Overridable, Refusal

MONTHLY = "month"
REPEATS = {
    "1": "Every week",
    "2": "Every other week",
    "3": "Every third week",
    "4": "Every fourth week",
    MONTHLY: "Once a month",
}
WEEK = timedelta(weeks=1)
FIRST, SECOND = "first", "second"
_PLACES = ("first", "second", "third", "fourth", "last")


def instant_of(wall: datetime, zone: ZoneInfo, which: str = "") -> datetime:
    """When clocks in `zone` read `wall`, in UTC. If they do so twice, `which` must say which."""
    first, second = (wall.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    place = in_words(zone.key)
    if first > second:
        raise Refusal(
            f"There is no {wall:%H:%M} on {day_words(wall)} in {place}: the clocks go forward "
            "past it. Choose another time."
        )
    if first < second and which not in (FIRST, SECOND):
        raise Overridable(
            f"{wall:%H:%M} happens twice on {day_words(wall)} in {place}, because the clocks go "
            "back. Which do you mean?",
            answers={
                f"The {word} ({offset_words(one.astimezone(zone))})": word
                for word, one in ((FIRST, first), (SECOND, second))
            },
        )
    return second if which == SECOND else first


def day_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def offset_words(local: datetime) -> str:
    sign, hours, minutes = (offset := f"{local:%z}")[0], int(offset[1:3]), offset[3:5]
    return f"UTC{sign}{hours}" + (f":{minutes}" if int(minutes) else "")


def zone_words(zone: ZoneInfo) -> str:
    return "UTC" if zone.key == "UTC" else f"{in_words(zone.key)} time"


def spelled_out(instants: Iterable[datetime], zone: ZoneInfo, between: str = "; ") -> str:
    """Times for the log, whose words are the same for every reader and so must name their zone."""
    times = (one.astimezone(zone) for one in instants)
    if zone.key == "UTC":
        return between.join(f"{day_words(one)} at {one:%H:%M} UTC" for one in times)
    each = (f"{day_words(one)} at {one:%H:%M} ({offset_words(one)})" for one in times)
    return f"{between.join(each)}, {zone_words(zone)}"


def week_of(day: date) -> date:
    """The Monday on or before `day`."""
    return day - timedelta(days=day.weekday())


@dataclass(frozen=True)
class Recurrence:
    """A night that repeats at one wall-clock time, and at most once in a week."""

    first_day: date
    at: time
    zone: ZoneInfo
    every: str

    def day_in(self, week: date) -> date | None:
        """The day on which it falls in the week that begins on this Monday, if it does."""
        day = week + timedelta(days=self.first_day.weekday())
        if day < self.first_day:
            return None
        if self.every != MONTHLY:
            falls = (day - self.first_day) // WEEK % int(self.every) == 0
        elif _place_in_month(self.first_day) == "last":
            falls = (day + WEEK).month != day.month
        else:
            falls = _place_in_month(day) == _place_in_month(self.first_day)
        return day if falls else None

    def start_in(self, week: date) -> datetime | None:
        """As in iCalendar: a skipped time moves on with the clocks, and of two, the first holds."""
        day = self.day_in(week)
        return datetime.combine(day, self.at, self.zone).astimezone(UTC) if day else None

    def starts(self, since: datetime, until: datetime) -> Iterator[tuple[date, datetime]]:
        """Each week and start in that span."""
        week = week_of(since.astimezone(self.zone).date())
        while week <= until.astimezone(self.zone).date():
            if (start := self.start_in(week)) and since <= start <= until:
                yield week, start
            week += WEEK

    def __str__(self) -> str:
        weekday = f"{self.first_day:%A}"
        if self.every == MONTHLY:
            days = f"the {_place_in_month(self.first_day)} {weekday} of each month"
        else:
            days = REPEATS[self.every].lower().replace("week", weekday)
        return f"{days} at {self.at:%H:%M}, {in_words(self.zone.key)} time"


def _place_in_month(day: date) -> str:
    return _PLACES[(day.day - 1) // 7]
