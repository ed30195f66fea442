from types import SimpleNamespace

from ..fights import villain
from . import MEMBERS, REFEREE, get, post


def scene(table):
    return SimpleNamespace(hero=table.joe, page=villain(table.campaign))


def foreign(table, s):
    return {"hero": table.stranger, "page": villain(table.elsewhere)}


def routes(s):
    muster = {"who": s.hero, "cast": s.page, "enemy_1": "torpedo", "number_1": 2}
    return {
        "rocketship:fight": [get(MEMBERS)],
        "rocketship:muster_tray": [get(REFEREE)],
        "rocketship:start_fight": [post(REFEREE, surprise="party", **muster)],
    }
