from types import SimpleNamespace

from . import OWNER, REFEREE, post


def scene(table):
    table.referee.taps("set-campaign-deleted", on="yes")
    return SimpleNamespace(deleted=table.campaign)


def routes(s):
    return {"erase-campaign": [post(REFEREE)], "purge-campaign": [post(OWNER, s.deleted)]}
