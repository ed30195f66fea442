"""Marking the chart: where a ship is, what players may see, and a world's story page."""

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.packs import hidden_in, set_hidden_entry
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships.voyage import UNCHARTED, berth_at
from rsecampaign.rules.rocketship.stars.chart import Chart
from rsecampaign.rules.rocketship.stars.entries import Star, World
from rsecampaign.story.actions import pages
from rsecampaign.story.models import PageKind

from ..aboard import Aboard
from ..charts import chart_of, pages_of
from ..fleet import Fleet


def place_ship(tap: Tap, fleet: Fleet, *, aboard: Aboard, star: Star, world: World | None) -> None:
    """Puts a ship on the chart, with no time passing."""
    where, chart = aboard.where, chart_of(tap.campaign)
    if where.star in chart_of(tap.campaign, referee=True).stars and not tap.member.is_referee:
        raise Refusal(f"{aboard.name} is on the chart already. Only a referee can move her.")
    where.drop_course()
    aloft = where.berth in ("orbit", "space")
    aboard.voyage().arrive(where.berth if world and aloft else berth_at(world), "")
    where.put(star, world)
    where.place = _known_as(aboard, chart)
    fleet.save(tap)
    if tap.has_changes:
        tap.log(Kind.SHIP, f"{aboard.name} is marked on the chart. {where}")


def _known_as(aboard: Aboard, chart: Chart) -> str:
    known = chart.worlds.get(aboard.where.world) or chart.stars.get(aboard.where.star)
    return known.name if known else UNCHARTED


def set_hidden(tap: Tap, fleet: Fleet, *, key: str, name: str, hidden: bool) -> None:
    """Hides or reveals a star, lane or world. A ship that is there stops naming it."""
    before = chart_of(tap.campaign)
    if (key in hidden_in(tap.campaign)) == hidden:
        return
    set_hidden_entry(tap, key, hidden=hidden)
    chart = chart_of(tap.campaign)
    for aboard in fleet.ships:
        where = aboard.where
        if (known := _known_as(aboard, chart)) != _known_as(aboard, before):
            where.place = known
        if where.bound_star not in chart.stars or where.bound_world not in ("", *chart.worlds):
            where.drop_course()
    fleet.save(tap)
    if not tap.has_changes:
        return
    if hidden or not chart.shows(key):
        news = "is hidden from players" if hidden else "will be on the chart once its star is"
        tap.log(Kind.RULING, f"{name} {news}", seen_by=SeenBy.REFEREES)
    else:
        # As story, so that undoing a slip takes the name out of the players' log.
        tap.log(Kind.STORY, f"{name} is on the chart")


def start_page(tap: Tap, *, world: World) -> None:
    """Gives a world a page in the story, with its hook as the page's secret."""
    if pages_of(tap.campaign, [world], referee=True):
        raise Refusal(f"{world.name} has a page already.")
    hidden = world.id not in chart_of(tap.campaign).worlds
    words = {"text": world.text, "secret": world.hook}
    page = pages.new_page(
        tap, kind=PageKind.PLACE, title=world.name, hidden=hidden, session_number=None, **words
    )
    pages.announce(tap, page)
