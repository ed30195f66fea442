from types import SimpleNamespace

from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.models import Picture
from rsecampaign.campaigns.texts import version_of
from rsecampaign.story.models import StoryLink

from ..samples import picture
from . import ANYONE, EDITORS, MEMBERS, REFEREE, get, post


def scene(table):
    table.play_session()
    table.referee.taps("save-recap", 1, "text", text="They got away.", version=version_of(""))
    table.referee.taps("publish", on="yes")
    table.ann.taps("upload-portrait", table.joe, portrait=SimpleUploadedFile("me.png", picture()))
    table.ann.taps("send-words", to="table", text="Hello")
    line = table.number
    table.ann.taps("send-words", to="referees", text="Psst")
    return SimpleNamespace(
        token=StoryLink.objects.get().token,
        face=Picture.objects.get().pk,
        line=line,
        note=table.number,
        reader=table.ann.member_id,
    )


def foreign(table, s):
    return {
        "face": Picture.objects.create(campaign=table.elsewhere, data=b"").pk,
        "reader": table.elsewhere.members.get().pk,
    }


def routes(s):
    return {
        "send-words": [
            post(MEMBERS, to="table", text="Hello", voice=""),
            post(MEMBERS, to="referees", text="Psst"),
            post(REFEREE, to=s.reader, text="Psst"),
        ],
        "words-tray": [get(MEMBERS)],
        "unread-words": [get(MEMBERS)],
        "read-words": [post(MEMBERS, through=s.note)],
        "take-back-words": [post(EDITORS, s.line), post(EDITORS, s.note).secret],
        "previously-tray": [get(REFEREE)],
        "set-previously": [post(REFEREE, on="yes")],
        "publish-tray": [get(REFEREE)],
        "publish": [post(REFEREE, on="no")],
        "published-story": [get(ANYONE, s.token)],
        "published-picture": [get(ANYONE, s.token, s.face)],
    }
