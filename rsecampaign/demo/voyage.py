"""The voyage that brought the demo's freighter to Ceres, which leaves a track on the chart."""

from datetime import datetime, time, timedelta

from rsecampaign.campaigns.clock import clock_of, set_clock
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import tapping
from rsecampaign.rules.rocketship.stars.legs import hours_of
from ships.rocketship.actions import chart, courses, crew
from ships.rocketship.charts import chart_of
from ships.rocketship.convoys import Convoy
from ships.rocketship.fleet import Fleet


def fly_in(referee: Member) -> int:
    """Launches the freighter and returns her id. She sets out early, to arrive on the first day."""
    with tapping(referee) as tap:
        book = Fleet(tap.campaign).book
        packet, home = book.packets["other-woman"], book.worlds["port-victoria"]
        ship: int = crew.launch(tap, packet=packet, name="The Other Woman", world=home).pk

    def to_ceres(fleet: Fleet) -> Convoy:
        return Convoy(chart_of(fleet.campaign), [fleet.aboard(ship)], "sol", "ceres")

    with tapping(referee) as tap:
        clock, hours = clock_of(tap.campaign), hours_of(to_ceres(Fleet(tap.campaign)).legs)
        start = datetime.combine(clock.day, time(clock.hour)) - timedelta(hours=hours)
        set_clock(tap, day=start.date(), hour=start.hour)
    with tapping(referee) as tap:
        fleet = Fleet(tap.campaign)
        courses.wave_through(tap, fleet, convoy=to_ceres(fleet))
    with tapping(referee) as tap:
        key, name = "stars:van-maanens-star", "Van Maanen's Star"
        chart.set_hidden(tap, Fleet(tap.campaign), key=key, name=name, hidden=True)
    return ship
