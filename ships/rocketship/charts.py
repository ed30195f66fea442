"""A campaign's star chart, as its players or its referees know it."""

from collections.abc import Iterable

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import hidden_in
from rsecampaign.rules.rocketship.stars.chart import Chart
from rsecampaign.rules.rocketship.stars.entries import Star, World
from rsecampaign.story.links import link_key
from rsecampaign.story.models import Page, PageKind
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


def find_place(chart: Chart, key: str) -> tuple[Star, World | None]:
    """What a form means by `stars:ID` or `worlds:ID`."""
    if key.startswith("worlds:"):
        world = find_world(chart, key.removeprefix("worlds:"))
        return chart.stars[world.star], world
    return find_star(chart, key.removeprefix("stars:")), None


def pages_of(campaign: Campaign, worlds: Iterable[World], *, referee: bool) -> dict[str, Page]:
    """By world id, the places of the story that have, or once had, these worlds' names."""
    places = campaign.pages.filter(kind=PageKind.PLACE, deleted_at=None).defer("text", "secret")
    pages = list((places if referee else places.filter(hidden=False)).order_by("-pk"))
    titled = {link_key(title): page for page in pages for title in page.former_titles}
    titled |= {link_key(page.title): page for page in pages}
    return {one.id: titled[key] for one in worlds if (key := link_key(one.name)) in titled}
