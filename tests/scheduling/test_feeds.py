"""The calendar feed, and the regular night as calendars get it."""

import logging

import pytest
from icalendar import Calendar

from rsecampaign.scheduling.models import CalendarFeed, Night
from tests.support.dates import events_of, feed_address, nights_of
from tests.support.queries import queries
from tests.support.table import new_campaign

SECOND, THIRD = "2037-03-09", "2037-03-16"


def weekly(table, at="2037-03-06T19:00", every="1", **terms):
    return table.referee.taps("set-regular-night", at=at, every=every, **terms)


class Subscriber:
    """A calendar that takes a changed event only if its SEQUENCE has risen."""

    def __init__(self, person):
        self.person, self.events = person, events_of(person)

    def nights(self):
        fresh = events_of(self.person)
        for uid, had in self.events.items():
            assert fresh[uid] == had or fresh[uid].sequence > had.sequence
        self.events = fresh
        return nights_of(self.person)


def test_a_single_night_is_one_event_through_every_change_and_undo(table):
    referee, calendar = table.referee, Subscriber(table.ann)
    undos = [referee.taps("set-night", at="2037-03-06T19:00")["X-Undo"]]
    night = Night.objects.get().pk
    assert calendar.nights() == ["03-06 19:00"]
    undos.append(referee.taps("move-night", night, at="2037-04-03T19:00")["X-Undo"])
    assert calendar.nights() == ["04-03 18:00"]
    undos.append(referee.taps("cancel-night", night)["X-Undo"])
    assert calendar.nights() == []
    for expected in (["04-03 18:00"], ["03-06 19:00"], []):
        referee.taps(undos.pop())
        assert calendar.nights() == expected
    assert [one.status for one in calendar.events.values()] == ["CANCELLED"]


def test_only_a_chosen_date_is_an_event_and_play_changes_nothing(table):
    table.referee.taps("propose-dates", at=["2037-03-06T19:00", "2037-03-07T19:00"])
    assert events_of(table.ann) == {}
    table.referee.taps("choose-date", Night.objects.earliest("pk"))
    before = table.ann.reads(feed_address(table.ann))
    table.ann.taps("spend", table.joe, kind="aggression")
    assert table.ann.reads(feed_address(table.ann)) == before
    assert len(events_of(table.ann)) == 1


def test_a_regular_night_keeps_the_referees_hour(table):
    weekly(table)
    assert nights_of(table.ann)[3:5] == ["03-27 19:00", "04-03 18:00"]
    page = table.ann.reads("dates")
    for night in ("6 March", "13 March, 15:00", "27 March, 15:00", "3 April, 14:00"):
        assert f"Friday {night}" in page


def test_single_regular_nights_are_moved_cancelled_and_put_back(table):
    weekly(table)
    calendar, referee = Subscriber(table.ann), table.referee
    count = len(calendar.events)
    referee.taps("move-night", SECOND, at="2037-02-28T15:00")
    referee.taps("cancel-night", THIRD)
    assert calendar.nights()[:3] == ["02-28 15:00", "03-06 19:00", "03-27 19:00"]
    referee.taps("put-night-back", THIRD)
    assert calendar.nights()[2] == "03-20 19:00"
    assert len(calendar.events) == count


def test_a_night_moved_earlier_does_not_come_back_once_it_is_played(table, travel):
    weekly(table)
    table.referee.taps("move-night", THIRD, at="2037-02-26T19:00")
    travel(3, 15)
    assert "Friday 20 March" not in table.ann.reads("dates").partition("<aside")[0]


def test_a_new_hour_keeps_exceptions_and_leaves_what_was_played(table, travel):
    weekly(table)
    table.referee.taps("cancel-night", THIRD)
    travel(3, 10)
    table.ann.taps("answer-date", SECOND, choice="no")
    calendar = Subscriber(table.ann)
    undo = weekly(table, "2037-03-13T20:00")["X-Undo"]
    assert calendar.nights()[:3] == ["03-06 19:00", "03-13 20:00", "03-27 20:00"]
    assert 'class="replies' not in table.ann.reads("dates")
    table.referee.taps(undo)
    assert calendar.nights()[:3] == ["03-06 19:00", "03-13 19:00", "03-27 19:00"]
    assert 'class="replies no' in table.ann.reads("dates")


def test_a_new_day_updates_each_event_and_asks_before_forgetting_a_cancellation(table):
    weekly(table)
    table.referee.taps("cancel-night", SECOND)
    calendar, saturdays = Subscriber(table.ann), {"at": "2037-03-07T19:00", "every": "1"}
    assert "13 March" in table.referee.is_refused("set-regular-night", confirm="ask", **saturdays)
    weekly(table, **saturdays)
    assert calendar.nights()[:2] == ["03-07 19:00", "03-14 19:00"]
    weekly(table, "2037-03-07T19:00", every="2")
    assert calendar.nights()[:2] == ["03-07 19:00", "03-21 19:00"]


def test_stopping_calls_off_every_night_to_come_for_a_month_and_then_drops_them(table, travel):
    weekly(table)
    table.referee.taps("move-night", THIRD, at="2037-03-21T19:00")
    travel(3, 10)
    calendar = Subscriber(table.ann)
    table.referee.taps("stop-regular-night")
    assert calendar.nights() == ["03-06 19:00"]
    travel(4, 20)
    assert len(events_of(table.ann)) == 1


def test_undoing_a_regular_night_calls_it_off(table):
    undo = weekly(table)["X-Undo"]
    calendar = Subscriber(table.ann)
    table.referee.taps(undo)
    assert calendar.nights() == []


def test_a_chosen_night_that_becomes_regular_is_not_doubled(table):
    table.referee.taps("set-night", at="2037-03-06T19:00")
    weekly(table)
    assert [one.start for one in events_of(table.ann).values()][:2] == [
        "03-06 19:00",
        "03-13 19:00",
    ]


def test_a_regular_night_never_runs_out(table, travel):
    weekly(table)
    travel(12, 30)
    assert nights_of(table.ann)[-1] == "12-24 19:00"


def test_users_text_stays_text(table):
    name, place = r"C:\New; a, b <b>", "Zoë's 🎲 " * 12 + "\r\nEND:VEVENT"
    table.referee.taps("rename-campaign", name=name)
    table.referee.taps("set-night", at="2037-03-06T19:00", place=place)
    response = table.visitor.get(feed_address(table.ann))
    (event,) = Calendar.from_ical(response.content).events
    assert (event["summary"], event["location"]) == (name, " ".join(place.split()))
    assert "<" not in event["description"]
    assert max(map(len, response.content.split(b"\r\n"))) <= 75
    assert response["Content-Type"] == "text/calendar; charset=utf-8"


@pytest.mark.parametrize("way", ["leaving", "deleting", "concluding"])
def test_a_feed_loses_a_campaign(table, way):
    table.referee.taps("set-night", at="2037-03-06T19:00")
    assert events_of(table.ann)
    assert not events_of(table.outsider)
    if way == "leaving":
        table.ann.taps("leave")
    elif way == "deleting":
        table.referee.taps("set-campaign-deleted", on="yes")
    else:
        table.play_session()
        table.referee.taps("conclude")
    assert not events_of(table.ann)


def test_an_address_is_replaced_and_revoked(table):
    table.ann.taps("calendar", on="yes")
    first = feed_address(table.ann)
    assert first in table.ann.reads("calendar")
    table.ann.taps("calendar", on="yes")
    second = feed_address(table.ann)
    assert [table.visitor.get(one).status_code for one in (first, second)] == [404, 200]
    table.ann.taps("calendar", on="no")
    assert table.visitor.get(second).status_code == 404


@pytest.mark.parametrize("route", ["sign-out-others", "account"])
def test_an_address_ends_with_the_other_sign_ins_and_its_owner_is_told(table, route):
    old = feed_address(table.ann)
    table.ann.taps(route, username="ann-again", password="a quite new password")
    assert table.visitor.get(old).status_code == 404
    account = table.ann.reads("account")
    assert "address has stopped working" in account
    assert "programs have stopped" not in account
    page = table.ann.reads("calendar")
    assert "Your last address ended" in page
    assert old not in page
    table.ann.taps("calendar", on="yes")
    assert table.visitor.get(CalendarFeed.objects.get().get_absolute_url()).status_code == 200


def test_a_failure_is_logged_without_the_token(table, monkeypatch, caplog):
    monkeypatch.setattr("rsecampaign.scheduling.feeds.calendar_for", None)
    table.visitor.client.raise_request_exception = False
    with caplog.at_level(logging.ERROR):
        assert table.visitor.get(feed_address(table.ann)).status_code == 500
    assert "/calendar/TOKEN.ics" in caplog.text
    assert feed_address(table.ann)[10:-4] not in caplog.text


def test_a_feed_takes_the_same_queries_for_any_number_of_campaigns(table):
    address = feed_address(table.referee)
    for name in ("One", "Two"):
        new_campaign(table.referee, name)
        weekly(table, every="4")
        assert queries(lambda: table.visitor.get(address)) == 5
