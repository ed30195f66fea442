from types import SimpleNamespace

from rsecampaign.showing.models import Pin
from rsecampaign.story.models import Page

from ..showing import illustrated, pin
from . import MEMBERS, REFEREE, get, post

SPOT = {"x": 10, "y": 990}


def scene(table):
    place, villain = illustrated(table, "Ceres"), table.write_page("Zev", hidden=True)
    dock = pin(table, place, "The dock")
    table.referee.taps("show-page", place)
    return SimpleNamespace(
        place=place.pk, villain=villain.pk, pin=dock.pk, picture=place.picture_id
    )


def foreign(table, s):
    place = Page.objects.create(campaign=table.elsewhere, kind="place", title="Vesta")
    theirs = Pin.objects.create(place=place, label="Theirs", **SPOT)
    return {"place": place.pk, "villain": place.pk, "pin": theirs.pk}


def routes(s):
    return {
        "show-tray": [get(REFEREE)],
        "show-page": [post(REFEREE, s.villain)],
        "put-away": [post(REFEREE)],
        "title-card-tray": [get(REFEREE)],
        "set-title-card": [post(REFEREE, title="The Docks", subtitle="Midnight")],
        "point": [post(MEMBERS, picture_id=s.picture, **SPOT)],
        "pin-tray": [get(REFEREE, s.place, **SPOT)],
        "add-pin": [post(REFEREE, s.place, label="Lair", target=s.villain, hidden="no", **SPOT)],
        "move-pin": [post(REFEREE, s.pin, **SPOT)],
        "set-pin-hidden": [post(REFEREE, s.pin, on="yes")],
        "remove-pin": [post(REFEREE, s.pin)],
    }
