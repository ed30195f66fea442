from datetime import timedelta
from decimal import Decimal

import pytest

from rsecampaign.campaigns.models import Veil
from rsecampaign.campaigns.taps import tapping
from rsecampaign.rules.rocketship import FIRST_DAY
from rsecampaign.rules.rocketship.ships.hull import FAILED, WORN, Hull
from ships.rocketship.fleet import Fleet
from tests.support.ports import PortCall
from tests.support.snapshots import snapshot


@pytest.fixture
def ship(table):
    return PortCall(table)


def arrives(ship, world_id):
    with tapping(ship.table.referee.member) as tap:
        fleet = Fleet(tap.campaign)
        world = fleet.book.worlds[world_id]
        fleet.aboard(ship.pk).where.put(fleet.book.stars[world.star], world)
        fleet.log(tap, "ship", "She arrives", [])


def test_one_tap_makes_her_ready_and_one_undo_takes_it_all_back(table, ship):
    lens = ship.stocks("Gravity lens", "Martian", price=300)
    table.ann.taps("load", ship, name="fuel pump", quantity=1, fitting="whitworth")
    ship.set(
        fuel_used=2,
        rounds_used={"dorsal-turret": 5, "missiles": 1},
        charges_used={"navigator": 1},
        damage=6,
        wear={"gravity-lens": FAILED, "fuel-pump": FAILED, "gyroscope": WORN},
    )
    # 2 fuel; 5 rounds, a missile and a countermeasure; the lens and 5 jobs.
    total = 200 + Decimal("2.50") + 12 + 8 + 300 + 50
    assert "Make her ready: $572.50" in table.bob.reads("port", ship)
    before = snapshot("money", "rocketship_ships")
    assert "now costs $572.50" in table.ann.is_refused("make_ready", ship, quoted=500)
    table.ann.taps("make_ready", ship, quoted=total)
    assert ship.hull == Hull(ship.hull.packet)
    assert (ship.purse, ship.visit.hold, ship.visit.ware(lens).stock) == (1000 - total, [], 0)
    assert "Ready for space" in table.bob.reads("port", ship)
    table.ann.taps("undo", table.last.number)
    assert snapshot("money", "rocketship_ships") == before


def test_a_rough_port_sells_only_dear_fuel_and_a_short_purse_buys_it_by_the_block(table, ship):
    ship.put_at("venus")
    ship.set(fuel_used=20, damage=5, rounds_used={"missiles": 1})
    page = table.ann.reads("port", ship)
    assert "Not to be had here: missiles, a yard." in page
    assert "Buy one" in page
    assert "too much" in table.ann.is_refused("make_ready", ship)
    table.ann.taps("make_ready", ship, only="block")
    assert (ship.hull.fuel, ship.hull.damage, ship.purse) == (1, 5, 850)


def test_supplies_are_free_until_the_referee_says_that_ports_charge(table, ship):
    ship.set(fuel_used=3)
    assert "Resupply" not in table.ann.reads("overview", ship)
    table.ann.taps("resupply", ship)
    table.campaign.options = []
    table.campaign.save(update_fields=["options"])
    ship.set(fuel_used=3)
    assert "Resupply" in table.ann.reads("overview", ship)
    table.ann.taps("make_ready", ship)
    assert (ship.hull.fuel_used, ship.purse) == (0, 1000)


def test_a_market_is_rolled_once_for_each_visit(table, ship):
    first = ship.visit.market
    table.ann.taps("wait", ship, hours=24 * 30)
    for berth in ("orbit", "port"):
        table.ann.taps("maneuver", ship, berth=berth)
    assert ship.visit.market == first
    arrives(ship, "mars")
    assert {ware.fitting for ware in ship.visit.market.wares} == {"Martian", ""}
    arrives(ship, "earth")
    assert ship.visit.market.offers != first.offers
    assert "not for sale" in table.ann.is_refused("buy", ship, ware=first.wares[0].key)


def test_a_spare_sells_for_half_of_even_a_price_that_the_referee_cut(table, ship):
    table.ann.taps("buy", ship, ware=ship.stocks("Field coil", "Metric", price="0.05"))
    table.bob.taps("sell", ship, cargo=ship.visit.hold[0].pk, quantity=1)
    assert ship.purse == Decimal("999.97")
    table.ann.taps("load", ship, name="Curios", quantity=2)
    curios = {"cargo": ship.visit.hold[0].pk, "quantity": 2}
    assert "referee can name one" in table.ann.is_refused("sell", ship, **curios)
    table.referee.taps("sell", ship, price=50, **curios)
    assert ship.purse == Decimal("1099.97")


def test_gear_is_paid_for_from_the_purse_or_a_pocket(table, ship):
    ray = {"ware": ship.stocks("heat ray", price=7, stock=2), "hero": table.joe}
    table.ann.taps("draw-out", amount=7, character=table.joe)
    cash = table.hero(table.joe).cash
    table.ann.taps("buy", ship, **ray)
    table.ann.taps("buy", ship, own_cash="on", **ray)
    assert (ship.purse, table.hero(table.joe).cash) == (986, cash - 7)
    assert table.hero(table.joe).items.filter(equipment_id="heat-ray").count() == 2


def test_freight_takes_room_and_pays_on_delivery(table, ship):
    table.ann.taps("take_freight", ship, offer=ship.posts("Tea", tons=30, pay=90))
    table.ann.taps("take_freight", ship, offer=ship.posts("Ice", tons=4, pay=41, within=3))
    pianos = ship.posts("Pianos", tons=7)
    assert "has room for 6" in table.ann.is_refused("take_freight", ship, offer=pianos)
    assert "nothing aboard for Earth" in table.ann.is_refused("deliver", ship)
    tea = {"cargo": ship.visit.freight[0].pk, "quantity": 10}
    assert "not the crew" in table.ann.is_refused("sell", ship, **tea)
    assert "not the crew" in table.ann.is_refused("unload", ship, hero=table.joe, **tea)
    table.ann.taps("unload", ship, **tea)
    table.referee.taps("set_clock", day=FIRST_DAY + timedelta(days=4), hour=8)
    arrives(ship, "mars")
    assert "Deliver for $80.50" in table.bob.reads("port", ship)
    table.bob.taps("deliver", ship)
    assert (ship.purse, ship.visit.room) == (Decimal("1080.50"), 40)
    assert table.campaign.ledger.latest("pk").reason == "Delivered Ice (4 tons), late, to Mars"


def test_only_referees_receive_a_complication_or_a_hidden_destination(table, ship):
    def pages(person):
        search = person.reads("search", q="tea")
        return [person.reads("port", ship), search, person.reads("log")]

    offer = ship.posts(to="halcyon", complication="Plugh is aboard")
    assert all("Plugh" in page for page in pages(table.referee)[:2])
    assert not any("Plugh" in page for page in pages(table.ann))
    table.ann.taps("take_freight", ship, offer=offer)
    assert all("Plugh" in page for page in pages(table.referee))
    file = table.ann.reads("export-ship", ship)
    assert not any("Plugh" in page for page in [*pages(table.ann), file])

    second = ship.posts(to="halcyon")
    Veil.objects.create(campaign=table.campaign, hidden={"worlds:halcyon": True})
    page = table.ann.reads("port", ship).split('id="feed"')[0]
    assert "halcyon" not in page.lower()
    assert "a port off the chart" in page
    assert "no longer on the board" in table.ann.is_refused("take_freight", ship, offer=second)


def test_out_of_port_there_is_only_the_manifest(table, ship):
    table.ann.taps("take_freight", ship, offer=ship.posts("Tea"))
    table.ann.taps("maneuver", ship, berth="orbit")
    page = table.ann.reads("port", ship)
    assert "Not in port" in page
    assert "30 of 40 tons free" in page
    assert "is not in a port" in table.ann.is_refused("make_ready", ship)


def test_the_chart_leads_to_the_office_and_the_manifest_to_a_course(table, ship):
    assert "Port office" in table.ann.reads("chart")
    table.ann.taps("take_freight", ship, offer=ship.posts(to="halcyon"))
    assert "Plot a course" in table.ann.reads("port", ship)
    ship.set(berth="orbit")
    assert "Port office" not in table.ann.reads("chart")
    table.referee.taps("hide_on_chart", what="worlds:halcyon", on="yes")
    for person in (table.ann, table.referee):
        assert "Plot a course" not in person.reads("port", ship)
