"""Plans as the search reads them."""

from collections.abc import Iterator

from django.urls import reverse

from rsecampaign.chronicle.chronicle import Chronicle, Passage

from .models import Desk
from .slots import slot_of


def passages(chronicle: Chronicle) -> Iterator[Passage]:
    if not chronicle.referee:
        return
    campaign = chronicle.campaign
    scenes = campaign.scenes.filter(deleted=False).select_related("serial")
    for scene in scenes.defer("serial__text", "serial__secret").order_by("pk"):
        slot, text = slot_of(scene), "\n\n·\n\n".join(filter(None, [scene.read_aloud, scene.notes]))
        address = f"{slot.address}#scene-{scene.pk}"
        yield Passage(scene.title, address, f"A scene of {slot}", text, private=True)
    for desk in Desk.objects.filter(campaign=campaign).exclude(notes=""):
        address = reverse("referee", args=[campaign.pk])
        yield Passage("Scratch notes", address, "Referee", desk.notes, private=True)
