from types import SimpleNamespace

from rsecampaign.rules.lead_or_gold import GAME
from sheets.lead_or_gold.models import Fighter

from ..renegades import SLOOP, Crew
from . import EDITORS, MEMBERS, REFEREE, get, post


def scene(table):
    table.begin(GAME)
    crew = Crew(table)
    ours, theirs = crew.launch("Gull", SLOOP), crew.launch("Shrike", SLOOP, hostile="on")
    crew.boards(crew.joe, ours, "pilot")
    table.referee.taps("crafts:harm", ours, x=1)
    return SimpleNamespace(ours=ours, theirs=theirs, hero=crew.joe)


def foreign(table, s):
    table.outsider.taps(f"/campaigns/{table.elsewhere.pk}/harbor/new/save/", name="Far", **SLOOP)
    ship, stranger = table.elsewhere.ships.get().pk, Fighter.objects.get(character=table.stranger)
    return {"ours": ship, "theirs": ship, "hero": stranger.pk}


def routes(s):
    return {
        "crafts:builder": [get(MEMBERS, plan="fleet-striker")],
        "crafts:standing": [get(MEMBERS, ship_class="light", armor=9)],
        "crafts:build": [post(MEMBERS, name="Tern", hands=1, crew_rank=2, **SLOOP)],
        "crafts:newest": [get(MEMBERS)],
        "crafts:ship": [get(MEMBERS, s.ours), get(MEMBERS, s.theirs, live=0)],
        "crafts:refitting": [get(MEMBERS, s.ours), get(REFEREE, s.theirs)],
        "crafts:refit": [post(REFEREE, s.theirs, name="Owl", **SLOOP)],
        "crafts:set_deleted": [post(MEMBERS, s.ours, on="yes"), post(REFEREE, s.theirs, on="yes")],
        "crafts:crew_tray": [get(MEMBERS, s.ours)],
        "crafts:board": [
            post(EDITORS, s.ours, who=s.hero, post="crew"),
            post(REFEREE, s.theirs, who=s.hero, post="pilot"),
        ],
        "crafts:damage_tray": [get(EDITORS, s.ours), get(REFEREE, s.theirs)],
        "crafts:place": [post(EDITORS, s.ours, area0=1)],
        "crafts:harm": [post(REFEREE, s.theirs, x=2)],
        "crafts:overhaul": [post(REFEREE, s.ours)],
        "crafts:start_tray": [get(REFEREE)],
        "crafts:start": [post(REFEREE, who=[s.ours, s.theirs])],
    }
