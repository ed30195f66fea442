from types import SimpleNamespace

from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.texts import version_of
from rsecampaign.story.models import LooseEnd, Page

from ..samples import picture
from . import MEMBERS, REFEREE, get, post

BLANK = version_of("")
FIGURES = {"kind": "beast", "life": 9, "stat": 3, "edge": 0}
FIGURES |= {"0-name": "Claws", "0-ranks": 2, "0-multiplier": 2, "0-tag": "melee"}


def upload():
    return SimpleUploadedFile("map.png", picture())


def scene(table):
    table.play_session()
    person = table.write_page("Zev", template="martian-commander", secret="A clone.").pk
    hidden, serial = table.write_page("Mar'don", hidden=True), table.write_page("Ceres", "serial")
    for page in (person, hidden):
        table.referee.taps("upload-page-picture", page, picture=upload())
    table.referee.taps("set-page-dead", person, on="yes")
    table.referee.taps("set-plan", serial, opens_with=2, villain=person)
    table.referee.taps("add-loose-end", serial, text="Who?", hidden="yes")
    return SimpleNamespace(
        entrance=table.campaign.entries.get(text="Enter Zev").number,
        whisper=table.number,
        person=person,
        person_address=table.ann.url("page", person),
        hidden_address=hidden.get_absolute_url(),
        portrait=Page.objects.get(pk=person).picture_id,
        hidden=hidden.pk,
        hidden_portrait=Page.objects.get(pk=hidden.pk).picture_id,
        serial=serial.pk,
        handout=table.write_page("Map", "handout").pk,
        end=LooseEnd.objects.get().pk,
        villain=person,
        featured=hidden.pk,
    )


def foreign(table, s):
    def page(kind):
        return Page.objects.create(campaign=table.elsewhere, kind=kind, title="Theirs").pk

    found = {kind: page(kind) for kind in ("person", "serial", "handout")}
    return found | {
        "villain": found["person"],
        "featured": found["person"],
        "portrait": s.hidden_portrait,
        "end": LooseEnd.objects.create(serial_id=found["serial"], text="Theirs").pk,
    }


def routes(s):
    plan = {"opens_with": 1, "episodes": 3, "villain": s.villain, "featuring": s.featured}
    new = {"kind": "person", "title": "Zhang", "tagline": "A villain", "template": "warlord"}
    return {
        "story": [get(MEMBERS)],
        "cast": [get(MEMBERS)],
        "handouts": [get(MEMBERS)],
        "glance": [get(MEMBERS)],
        "search": [get(MEMBERS, q="zev")],
        "page": [
            get(MEMBERS, s.person),
            get(MEMBERS, s.serial),
            get(MEMBERS, s.handout),
            get(REFEREE, s.hidden).secret,
            get(REFEREE, s.hidden, live=0).secret,
        ],
        "link-preview": [
            get(MEMBERS, at=s.person_address),
            get(REFEREE, at=s.hidden_address).secret,
        ],
        "serials": [get(MEMBERS)],
        "rule-names": [get(MEMBERS)],
        "rule-tray": [get(MEMBERS, "skills", "stealth"), get(REFEREE, "enemies", "warlord").secret],
        "page-of-entry": [get(MEMBERS, s.entrance), get(REFEREE, s.whisper).secret],
        "page-picture": [
            get(MEMBERS, s.person, s.portrait),
            get(MEMBERS, s.person, s.portrait, whole="yes"),
            get(REFEREE, s.hidden, s.hidden_portrait).secret,
        ],
        "new-page-tray": [
            get(REFEREE, kind="handout", title="Map", session=1),
            get(MEMBERS, kind="place"),
        ],
        "new-page": [
            post(REFEREE, hidden="yes", session=1, **new),
            post(MEMBERS, kind="person", title="Mar'don", hidden="no"),
        ],
        "save-page-text": [
            post(REFEREE, s.person, "text", text="Tall.", version=BLANK),
            post(REFEREE, s.hidden, "text", text="Tall.", version=BLANK).secret,
        ],
        "upload-page-picture": [post(REFEREE, s.handout, picture=upload())],
        "page-portrait": [get(MEMBERS, s.person), get(REFEREE, s.hidden).secret],
        "crop-page-picture": [post(REFEREE, s.person, crop=40)],
        "remove-page-picture": [post(REFEREE, s.person)],
        "set-page-hidden": [post(REFEREE, s.person, on="yes")],
        "set-secret-out": [post(REFEREE, s.person, on="yes")],
        "set-page-dead": [post(REFEREE, s.person, on="no")],
        "reincarnate": [post(REFEREE, s.person)],
        "set-page-deleted": [post(REFEREE, s.person, on="yes")],
        "file-handout": [post(REFEREE, s.handout, session=2)],
        "plan-tray": [get(REFEREE, s.serial)],
        "set-plan": [post(REFEREE, s.serial, **plan)],
        "set-villain-secret": [post(REFEREE, s.serial, on="no")],
        "loose-end-tray": [get(MEMBERS, s.serial)],
        "add-loose-end": [
            post(MEMBERS, s.serial, text="Why?", hidden="no"),
            post(REFEREE, s.serial, text="Why?", hidden="yes"),
        ],
        "set-tied": [post(REFEREE, s.end, on="yes")],
        "reveal-loose-end": [post(REFEREE, s.end)],
        "drop-loose-end": [post(REFEREE, s.end)],
        "session": [get(MEMBERS, 1), get(REFEREE, 2).secret, get(REFEREE, 2, live=0).secret],
        "save-recap": [post(REFEREE, 1, "text", text="They won.", version=BLANK)],
        "save-note": [post(MEMBERS, 1, text="A clue", version=BLANK)],
        "share-note": [post(MEMBERS, 1, on="yes")],
        "rocketship:figures_tray": [get(REFEREE, s.person)],
        "rocketship:set_figures": [post(REFEREE, s.person, model=4, **FIGURES)],
    }
