"""The ready-made heroes come from a bare serial, since a whole adventure would slow each sweep."""

from base64 import b64encode
from types import SimpleNamespace

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.pictures import as_stored
from rsecampaign.transfer.exporting import character_document

from ..samples import picture
from . import MEMBERS, REFEREE, SIGNED_IN, get, post

FACE = "0" * 64


def _hero(campaign, name, *, offered):
    model = campaign.characters.earliest("pk")
    pictures = {FACE: b64encode(as_stored(picture())).decode()}
    own = {"name": name, "portrait": FACE, "pictures": pictures}
    serial = campaign.pages.create(kind="serial", title=f"The Tale of {name}", hidden=True)
    document = character_document(model.player, model) | own
    return serial.ready_made_heroes.create(
        name=name, summary="A hero", document=document, offered=offered
    )


def scene(table):
    Campaign.objects.filter(pk=table.campaign.pk).update(shows_checklist=True)
    hidden = _hero(table.campaign, "Mab", offered=False)
    return SimpleNamespace(
        hero=_hero(table.campaign, "Dot", offered=True).pk,
        hidden=hidden.pk,
        serial=hidden.serial_id,
        player=table.bob.member_id,
    )


def foreign(table, s):
    theirs = _hero(table.elsewhere, "Oz", offered=True)
    return {
        "hero": theirs.pk,
        "serial": theirs.serial_id,
        "player": table.elsewhere.members.get().pk,
    }


def routes(s):
    return {
        "dismiss-hint": [post(SIGNED_IN, "edge")],
        "show-hints": [post(SIGNED_IN)],
        "put-checklist-away": [post(REFEREE)],
        "ready-made-heroes": [get(MEMBERS)],
        "ready-made-hero": [get(MEMBERS, s.hero), get(REFEREE, s.hidden).secret],
        "ready-made-portrait": [get(MEMBERS, s.hero), get(REFEREE, s.hidden).secret],
        "offer-heroes": [post(REFEREE, s.serial, on="yes")],
        "claim-hero": [post(MEMBERS, s.hero), post(REFEREE, s.hidden).secret],
        "hand-out-hero": [post(REFEREE, s.hidden, player=s.player)],
    }
