from types import SimpleNamespace

from . import MEMBERS, SIGNED_IN, get, post


def scene(table):
    return SimpleNamespace()


def routes(s):
    return {
        "download-account": [get(SIGNED_IN)],
        "close-account": [get(SIGNED_IN), post(SIGNED_IN, name="Ann")],
        "awake": [get(MEMBERS)],
    }
