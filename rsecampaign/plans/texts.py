"""The texts of plans, for the search and for restoring earlier versions."""

from collections.abc import Iterator
from functools import partial

from django.urls import reverse

from rsecampaign.campaigns.models import Member
from rsecampaign.chronicle.chronicle import Chronicle, Passage
from rsecampaign.chronicle.texts import Text

from . import actions
from .models import Desk, Outline
from .slots import Slot, slot_of


def passages(chronicle: Chronicle) -> Iterator[Passage]:
    if not chronicle.referee:
        return
    campaign = chronicle.campaign
    scenes = campaign.scenes.filter(deleted=False).select_related("serial")
    for scene in scenes.defer("serial__text", "serial__secret").order_by("pk"):
        slot, text = slot_of(scene), "\n\n·\n\n".join(filter(None, [scene.read_aloud, scene.notes]))
        address = f"{slot.address}#scene-{scene.pk}"
        yield Passage(scene.title, address, f"A scene of {slot}", text, private=True)
    outlines = Outline.objects.filter(serial__campaign=campaign, serial__deleted_at=None)
    for one in outlines.select_related("serial").defer("serial__text", "serial__secret"):
        address = Slot(campaign.pk, one.serial, one.number).address
        yield Passage(str(one), address, f"An episode of {one.serial}", one.notes, private=True)
    for desk in Desk.objects.filter(campaign=campaign).exclude(notes=""):
        address = reverse("referee", args=[campaign.pk])
        yield Passage("Scratch notes", address, "Referee", desk.notes, private=True)


def of_scene(member: Member, row_id: int, field: str) -> Text | None:
    scene = member.campaign.scenes.filter(pk=row_id, deleted=False).first()
    if not (member.is_referee and scene and field in ("read_aloud", "notes")):
        return None
    write = partial(actions.write_scene, scene=scene, field=field)
    return Text(scene, field, scene.title, write, is_secret=True)


def of_outline(member: Member, row_id: int, field: str) -> Text | None:
    outline = Outline.objects.filter(serial__campaign=member.campaign, pk=row_id).first()
    if not (member.is_referee and outline and field == "notes"):
        return None
    write = partial(actions.write_outline, outline=outline, field=field)
    return Text(outline, field, str(outline), write, is_secret=True)


def of_desk(member: Member, row_id: int, field: str) -> Text | None:
    desk = Desk.objects.filter(campaign=member.campaign, pk=row_id).first()
    if not (member.is_referee and desk and field == "notes"):
        return None
    return Text(
        desk, field, "Scratch notes", actions.write_notes, is_markdown=False, is_secret=True
    )
