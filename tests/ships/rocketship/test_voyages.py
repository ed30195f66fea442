import pytest

from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.models import Campaign, TelevisionLink
from rsecampaign.campaigns.packs import install
from rsecampaign.homebrew.adoption import Proposal
from rsecampaign.homebrew.drafts import DraftPacks
from rsecampaign.rules.rocketship.pack import built_in_pack
from rsecampaign.rules.rocketship.ships.hull import FAILED
from ships.models import Ship
from ships.rocketship.models import Vessel
from tests.support.markup import Html, words
from tests.support.samples import BOOK
from tests.support.ships import Flight

VICTORIA = "worlds:port-victoria"


@pytest.fixture
def ship(table):
    """The Other Woman at Earth, with Ann's Joe as pilot, and Bob's Sam at the drives."""
    flight = Flight(table, "other-woman")
    table.ann.taps("place_ship", flight, to="worlds:earth")
    return flight


def second_ship(table, packet="japanese-scout"):
    table.referee.taps("launch", packet=packet, name="Swift", world="earth")
    return Ship.objects.latest("pk").pk


def hours(table):
    clock = clock_of(table.campaign)
    return clock.day.toordinal() * 24 + clock.hour


def roll_upkeep(table, ship):
    [hand] = [one for one in (table.ann, table.bob) if "Roll upkeep" in one.offered()]
    hand.presses("Roll upkeep", successes=1)
    # Whichever part has worn, it must not strand her.
    Vessel.objects.update(wear={})


def said(person, *route, **query):
    return words(Html(person.reads(*route, **query)).body)


@pytest.mark.parametrize(("successes", "days"), [(1, 5), (3, 3)])
def test_a_jump_from_sol_to_alpha_centauri(table, ship, successes, days):
    lane = BOOK.chart().lanes_from("sol")["alpha-centauri"]
    assert ship.aboard.voyage().jump("", successes, None, lane) == (days * 24, "On course")


def test_the_released_jump_follows_a_lane_by_its_stars_name(table, ship):
    table.referee.taps("place_ship", ship, to="stars:sol")
    start = hours(table)
    table.referee.taps("chore", ship, chore="jump", place="alpha  CENTAURI", successes=1)
    assert (hours(table) - start, ship.hull.fuel_used) == (5 * 24, 1)
    assert (ship.aboard.where.place, ship.aboard.where.star) == ("Alpha Centauri", "alpha-centauri")


def test_a_typed_jump_needs_a_lane_unless_it_leaves_the_chart(table, ship):
    table.referee.taps("place_ship", ship, to="stars:alpha-centauri")
    assert "9.6 light-years" in table.ann.is_refused("chore", ship, chore="jump", place="Sirius")
    start = hours(table)
    table.ann.taps("chore", ship, chore="jump", place="Oz", successes=1)
    where = ship.aboard.where
    assert (hours(table) - start, where.place, where.star) == (7 * 24, "Oz", "")


def test_earth_to_mars_takes_two_days_and_wounds_heal(table, ship):
    table.ann.taps("life", table.joe, change="damage", amount=2)
    Vessel.objects.update(berth="space")
    table.ann.taps("set_course", ship, to="worlds:mars")
    start = hours(table)
    table.bob.presses("Engage")
    assert (hours(table) - start, table.hero(table.joe).damage) == (48, 0)
    table.bob.presses("Take her in")
    assert (str(ship.aboard.where), table.bob.cue()) == ("Docked in port, Mars", "")


def test_two_ships_take_the_slower_ones_time_once(table, ship):
    swift = second_ship(table)
    table.referee.taps("set_clock", day="1936-01-16", hour=8)
    table.referee.taps("set_course", swift, to="stars:alpha-centauri", along=ship.pk)
    table.bob.presses("Engage")
    assert str(clock_of(table.campaign).day) == "1936-01-20"
    start = hours(table)
    table.bob.presses("Jump", successes=1)
    assert hours(table) - start == 5 * 24
    both = Vessel.objects.values_list("star", "fuel_used", "upkeep_due", "bound_star")
    assert list(both) == [("alpha-centauri", 1, 1, "")] * 2


def test_each_leg_is_a_prompt_for_its_station_and_a_rewind_is_exact(table, ship):
    plan = said(table.ann, "course_tray", ship, to=VICTORIA)
    assert "Days 23 Fuel 2 of 20 Upkeep rolls 2" in plan
    assert "Sam keeps each jump on course" in plan
    before, first = list(Vessel.objects.values()), table.number + 1
    table.ann.taps("set_course", ship, to=VICTORIA)
    assert "Waiting for Sam" in table.ann.cue()
    engage = table.bob.offered()["Engage"]
    table.bob.presses("Engage")
    assert "moved on" in table.ann.is_refused(engage.address, **engage.fields)
    for star in ("Sirius", "Procyon"):
        assert f"Jump to {star}" in table.bob.cue()
        table.bob.presses("Jump", successes=1)
        roll_upkeep(table, ship)
    table.bob.presses("Engage")
    table.bob.presses("Take her in")
    where = ship.aboard.where
    assert (str(where), ship.hull.fuel_used) == ("Docked in port, Port Victoria", 2)
    assert where.track == [["sirius", "sol"], ["procyon", "sirius"]]
    assert Html(table.bob.reads("chart")).css_first(".track").attributes["d"].count("M") == 2
    table.referee.taps("rewind", first)
    assert list(Vessel.objects.values()) == before


def test_a_ship_thrown_off_course_cruises_back_to_the_star(table, ship, monkeypatch):
    monkeypatch.setattr("ships.rocketship.views.courses.system_dice", lambda dice: [6, 3])
    table.ann.taps("set_course", ship, to=VICTORIA)
    table.bob.presses("Engage")
    table.bob.presses("Jump", successes=0)
    roll_upkeep(table, ship)
    assert "Cruise 3 AU to Sirius" in table.bob.cue()


def test_the_referee_breaks_in_and_then_waves_her_through(table, ship):
    table.ann.taps("set_course", ship, to=VICTORIA)
    table.referee.presses("Break in")
    assert not table.bob.offered()
    table.referee.presses("Fly on")
    start, before = hours(table), list(Vessel.objects.values())
    table.referee.presses("Wave through")
    assert (hours(table) - start, ship.hull.fuel_used) == (23 * 24 + 2, 2)
    assert (ship.aboard.where.world, ship.aboard.where.upkeep_due) == ("port-victoria", 0)
    table.referee.taps("undo", table.number)
    assert (hours(table), list(Vessel.objects.values())) == (start, before)


def test_a_fight_holds_the_voyage_back(table, ship):
    table.ann.taps("set_course", ship, to=VICTORIA)
    table.referee.taps("start_fight", who=[table.joe], enemy_1="dock-thug", number_1=1)
    assert not {"Engage", "Wave through"} & {*table.bob.offered(), *table.referee.offered()}


def test_a_ship_that_cannot_make_it_is_warned_and_stops_where_she_must(table, ship):
    Vessel.objects.update(fuel_used=20)
    assert "needs 2 fuel, and has none" in said(table.ann, "course_tray", ship, to=VICTORIA)
    table.ann.taps("set_course", ship, to=VICTORIA)
    assert "Wave through" not in table.referee.offered()
    table.bob.presses("Engage")
    assert "needs 1 fuel" in table.bob.cue()
    table.bob.presses("Call it off")
    assert not table.bob.cue()


def test_a_drive_that_dies_on_the_way_is_told_of_before_it_strands_her(table, ship):
    table.ann.taps("set_course", ship, to="worlds:new-albion")
    table.bob.presses("Engage")
    assert "Trouble ahead" not in table.bob.cue()
    Vessel.objects.update(wear={"field-coil": FAILED})
    assert "Trouble ahead! The system drive is dead" in table.bob.cue()
    Vessel.objects.update(star="alpha-centauri")
    assert {"Break in", "Move her"} <= set(table.referee.offered())
    table.referee.taps("place_ship", ship, to="worlds:new-albion")
    assert not table.bob.cue()


def players_bytes(table, ship):
    link, _ = TelevisionLink.objects.get_or_create(campaign=table.campaign)
    pages = [table.ann.reads(*route) for route in (["chart"], ["overview", ship], ["rules"])]
    pages += [table.ann.reads("rules-chapter", kind) for kind in ("stars", "lanes", "worlds")]
    pages += [table.ann.reads("star_tray", star=star) for star in ("sol", "procyon")]
    pages += [table.ann.reads(route, q="wheel casino clerk") for route in ("search", "rules")]
    pages.append(table.ann.reads("search", q="mirrored"))
    pages.append(table.ann.reads("rule", "worlds", "earth"))
    pages.append(table.ann.reads("print-other", "chart", "stars"))
    pages.append(table.ann.reads("course_tray", ship, to=VICTORIA))
    pages.append(table.ann.reads("chore_tray", ship, chore="jump"))
    return " ".join([*pages, table.visitor.reads(link.get_absolute_url())]).lower()


def test_what_is_hidden_is_in_no_players_bytes_or_routes(table, ship):
    table.referee.taps("televise_chart", on="yes")
    for key in ("stars:sirius", "worlds:halcyon", "lanes:sol+wolf-359"):
        table.referee.taps("hide_on_chart", what=key, on="yes")
    seen = players_bytes(table, ship)
    assert not [s for s in ("sirius", "dog star", "halcyon", "clay tablet") if s in seen]
    assert "wolf-359" not in table.ann.reads("star_tray", star="sol")
    assert table.ann.get("star_tray", star="sirius").status_code == 404
    table.ann.is_refused("set_course", ship, to="worlds:halcyon", status_code=404)
    assert "clay tablet" in table.referee.reads("star_tray", star="sol")
    assert "Earth" in table.referee.reads("search", q="clay tablet")
    table.referee.taps("hide_on_chart", what="stars:sirius", on="no")
    assert "Jump to Sirius" in table.ann.reads("course_tray", ship, to=VICTORIA)


def test_hiding_where_a_ship_lies_unnames_it_and_undo_is_exact(table, ship):
    table.ann.taps("set_course", ship, to="worlds:mars")
    before = list(Vessel.objects.values())
    table.referee.taps("hide_on_chart", what="stars:sol", on="yes")
    assert (ship.aboard.where.place, table.bob.cue()) == ("Parts unknown", "")
    table.referee.taps("undo", table.number)
    assert list(Vessel.objects.values()) == before
    assert "Sol" in said(table.ann, "chart")


def test_a_world_gets_a_story_page_whose_secret_is_its_hook(table):
    table.referee.taps("start_world_page", world="mars")
    page = table.campaign.pages.get(title="Mars")
    assert "clockwork" in page.secret
    assert page.get_absolute_url() in table.ann.reads("star_tray", star="sol")


def test_an_older_campaign_has_the_stars_and_its_ship_keeps_her_typed_place(table):
    old = install(built_in_pack().but(stars=(), lanes=(), worlds=()))
    Campaign.objects.update(pack_revisions=[old])
    ship = Flight(table)
    table.ann.taps("maneuver", ship, berth="orbit", place="mars")
    assert "In orbit, mars. Fuel 10 of 10. She is not on the chart" in said(
        table.ann, "chart"
    ).replace(" .", ".")
    assert not Proposal(DraftPacks(table.campaign)).changes
    assert '"worlds:mars" selected' in table.ann.reads("place_tray", ship)
    table.ann.taps("place_ship", ship, to="worlds:mars")
    assert str(ship.aboard.where) == "In orbit, Mars"
    assert "Only a referee" in table.ann.is_refused("place_ship", ship, to="stars:altair")
