from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rsecampaign.accounts.zones import known_name, zone_choices
from rsecampaign.rules.refusal import Overridable, Refusal
from rsecampaign.scheduling.forms import read_start
from rsecampaign.scheduling.times import REPEATS, Recurrence, spelled_out

LONDON, NEW_YORK = ZoneInfo("Europe/London"), ZoneInfo("America/New_York")
YEAR = (datetime(2037, 1, 1, tzinfo=UTC), datetime(2038, 1, 1, tzinfo=UTC))


def first(count, day, at, zone, every):
    starts = Recurrence(date(2037, *day), time(*at), zone, every).starts(*YEAR)
    return [f"{start:%m-%d %H:%M}" for _, start in starts][:count]


def test_a_regular_night_in_the_hour_that_is_skipped_or_repeated():
    spring = ["03-01 07:30", "03-08 07:30", "03-15 06:30"]
    assert first(3, (3, 1), (2, 30), NEW_YORK, "1") == spring
    autumn = ["10-25 05:30", "11-01 05:30", "11-08 06:30"]
    assert first(3, (10, 25), (1, 30), NEW_YORK, "1") == autumn


@pytest.mark.parametrize(
    ("day", "every", "words", "days"),
    [
        ((1, 2), "2", "every other Friday", ["01-02", "01-16", "01-30"]),
        ((1, 9), "month", "the second Friday of each month", ["01-09", "02-13", "03-13"]),
        ((1, 30), "month", "the last Friday of each month", ["01-30", "02-27", "03-27"]),
    ],
)
def test_how_a_night_repeats(day, every, words, days):
    assert first(3, day, (19,), LONDON, every) == [f"{one} 19:00" for one in days]
    rule = Recurrence(date(2037, *day), time(19), LONDON, every)
    assert str(rule) == f"{words} at 19:00, Europe/London time"


@given(
    st.dates(date(2037, 1, 2), date(2037, 6, 1)),
    st.times(time(4), time(22)),
    st.sampled_from([name for name, _ in zone_choices()]),
    st.sampled_from(list(REPEATS)),
)
def test_a_regular_night_keeps_its_day_and_hour_in_any_zone(day, at, name, every):
    zone = ZoneInfo(name)
    found = list(Recurrence(day, at, zone, every).starts(*YEAR))
    local = [start.astimezone(zone) for _, start in found]
    assert local[0].date() == day
    assert {(one.weekday(), one.time()) for one in local} == {(day.weekday(), at)}
    assert len({week for week, _ in found}) == len(found) >= 7


def test_a_time_that_does_not_exist_is_refused():
    with pytest.raises(Refusal, match="no 02:30 on Sunday 8 March 2037 in America/New York"):
        read_start("2037-03-08T02:30", NEW_YORK)


def test_a_time_that_happens_twice_must_be_told_apart():
    with pytest.raises(Overridable, match="happens twice") as asked:
        read_start("2037-10-25T01:30", LONDON)
    assert asked.value.answers == {"The first (UTC+1)": "first", "The second (UTC+0)": "second"}
    early, late = (read_start("2037-10-25T01:30", LONDON, one) for one in ("first", "second"))
    assert late - early == timedelta(hours=1)


@pytest.mark.parametrize(
    "typed",
    [
        "2037-07-03T19:00",
        "\ufeff 2037-7-3  19:00:00\r\n",
        "２０３７-07-03t19：00",
        "2037-07-03T18:00z",
    ],
)
def test_a_time_is_read_as_people_type_it(typed):
    assert read_start(typed, LONDON) == datetime(2037, 7, 3, 18, tzinfo=UTC)


@pytest.mark.parametrize("typed", ["", "2037-07-03", "2037-02-30 19:00", "9999-12-31 23:00", "x:"])
def test_anything_else_gets_an_example(typed):
    with pytest.raises(Refusal, match="such as"):
        read_start(typed, LONDON)


def test_the_log_names_the_zone_and_each_offset():
    starts = [datetime(2037, 3, day, 23, tzinfo=UTC) for day in (6, 13)]
    assert spelled_out(starts, ZoneInfo("America/St_Johns")) == (
        "Friday 6 March 2037 at 19:30 (UTC-3:30); Friday 13 March 2037 at 20:30 (UTC-2:30), "
        "America/St Johns time"
    )


def test_zone_names():
    assert known_name(" america/new york ") == "America/New_York"
    assert known_name("Asia/Calcutta") == "Asia/Calcutta"
    assert known_name("../etc") == known_name("Europe") == ""
