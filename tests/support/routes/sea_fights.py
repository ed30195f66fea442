from types import SimpleNamespace

from ..renegades import SLOOP, Crew
from . import EDITORS, MEMBERS, REFEREE, get, harbor, post


def scene(table):
    s, crew = harbor.scene(table), Crew(table)
    table.ann.taps("crafts:place", s.ours, area0=1)
    table.referee.taps("crafts:start", who=[s.ours, s.theirs])
    return SimpleNamespace(**vars(s), late=crew.launch("Late", SLOOP))


def foreign(table, s):
    found = harbor.foreign(table, s)
    return found | {"late": found["ours"]}


def routes(s):
    return {
        "crafts:hangar": [get(MEMBERS), get(MEMBERS, live=0)],
        "crafts:roll_tray": [get(EDITORS, s.ours, deed="gunnery", area=2, who=s.hero)],
        "crafts:roll": [
            post(EDITORS, s.ours, deed="gunnery", area=2, who=s.hero, target=s.theirs),
            post(EDITORS, s.ours, deed="repair", area=0, who=s.hero),
        ],
        "crafts:join": [post(REFEREE, s.late)],
        "crafts:pass_turn": [post(EDITORS, s.ours)],
        "crafts:rewind_tray": [get(REFEREE)],
        "crafts:end": [post(REFEREE)],
    }
