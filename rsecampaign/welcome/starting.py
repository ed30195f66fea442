"""A new campaign's start: its adventure, and the checklist that leads to the first scene."""

from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from rsecampaign.adventures.adding import add_adventure
from rsecampaign.adventures.models import ReadyMadeHero
from rsecampaign.adventures.starters import starter
from rsecampaign.campaigns.models import Campaign, Invitation, Kind, Member, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.story.actions.pages import set_hidden
from sheets.models import Character

from .heroes import set_offered


def start_with_adventure(tap: Tap) -> None:
    """Make the game's own adventure the first serial, and offer its heroes."""
    serial = add_adventure(tap, adventure=starter(tap.campaign.game))
    tap.next_entry()
    set_hidden(tap, page=serial, hidden=False)
    tap.next_entry()
    set_offered(tap, serial=serial, offered=True)


def put_checklist_away(tap: Tap) -> None:
    if tap.campaign.shows_checklist:
        tap.campaign.shows_checklist = False
        tap.campaign.save(update_fields=["shows_checklist"])
        tap.log(Kind.PEOPLE, "The checklist is put away", seen_by=SeenBy.REFEREES)


@dataclass(frozen=True)
class Checklist:
    """The first steps, arranged for drawing. Nothing is fetched unless they are drawn."""

    campaign: Campaign
    origin: str

    @cached_property
    def invitation_link(self) -> str:
        invitation = Invitation.objects.filter(campaign=self.campaign).first()
        return self.origin + reverse("join", args=[invitation.token]) if invitation else ""

    @cached_property
    def party(self) -> list[Character]:
        return list(self.campaign.characters.at_the_table())

    @cached_property
    def choosing(self) -> list[Member]:
        """The players who have joined, and have no character yet."""
        players = self.campaign.members.present().filter(is_referee=False)
        return players.exclude(pk__in=[one.player_id for one in self.party]).by_name()

    @property
    def is_cast(self) -> bool:
        return bool(self.party) and not self.choosing

    @cached_property
    def has_ready_made(self) -> bool:
        return ReadyMadeHero.objects.of(self.campaign).exists()
