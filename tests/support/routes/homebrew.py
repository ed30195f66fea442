from types import SimpleNamespace

from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.homebrew.adoption import Proposal
from rsecampaign.homebrew.drafts import DraftPacks, keep_picture

from ..homebrew import adopt, upload
from ..samples import picture
from . import MEMBERS, REFEREE, get, post

SKILL = {"id": "juggling", "name": "Juggling", "stat": "agility", "psyche": "logic"}
FILE = b"{format: rsecampaign-pack/1, game: rocketship-empires, id: sent, name: Sent}"


def scene(table):
    upload(table.referee, skills=[SKILL])
    adopt(table.referee)
    upload(table.referee, skills=[SKILL | {"name": "Conjuring"}])
    table.campaign.refresh_from_db()
    bench = DraftPacks(table.campaign)
    return SimpleNamespace(
        pack="ours", seal=Proposal(bench).seal, picture=keep_picture(bench, picture(kind="WEBP"))
    )


def foreign(table, s):
    bench = DraftPacks(table.elsewhere)
    return {"picture": keep_picture(bench, picture((9, 9))), "pack": "theirs"}


def routes(s):
    form = {"pack": s.pack, "e.name": "Tumbling", "e.stat": "agility"}
    return {
        "rules": [get(MEMBERS), get(MEMBERS, q="edging")],
        "rules-chapter": [get(MEMBERS, "schools"), get(REFEREE, "enemies").secret],
        "rule": [get(MEMBERS, "skills", "juggling"), get(REFEREE, "bogies", "green").secret],
        "rule-example": [
            get(MEMBERS, "edge", 1, 0),
            get(MEMBERS, "edge", 1, 0, value=2, roll="on"),
        ],
        "reveal-secret": [post(REFEREE, "the-castaways", on="yes")],
        "pack-picture": [get(MEMBERS, s.picture)],
        "homebrew": [get(REFEREE)],
        "pack-schema": [get(REFEREE)],
        "set-option": [post(REFEREE, option="rank-cap", on="yes")],
        "new-pack": [post(REFEREE, name="More")],
        "add-example-pack": [post(REFEREE, example=0)],
        "upload-pack": [post(REFEREE, pack=SimpleUploadedFile("sent.yaml", FILE))],
        "review-packs": [get(REFEREE)],
        "adopt-packs": [post(REFEREE, seal=s.seal)],
        "edit-entry": [
            get(REFEREE, "skills", pack=s.pack, entry="juggling"),
            post(REFEREE, "skills", save="", **form),
            post(REFEREE, "equipment", do="add e.effects", **{"e.effects": "0"}),
        ],
        "preview-entry": [post(REFEREE, "skills", **form)],
        "pack": [get(REFEREE, s.pack)],
        "download-pack": [get(REFEREE, s.pack)],
        "rename-pack": [post(REFEREE, s.pack, name="Renamed")],
        "switch-pack": [post(REFEREE, s.pack, on="no")],
        "delete-pack": [post(REFEREE, s.pack)],
        "revert-pack": [post(REFEREE, s.pack)],
        "remove-entry": [post(REFEREE, s.pack, kind="skills", entry="juggling")],
        "add-entry-tray": [get(REFEREE, s.pack, "skills")],
        "take-group": [post(REFEREE, s.pack, "complications", group="The logic table")],
    }
