"""The referee's screen, arranged for drawing. Each part is fetched only if its region is drawn."""

from dataclasses import dataclass
from functools import cached_property

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer
from rsecampaign.campaigns.models import Campaign, Clock
from rsecampaign.campaigns.prompts import Button
from rsecampaign.plans.display import PlanDisplay
from rsecampaign.plans.models import Desk
from rsecampaign.plans.slots import session_slot
from sheets.screen import LookupTable, ScreenParts
from ships.games import games_of

from .commands import shortcuts


def parts_of(campaign: Campaign) -> list[ScreenParts]:
    return [layer.screen for layer in games_of(campaign.game)]


def lookup_tables(campaign: Campaign) -> list[LookupTable]:
    return [table for part in parts_of(campaign) for table in part.tables(campaign)]


def drawn_in_place(campaign: Campaign, page: LivePage, viewer: Viewer) -> SafeString:
    """Another live page's regions, one after another."""
    context = page.context_for(campaign, viewer)
    regions = (Region(one) if isinstance(one, str) else one for one in page.regions)
    partials = (one.partial for one in regions if one.each is None)
    return mark_safe("".join(render_to_string(f"{page.template}#{p}", context) for p in partials))


@dataclass(frozen=True)
class Screen:
    campaign: Campaign
    session_number: int
    fights: list[tuple[LivePage, Viewer]]

    @cached_property
    def plan(self) -> PlanDisplay:
        return PlanDisplay(self.campaign, session_slot(self.campaign, self.session_number))

    @cached_property
    def desk(self) -> Desk:
        return Desk.objects.filter(campaign=self.campaign).first() or Desk()

    @property
    def clock(self) -> Clock:
        return clock_of(self.campaign)

    @property
    def date_route(self) -> str:
        return next((part.date_route for part in parts_of(self.campaign) if part.date_route), "")

    @property
    def whereabouts(self) -> list[str]:
        found = (part.whereabouts(self.campaign) for part in parts_of(self.campaign))
        return [place for places in found for place in places]

    @property
    def stylesheets(self) -> list[str]:
        return [sheet for part in parts_of(self.campaign) for sheet in part.stylesheets]

    @property
    def tools(self) -> list[Button]:
        return shortcuts(self.campaign, on_screen_only=True)

    @property
    def tables(self) -> list[LookupTable]:
        return lookup_tables(self.campaign)

    @property
    def drawn_fights(self) -> list[SafeString]:
        return [drawn_in_place(self.campaign, *fight) for fight in self.fights]
