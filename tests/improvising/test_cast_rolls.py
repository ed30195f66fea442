import pytest

from rsecampaign.rules import lead_or_gold
from tests.support.fights import villain
from tests.support.renegades import Crew
from tests.support.table import Table


@pytest.fixture
def throws(monkeypatch):
    def load(*faces):
        waiting = iter(faces)
        monkeypatch.setattr("secrets.randbelow", lambda sides: next(waiting, 1) - 1)

    return load


def test_an_enemy_rolls_its_best_ranks_or_those_given_and_players_see_no_dice(table):
    for form, dice in [
        ({"roll": "skill.stealth"}, 5),
        ({"roll": "skill.stealth", "ranks": 0}, 1),
        ({"roll": "stat.guile", "ranks": 9}, 3),
    ]:
        table.referee.taps("cast_roll", who="enemy.spy", difficulty=4, **form)
        assert (len(table.last.referee_rolls[0]["dice"]), table.last.rolls[0]["dice"]) == (dice, [])


@pytest.mark.parametrize(("faces", "winner"), [((6,), "A stranger"), ((6, 1, 6), "Joe")])
def test_a_hidden_person_opposes_a_hero_who_wins_a_tie(table, throws, faces, winner):
    who = f"cast.{villain(table.campaign, hidden=True)}"
    throws(*faces)
    rolls = {"roll": "skill.stealth", "their_roll": "stat.perception", "difficulty": 4}
    table.referee.taps("cast_roll", who=who, against=table.joe, **rolls)
    assert table.last.text == f"A stranger rolls Stealth (Hard Boiled) against Joe. {winner} wins"
    assert "Zhang" in table.referee.reads("log")
    assert "Zhang" not in table.ann.reads("log")


def test_a_renegade_may_expend_against_someone_off_stage(db, throws):
    crew = Crew(Table(lead_or_gold.GAME))
    page = crew.table.write_page("Vane", hidden=True, template="fleet-marine")
    throws(6)
    form = {"against": crew.table.joe, "complexity": 1, "has_key": "on"}
    crew.referee.taps("cast_roll", who=f"cast.{page.pk}", **form)
    assert [die["kind"] for die in crew.contest.dice] == ["gold"] * 4 + ["lead"] * 5
    assert "A stranger rolls against Joe: 1 against 0" in crew.ann.cue()
    assert "Vane" not in crew.ann.reads("contest", crew.contest) + crew.ann.reads("log")
    crew.answers(expend="Duty")
    assert crew.said.endswith("A stranger fails, 1 against 1")
    assert len(crew.roster.in_play) == 2
