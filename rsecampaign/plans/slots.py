"""Which scenes make up the plan of a session, or of an episode that has no session yet."""

from dataclasses import dataclass

from django.db.models import F, Q, QuerySet
from django.urls import reverse

from rsecampaign.campaigns.models import Campaign
from rsecampaign.story.actions.pages import sessions_begun
from rsecampaign.story.models import Page, PageKind
from rsecampaign.web.errors import NotFound

from .models import Outline, Scene

FURTHEST_AHEAD = 99


@dataclass(frozen=True)
class Slot:
    campaign_id: int
    serial: Page | None
    number: int
    """As on a scene: the episode within the serial, or else the session."""

    def __str__(self) -> str:
        return f"session {self.session}" if self.session else f"episode {self.number}"

    @property
    def session(self) -> int | None:
        if not self.serial:
            return self.number
        return self.serial.session_number and self.serial.session_number + self.number - 1

    @property
    def address(self) -> str:
        if self.serial and not self.session:
            return reverse("episode-plan", args=[self.campaign_id, self.serial.pk, self.number])
        return reverse("plan", args=[self.campaign_id, self.session])

    def scenes(self, *, deleted: bool = False) -> QuerySet[Scene]:
        """In order. A session also has those of a serial that was meant to run on into it."""
        here = Q(serial=self.serial, number=self.number)
        if session := self.session:
            here = Q(serial=None, number=session)
            here |= Q(number=session + 1 - F("serial__session_number"))
        scenes = Scene.objects.filter(here, campaign=self.campaign_id, deleted=deleted)
        return scenes.order_by("position", "pk")


def slot_of(scene: Scene) -> Slot:
    return Slot(scene.campaign_id, scene.serial, scene.number)


def outline_of(slot: Slot) -> Outline:
    """A slot's outline, which is blank and unsaved if nothing has been written of it."""
    found = slot.serial and slot.serial.outlines.filter(number=slot.number).first()
    return found or Outline(serial=slot.serial, number=slot.number)


def session_slot(campaign: Campaign, number: int) -> Slot:
    serials = campaign.pages.filter(kind=PageKind.SERIAL, deleted_at=None)
    opened = serials.filter(session_number__lte=number).select_related("ending")
    serial = opened.order_by("session_number", "pk").last()
    ending = getattr(serial, "ending", None)
    if ending and ending.concluded and ending.last_session < number:
        serial = None
    first = serial.session_number if serial else None
    return Slot(campaign.pk, serial, number - (first or 1) + 1)


def find_slot(campaign: Campaign, number: int, serial: Page | None = None) -> Slot:
    """The slot of a session or, given a serial, of one of its episodes."""
    last = FURTHEST_AHEAD + (0 if serial else sessions_begun(campaign))
    if not 1 <= number <= last:
        raise NotFound(f"Plans reach {FURTHEST_AHEAD} sessions ahead at most.")
    return Slot(campaign.pk, serial, number) if serial else session_slot(campaign, number)


def tonight(campaign: Campaign) -> int:
    """The number of the session under way, or else of the next."""
    return campaign.sessions.exclude(ended_at=None).count() + 1
