from types import SimpleNamespace

from rsecampaign.improvising.models import Counter, RandomTable, TableResult

from ..fights import villain
from . import MEMBERS, REFEREE, get, post

TABLE = {"name": "Cargo", "yields": "item", "rows": "Tea\nGuns"}
DAZED = {"effect": "add-dice", "amount": -1, "scope": "stat.will"}
SNEAKING = {"roll": "skill.stealth", "ranks": 2, "difficulty": 4, "their_roll": "stat.perception"}


def rows(campaign):
    return {
        "counter": Counter.objects.create(campaign=campaign, name="Alarm", segments=4).pk,
        "table": RandomTable.objects.create(campaign=campaign, name="Ports", rows=["A", "B"]).pk,
        "result": TableResult.objects.create(
            campaign=campaign, table_name="Loot", yields="item", text="Key: rusty"
        ).pk,
    }


def scene(table):
    table.referee.taps("impose-condition", who=f"character.{table.joe}", name="Lost", until="fight")
    return SimpleNamespace(hero=table.joe, page=villain(table.campaign), **rows(table.campaign))


def foreign(table, s):
    return {"hero": table.stranger, "page": villain(table.elsewhere), **rows(table.elsewhere)}


def routes(s):
    hero = f"character.{s.hero}"
    fight = {"who": s.hero, "enemy": "dock-thug", "number": 2}
    return {
        "dice-tray": [get(MEMBERS)],
        "roll-dice": [post(MEMBERS, dice="2d6+1", reason="luck")],
        "counters-tray": [get(REFEREE)],
        "start-counter": [post(REFEREE, name="Fuse", segments=6)],
        "counter-tray": [get(REFEREE, s.counter)],
        "revise-counter": [post(REFEREE, s.counter, name="Siren", value=2, hidden="on")],
        "advance-counter": [post(REFEREE, s.counter, by=1)],
        "remove-counter": [post(REFEREE, s.counter)],
        "tables-tray": [get(REFEREE)],
        "roll-table": [post(REFEREE, table=s.table)],
        "random-table": [get(REFEREE, s.table)],
        "new-table-tray": [get(REFEREE)],
        "new-table": [post(REFEREE, **TABLE)],
        "table-tray": [get(REFEREE, s.table)],
        "write-table": [post(REFEREE, s.table, **TABLE)],
        "remove-table": [post(REFEREE, s.table)],
        "table-result": [get(REFEREE)],
        "cast-result": [post(REFEREE, s.result, template="spy")],
        "give-result": [post(REFEREE, s.result, who=s.hero)],
        "pay-tray": [get(REFEREE)],
        "pay-party": [post(REFEREE, who=s.hero, amount="2.50", how="each")],
        "give-party": [post(REFEREE, who=s.hero, name="Rope", quantity=1)],
        "health-tray": [get(REFEREE)],
        "party-health": [post(REFEREE, who=s.hero, change="damage", amount=2)],
        "conditions-tray": [get(REFEREE, who="character.1")],
        "impose-condition": [
            post(REFEREE, who=hero, name="Dazed", until="rounds", rounds=2, **DAZED),
            post(REFEREE, who=hero, name="Ill", until="date", day="1999-01-01"),
        ],
        "lift-condition": [post(REFEREE, who=hero, name="Lost")],
        "rocketship:cast_roll_tray": [get(REFEREE)],
        "rocketship:cast_roll": [post(REFEREE, who=f"cast.{s.page}", against=s.hero, **SNEAKING)],
        "quick-fight-tray": [get(REFEREE)],
        "quick-fight-danger": [get(REFEREE, **fight)],
        "quick-fight": [post(REFEREE, **fight)],
    }
