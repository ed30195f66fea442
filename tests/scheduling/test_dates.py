"""Proposing, answering and choosing, and what each person then sees."""

import pytest

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.people import delete_account
from rsecampaign.scheduling.agenda import agenda_of, changes_dates
from rsecampaign.scheduling.models import Answer, CalendarFeed
from tests.support.dates import events_of, feed_address, in_days, nights_of
from tests.support.queries import queries
from tests.support.streams import Stream
from tests.support.transfer import document, download, import_campaign, unpacked

FRIDAYS = ["2037-03-06T19:00", "2037-03-13T19:00"]


def propose(table, *starts, **terms):
    table.referee.taps("propose-dates", at=starts or FRIDAYS, **terms)
    return [one.key for one in agenda_of(Campaign.objects.get(pk=table.campaign.pk)).proposed]


def test_a_date_is_settled_in_each_game(each_table):
    table = each_table
    first, _ = propose(table, in_days(3), "", in_days(4), in_days(3))
    table.ann.presses("Yes")
    table.ann.presses("No")
    table.bob.presses("Maybe")
    assert (table.ann.cue(), table.referee.cue()) == ("", "")
    table.bob.presses("No")
    assert "Everyone has answered" in table.referee.cue()
    assert table.referee.reads("dates").count("Suits most") == 1
    table.referee.taps("choose-date", first)
    assert nights_of(table.bob) == [in_days(3)[5:].replace("T", " ")]
    assert table.referee.cue() == ""
    assert "Proposed dates" not in table.ann.reads("dates")


def test_each_reads_their_own_zone_while_the_log_names_one(table):
    propose(table)
    assert table.last.text == (
        "Proposed for the next night: Friday 6 March 2037 at 19:00 (UTC+0); "
        "Friday 13 March 2037 at 19:00 (UTC+0), Europe/London time"
    )
    assert "Friday 6 March, 14:00 ? America/New York time · 1 more" in table.ann.cue()
    # New York's clocks have changed by the second date, and London's have not.
    assert "Friday 13 March, 15:00" in Stream(table.ann, "dates").read()
    assert "Saturday 14 March, 06:00" in Stream(table.bob, "dates").read()
    table.ann.presses("Maybe")
    assert table.last.text == (
        "Ann may be able to play on Friday 6 March 2037 at 19:00 (UTC+0), Europe/London time"
    )


def test_the_zone_follows_the_browser_until_one_is_chosen(table):
    propose(table)
    table.ann.client.cookies["zone"] = "Asia/Tokyo"
    assert "Saturday 7 March, 04:00" in table.ann.reads("dates")
    table.ann.taps("account-zone", zone="europe/paris")
    assert "Friday 6 March, 20:00" in table.ann.reads("dates")
    assert "none called “Mars”" in table.ann.is_refused("account-zone", zone="Mars")
    table.ann.taps("account-zone", zone="")
    table.ann.client.cookies["zone"] = "Etc/Unknown"
    assert "Saturday 7 March, 04:00" in table.ann.reads("dates")


def test_an_answer_is_undone_whatever_others_have_said_since(table):
    first, _ = propose(table)
    undo = table.ann.presses("Yes")["X-Undo"]
    table.bob.presses("No")
    table.ann.taps(undo)
    assert "6 March" in table.ann.cue()
    assert list(Answer.objects.values_list("choice", flat=True)) == ["no"]
    number = table.number
    table.bob.taps("answer-date", first, choice="no")
    assert table.number == number


def test_undoing_a_choice_brings_back_the_dates_with_their_answers(table):
    first, second = propose(table)
    table.ann.taps("answer-date", second, choice="yes")
    undo = table.referee.taps("choose-date", first)["X-Undo"]
    assert "is off" in table.bob.is_refused("answer-date", second, choice="yes")
    assert "no longer proposed" in table.referee.is_refused("choose-date", second)
    table.referee.taps(undo)
    assert changes_dates(table.last)
    assert "more" not in table.ann.cue()
    assert "1 more" in table.bob.cue()


def test_a_move_asks_everyone_afresh_and_a_new_place_does_not(table):
    first, _ = propose(table)
    table.ann.presses("Yes")
    table.referee.taps("set-night", at=FRIDAYS[0])
    table.referee.taps("move-night", first, at=FRIDAYS[0], place="Bob's")
    assert Answer.objects.get().choice == "yes"
    table.referee.taps("move-night", first, at="2037-03-07T18:00")
    assert Answer.objects.get().choice == ""


@pytest.mark.parametrize(
    ("starts", "reason"),
    [
        ([""], "at least one"),
        (["2037-02-25T11:00"], "has passed"),
        (["2038-03-25T11:00"], "more than a year"),
        (["2037-03-29T01:30"], "clocks go forward"),
        ([f"2037-04-0{day}T19:00" for day in range(1, 10)], "At most 8"),
    ],
)
def test_dates_that_cannot_be_proposed(table, starts, reason):
    assert reason in table.referee.is_refused("propose-dates", at=starts)


def test_the_referee_says_which_of_two_equal_times(table):
    assert "X-Answers" in table.referee.post("set-night", at="2037-10-25T01:30")
    table.referee.taps("set-night", at="2037-10-25T01:30", override="second")
    assert nights_of(table.ann) == ["10-25 01:30"]
    assert "already set" in table.referee.is_refused("set-night", at="2037-10-25T01:30Z")


def test_proposed_dates_lapse(table, travel):
    first, _ = propose(table)
    travel(3, 7)
    assert "13 March" in table.ann.cue()
    assert "has passed" in table.ann.is_refused("answer-date", first, choice="no", status_code=404)


def test_dates_keep_out_of_a_session_and_cost_it_no_query(table):
    def counted():
        return queries(lambda: table.ann.get("sheet", table.joe))

    usual = min(counted(), counted())
    propose(table)
    table.referee.taps("start-session", 1)
    assert (table.ann.cue(), counted()) == ("", usual)
    assert "Still open" not in table.referee.reads("end-session-tray", 1)
    table.referee.taps("end-session", 1)
    assert "Can you play" in table.ann.cue()


@pytest.mark.parametrize("way", ["undo", "rewind"])
def test_the_question_follows_a_session_that_is_taken_back(table, way):
    propose(table)
    table.referee.taps("start-session", 1)
    start = table.number
    table.referee.taps("end-session", 1)
    table.referee.taps(way, table.number)
    assert table.ann.cue() == ""
    table.referee.taps(way, start)
    assert "Can you play" in table.ann.cue()


def test_three_other_days_are_suggested_beside_a_weekly_night(table):
    table.referee.taps("set-regular-night", at=in_days(7, "20:15"), every="1", place="The pub")
    table.referee.taps(
        "cancel-night", agenda_of(Campaign.objects.get(pk=table.campaign.pk)).next.key
    )
    tray = table.referee.reads("propose-dates-tray")
    for guess in (*(in_days(days, "20:15") for days in (8, 15, 22)), "The pub"):
        assert f'value="{guess}"' in tray


def test_ending_a_session_offers_the_next(table):
    table.referee.taps("start-session", 1)
    assert "Propose the next night" not in table.referee.reads("referee")
    table.referee.taps("end-session", 1)
    assert "Propose the next night" in table.referee.reads("referee")
    assert "Propose the next night" not in table.ann.reads("party")
    table.referee.taps("set-night", at="2037-03-20T19:30", hours=5, place="The pub")
    assert "2037-03-20T19:30:00+00:00" in table.ann.reads("party")
    tray = table.referee.reads("propose-dates-tray")
    for guess in ("2037-02-27T19:30", "2037-03-06T19:30", "2037-03-13T19:30", "The pub"):
        assert f'value="{guess}"' in tray


def test_a_rewind_leaves_the_dates_and_their_undos_alone(table):
    table.ann.taps("spend", table.joe, kind="aggression")
    start, left = table.number, table.left(table.joe)
    first, _ = propose(table)
    table.ann.presses("Yes")
    table.referee.taps("choose-date", first)
    table.referee.taps(table.referee.taps("cancel-night", first)["X-Undo"])
    before = events_of(table.ann)
    table.referee.taps("rewind", start)
    assert table.left(table.joe) != left
    assert table.last.text.endswith(": 1 entry taken back")
    assert events_of(table.ann) == before
    assert Answer.objects.get().choice == "yes"


def test_a_rewind_leaves_an_undo_of_an_older_date(table):
    undo = table.referee.taps("set-night", at=FRIDAYS[0])["X-Undo"]
    table.ann.taps("spend", table.joe, kind="aggression")
    start = table.number
    table.referee.taps(undo)
    table.referee.taps("rewind", start)
    assert nights_of(table.ann) == []


def test_a_copy_has_the_dates_under_other_uids_and_no_feeds_address(table):
    propose(table)
    table.ann.presses("Yes")
    table.referee.taps("set-regular-night", at="2037-04-03T19:00", every="month")
    token, nights = feed_address(table.referee)[10:-4], nights_of(table.referee)
    file = download(table.referee, "export-campaign")
    assert token.encode() not in b"".join(unpacked(file).values())
    assert token not in table.referee.reads("download-account")
    copy = import_campaign(table.referee, file)
    assert nights_of(table.referee) == nights * 2
    assert Answer.objects.get(night__campaign=copy).member.name == "Ann"


def test_an_account_takes_its_answers_and_its_feed_along(table):
    propose(table)
    table.ann.presses("Yes")
    feed_address(table.ann)
    data = document(table.ann, "download-account")
    assert data["account"]["browser_time_zone"] == "America/New_York"
    assert data["account"]["has_calendar_feed"]
    answers = [{"choice": "yes", "starts_at": "2037-03-06T19:00:00Z"}]
    assert data["memberships"][0]["date_answers"] == answers
    delete_account(table.ann.user)
    assert not Answer.objects.exists()
    assert not CalendarFeed.objects.exists()
