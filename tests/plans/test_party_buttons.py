"""The buttons that hand over ships, set courses, hurt, heal and start duels."""

import pytest

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules import lead_or_gold
from sheets.lead_or_gold.roster import Roster
from ships.lead_or_gold.fleet import fleet_of
from ships.rocketship.fleet import Fleet
from ships.rocketship.models import CrewStation
from tests.support.plans import add_button, add_scene
from tests.support.table import Table


@pytest.fixture
def harbor(db):
    return Table(lead_or_gold.GAME)


def press(table, kind, /, who="", **fields):
    button = add_button(table, add_scene(table, "Docks"), kind, **fields)
    table.referee.taps("press-button", button, who=who)
    return button


def ships(table):
    return Fleet(Campaign.objects.get(pk=table.campaign.pk)).ships


def seats(table):
    return {one.name: [place.key for place in one.places if place.hero] for one in ships(table)}


def lark(table, packet="other-woman", **more):
    return press(table, "ship", **{"name": "Lark", "place": "earth"} | more, packet=packet)


def test_a_short_crew_gets_the_stick_and_a_gun_and_undo_takes_the_ship_back(table):
    lark(table)
    assert seats(table) == {"Lark": ["pilot", "dorsal-gunner"]}
    assert str(ships(table)[0].where) == "Docked in port, Earth"
    table.referee.taps("undo", table.number)
    assert seats(table) == {}


def test_escorts_take_the_heroes_for_whom_there_is_no_seat(table):
    lark(table, "me-109", escort="hurricane", place="sirius")
    assert [(one.name, one.packet.id, one.where.star, len(one.crew)) for one in ships(table)] == [
        ("Lark", "me-109", "sirius", 1),
        ("Lark 2", "hurricane", "sirius", 1),
    ]


def test_the_party_goes_back_to_a_ship_that_it_has_renamed(table):
    home = lark(table)
    table.campaign.ships.update(name="Swift", former_names=["Lark"])
    lark(table, "me-109", name="Stolen", escort="me-109")
    away = seats(table)
    assert away == {"Swift": [], "Stolen": ["pilot"], "Stolen 2": ["pilot"]}
    table.referee.taps("press-button", home)
    assert seats(table) == {"Swift": ["pilot", "dorsal-gunner"], "Stolen": [], "Stolen 2": []}
    table.referee.taps("undo", table.number)
    assert seats(table) == away


def test_a_party_that_is_aboard_keeps_its_seats(table):
    button = lark(table)
    CrewStation.objects.filter(key="pilot").update(key="was-pilot")
    CrewStation.objects.filter(key="engineer").update(key="pilot")
    CrewStation.objects.filter(key="was-pilot").update(key="engineer")
    table.referee.taps("press-button", button)
    assert seats(table) == {"Lark": ["dorsal-gunner", "engineer"]}


def test_a_course_is_set_for_every_crewed_ship_and_prompts_the_crew(table):
    button = add_button(table, add_scene(table, "Away"), "course", place="toliman-roads")
    assert "Seat the party first" in table.referee.is_refused("press-button", button)
    lark(table, "hurricane", escort="hurricane")
    table.referee.taps("press-button", button)
    assert {one.where.bound_world for one in ships(table)} == {"toliman-roads"}
    assert "Engage" in table.ann.cue() + table.bob.cue()


def test_a_tow_mends_a_wreck_and_takes_no_time(table):
    lark(table)
    vessel = ships(table)[0].vessel
    type(vessel).objects.update(damage=100, fuel_used=20, upkeep_due=2, wear={"gravity-lens": 2})
    press(table, "course", place="mars", towed="on")
    (one,) = ships(table)
    assert (str(one.where), one.where.upkeep_due) == ("Docked in port, Mars", 0)
    assert (one.ship.structure, one.ship.hull.fuel, one.ship.hull.wear) == (100, 20, {})


def test_no_ship_changes_hands_or_is_towed_in_a_dogfight(table):
    lark(table)
    press(table, "dogfight", bogies="green", bogies_number=1, bogies_per=1)
    assert len(Fleet(table.campaign).fight.bogies) == 2
    scene = add_scene(table, "Away")
    for button in (
        add_button(table, scene, "course", place="mars", towed="on"),
        add_button(table, scene, "ship", name="Other", packet="me-109", place="mars"),
    ):
        assert "must end first" in table.referee.is_refused("press-button", button)


def test_one_hero_is_hurt_and_the_party_is_healed(table):
    press(table, "hurt", who=table.sam, points=3, harm="damage")
    assert [table.hero(one).damage for one in (table.joe, table.sam)] == [0, 3]
    press(table, "heal", points=2)
    assert table.hero(table.sam).damage == 1
    press(table, "heal", points=2)
    press(table, "heal", points=2)
    assert table.last.text == "Nobody needs healing"


def test_renegades_board_a_new_ship_whose_enemies_scale(harbor):
    button = press(harbor, "ship", name="Lark", plan="corsair-brig")
    (deck,) = fleet_of(Campaign.objects.get(pk=harbor.campaign.pk)).decks
    assert (deck.name, len(deck.crew), bool(deck.pilot)) == ("Lark", 2, True)
    harbor.referee.taps("press-button", button)
    assert harbor.campaign.ships.count() == 1
    press(harbor, "battle", enemies="jolly-boat", enemies_number=1, enemies_per=1)
    assert harbor.campaign.ships.filter(craft__hostile=True).count() == 2


def test_a_duel_is_judged_for_the_hero_with_the_most_dice(harbor):
    rival = harbor.write_page("Vane", hidden=False).pk
    button = add_button(harbor, add_scene(harbor, "Quay"), "duel", rival=rival)
    assert harbor.referee.url("button-danger", button) in harbor.referee.reads("referee")
    for hurt, points, champion in ((harbor.joe, 2, "Sam"), (harbor.sam, 3, "Joe")):
        harbor.referee.taps("party-health", who=[hurt], change="sword", amount=points)
        assert f"Fought to a finish, {champion} " in harbor.referee.reads("button-danger", button)


def test_a_duel_leaves_the_rest_of_the_party_out(harbor):
    press(harbor, "duel", who=harbor.sam, rival=harbor.write_page("Vane", hidden=False).pk)
    roster = Roster(Campaign.objects.get(pk=harbor.campaign.pk))
    assert {roster.find(who).name for who in roster.fight.line} == {"Sam", "Vane"}
