"""Query counts, with the rulebook already cached, as it is after a process's first request."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rsecampaign.campaigns.live.feeds import FEED_LENGTH, MOST_FETCHED
from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.taps import tapping
from tests.support.queries import queries
from tests.support.ships import Flight
from tests.support.streams import Stream

TAP_BUDGET, PANEL_BUDGET = 11, 14


def taps(table, vet):
    gun, spray = table.item(vet, "submachine-gun").pk, table.item(vet, "healing-spray").pk
    level = {"skills": ["brawl", "melee", "dance", "drive"], "psyche": "aggression"}
    return [
        (9, "spend", [vet], {"kind": "aggression"}),
        (9, "life", [vet], {"change": "damage", "amount": 9}),
        (11, "life", [vet], {"change": "rest", "amount": 1}),
        (9, "roll", [vet], {"roll": "skill.brawl", "psyche": "aggression-1"}),
        (11, "roll", [vet], {"roll": f"item.{gun}", "psyche": "aggression-1", "burst": "on"}),
        (10, "mark", [vet], {"item": gun}),
        (10, "reload", [vet], {"item": gun}),
        (11, "treat", [vet], {"item": spray}),
        (10, "add", [vet], {"name": "Rope", "quantity": 1}),
        (9, "adjust", [vet], {"number": "life_max", "amount": 1, "reason": "grit"}),
        (9, "choose_level", [vet, 2], level),
        (10, "shtick", [vet], {"shtick": "combat-leader", "ally": table.sam}),
    ]


def test_a_tap_stays_within_its_budget(table):
    vet = table.recruit(table.ann, "Vet", level=3)
    for expected, route, args, data in taps(table, vet):
        counted = queries(lambda: table.referee.post(route, *args, **data))  # noqa: B023
        assert (route, counted) == (route, expected)
        assert counted <= TAP_BUDGET
    number = table.number
    # An undo also reads the rows that it restores, so that a rewind can reverse it.
    assert queries(lambda: table.referee.post("undo", number)) == TAP_BUDGET + 1


@pytest.mark.parametrize(
    ("page", "expected"), [("sheet", 7), ("referee", 15), ("log", 10), ("sessions", 10)]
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


def test_a_panel_tap_stays_within_its_budget(table):
    ship = Flight(table, "other-woman").meets("ace", "regular", "rocketeer")
    shot = {"weapon": "missiles", "target": "b1", "rounds": 1, "psyche": "aggression-1"}
    for expected, route, station, data in [
        (10, "move_die", "pilot", {"place": "control"}),
        (10, "move_die", "pilot", {"lift": "control"}),
        (11, "fly", "pilot", {"card": "jink", "successes": 1}),
        (12, "fire", "navigator", shot | {"successes": 1}),
        (10, "set_ready", "pilot", {"on": "yes"}),
    ]:
        counted = queries(lambda: table.referee.post(route, ship, station, **data))  # noqa: B023
        assert (route, counted) == (route, expected)
        assert counted <= PANEL_BUDGET


def test_the_referees_screen_takes_the_same_queries_for_2_characters_as_for_12(table):
    def counted():
        party = list(table.campaign.characters.values_list("pk", flat=True))
        table.referee.taps("rocketship:call", who=party, roll="stat.will", difficulty=4)
        table.ann.taps("roll", table.joe, roll="stat.will", seen="roller")
        stream = Stream(table.referee, "referee")
        with CaptureQueriesContext(connection) as redrawing:
            drawn = stream.read()
        assert all(f'id="card-{hero}"' in drawn for hero in party)
        return len(party), queries(lambda: table.referee.get("referee")), len(redrawing)

    few, page, redrawn = counted()
    for number in range(10):
        table.recruit(table.seat(f"Player {number}"), f"Hero {number}", level=number + 1)
    assert (few, counted()) == (2, (12, page, redrawn))


def test_a_players_feed_reaches_back_past_any_number_of_secrets(table):
    table.ann.taps("spend", table.joe, kind="aggression")
    spent = f'id="feed-{table.number}"'
    for _ in range(MOST_FETCHED):
        with tapping(table.referee.member) as tap:
            tap.log(Kind.STORY, "The butler did it", seen_by=SeenBy.REFEREES)
    seen, behind = (Stream(one, "party").read() for one in (table.bob, table.referee))
    assert (spent in seen, "butler" in seen) == (True, False)
    assert (spent in behind, behind.count('class="entry ')) == (False, FEED_LENGTH)
