from types import SimpleNamespace

from . import KEEPERS, get, post

DODGE = {"shtick": "commando-training"}


def scene(table):
    return SimpleNamespace(hero=table.recruit(table.ann, "Commando", level=5))


def routes(s):
    return {
        "rocketship:shtick_tray": [get(KEEPERS, s.hero, **DODGE)],
        "rocketship:shtick": [post(KEEPERS, s.hero, **DODGE)],
    }
