from types import SimpleNamespace

from sheets.rocketship.models import Fight, Fighter

from ..fights import Brawl
from . import EDITORS, MEMBERS, REFEREE, get, post


def scene(table):
    brawl = Brawl(table, 1, who=[table.joe])
    brawl.shoot("Joe", "Thug")
    lineup = brawl.lineup
    joe, thug = (one.id for one in lineup.everyone)
    return SimpleNamespace(
        joe=joe,
        thug=thug,
        target=thug,
        rifle=brawl.using("Joe", "rifle"),
        fight=lineup.fight.pk,
        moment=lineup.moment,
    )


def foreign(table, s):
    fight = Fight.objects.create(campaign=table.elsewhere)
    other = Fighter.objects.create(fight=fight, hero_id=table.stranger, side="party")
    return {"joe": other.pk, "thug": other.pk}


def routes(s):
    move = {"move": s.rifle, "target": s.target, "edge": 1, "round": 1, "skill": "", "note": ""}
    return {
        "rocketship:fight": [get(MEMBERS), get(MEMBERS, live=0)],
        "rocketship:fighter_tray": [get(EDITORS, s.joe, **move), get(REFEREE, s.thug)],
        "rocketship:declare": [post(EDITORS, s.joe, **move), post(REFEREE, s.thug, move="cover")],
        "rocketship:bid": [post(EDITORS, s.joe, edge=1), post(REFEREE, s.thug, edge=1)],
        "rocketship:rule_on_fighter": [post(REFEREE, s.joe, ruling="hold", amount=2)],
        "rocketship:rename_fighter": [post(REFEREE, s.thug, name="Lefty")],
        "rocketship:rewind_tray": [get(REFEREE)],
        "rocketship:reinforce": [post(REFEREE, enemy_2="torpedo", side="party")],
        "rocketship:step": [post(REFEREE, step="lock", moment=s.moment)],
        "rocketship:end_fight": [post(REFEREE, fight=s.fight)],
    }
