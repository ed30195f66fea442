from types import SimpleNamespace

from . import EDITORS, get, post

DODGE = {"shtick": "commando-training"}


def scene(table):
    return SimpleNamespace(hero=table.recruit(table.ann, "Commando", level=5))


def routes(s):
    return {
        "rocketship:shtick_tray": [get(EDITORS, s.hero, **DODGE)],
        "rocketship:shtick": [post(EDITORS, s.hero, **DODGE)],
    }
