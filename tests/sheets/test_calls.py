"""The referee calls for a roll."""

import re
from html import unescape

import pytest

from sheets.models import Call
from tests.support.streams import Stream

WILL = {"roll": "stat.will", "difficulty": 5}


def call(table, *heroes, seen="table"):
    table.referee.taps("rocketship:call", who=heroes, seen=seen, **WILL)
    return Call.objects.latest("pk").pk


def trays_owed(person):
    drawn = Stream(person, "prompts").read()
    return [unescape(url) for url in re.findall(r'data-opens type="button" hx-get="(.*?)"', drawn)]


def test_a_call_opens_the_tray_ready_for_those_called(table):
    made = call(table, table.joe)
    assert trays_owed(table.bob) == trays_owed(table.referee) == []
    (address,) = trays_owed(table.ann)
    tray = table.ann.client.get(address).text
    assert 'name="roll" value="stat.will"' in tray
    assert 'name="difficulty" value="5" checked' in tray
    assert f'name="call" value="{made}"' in tray


def test_the_referee_follows_the_answers_and_may_roll_for_anyone(table):
    made = call(table, table.joe, table.sam)
    table.ann.taps("roll", table.joe, call=made, successes=1, **WILL)
    assert trays_owed(table.ann) == []
    banner = Stream(table.referee, "prompts").read()
    assert "1 of 2 answered" in banner
    assert "1 success" in banner
    table.referee.taps("roll", table.sam, call=made, **WILL)
    assert trays_owed(table.bob) == []
    assert table.referee.cue().startswith("Will (Dicey) : 2 of 2 answered")
    call(table, table.sam)
    assert "2 of 2 answered" not in table.referee.reads("referee")


def test_a_call_is_answered_once_unless_the_roll_is_undone(table):
    made = call(table, table.joe)
    table.ann.taps("roll", table.joe, call=made, **WILL)
    assert "already answered" in table.ann.is_refused("roll", table.joe, call=made, **WILL)
    assert "Nothing was rolled" in table.bob.is_refused("roll", table.sam, call=made, **WILL)
    table.referee.taps("undo", table.number)
    assert len(trays_owed(table.ann)) == 1


@pytest.mark.parametrize("how", ["withdraw-call", "undo"])
def test_a_call_can_be_taken_back(table, how):
    made = call(table, table.joe)
    table.referee.taps(how, table.number if how == "undo" else made)
    assert trays_owed(table.ann) == []
    assert "withdrawn" in table.ann.is_refused("roll", table.joe, call=made, **WILL)


def test_a_blind_call_stays_blind_whatever_the_player_sends(table):
    made = call(table, table.joe, seen="referees")
    assert "Will (Dicey)" not in table.bob.reads("party") + table.bob.reads("log")
    answer = table.ann.taps("roll", table.joe, call=made, seen="table", successes=1, **WILL)
    assert "1 success" not in answer.text + table.ann.reads("party") + table.bob.reads("party")
    assert "1 success" in table.referee.reads("party")


def test_a_call_needs_somebody(table):
    assert table.referee.is_refused("rocketship:call", **WILL) == "Choose who must roll."


def test_a_retired_character_owes_nothing(table):
    call(table, table.joe, table.sam)
    table.ann.taps("set-status", table.joe, status="retired")
    assert trays_owed(table.ann) == []
    assert "0 of 1 answered" in table.referee.reads("referee")


def test_a_call_that_all_have_answered_is_not_still_open_at_the_end(table):
    table.referee.taps("start-session", 1)
    made = call(table, table.joe)
    assert "the call for Will" in table.referee.reads("end-session-tray", 1)
    table.ann.taps("roll", table.joe, call=made, **WILL)
    assert "the call for Will" not in table.referee.reads("end-session-tray", 1)
