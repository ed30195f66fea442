"""Requests that really overlap, on threads with their own connections."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.models import Campaign
from tests.support.accounts import SECRET
from tests.support.ports import PortCall
from tests.support.ships import Flight
from tests.support.table import Person, Table
from tests.support.welcome import ready_made


@pytest.fixture
def table(transactional_db):
    return Table()


def race(*requests):
    start = Barrier(len(requests))

    def send(request):
        person, route, args, data = request
        start.wait()
        try:
            return person.post(route, *args, **data).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(pool.map(send, requests))


def five(person, route, *args, **data):
    phones = [Person(user=person.user, campaign=person.campaign) for _ in range(5)]
    return race(*((phone, route, args, data) for phone in phones))


def test_five_requests_race_for_the_last_die_and_one_wins(table):
    table.ann.taps("spend", table.joe, kind="logic")
    assert five(table.ann, "spend", table.joe, kind="logic") == [204, 409, 409, 409, 409]
    assert table.hero(table.joe).logic_spent == 2


def test_a_retried_tap_counts_once(table):
    assert five(table.ann, "spend", table.joe, kind="logic", key="one-and-the-same") == [204] * 5
    assert table.hero(table.joe).logic_spent == 1


def test_a_retried_roll_shows_the_same_dice(table):
    answers = {
        table.ann.taps("roll", table.joe, roll="skill.brawl", key="rolled-once").text
        for _ in range(5)
    }
    assert len(answers) == 1


def test_five_deliberate_taps_count_five_and_are_numbered_in_order(table):
    assert five(table.ann, "life", table.joe, change="damage", amount=1) == [204] * 5
    lives = [
        entry.text[20] for entry in table.campaign.entries.filter(kind="play").order_by("number")
    ]
    assert lives == list("98765")


def test_end_session_pressed_by_five_awards_one_point(table):
    table.referee.taps("start-session", 1)
    assert five(table.referee, "end-session", 1) == [204, 409, 409, 409, 409]
    assert table.hero(table.joe).sheet.sessions_survived == 1


def test_a_ready_made_hero_goes_to_one_of_two(table):
    hero = ready_made(table.referee.member)[0]
    claims = ((person, "claim-hero", [hero], {}) for person in (table.ann, table.bob))
    assert race(*claims) == [204, 409]
    assert table.campaign.characters.filter(name=hero.name).count() == 1


def test_two_referees_cannot_both_leave(table):
    table.referee.taps("set-referee", table.ann.member, on="yes")
    assert race((table.referee, "leave", [], {}), (table.ann, "leave", [], {})) == [200, 409]


def test_a_sign_in_link_admits_one_of_five(table):
    link = table.referee.taps("issue-rescue", table.ann.member).context["link"]
    assert race(*((Person(), link, [], {}) for _ in range(5))) == [200, 404, 404, 404, 404]


def test_new_campaign_sent_five_times_under_one_key_makes_one(table):
    table.referee.taps("account", username="rae", password=SECRET)
    table.referee.user.refresh_from_db()
    form = {"name": "Twice Told", "game": table.campaign.game, "key": "one-and-the-same"}
    assert five(table.referee, "new-campaign", **form) == [200] * 5
    assert Campaign.objects.filter(name="Twice Told").count() == 1
    table.referee.taps("new-campaign", **form | {"key": "another-press"})
    assert Campaign.objects.filter(name="Twice Told").count() == 2


@pytest.mark.parametrize(("route", "status"), [("remove-member", 404), ("set-referee", 403)])
def test_a_tap_in_flight_is_refused_once_its_sender_has_lost_their_place(
    table, monkeypatch, route, status
):
    table.referee.taps("set-referee", table.ann.member, on="yes")

    def overtaken(*args, **options):
        member = member_of(*args, **options)
        monkeypatch.undo()
        assert race((table.referee, route, [member], {"on": "no"})) == [204]
        return member

    monkeypatch.setattr("rsecampaign.campaigns.access.member_of", overtaken)
    table.ann.is_refused("life", table.sam, change="damage", amount=1, status_code=status)
    assert table.hero(table.sam).damage == 0


def test_two_crew_firing_the_last_round_fire_it_once(table):
    ship = Flight(table).meets("regular")
    table.referee.taps("leave_seat", ship, "navigator")
    table.ann.taps("mark_track", ship, track="rounds:missiles", change=-3)
    shot = ("fire", [ship, "navigator"], {"weapon": "missiles", "target": "b1", "rounds": 1})
    fired, refused = race((table.ann, *shot), (table.referee, *shot))
    assert (fired in (200, 204), refused) == (True, 409)
    assert ship.hull.rounds_used == {"missiles": 4}


def test_two_players_buy_the_last_spare_at_once_and_one_is_told_why_not(table):
    ship = PortCall(table)
    coil, start = ship.stocks("Field coil", "Metric", price=150), Barrier(2)

    def buy(person):
        start.wait()
        try:
            return person.post("buy", ship, ware=coil, quoted=150)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        won, lost = sorted(pool.map(buy, [table.ann, table.bob]), key=lambda one: one.status_code)
    assert (won.status_code, lost.status_code) == (204, 409)
    assert "The last Field coil (Metric) at Earth has just been sold." in lost.text
    assert ([lot.quantity for lot in ship.visit.hold], ship.purse) == ([1], 850)
