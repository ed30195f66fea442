"""Secret and blind rolls, and revealing them. tests/test_leaks.py tries every roll button."""

import re

import pytest
from django.db import transaction

from rsecampaign.campaigns.live.feeds import FEED_LENGTH
from tests.support.streams import Stream, read_together

ROLLED = "Joe rolls Will"


def roll(table, seen, **more):
    return table.ann.taps("roll", table.joe, roll="stat.will", seen=seen, **more)


@pytest.mark.parametrize(
    ("seen", "readers"),
    [("table", "referee ann bob"), ("roller", "referee ann"), ("referees", "referee")],
)
@pytest.mark.parametrize("page", ["party", "log"])
def test_who_reads_a_roll(table, page, seen, readers):
    people = {name: getattr(table, name) for name in ("referee", "ann", "bob")}
    streams = [Stream(person, page) for person in people.values()]
    roll(table, seen)
    streamed = dict(zip(people, read_together(*streams), strict=True))
    assert [name for name in people if ROLLED in streamed[name]] == readers.split()
    assert [name for name in people if ROLLED in people[name].reads(page)] == readers.split()


def test_a_blind_roller_is_told_nothing_even_on_a_retry(table):
    for _ in range(2):
        answer = roll(table, "referees", key="the-same-tap").text
        assert "Only the referee knows" in answer
        assert "die" not in answer


@pytest.mark.parametrize(("seen", "kept_from"), [("roller", ["bob"]), ("referees", ["bob", "ann"])])
def test_a_hit_and_a_miss_look_alike(table, seen, kept_from):
    def everything(successes):
        with transaction.atomic():
            roll(table, seen, successes=successes)
            people = [getattr(table, name) for name in kept_from]
            pages = [("party",), ("log",), ("sheet", table.joe)]
            drawn = [Stream(person, *page).read() for person in people for page in pages]
            transaction.set_rollback(True)
        return drawn

    assert everything(0) == everything(1)


def test_a_run_of_secrets_leaves_no_gap_in_the_feed(table):
    for _ in range(FEED_LENGTH):
        table.bob.taps("roll", table.sam, roll="stat.guile")
    stream = Stream(table.bob, "party")
    before = stream.read()
    for _ in range(FEED_LENGTH + 1):
        roll(table, "roller")
    assert stream.read() == before
    assert len(re.findall(ROLLED + r"[^<>]*</p>", Stream(table.ann, "party").read())) == FEED_LENGTH


def test_a_garbled_choice_is_never_taken_for_the_open(table):
    for seen in ("secret", "nobody", "Roller"):
        said = table.ann.is_refused("roll", table.joe, roll="stat.will", seen=seen)
        assert "who sees" in said


def test_only_dice_can_be_hidden(table):
    table.ann.taps("life", table.joe, change="damage", amount=1, seen="referees")
    assert "Joe takes 1 damage" in table.bob.reads("log")


@pytest.mark.parametrize(("seen", "by"), [("roller", "ann"), ("referees", "referee")])
def test_whoever_can_read_a_roll_can_reveal_it_once(table, seen, by):
    roll(table, seen, successes=1)
    number = table.number
    for kept_from in [table.bob] + [table.ann] * (seen == "referees"):
        kept_from.is_refused("reveal", number, status_code=404)
        kept_from.is_refused("undo", number, status_code=404)
    getattr(table, by).taps("reveal", number)
    log = table.bob.reads("log")
    assert f"Revealed: {ROLLED}" in log
    assert "1 success" in log
    assert "already been revealed" in table.referee.is_refused("reveal", number)


def test_undo_gives_no_secret_away(table):
    table.ann.taps("life", table.joe, change="damage", amount=1)
    hurt = table.number
    roll(table, "referees")
    blind = table.number
    assert table.ann.is_refused("undo", hurt).startswith("Something else came after it")
    table.referee.taps("undo", hurt, through=blind)
    assert "has been undone" in table.referee.is_refused("reveal", blind)
    roll(table, "roller")
    table.referee.taps("undo", table.number)
    log = table.bob.reads("log")
    assert "Undone: “Joe takes 1 damage" in log
    assert ROLLED not in log
    assert "later entry" not in log


def test_a_referee_who_steps_down_stops_being_sent_secrets(table):
    table.referee.taps("set-referee", table.bob.member, on="yes")
    stream = Stream(table.bob, "party")
    roll(table, "referees")
    assert ROLLED in stream.read()
    table.referee.taps("set-referee", table.bob.member, on="no")
    assert ROLLED not in stream.read()
