"""A campaign's star chart, as its players or its referees know it."""

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import hidden_in
from rsecampaign.rules.rocketship.stars.chart import Chart
from rsecampaign.rules.rocketship.stars.entries import Star, World
from rsecampaign.web.errors import NotFound
from sheets.rocketship.packs import rulebook_of


def chart_of(campaign: Campaign, *, referee: bool = False) -> Chart:
    """Ships fly by the players' chart, whoever gives the order, since all can see where they go."""
    return rulebook_of(campaign).chart(frozenset() if referee else hidden_in(campaign))


def find_star(chart: Chart, star_id: str) -> Star:
    if star_id not in chart.stars:
        raise NotFound("There is no such star on the chart.")
    return chart.stars[star_id]


def find_world(chart: Chart, world_id: str) -> World:
    if world_id not in chart.worlds:
        raise NotFound("There is no such world on the chart.")
    return chart.worlds[world_id]
