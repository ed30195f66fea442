"""Ships among everything else: endings, the clock, crews who leave, and foreign panels."""

import html

import pytest

from rsecampaign.campaigns.models import Clock
from rsecampaign.rules.rocketship.ships.dogfight import INCOMING
from sheets.rocketship.models import Hero
from ships.rocketship.models import Fight
from tests.support.markup import Html, offers
from tests.support.ships import Flight

ROCKET = {"attacker": "b1", "weapon": "Rocket", "missile": True, "value": 5, "successes": 2}


def labels(person, *page, **query):
    return {one.label or "" for one in offers(Html(person.reads(*page, **query)).css_first("body"))}


def wreck(ship):
    ship.table.referee.taps("mark_track", ship, track="structure", change=-ship.hull.structure)


def day(table):
    return Clock.objects.get(campaign=table.campaign).day


def test_the_dogfight_waits_for_a_seat_on_any_page(table):
    Flight(table).meets("regular")
    assert "Your move" in table.ann.reads("sheet", table.joe)
    table.ann.presses("Set my dice")
    assert "Fly a card" in table.ann.offered()
    table.ann.presses("Ready")
    assert table.ann.cue().startswith("Waiting for Sam")


def test_ending_a_dogfight_says_what_is_open_and_settles_it(table):
    lark = Flight(table).meets("regular")
    wreck(lark)
    Fight.objects.update(phase=INCOMING, hits=[ROCKET | {"target": f"s{lark.pk}"}])
    asked = table.referee.is_refused("finish_dogfight", confirm="ask")
    assert "will bail out" in asked
    assert "1 hit in the air" in asked
    table.referee.taps("finish_dogfight", confirm="yes")
    assert "bail" in table.last.text
    assert table.hero(table.joe).damage or "unhurt" in table.last.text


def test_every_page_knows_a_wreck(table):
    other = Flight(table, "hurricane")
    lark = Flight(table).meets("regular")
    wreck(lark)
    wreck(other)
    for page in (("panel", lark, "pilot"), ("overview", lark), ("dogfight",), ("hangar",)):
        assert "wreck" in table.referee.reads(*page).lower()
        offered = " ".join(labels(table.referee, *page))
        assert not any(word in offered for word in ("Ready", "Scramble", "Cruise", "Jump")), page


def test_wrecks_are_left_behind_in_port(table):
    lark = Flight(table).meets("regular")
    table.referee.taps("mark_bogie", bogie="b1", structure=0, armor=0)
    table.referee.presses("End the dogfight")
    assert "Salvage" in table.ann.reads("overview", lark)
    table.ann.taps("maneuver", lark, berth="port")
    assert "Salvage" not in table.ann.reads("overview", lark)


def test_a_correction_takes_back_the_surfaces_that_a_mark_cost(table):
    ship = Flight(table, "hurricane")
    for change in (-15, 15, -15, 15):
        table.ann.taps("mark_track", ship, track="structure", change=change)
        assert bool(ship.hull.damaged_surfaces) == (change < 0)


def test_a_hit_says_how_many_surfaces_it_cost(table, monkeypatch):
    lark = Flight(table).meets("regular")
    hit = {"attacker": f"s{lark.pk}", "target": "b1", "weapon": "Guns", "value": 31, "successes": 1}
    table.referee.taps("mark_bogie", bogie="b1", structure=38, armor=0)
    monkeypatch.setattr("secrets.randbelow", lambda sides: 0)
    Fight.objects.update(phase=INCOMING, hits=[hit | {"missile": True}])
    lark.step()
    assert "4 surfaces damaged" in table.last.rolls[0]["outcome"]


def test_someone_back_from_retirement_has_given_up_the_seat(table):
    lark = Flight(table)
    table.ann.taps("set-status", table.joe, status="retired")
    table.referee.taps("set-status", table.joe, status="active")
    assert lark.aboard.place("pilot").hero is None


def test_cargo_goes_only_to_heroes_at_the_table(table):
    lark = Flight(table)
    table.ann.taps("load", lark, name="Tea", quantity=3)
    tea = {"cargo": lark.aboard.vessel.hold.get().pk}
    table.bob.taps("leave")
    assert "Sam" not in table.ann.reads("cargo_tray", lark, **tea)
    table.ann.is_refused("unload", lark, quantity=1, hero=table.sam, **tea)


def test_ships_that_travel_together_spend_the_days_once(table):
    ships = [Flight(table), Flight(table)]
    table.referee.taps("set_clock", day="2036-01-01", hour=0)
    for ship in ships:
        table.referee.taps("maneuver", ship, berth="space")
    table.referee.taps("cruise", ships[0], au="1", berth="star", along=ships[1].pk)
    assert day(table).day == 1 + ships[0].aboard.packet.days_an_au
    assert [ship.aboard.where.berth for ship in ships] == ["star", "star"]


def test_nobody_rests_while_any_fight_is_on(table):
    idle = Flight(table)
    table.ann.taps("life", table.joe, change="damage", amount=3)
    table.referee.taps("launch", packet="hurricane")
    table.referee.taps("scramble", table.campaign.ships.latest("pk"))
    assert "dogfight is still on" in table.ann.is_refused("wait", idle, hours=168)
    assert "still on" in table.ann.is_refused("life", table.joe, change="rest", amount=7)


def test_a_double_tap_rests_one_week(table):
    lark = Flight(table)
    table.referee.taps("set_clock", day="2036-01-01", hour=0)
    week = next(o for o in offers(Html(table.ann.reads("overview", lark))) if "week" in o.label)
    table.ann.taps(week.address, **week.fields)
    assert "Time has passed" in table.ann.is_refused(week.address, **week.fields)
    assert day(table).day == 8


def test_the_jump_tray_says_what_must_come_first(table):
    tray = Html(table.ann.reads("chore_tray", Flight(table, "other-woman"), chore="jump"))
    assert tray.css_first("#faults").text().strip()
    assert not [one for one in offers(tray) if one.fields]


def test_a_non_reader_gets_the_lettering_everywhere(table):
    ship = Flight(table, "soviet-gunboat").meets("regular")
    gun, system = ship.aboard.packet.weapons[0], ship.aboard.packet.systems[0]
    table.referee.taps("mark_track", ship, track=f"rounds:{gun.id}", change=-1)
    table.referee.taps("move_die", ship, "pilot", place="velocity")
    table.referee.taps("set_box", ship, box=f"system:{system.id}", state="offline")
    for page in (("log",), ("party",), ("dogfight",), ("overview", ship)):
        theirs, referees = (html.unescape(one.reads(*page)) for one in (table.ann, table.referee))
        for name in (gun.name, system.name):
            assert (name in referees, name in theirs) == (True, False), (page, name)


def test_a_reader_on_another_ship_reads_the_prize_and_teaches(table):
    prize = Flight(table, "soviet-gunboat")
    table.bob.taps("take_seat", Flight(table), "pilot", hero=table.sam)
    table.ann.taps("take_seat", prize, "pilot", hero=table.joe)
    choices = table.hero(table.sam).choices | {"languages": ["Russian"]}
    Hero.objects.filter(pk=table.sam).update(choices=choices)
    assert "Teach them all" in labels(table.bob, "panel", prize, "pilot")
    table.bob.taps("vessels:reveal", prize, "pilot", every="on")
    assert 'value="velocity"' in table.ann.reads("panel", prize, "pilot")


@pytest.mark.parametrize("packet", ["other-woman", "starfighter"])
def test_a_pilot_has_a_velocity_gauge(table, packet):
    ship = Flight(table, packet)
    assert 'aria-label="Velocity 0 of' in table.ann.reads("panel", ship, "pilot")


def test_a_dogfight_does_not_wait_for_a_player_who_has_left(table):
    Flight(table).meets("regular")
    table.ann.presses("Ready")
    table.referee.taps("remove-member", table.bob.member)
    assert table.referee.cue().startswith("Your move")


def test_no_seat_is_asked_for_a_move_once_every_bogie_is_beaten(table):
    Flight(table).meets("regular")
    Fight.objects.update(bogies=[one | {"out": "fled"} for one in Fight.objects.get().bogies])
    assert "Every bogie is beaten" in table.ann.cue()
    assert not table.ann.offered()
    assert list(table.referee.offered()) == ["End the dogfight"]


def test_a_card_that_needs_a_target_is_offered_only_while_there_is_one(table):
    def opened():
        tray = table.ann.get("vessels:hand_tray", lark, "pilot")
        cards = [card for card, *_ in tray.context["hand"]]
        return {card.needs_target for card in cards if f"?card={card.id}" in tray.text}

    lark = Flight(table).meets("regular")
    assert opened() == {True, False}
    Fight.objects.update(bogies=[one | {"out": "fled"} for one in Fight.objects.get().bogies])
    assert opened() == {False}
