import random

import pytest

from rsecampaign.campaigns import undo
from tests.support.snapshots import snapshot


def state():
    return snapshot(leave_out=["Campaign", "Entry"])


def test_a_player_undoes_their_own_tap_and_it_stays_struck_through(table):
    table.ann.taps("spend", table.joe, kind="aggression")
    spent = table.last
    table.ann.taps("undo", spent.number)
    assert table.left(table.joe) == (4, 2)
    assert f"<s>{spent.text}</s>" in table.bob.reads("log")
    assert "already been undone" in table.ann.is_refused("undo", spent.number)


def test_only_the_referee_undoes_a_roll_or_someone_elses_tap(table):
    table.ann.taps("roll", table.joe, roll="skill.brawl", psyche="aggression-1")
    number = table.last.number
    assert "a roll" in table.ann.is_refused("undo", number, status_code=403)
    assert "someone else" in table.bob.is_refused("undo", number, status_code=403)
    table.referee.taps("undo", number)
    assert table.left(table.joe) == (4, 2)


def test_a_later_entry_about_the_same_character_blocks_and_is_named(table):
    table.ann.taps("spend", table.joe, kind="aggression")
    number = table.last.number
    table.bob.taps("spend", table.sam, kind="logic")
    table.referee.taps("life", table.joe, change="damage", amount=2)
    blocker = table.last
    assert blocker.text in table.ann.is_refused("undo", number, through=blocker.number)
    table.referee.taps("undo", blocker.number)
    table.ann.taps("undo", number)
    assert (table.left(table.joe), table.left(table.sam)) == ((4, 2), (3, 1))


def test_the_referee_rewinds_the_chain_that_was_shown_and_no_more(table):
    leader = table.recruit(table.ann, "Sarge", level=3)
    table.ann.taps("spend", leader, kind="logic")
    first = table.last.number
    table.ann.taps("shtick", leader, shtick="combat-leader", ally=table.sam)
    shown = table.last.number
    assert "Undo all 2" in table.referee.is_refused("undo", first)
    table.bob.taps("roll", table.sam, roll="skill.brawl", gift="on")
    table.ann.taps("spend", table.joe, kind="logic")
    assert "Undo all 3" in table.referee.is_refused("undo", first, through=shown)
    table.referee.taps("undo", first, through=table.number)
    assert (table.left(leader), table.hero(table.sam).gifts) == ((5, 3), [])
    assert table.left(table.joe) == (3, 1)


def test_what_has_no_earlier_values_cannot_be_undone(table):
    assert "cannot be undone" in table.referee.is_refused("undo", 1)


def test_a_player_cannot_reach_an_entry_meant_for_referees(table):
    table.referee.taps("set-invitation", on="no")
    assert table.last.text not in table.ann.reads("log")
    assert table.last.text not in table.ann.is_refused("undo", table.number, status_code=404)


@pytest.mark.parametrize("seed", range(5))
def test_undoing_everything_restores_the_start(table, seed):
    chance, hero = random.Random(seed), table.recruit(table.ann, "Vet", level=9)
    gun, spray = table.item(hero, "submachine-gun").pk, table.item(hero, "healing-spray").pk
    table.play_session()
    start, first = state(), table.number + 1

    def session():
        return table.campaign.sessions.count()

    moves = [
        lambda: ("spend", hero, {"kind": chance.choice(["aggression", "logic"])}),
        lambda: ("roll", hero, {"roll": f"item.{gun}", "burst": "on", "psyche": "logic-1"}),
        lambda: ("reload", hero, {"item": gun}),
        lambda: ("life", table.sam, {"change": chance.choice(["damage", "rest"]), "amount": 4}),
        lambda: ("treat", hero, {"item": spray, "patient": table.sam}),
        lambda: ("shtick", hero, {"shtick": "combat-leader", "ally": table.joe}),
        lambda: ("add", table.joe, {"name": "Rope", "quantity": 1}),
        lambda: ("adjust", hero, {"number": "stat.will", "amount": 1, "reason": "grit"}),
        lambda: ("start-session", session() + 1, {}),
        lambda: ("end-session", session(), {f"fate-{table.joe}": "died"}),
        lambda: ("correct-session", 1, {f"fate-{hero}": "absent", "played_on": "2026-01-02"}),
        lambda: ("set-character-deleted", table.joe, {"on": chance.choice(["yes", "no"])}),
        lambda: ("hand-over", hero, {"player": table.bob.member.pk}),
    ]
    for _ in range(40):
        route, argument, data = chance.choice(moves)()
        assert table.referee.post(route, argument, **data).status_code in (200, 204, 404, 409)
    assert state() != start
    for number in range(table.number, first - 1, -1):
        table.referee.taps("undo", number)
    assert state() == start


def test_the_log_is_paged(table):
    for _ in range(45):
        table.ann.taps("life", table.joe, change="damage", amount=1)
    newest = table.bob.get("log").context
    older = table.bob.get("log", before=newest["older"]).context
    numbers = [entry.number for entry in newest["entries"] + older["entries"]]
    assert (numbers, older["older"]) == (list(range(table.number, 0, -1)), None)


def test_a_blocker_is_found_pages_later(table, monkeypatch):
    monkeypatch.setattr(undo, "PAGE", 2)
    table.ann.taps("spend", table.joe, kind="logic")
    number = table.number
    for _ in range(5):
        table.bob.taps("life", table.sam, change="damage", amount=1)
    table.ann.taps("spend", table.joe, kind="logic")
    assert table.last.text in table.ann.is_refused("undo", number)
