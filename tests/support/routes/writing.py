"""Players' writing, versions, stars and endings."""

from types import SimpleNamespace

from rsecampaign.campaigns.models import TextVersion
from rsecampaign.campaigns.texts import version_of
from rsecampaign.story.models import LooseEnd, Page

from ..story import BLANK, retype
from . import EDITORS, MEMBERS, REFEREE, get, post

LONG = "A first draft, long enough that cutting it leaves a version."


def scene(table):
    rae, ann = table.referee, table.ann
    told, telling = (
        table.write_page("Mutiny", "serial"),
        table.write_page("Convoy", "serial", hidden=True),
    )
    table.play_session()
    rae.taps("conclude-serial", told)
    rae.taps("set-page-hidden", telling, on="no")
    table.play_session()
    rae.taps("conclude")
    ann.taps("new-page", kind="person", title="Mackie", hidden="no")
    own = Page.objects.latest("pk")
    retype(ann, "save-page-text", own, "text", was="", now=[LONG, "Short."])
    retype(rae, "save-page-text", own, "secret", was="", now=[LONG, "Short."])
    ann.taps("save-page-note", own, ann.member, text="Hm.", version=BLANK)
    ann.taps("add-loose-end", told, text="Who?", hidden="no")
    public = table.number
    hidden = table.write_page("Mar'don", hidden=True)
    return SimpleNamespace(
        told=told.pk,
        telling=telling.pk,
        own=own.pk,
        hidden=hidden.pk,
        author=ann.member.pk,
        note=own.notes.get().pk,
        end=LooseEnd.objects.get().pk,
        version=TextVersion.objects.get(field="text", text=LONG).pk,
        secret_version=TextVersion.objects.get(field="secret", text=LONG).pk,
        public=public,
        whisper=table.number,
    )


def foreign(table, s):
    there = table.elsewhere
    page = Page.objects.create(campaign=there, kind="serial", title="Theirs")
    place = {"model": "story.page", "row_id": page.pk, "field": "text"}
    return {
        "told": page.pk,
        "own": page.pk,
        "author": there.members.get().pk,
        "note": page.notes.create(author=there.members.get()).pk,
        "end": page.loose_ends.create(text="Theirs").pk,
        "version": there.text_versions.create(**place, text="Theirs").pk,
    }


def routes(s):
    return {
        "set-players-write": [post(REFEREE, on="no")],
        "save-page-text": [post(EDITORS, s.own, "title", text="Mac", version=version_of("Mackie"))],
        "save-page-note": [
            post(EDITORS, s.own, s.author, text="Aha.", version=version_of("Hm.")).secret,
        ],
        "share-page-note": [post(MEMBERS, s.own, on="no"), post(REFEREE, s.hidden, on="no").secret],
        "set-page-note-hidden": [post(REFEREE, s.own, s.author, on="yes")],
        "edit-loose-end-tray": [get(EDITORS, s.end)],
        "edit-loose-end": [
            post(EDITORS, s.end, text="Why?", hidden="no"),
            post(REFEREE, s.end, text="Why?", hidden="yes"),
        ],
        "versions": [
            get(MEMBERS, "page", s.own, "text", version=s.version),
            get(REFEREE, "page", s.own, "secret").secret,
            get(REFEREE, "page", s.hidden, "text").secret,
            get(EDITORS, "pagenote", s.note, "text").secret,
        ],
        "restore-version": [post(EDITORS, s.version), post(REFEREE, s.secret_version).secret],
        "hide-version": [post(REFEREE, s.version)],
        "set-starred": [
            post(MEMBERS, s.public, on="yes"),
            post(REFEREE, s.whisper, on="yes").secret,
        ],
        "conclude-tray": [get(REFEREE)],
        "conclude-serial-tray": [get(REFEREE, s.telling)],
        "conclude": [post(REFEREE, last_words="Farewell.")],
        "conclude-serial": [post(REFEREE, s.telling)],
        "reopen": [post(REFEREE)],
        "reopen-serial": [post(REFEREE, s.told)],
        "credits": [get(MEMBERS)],
        "serial-credits": [get(MEMBERS, s.told)],
        "book": [get(MEMBERS)],
    }
