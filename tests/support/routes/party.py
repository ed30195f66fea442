from types import SimpleNamespace

from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.texts import version_of

from ..samples import picture
from . import EDITORS, MEMBERS, REFEREE, get, post


def scene(table):
    table.play_session()
    table.ann.taps("upload-portrait", table.joe, portrait=SimpleUploadedFile("me.png", picture()))
    table.referee.taps("start-session", 2)
    return SimpleNamespace(
        hero=table.joe, victim=table.joe, guest=table.seat("Guest"), blank=version_of("")
    )


def foreign(table, s):
    return {"hero": table.stranger}


def routes(s):
    hero = s.hero
    return {
        "party": [get(MEMBERS), get(MEMBERS, live=0)],
        "referee": [get(REFEREE), get(REFEREE, live=0)],
        "sessions": [get(MEMBERS)],
        "start-session": [post(REFEREE, 3, played_on="2026-10-31")],
        "end-session": [post(REFEREE, 2, **{f"fate-{s.victim}": "died"})],
        "correct-session": [post(REFEREE, 1, played_on="2026-10-31")],
        "end-session-tray": [get(REFEREE, 2)],
        "settle-session-tray": [get(REFEREE, 2)],
        "correct-session-tray": [get(REFEREE, 1)],
        "archive": [get(MEMBERS)],
        "my-character": [get(MEMBERS)],
        "character": [get(MEMBERS, hero)],
        "manage-character": [get(EDITORS, hero)],
        "save-text": [post(EDITORS, hero, "notes", text="A clue", version=s.blank)],
        "upload-portrait": [post(EDITORS, hero, portrait=SimpleUploadedFile("me.png", picture()))],
        "portrait": [get(MEMBERS, hero)],
        "crop-portrait": [post(EDITORS, hero, crop=40)],
        "remove-portrait": [post(EDITORS, hero)],
        "set-status": [post(EDITORS, hero, status="retired")],
        "set-character-deleted": [post(EDITORS, hero, on="yes")],
        "hand-over": [post(REFEREE, hero, player=s.guest.member.pk)],
        "fight": [get(MEMBERS)],
    }
