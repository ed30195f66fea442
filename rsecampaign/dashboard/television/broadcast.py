"""All that a television draws. Its link is public, so this reads as a stranger would."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from django.urls import resolve

import sheets.games
import ships.games
from rsecampaign.campaigns.models import TelevisionLink
from rsecampaign.story.actions import endings
from rsecampaign.story.models import PageKind
from rsecampaign.story.serials import running_order
from rsecampaign.web.links import address_of
from sheets.battlefield import Figure, PublicFight
from sheets.models import Character, Fate

from .program import Program, Scene


class TitleCard(NamedTuple):
    above: str
    title: str
    beneath: str = ""


class Billed(NamedTuple):
    """A character at the end of the night."""

    character: Character
    died: bool
    promotion: str


class Broadcast(Program):
    def __init__(self, link: TelevisionLink) -> None:
        super().__init__(link.campaign)
        self.link, self.game = link, sheets.games.game_of(link.campaign)

    @cached_property
    def card(self) -> TitleCard:
        """The scene's title, or else the episode's, the serial's or the campaign's."""
        serial, episode = self._serial(), self._episode_title()
        if self.showing.title:
            title, above = self.showing.title, episode or serial.title
            return TitleCard("" if above == title else above, title, self.showing.subtitle)
        if episode:
            return TitleCard(" · ".join(filter(None, [serial.title, serial.above])), episode)
        return serial if serial.title else TitleCard("", self.campaign.name)

    def _episode_title(self) -> str:
        if not self.session:
            return ""
        recaps = self.campaign.recaps.filter(session_number=self.session.number)
        return recaps.values_list("title", flat=True).first() or ""

    def _serial(self) -> TitleCard:
        if session := self.session:
            known = self.campaign.pages.filter(kind=PageKind.SERIAL, hidden=False, deleted_at=None)
            pages = list(known.select_related("plan").defer("text", "secret"))
            for serial in running_order(
                pages, begun=session.number, under_way=not session.ended_at, plan=self.game.serials
            ):
                if session.number in serial.episodes:
                    episode = f"Episode {serial.episodes.index(session.number) + 1}"
                    return TitleCard(episode, serial.page.title, serial.page.tagline)
        return TitleCard("", "")

    @cached_property
    def melee(self) -> PublicFight | None:
        """Any fight between people, with its faces at addresses that a television can open."""
        fight = self._melee
        return fight and fight._replace(figures=[self._televised(one) for one in fight.figures])

    @cached_property
    def _melee(self) -> PublicFight | None:
        return self.game.public_fight(self.campaign)

    def _televised(self, figure: Figure) -> Figure:
        picture_id = _picture_id(figure.picture)
        return figure._replace(picture=self.address_of(picture_id)) if picture_id else figure

    @cached_property
    def ship_fight(self) -> object:
        fleet = ships.games.game_of(self.campaign)
        return fleet and fleet.public_fight(self.campaign)

    @cached_property
    def chart(self) -> object:
        fleet = ships.games.game_of(self.campaign)
        return fleet and fleet.chart and fleet.chart(self.campaign)

    @cached_property
    def bill(self) -> list[Billed]:
        """Who played in the session that has just ended, the survivors first."""
        assert self.session
        came = self.session.attendance.exclude(fate=Fate.ABSENT).filter(character__deleted_at=None)
        promotions = self.game.promotions(self.campaign)
        return [
            Billed(row.character, died, "" if died else promotions.get(row.character_id, ""))
            for row in came.select_related("character").order_by("-fate", "character")
            for died in [row.fate == Fate.DIED]
        ]

    @property
    def is_concluded(self) -> bool:
        return endings.is_concluded(self.campaign)

    @property
    def shown_picture(self) -> int | None:
        return self.shown.page.picture_id if self.shown else None

    def faces(self) -> Iterator[int | None]:
        """The ids of the portraits on the screen. The party's come first, being the cheapest."""
        yield from self.campaign.characters.in_play().values_list("portrait", flat=True)
        if self.scene == Scene.ENDING:
            yield from (one.character.portrait_id for one in self.bill)
        elif self._melee:
            yield from (_picture_id(one.picture) for one in self._melee.figures)

    def address_of(self, picture_id: int) -> str:
        return address_of("television-portrait", self.link.token, picture_id)


@lru_cache(maxsize=512)
def _picture_id(address: str) -> int | None:
    """None for no picture or a drawn one, whose address anyone can open."""
    path = urlsplit(address).path
    return resolve(path).kwargs.get("picture_id") if path else None
