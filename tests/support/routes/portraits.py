from types import SimpleNamespace

from rsecampaign.rules.portraits import Parts

from . import ANYONE, EDITORS, MEMBERS, REFEREE, SIGNED_IN, get, post

CODE = Parts(hat="fedora").code


def scene(table):
    return SimpleNamespace(hero=table.joe, person=table.write_page("Khibor Zhang").pk)


def routes(s):
    return {
        "drawn-portrait": [get(ANYONE, "poster", CODE)],
        "shuffle-portrait": [get(SIGNED_IN, "ink", portrait=CODE, shuffle="hat")],
        "roll-for-hero": [get(MEMBERS, "name", culture="karsk"), get(MEMBERS, "background")],
        "draw-portrait": [post(EDITORS, s.hero, portrait=CODE)],
        "draw-page-portrait": [post(REFEREE, s.person, portrait=CODE)],
    }
