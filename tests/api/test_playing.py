"""Rolls and marks, which are the pages' own actions."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection

from rsecampaign.rules import dice
from rsecampaign.rules.lead_or_gold import GAME
from tests.support.api import Program
from tests.support.fights import Brawl
from tests.support.renegades import Crew


def load_dice(monkeypatch):
    monkeypatch.setattr(dice.secrets, "randbelow", lambda sides: 4)


@pytest.fixture
def fives(monkeypatch):
    load_dice(monkeypatch)


@pytest.fixture
def crew(table):
    table.begin(GAME)
    return Crew(table)


def test_a_roll_is_the_sheets_own(table, ann, fives):
    table.ann.taps("roll", table.joe, roll="skill.stealth", difficulty=4, psyche="logic-1")
    tapped, left = table.last, table.left(table.joe)
    table.referee.taps("undo", tapped.number)
    assert table.left(table.joe) != left
    rolled = ann.does("rolls", table.joe, Skill=" STEALTH", difficulty="4", psyche="Logic")
    assert rolled == {
        "number": table.number,
        "text": tapped.text,
        "rolls": tapped.rolls,
        "successes": int(tapped.rolls[0]["outcome"].split()[0]),
    }
    assert table.left(table.joe) == left


def test_real_dice_are_counted(table, ann):
    size = len(ann.does("rolls", table.joe, stat="will")["rolls"][0]["dice"])
    assert ann.does("rolls", table.joe, stat="will", faces=[6] + [1] * (size - 1))["successes"] == 1
    assert "you typed" in ann.is_refused(409, "rolls", table.joe, stat="will", faces=[6] * 20)


def test_of_a_blind_roll_only_a_referee_is_told(table, ann, referee):
    blind = {"skill": "stealth", "seen_by": "referees"}
    assert ann.does("rolls", table.joe, **blind) == {"number": table.number}
    assert "successes" in referee.does("rolls", table.joe, **blind)


def test_a_call_decides_the_roll_and_its_secrecy(table, ann):
    assert "no roll" in ann.is_refused(409, "rolls", table.joe, called=True)
    table.referee.taps("call", who=table.joe, roll="stat.will", difficulty=6, seen="referees")
    assert ann.does("rolls", table.joe, called=True, difficulty=2).keys() == {"number"}
    assert table.last.text == "Joe rolls Will (Risky Business)"
    assert ann.reads("list_prompts")["items"] == []


def test_marks_show_on_the_sheet_and_can_be_undone(table, ann):
    before = ann.reads("read_character", table.joe)
    ann.does("psyche", table.joe, kind="aggression")
    ann.does("ammo", table.joe, weapon="Revolver")
    hurt = ann.does("life", table.joe, change="damage", amount=3)
    after = ann.reads("read_character", table.joe)
    gun = before["gear"][0]
    assert (after["life"], after["gear"][0]["loaded"]) == (before["life"] - 3, gun["loaded"] - 1)
    assert after["psyche_left"]["aggression"] == before["psyche_left"]["aggression"] - 1
    table.ann.taps("undo", hurt["number"])
    ann.does("reload", table.joe, weapon=gun["id"])
    last = ann.reads("read_character", table.joe)
    assert (last["life"], last["gear"][0]["loaded"]) == (before["life"], gun["loaded"])


def test_in_a_fight_an_attack_waits_for_its_turn_and_takes_it(table, ann, referee, fives):
    brawl, shot = Brawl(table), {"weapon": "revolver"}
    assert "Nothing is spent" in ann.is_refused(409, "rolls", table.joe, **shot, override=True)
    referee.is_refused(409, "rolls", table.joe, **shot)
    assert "allows it" in referee.does("rolls", table.joe, **shot, override=True)["text"]
    brawl.shoot("Joe", "Thug 1")
    brawl.step("lock")
    assert "seen by the table" in ann.is_refused(409, "rolls", table.joe, **shot, seen_by="roller")
    rolled = ann.does("rolls", table.joe, **shot)
    assert ("Thug 1" in rolled["text"], rolled["successes"] > 0) == (True, True)
    assert "Joe" not in brawl.up_next


def test_a_renegades_roll_counts_only_their_dice_and_is_then_answered(table, crew, fives):
    ann = Program(table.ann)
    rolled = ann.does("rolls", table.joe, obstacle="Dark, Narrow", key="honor")
    assert rolled["successes"] == crew.contest.rolled == len(rolled["rolls"][0]["dice"]) - 2
    assert "Honor as Key" in rolled["text"]
    ann.does("answers", table.joe)
    assert crew.contest.stage == "settled"
    assert "No roll awaits" in ann.is_refused(409, "answers", table.joe)


def test_a_renegade_attacks_in_turn_and_the_foe_answers(table, crew, monkeypatch):
    foe = crew.foe(virtues="Greed")
    crew.fight(crew.joe, crew.sam, foe)
    if crew.up == foe:
        table.referee.taps("gold:pass_turn", foe)
    up = crew.up
    load_dice(monkeypatch)
    first, second = [(table.ann, table.joe), (table.bob, table.sam)][:: 1 if up == crew.joe else -1]
    attack = {"deed": "attack", "weapon": "Small pistol"}
    Program(second[0]).is_refused(409, "rolls", second[1], **attack)
    program = Program(first[0])
    assert "Vane" in program.is_refused(422, "rolls", first[1], **attack, against="Nobody")
    assert "Vane" in program.does("rolls", first[1], **attack, against="vane")["text"]
    assert program.reads("read_character", first[1])["shots"] == [None, crew[up].arms[1].shots]
    program.does("answers", first[1])
    assert crew.contest.stage == "opponent"
    Program(table.referee).is_refused(409, "answers", first[1])


def test_a_renegades_marks(table, crew):
    ann, referee = Program(table.ann), Program(table.referee)
    ann.does("values", table.joe, value="honor")
    ann.is_refused(409, "values", table.joe, value="honor", crossed=False)
    referee.does("harm", table.joe, damage="sword", margin=1)
    referee.does("wounds", table.joe, temporary=0)
    sheet = ann.reads("read_character", table.joe)
    assert (sheet["crossed_off"], sheet["temporary_penalty"]) == (["Honor"], 0)
    assert sheet["lasting_penalty"] == 2
    assert "wounds" in ann.is_refused(404, "life", table.joe, change="damage")


def test_a_repeat_gets_the_first_answer_whatever_has_happened_since(table, ann):
    blind = {"skill": "stealth", "seen_by": "referees", "idempotency_key": "a key"}
    first = ann.post("rolls", table.joe, **blind)
    table.referee.taps("reveal", table.number)
    number, again = table.number, ann.post("rolls", table.joe, **blind)
    assert (again.text, again["Idempotent-Replayed"], table.number) == (first.text, "true", number)
    assert "different request" in ann.is_refused(422, "rolls", table.joe, **blind, difficulty=2)
    assert Program(table.bob).does("rolls", table.sam, **blind) == {"number": number + 1}


def test_a_refusal_does_not_use_up_its_key(table, ann):
    reload = {"weapon": "revolver", "idempotency_key": "a key"}
    ann.is_refused(409, "reload", table.joe, **reload)
    ann.does("ammo", table.joe, weapon="revolver")
    assert "reloads" in ann.does("reload", table.joe, **reload)["text"]


@pytest.mark.django_db(transaction=True)
def test_racing_repeats_act_once(table):
    def hurt(program):
        with closing(connection):
            return program.does("life", table.joe, change="damage", idempotency_key="one")

    with ThreadPoolExecutor() as pool:
        first, *others = pool.map(hurt, [Program(table.ann) for _ in range(4)])
    assert (others, table.hero(table.joe).damage) == ([first] * 3, 1)
