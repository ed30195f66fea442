"""The texts of plans, for the search and for restoring earlier versions."""

from collections.abc import Collection, Iterator
from functools import partial

from django.db.models import QuerySet
from django.urls import reverse

from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.chronicle.candidates import Candidates, Condition, Wanted, in_number, numbered
from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.chronicle.passages import Passage, Source, source_of
from rsecampaign.chronicle.texts import Text

from . import actions
from .models import Desk, Outline, Scene
from .slots import Slot, slot_of


def passages(chronicle: Chronicle, wanted: Wanted) -> Iterator[Source]:
    if not chronicle.referee:
        return
    campaign_id = chronicle.campaign.pk
    yield Source(dict(_scenes(campaign_id, wanted)), _read_scenes)
    titles = _outlines(campaign_id, wanted)
    yield Source({pk: title or f"Episode {number}" for pk, title, number in titles}, _read_outlines)
    address, desks = reverse("referee", args=[campaign_id]), _scratch_notes(campaign_id)
    yield source_of([Passage("Scratch notes", address, "Referee", notes, True) for notes in desks])


@Candidates
def _scenes(campaign_id: int, holds: Condition) -> QuerySet[Scene, tuple[int, str]]:
    scenes = Scene.objects.filter(holds(), campaign=campaign_id, deleted=False)
    return scenes.order_by("pk").values_list("pk", "title")


@Candidates
def _outlines(campaign_id: int, holds: Condition) -> QuerySet[Outline, tuple[int, str, int]]:
    outlines = Outline.objects.filter(serial__campaign=campaign_id, serial__deleted_at=None)
    found = outlines.alias(numbered=numbered("episode", "number")).filter(holds(in_number))
    return found.order_by("pk").values_list("pk", "title", "number")


@prepared
def _scratch_notes(campaign_id: int) -> QuerySet[Desk, str]:
    desks = Desk.objects.filter(campaign=campaign_id).exclude(notes="")
    return desks.values_list("notes", flat=True)


def _read_scenes(ids: Collection[int]) -> Iterator[tuple[int, Passage]]:
    for scene in Scene.objects.filter(pk__in=ids).select_related("serial"):
        slot, text = slot_of(scene), "\n\n·\n\n".join(filter(None, [scene.read_aloud, scene.notes]))
        address = f"{slot.address}#scene-{scene.pk}"
        yield scene.pk, Passage(scene.title, address, f"A scene of {slot}", text, private=True)


def _read_outlines(ids: Collection[int]) -> Iterator[tuple[int, Passage]]:
    for one in Outline.objects.filter(pk__in=ids).select_related("serial"):
        address = Slot(one.serial.campaign_id, one.serial, one.number).address
        yield one.pk, Passage(str(one), address, f"An episode of {one.serial}", one.notes, True)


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
