from types import SimpleNamespace

from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns import people
from rsecampaign.campaigns.taps import tapping
from ships.rocketship.actions.crew import launch

from ..samples import BOOK, SAMPLES
from ..table import Person, new_campaign
from . import EDITORS, MEMBERS, REFEREE, SIGNED_IN, get, post

FOUNDERS = SIGNED_IN - {"ann", "bob"}


def ship_of(member):
    with tapping(member) as tap:
        return launch(tap, packet=next(iter(BOOK.packets.values())), name="Lark").pk


def scene(table):
    second = new_campaign(Person(user=table.referee.user), "The Sequel")
    people.join(second.invitation, user=table.ann.user)
    return SimpleNamespace(joe=table.joe, ship=ship_of(table.referee.member), there=second.pk)


def foreign(table, s):
    ship = ship_of(table.elsewhere.members.get())
    return {"joe": table.stranger, "ship": ship, "there": table.elsewhere.pk}


def routes(s):
    dot = SimpleUploadedFile("dot.yaml", (SAMPLES / "dot-marlowe.yaml").read_bytes())
    return {
        "files": [get(MEMBERS)],
        "import-one": [post(MEMBERS, file=dot, seal="")],
        "export-character": [get(EDITORS, s.joe)],
        "export-ship": [get(MEMBERS, s.ship)],
        "export-attendance": [get(MEMBERS)],
        "export-campaign": [get(REFEREE)],
        "duplicate-character": [post(EDITORS, s.joe)],
        "copy-character": [post(EDITORS, s.joe, to=s.there)],
        "move-character": [post(EDITORS, s.joe, to=s.there)],
        "choose-campaign-file": [get(FOUNDERS)],
        "import-campaign": [post(FOUNDERS, file=dot)],
    }
