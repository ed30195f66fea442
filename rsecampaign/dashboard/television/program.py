"""What the television is showing, which follows from the state of play."""

from enum import StrEnum
from functools import cached_property

from rsecampaign.campaigns.models import Campaign, GameSession
from rsecampaign.campaigns.prompts import Topic, fight_under_way
from rsecampaign.showing.shown import Shown, showing_of, shown_in

from ..sessions import latest_session


class Scene(StrEnum):
    SHOWN = "shown"
    FIGHT = "fight"
    ENDING = "ending"
    TITLE = "title"


class Program:
    """`dashboard/on_air.html` draws this for a referee, with no query that a live page lacks."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.showing = campaign, showing_of(campaign)

    @cached_property
    def shown(self) -> Shown | None:
        return shown_in(self.campaign)

    @cached_property
    def fight(self) -> Topic | None:
        return fight_under_way(self.campaign)

    @cached_property
    def session(self) -> GameSession | None:
        return latest_session(self.campaign)

    @property
    def scene(self) -> Scene:
        if self.shown and (self.showing.during_fight or not self.fight):
            return Scene.SHOWN
        if self.fight:
            return Scene.FIGHT
        if self.session and self.session.ended_at and not self.showing.title:
            return Scene.ENDING
        return Scene.TITLE
