from types import SimpleNamespace

from ships.models import Ship

from ..ships import Flight
from . import EDITORS, MEMBERS, REFEREE, get, post


def scene(table):
    ship = Flight(table)
    table.bob.taps("leave_seat", ship, "navigator")
    table.referee.taps("launch", packet="hurricane")
    ship.meets("regular", "ace")
    table.ann.taps("move_die", ship, "navigator", place="sensors")
    return SimpleNamespace(ship=ship.pk, reserve=Ship.objects.latest("pk").pk)


def foreign(table, s):
    ship = Ship.objects.create(campaign=table.elsewhere, name="Theirs").pk
    return {"ship": ship, "reserve": ship}


def routes(s):
    pilot, navigator = (s.ship, "pilot"), (s.ship, "navigator")
    shot = {"weapon": "wing-guns", "target": "b1", "rounds": 2}
    return {
        "my-post": [get(MEMBERS)],
        "vessels:dogfight": [get(MEMBERS), get(MEMBERS, live=0)],
        "vessels:scramble": [post(REFEREE, s.reserve)],
        "vessels:set_air": [post(REFEREE, air="exotic")],
        "vessels:step": [post(REFEREE, turn=1, phase="crew", force="on")],
        "vessels:withdraw": [post(REFEREE, craft="b1")],
        "vessels:finish_dogfight": [post(REFEREE)],
        "vessels:add_bogie": [post(REFEREE, template="green", packet="me-109")],
        "vessels:bogie_tray": [get(REFEREE, bogie="b1")],
        "vessels:direct_bogie": [post(REFEREE, bogie="b1", card="jink")],
        "vessels:mark_bogie": [post(REFEREE, bogie="b1", structure=3, armor=1)],
        "vessels:rename_bogie": [post(REFEREE, bogie="b1", name="Red Baron")],
        "vessels:rewind_tray": [get(REFEREE)],
        "vessels:lay_out": [post(EDITORS, *pilot, turn=1, afresh="on")],
        "vessels:panel": [get(MEMBERS, *pilot), get(MEMBERS, *pilot, live=0)],
        "vessels:pool_tray": [get(MEMBERS, *pilot)],
        "vessels:move_die": [
            post(EDITORS, *pilot, place="aim:b1"),
            post(EDITORS, *navigator, lift="sensors"),
        ],
        "vessels:set_ready": [post(EDITORS, *pilot, on="yes", turn=1)],
        "vessels:hand_tray": [get(EDITORS, *pilot)],
        "vessels:card_tray": [get(EDITORS, *pilot, card="jink")],
        "vessels:fly": [post(EDITORS, *pilot, card="jink", target="b1")],
        "vessels:fire_tray": [get(EDITORS, *pilot, **shot)],
        "vessels:fire": [post(EDITORS, *pilot, **shot)],
        "vessels:work_tray": [get(EDITORS, *navigator, control="sensors")],
        "vessels:work": [post(EDITORS, *navigator, control="sensors")],
        "vessels:mark_tray": [get(EDITORS, s.ship, track="armor")],
        "vessels:mark_track": [post(EDITORS, s.ship, track="rounds:missiles", change=-1)],
        "vessels:box_tray": [get(EDITORS, s.ship, box="surface:0")],
        "vessels:set_box": [post(EDITORS, s.ship, box="system:life-support", state="offline")],
    }
