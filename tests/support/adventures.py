"""Adding and saving adventures. In the samples, every name has “Zinc” in it."""

from base64 import b64decode
from io import BytesIO

from PIL import Image, ImageChops, ImageStat

from rsecampaign.adventures.adding import add_adventure
from rsecampaign.adventures.reading import CheckedAdventure
from rsecampaign.campaigns.taps import tapping
from rsecampaign.plans.models import SceneButton
from rsecampaign.rules.files import parse_document, read_document

from .samples import SAMPLES
from .transfer import bring_in

ADVENTURES = SAMPLES / "adventures"


def sample(game="rocketship-empires", *, pictures=False):
    """Without its pictures unless they are asked for, since each takes a process to decode."""
    document = read_document(ADVENTURES / f"{game}.yaml")
    if not pictures:
        del document["pictures"], document["heroes"][0]["portrait"], document["cast"][0]["picture"]
        document["places"] = [{"title": "Zinc Wharf"}]
    return document


def add(table, document=None):
    with tapping(table.referee.member) as tap:
        return add_adventure(tap, adventure=CheckedAdventure(document or sample(tap.campaign.game)))


def upload(person, content, name="adventure.json"):
    bring_in(person, content, "add-adventure", name)
    return person.campaign.pages.filter(kind="serial").latest("pk")


def saved(person, serial, **choices):
    """The file's content, and the document in it."""
    response = person.get("save-adventure", serial, **choices)
    assert response.status_code == 200, response.text
    name = response["Content-Disposition"].rstrip('"')
    return response.content, parse_document(BytesIO(response.content), name)


def button(serial, kind):
    return SceneButton.objects.get(scene__serial=serial, action__kind=kind)


def assert_same(first, second):
    """Pictures are encoded again on the way in, so they are compared by eye and not by byte."""
    assert first | {"pictures": [*first.get("pictures", ())]} == second | {
        "pictures": [*second.get("pictures", ())]
    }
    for name in first.get("pictures", ()):
        one, other = (
            Image.open(BytesIO(b64decode(each["pictures"][name]))).convert("L")
            for each in (first, second)
        )
        assert one.size == other.size
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] < 3
