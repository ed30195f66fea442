from types import SimpleNamespace

from . import ANYONE, MEMBERS, get


def scene(table):
    return SimpleNamespace(hero=table.joe)


def foreign(table, s):
    return {"hero": table.stranger}


def routes(s):
    return {
        "service-worker": [get(ANYONE)],
        "offline-copies": [get(ANYONE)],
        "pocket-sheet": [get(MEMBERS, s.hero)],
    }
