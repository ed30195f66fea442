import json
from types import SimpleNamespace

from django.core.files.uploadedfile import SimpleUploadedFile

from ..adventures import add, sample
from . import REFEREE, get, post
from .transfer import ship_of


def scene(table):
    return SimpleNamespace(serial=add(table).pk, ship=table.campaign.ships.get().pk)


def foreign(table, s):
    serial = table.elsewhere.pages.create(kind="serial", title="Theirs")
    return {"serial": serial.pk, "ship": ship_of(table.elsewhere.members.get())}


def routes(s):
    file = SimpleUploadedFile("zinc.json", json.dumps(sample()).encode())
    return {
        "adventures": [get(REFEREE)],
        "add-starter": [post(REFEREE)],
        "add-adventure": [post(REFEREE, file=file, seal="")],
        "adventure-schema": [get(REFEREE)],
        "bring-on-ship": [post(REFEREE, s.ship)],
        "save-adventure-tray": [get(REFEREE, s.serial)],
        "save-adventure": [get(REFEREE, s.serial, credit="By Rae")],
    }
