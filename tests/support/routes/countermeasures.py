from types import SimpleNamespace

from ships.rocketship.models import Fight

from ..ships import Flight
from . import EDITORS, MEMBERS, get, post


def scene(table):
    ship = Flight(table).meets("rocketeer")
    missile = {"attacker": "b1", "target": f"s{ship.pk}", "weapon": "Rocket", "missile": True}
    Fight.objects.update(phase="incoming", hits=[missile | {"value": 5, "successes": 2}])
    return SimpleNamespace(ship=ship.pk)


def routes(s):
    return {
        "vessels:panel": [get(MEMBERS, s.ship, "pilot")],
        "vessels:decoy": [post(EDITORS, s.ship, "pilot", hit=0, faces="4")],
    }
