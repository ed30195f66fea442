import re

import pytest

from rsecampaign.dashboard.views import sessions
from tests.support.fights import Brawl
from tests.support.markup import Html, fields_of, words
from tests.support.samples import scripted

LEVEL = {"skills": ["brawl", "melee", "pistols", "rifles"], "psyche": "aggression"}


@pytest.fixture
def dice(monkeypatch):
    return lambda *faces: monkeypatch.setattr(sessions, "system_dice", scripted(*faces))


def survived(table, hero):
    return table.hero(hero).sheet.sessions_survived


def test_starting_refills_psyche_but_not_life_or_ammo(table):
    revolver = f"item.{table.item(table.joe, 'revolver').pk}"
    table.ann.taps("roll", table.joe, roll=revolver, psyche="aggression-2")
    table.ann.taps("life", table.joe, change="damage", amount=3)
    table.referee.taps("start-session", 1)
    assert (table.left(table.joe), table.hero(table.joe).health.life) == ((4, 2), 7)
    assert table.item(table.joe, "revolver").loaded == 5


def test_ending_records_who_came_and_who_survived(table):
    absent = table.recruit(table.ann, "Absentee")
    table.play_session(**{f"fate-{table.sam}": "died", f"fate-{absent}": "absent"})
    assert table.last.text == "Session 1 ends. Joe survived. Sam died"
    assert [survived(table, hero) for hero in (table.joe, table.sam, absent)] == [1, 0, 0]
    assert "Sam" in table.ann.reads("archive")
    assert "is dead" in table.bob.is_refused("spend", table.sam, kind="logic")


def test_the_likely_fates(table):
    spare, fallen = table.recruit(table.ann, "Spare"), table.recruit(table.referee, "Fallen")
    table.referee.taps("start-session", 1)
    table.ann.taps("spend", table.joe, kind="logic")
    table.referee.taps("set-status", fallen, status="dead")
    fates = table.referee.get("end-session-tray", 1).context["fates"]
    assert {character.pk: fate for character, fate in fates.items()} == {
        table.joe: "survived",
        table.sam: "survived",
        spare: "absent",
        fallen: "died",
    }


def test_end_and_start_pressed_twice_count_once(table):
    table.referee.taps("start-session", 1)
    assert "already started" in table.referee.is_refused("start-session", 1)
    table.referee.taps("end-session", 1)
    assert "already ended" in table.referee.is_refused("end-session", 1)
    assert survived(table, table.joe) == 1


def test_a_complication_lasts_through_the_next_session_attended(table, dice):
    table.referee.taps("start-session", 1)
    table.ann.taps("spend", table.joe, kind="aggression")
    dice(1, 4)
    assert "Complication: Red Mist" in table.referee.taps("end-session", 1).text
    table.play_session(**{f"fate-{table.joe}": "absent"})
    table.referee.taps("start-session", 3)
    assert table.left(table.joe) == (4, 1)
    table.referee.taps("end-session", 3)
    assert table.left(table.joe) == (4, 2)


def test_a_forgotten_end_is_settled_at_the_next_start(table, dice):
    table.referee.taps("start-session", 1)
    table.ann.taps("spend", table.joe, kind="logic")
    dice(1, 2)
    table.referee.taps("start-session", 2, **{f"fate-{table.sam}": "absent"})
    assert table.last.text == "Session 1 ends. Joe survived. Session 2 begins"
    assert (table.hero(table.joe).complications, table.left(table.joe)) == (["cold-fish"], (4, 2))
    table.referee.taps("lift_complication", table.joe, complication="cold-fish")
    assert table.hero(table.joe).complications == []


def test_a_level_must_be_earned_taken_in_order_and_legal(table):
    assert "takes 3 sessions" in table.ann.is_refused("choose_level", table.joe, 2, **LEVEL)
    table.referee.taps("adjust", table.joe, number="sessions", amount=7, reason="played on paper")
    assert "level 2 first" in table.ann.is_refused("choose_level", table.joe, 3, **LEVEL)
    refusal = table.ann.is_refused("choose_level", table.joe, 2, skills=["brawl", "psi"])
    assert len(refusal.splitlines()) == 3
    table.ann.taps("choose_level", table.joe, 2, **LEVEL)
    assert table.last.text == "Joe reaches level 2: Brawl, Melee, Pistols, Rifles and 1 aggression"
    assert (table.hero(table.joe).health.life, table.left(table.joe)) == (15, (5, 2))


def test_correcting_attendance_loses_no_picks(table):
    for _ in range(3):
        table.play_session()
    table.ann.taps("choose_level", table.joe, 2, **LEVEL)
    ranks = table.hero(table.joe).sheet.ranks
    table.referee.taps("correct-session", 2, **{f"fate-{table.joe}": "absent"})
    assert table.hero(table.joe).sheet.level == 1
    table.play_session()
    assert (table.hero(table.joe).sheet.level, table.hero(table.joe).sheet.ranks) == (2, ranks)


def test_a_latecomer_can_be_added_to_a_past_session(table):
    table.play_session()
    late = table.recruit(table.bob, "Late")
    table.referee.taps("correct-session", 1, played_on="2026-10-31", **{f"fate-{late}": "survived"})
    assert table.last.text == "Session 1 is corrected: played on 31 October 2026 and Late survived"
    assert survived(table, late) == 1


def test_correcting_a_level_keeps_later_picks_and_warns_of_what_it_breaks(table):
    vet = table.recruit(table.ann, "Vet", level=3)
    third = table.hero(vet).sheet.choices.levels[3]
    table.ann.taps("choose_level", vet, 2, **LEVEL | {"psyche": "logic"})
    sheet = table.hero(vet).sheet
    assert (sheet.level, sheet.choices.levels[3]) == (3, third)
    assert "Level 3: A Soldier must always have more aggression" in table.ann.reads("sheet", vet)


def test_level_eight_says_that_body_adds_no_life(table):
    vet = table.recruit(table.ann, "Vet", level=8)
    assert "raising Body adds none" in table.ann.reads("level_page", vet, 8)
    assert "primary stat" in table.ann.is_refused("choose_level", vet, 8, **LEVEL, stat="strength")


def test_the_dead_cannot_have_survived(each_table):
    table, rae, alive = each_table, each_table.referee, {f"fate-{each_table.joe}": "survived"}
    rae.taps("start-session", 1)
    rae.taps("set-status", table.joe, status="dead")
    assert re.search(r'value="survived"\s+disabled', rae.reads("end-session-tray", 1))
    assert "Joe is marked dead" in rae.is_refused("end-session", 1, **alive)
    assert "Joe is marked dead" in rae.is_refused("start-session", 2, **alive)
    rae.taps("end-session", 1)
    correction = {"played_on": "2026-01-01", **alive}
    assert "Joe is marked dead" in rae.is_refused("correct-session", 1, **correction)
    rae.taps("set-status", table.joe, status="active")
    rae.taps("correct-session", 1, **correction)
    assert "Joe survived" in table.last.text


def test_going_straight_on_keeps_the_fates_already_chosen(table):
    table.referee.taps("start-session", 1)
    Brawl(table)
    table.referee.taps("call", roll="stat.will", difficulty=4, who=[table.joe])
    ending = Html(table.referee.reads("end-session-tray", 1))
    assert "the fight; the call" in words(ending)
    assert ending.css_first("[hx-get]").attributes["hx-include"] == "closest form"
    tray = table.referee.reads("settle-session-tray", 1, **{f"fate-{table.sam}": "died"})
    chosen = fields_of(Html(tray).css_first("form"))
    assert (chosen[f"fate-{table.joe}"], chosen[f"fate-{table.sam}"]) == (["survived"], ["died"])
