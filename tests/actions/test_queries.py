"""Query counts, with the rulebook already cached, as it is after a process's first request."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

TAP_BUDGET = 12


def queries(request):
    with CaptureQueriesContext(connection) as captured:
        assert request().status_code in (200, 204)
    # A test's own transaction turns BEGIN and COMMIT into savepoints.
    return sum("SAVEPOINT" not in query["sql"] for query in captured)


def on_postgres(count):
    """SQLite has no NOTIFY to send."""
    return count + (connection.vendor != "postgresql")


def taps(table, vet):
    gun, spray = table.item(vet, "submachine-gun").pk, table.item(vet, "healing-spray").pk
    level = {"skills": ["brawl", "melee", "dance", "drive"], "psyche": "aggression"}
    return [
        (10, "spend", [vet], {"kind": "aggression"}),
        (10, "life", [vet], {"change": "damage", "amount": 9}),
        (10, "life", [vet], {"change": "rest", "amount": 1}),
        (10, "roll", [vet], {"roll": "skill.brawl", "psyche": "aggression-1"}),
        (12, "roll", [vet], {"roll": f"item.{gun}", "psyche": "aggression-1", "burst": "on"}),
        (11, "mark", [vet], {"item": gun}),
        (11, "reload", [vet], {"item": gun}),
        (12, "treat", [vet], {"item": spray}),
        (11, "add", [vet], {"name": "Rope", "quantity": 1}),
        (10, "adjust", [vet], {"number": "life_max", "amount": 1, "reason": "grit"}),
        (10, "choose_level", [vet, 2], level),
        (11, "shtick", [vet], {"shtick": "combat-leader", "ally": table.sam}),
    ]


def test_a_tap_stays_within_its_budget(table):
    vet = table.recruit(table.ann, "Vet", level=3)
    for expected, route, args, data in taps(table, vet):
        counted = on_postgres(queries(lambda: table.referee.post(route, *args, **data)))  # noqa: B023
        assert (route, counted) == (route, expected)
        assert counted <= TAP_BUDGET
    number = table.number
    assert on_postgres(queries(lambda: table.referee.post("undo", number))) == TAP_BUDGET


@pytest.mark.parametrize(
    ("page", "expected"), [("sheet", 8), ("referee", 8), ("log", 8), ("sessions", 7)]
)
def test_a_page_takes_the_same_queries_however_long_the_campaign(table, page, expected):
    args = [table.joe] * (page == "sheet")
    table.referee.get(page, *args)
    assert queries(lambda: table.referee.get(page, *args)) == expected
    for number in range(10):
        table.recruit(table.seat(f"Player {number}"), f"Hero {number}", level=number + 1)
        table.ann.taps("add", table.joe, name=f"Souvenir {number}", quantity=1)
        table.ann.taps("roll", table.joe, roll="skill.brawl")
        table.referee.taps("adjust", table.joe, number="life_max", amount=1, reason="grit")
        table.play_session()
    assert queries(lambda: table.referee.get(page, *args)) == expected
