from types import SimpleNamespace

from ships.models import Ship
from ships.rocketship.models import Vessel

from ..ships import Flight
from . import EDITORS, MEMBERS, REFEREE, get, post


def scene(table):
    ship = Flight(table, "hurricane")
    table.referee.taps("place_ship", ship, to="worlds:earth")
    table.referee.taps("hide_on_chart", what="stars:altair", on="yes")
    table.ann.taps("set_course", ship, to="worlds:port-victoria")
    table.ann.presses("Engage")
    return SimpleNamespace(ship=ship.pk)


def foreign(table, s):
    ship = Ship.objects.create(campaign=table.elsewhere, name="Theirs")
    Vessel.objects.create(ship=ship, packet_id="hurricane", star="sol")
    return {"ship": ship.pk}


def routes(s):
    return {
        "vessels:chart": [get(MEMBERS), get(MEMBERS, live=0)],
        "vessels:star_tray": [get(MEMBERS, star="sol"), get(REFEREE, star="altair").secret],
        "vessels:hide_on_chart": [
            post(REFEREE, what="stars:sol", on="yes"),
            post(REFEREE, what="lanes:sirius+sol", on="yes"),
            post(REFEREE, what="stars:altair", on="no"),
        ],
        "vessels:start_world_page": [post(REFEREE, world="mars")],
        "vessels:televise_chart": [post(REFEREE, on="yes")],
        "vessels:place_tray": [get(EDITORS, s.ship)],
        "vessels:place_ship": [
            post(REFEREE, s.ship, to="worlds:mars")._replace(refused_with=(403, 409))
        ],
        "vessels:course_tray": [get(MEMBERS, s.ship, to="worlds:halcyon")],
        "vessels:set_course": [post(EDITORS, s.ship, to="stars:tau-ceti")],
        "vessels:drop_course": [post(EDITORS, s.ship)],
        "vessels:jump_tray": [get(EDITORS, s.ship, leg="jump-sirius")],
        "vessels:fly_leg": [post(EDITORS, s.ship, leg="jump-sirius")],
        "vessels:halt": [post(REFEREE, s.ship, on="yes")],
        "vessels:wave_through": [post(REFEREE, s.ship), post(REFEREE, s.ship, to="worlds:mars")],
    }
