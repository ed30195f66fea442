from types import SimpleNamespace

from sheets.models import Call

from . import EDITORS, REFEREE, get, post

WILL = {"roll": "stat.will", "difficulty": 4}


def scene(table):
    table.referee.taps("rocketship:call", who=table.joe, **WILL)
    return SimpleNamespace(
        hero=table.joe, call=Call.objects.get().pk, answered=Call.objects.get().pk
    )


def foreign(table, s):
    call = Call.objects.create(campaign=table.elsewhere, label="Will", seen_by="table")
    return {"hero": table.stranger, "call": call.pk}


def routes(s):
    return {
        "rocketship:call_tray": [get(REFEREE)],
        "rocketship:call": [post(REFEREE, who=s.hero, seen="roller", **WILL)],
        "withdraw-call": [post(REFEREE, s.call)],
        "rocketship:roll_tray": [get(EDITORS, s.hero, call=s.answered, seen="table", **WILL)],
        "rocketship:roll": [post(EDITORS, s.hero, call=s.answered, seen="table", **WILL)],
    }
