"""What the television is showing, which follows from the state of play."""

from datetime import datetime
from enum import StrEnum
from functools import cached_property

import ships.games
from rsecampaign.campaigns.models import Campaign, GameSession, Kind
from rsecampaign.campaigns.prompts import Topic, fight_under_way
from rsecampaign.showing.previously import Previously, shown_previously
from rsecampaign.showing.shown import Shown, showing_of, shown_in

from ..sessions import latest_session

FIGHTING = (Kind.FIGHT, Kind.ROLL)


class Scene(StrEnum):
    PREVIOUSLY = "previously"
    SHOWN = "shown"
    FIGHT = "fight"
    CHART = "chart"
    ENDING = "ending"
    TITLE = "title"


class Program:
    """Which scene is on. `dashboard/on_air.html` draws this for a referee."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.showing = campaign, showing_of(campaign)

    @cached_property
    def shown(self) -> Shown | None:
        return shown_in(self.campaign)

    @property
    def previously(self) -> Previously | None:
        return shown_previously(self.campaign)

    @cached_property
    def fight(self) -> Topic | None:
        return fight_under_way(self.campaign)

    @cached_property
    def session(self) -> GameSession | None:
        return latest_session(self.campaign)

    @cached_property
    def scene(self) -> Scene:
        if self.previously:
            return Scene.PREVIOUSLY
        ended_at = self.session and self.session.ended_at
        # A fight that was left for next time gives way, until somebody plays on.
        fighting = self.fight and not (ended_at and self._nothing_played_since(ended_at))
        if self.shown and (self.showing.during_fight or not fighting):
            return Scene.SHOWN
        if fighting:
            return Scene.FIGHT
        fleet, idle = ships.games.game_of(self.campaign), not (ended_at or self.showing.title)
        if (
            fleet
            and fleet.chart
            and (self.showing.chart or (idle and fleet.is_traveling(self.campaign)))
        ):
            return Scene.CHART
        return Scene.ENDING if ended_at and not self.showing.title else Scene.TITLE

    def _nothing_played_since(self, moment: datetime) -> bool:
        play = self.campaign.entries.readable(by_referee=False).filter(kind__in=FIGHTING)
        latest = play.values_list("created_at", flat=True).first()
        return not latest or latest < moment
