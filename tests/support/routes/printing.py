from types import SimpleNamespace

from . import MEMBERS, REFEREE, get
from .transfer import ship_of


def scene(table):
    ace = table.recruit(table.ann, "Jo", kind="flying-ace")
    return SimpleNamespace(hero=ace, ship=ship_of(table.referee.member))


def foreign(table, s):
    return {"hero": table.stranger, "ship": ship_of(table.elsewhere.members.get())}


def routes(s):
    return {
        "print": [get(MEMBERS)],
        "print-blank-sheet": [get(MEMBERS)],
        "print-sheet": [get(MEMBERS, s.hero)],
        "print-chronicle": [get(MEMBERS), get(REFEREE, secrets="yes")],
        "print-other": [
            get(MEMBERS, "ship", str(s.ship)),
            get(MEMBERS, "ship", str(s.ship), paper="a4"),
            get(MEMBERS, "packet", "hurricane"),
            get(REFEREE, "packet", "me-109", secrets="yes"),
            get(MEMBERS, "cards", "pirate"),
            get(MEMBERS, "hand", str(s.hero)),
        ],
    }
