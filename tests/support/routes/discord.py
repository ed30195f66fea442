from types import SimpleNamespace

from . import REFEREE, get, post

# No sender runs in the sweeps, so nothing is ever posted to it.
ADDRESS = "https://discord.com/api/webhooks/1/not-a-real-token"


def scene(table):
    table.play_session()
    table.campaign.recaps.create(session_number=1, text="They got away.")
    table.referee.taps("connect-discord", url=ADDRESS)
    return SimpleNamespace()


def routes(s):
    return {
        "discord": [get(REFEREE)],
        "connect-discord": [post(REFEREE, url=f"{ADDRESS}2")],
        "disconnect-discord": [post(REFEREE)],
        "discord-topics": [post(REFEREE, topics="rolls")],
        "send-to-discord": [post(REFEREE), post(REFEREE, recap=1)],
    }
