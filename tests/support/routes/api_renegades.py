"""The API of a Lead or Gold campaign."""

from types import SimpleNamespace

from rsecampaign.rules.lead_or_gold import GAME

from ..renegades import PISTOL, Crew
from . import EDITORS, MEMBERS, REFEREE, get, post

USES_TOKENS = True


def scene(table):
    table.begin(GAME)
    crew = Crew(table)
    crew.attacks(crew.joe, crew.foe(), 0, 3, weapon=PISTOL)
    crew.settles()
    # Sam's roll falls short by one, and so awaits an answer.
    table.bob.taps("roll", crew.sam, words="Dark", ours=1, theirs=1)
    return SimpleNamespace(hero=table.joe, rolling=table.sam)


def foreign(table, s):
    return {"hero": table.stranger, "rolling": table.stranger}


def routes(s):
    return {
        "api:read_character": [get(MEMBERS, s.hero)],
        "api:list_ships": [get(MEMBERS)],
        "api:rolls": [post(EDITORS, s.hero, obstacle="Dark", complexity=2, key="Honor")],
        "api:answers": [post(REFEREE | {"bob"}, s.rolling, expend=["Honor"])],
        "api:harm": [post(REFEREE, s.hero, damage="sword", margin=1)],
        "api:wounds": [post(REFEREE, s.hero, lasting=1)],
        "api:values": [post(EDITORS, s.hero, value="Honor")],
        "api:reload": [post(EDITORS, s.hero, weapon="small-pistol")],
    }
