from types import SimpleNamespace

from rsecampaign.improvising.models import Counter, RandomTable, TableResult

from . import MEMBERS, REFEREE, get, post

TABLE = {"name": "Cargo", "yields": "item", "rows": "Tea\nGuns"}


def rows(campaign):
    return {
        "counter": Counter.objects.create(campaign=campaign, name="Alarm", segments=4).pk,
        "table": RandomTable.objects.create(campaign=campaign, name="Ports", rows=["A", "B"]).pk,
        "result": TableResult.objects.create(
            campaign=campaign, table_name="Loot", yields="item", text="Key: rusty"
        ).pk,
    }


def scene(table):
    return SimpleNamespace(hero=table.joe, **rows(table.campaign))


def foreign(table, s):
    return {"hero": table.stranger, **rows(table.elsewhere)}


def routes(s):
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
        "quick-fight-tray": [get(REFEREE)],
        "quick-fight-danger": [get(REFEREE, **fight)],
        "quick-fight": [post(REFEREE, **fight)],
    }
