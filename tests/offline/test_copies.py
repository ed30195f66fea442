"""Which copies of sheets a phone may keep. The journeys show that it drops the others."""

import json
import re

import pytest

from sheets.games import game_of
from tests.support.markup import Html
from tests.support.queries import queries


def sheet_path(table):
    return table.ann.url(game_of(table.campaign).sheet_route, table.joe)


def stamp(table, person):
    page = Html(person.client.get(sheet_path(table), secure=True).text)
    banner, nav = page.css_first("#no-signal"), page.css_first("#nav")
    return f"{banner.attributes['data-stamp']}:{nav.attributes['data-role']}"


def allowed(person):
    return person.get("offline-copies").json()["stamps"]


def test_each_person_may_keep_only_the_copy_that_was_drawn_for_them(each_table):
    table = each_table
    stamps = {person: stamp(table, person) for person in (table.referee, table.ann, table.bob)}
    for person in (*stamps, table.outsider, table.visitor):
        assert set(allowed(person)) & set(stamps.values()) == {stamps.get(person)} - {None}


LOSSES = {
    "signing out": lambda t: t.ann.taps("sign-out"),
    "removal": lambda t: t.referee.taps("remove-member", t.ann.member),
    "leaving": lambda t: t.ann.taps("leave"),
    "a handover": lambda t: t.referee.taps("hand-over", t.joe, player=t.bob.member_id),
    "a deleted character": lambda t: t.ann.taps("set-character-deleted", t.joe, on="yes"),
    "a deleted campaign": lambda t: t.referee.taps("set-campaign-deleted", on="yes"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_losing_access_forbids_a_copy(table, loss):
    held = stamp(table, table.ann)
    LOSSES[loss](table)
    assert held not in allowed(table.ann)


def test_a_former_referee_keeps_no_copy_with_secrets(table):
    table.referee.taps("set-referee", table.ann.member, on="yes")
    held = stamp(table, table.ann)
    table.referee.taps("set-referee", table.ann.member, on="no")
    assert held not in allowed(table.ann)


def test_the_list_takes_no_query_for_each_character(table):
    allowed(table.ann)
    before = queries(lambda: table.ann.get("offline-copies"))
    table.recruit(table.bob, "Kit")
    assert queries(lambda: table.ann.get("offline-copies")) == before


def test_the_worker_knows_each_games_sheet_and_no_other_page(each_table):
    table = each_table
    settings = json.loads(re.search(r"{.*}", table.visitor.reads("service-worker"))[0])
    assert re.match(settings["sheets"], sheet_path(table))
    for route in ("party", "referee", "log"):
        assert not re.match(settings["sheets"], table.ann.url(route))
    assert "default-src 'self'" in settings["policy"]
