"""Ships that travel together, and who aboard them flies and rolls."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import PermissionDenied

from rsecampaign.campaigns.models import Member
from rsecampaign.rules.refusal import Refusal, objections
from rsecampaign.rules.rocketship.rolls import prowess
from rsecampaign.rules.rocketship.ships.voyage import DAY, span
from rsecampaign.rules.rocketship.stars.chart import Chart
from rsecampaign.rules.rocketship.stars.entries import Star, World
from rsecampaign.rules.rocketship.stars.legs import Leg, hours_of, jumps_in, plot, troubles
from rsecampaign.rules.words import listed
from sheets.rocketship.models import Hero

from .aboard import Aboard
from .charts import chart_of
from .fleet import Fleet


@dataclass(frozen=True)
class Convoy:
    """Ships in one place and bound for another, as they stood when `legs` was first read."""

    chart: Chart
    ships: Sequence[Aboard]
    star_id: str
    world_id: str = ""

    @property
    def lead(self) -> Aboard:
        return next((one for one in self.ships if one.crew), self.ships[0])

    @property
    def along(self) -> list[Aboard]:
        return [one for one in self.ships if one is not self.lead]

    @property
    def name(self) -> str:
        return listed(one.name for one in self.ships)

    @property
    def goal(self) -> Star | World | None:
        """None if it has been hidden or retired since the course was set."""
        if self.world_id:
            return self.chart.worlds.get(self.world_id)
        return self.chart.stars.get(self.star_id)

    @property
    def goal_name(self) -> str:
        return self.goal.name if self.goal else "parts unknown"

    @cached_property
    def legs(self) -> list[Leg]:
        if not self.goal:
            raise Refusal("Her course leads off the chart.")
        world = self.chart.worlds.get(self.world_id)
        star = self.chart.stars[world.star if world else self.star_id]
        return plot(self.chart, [one.voyage() for one in self.ships], star, world)

    @property
    def duration(self) -> str:
        return span(hours_of(self.legs))

    @property
    def days(self) -> int:
        return round(hours_of(self.legs) / DAY)

    @property
    def fuel(self) -> int:
        return len(jumps_in(self.legs))

    @cached_property
    def lost(self) -> list[str]:
        """Why there are no `legs`, if there are none."""
        return objections(lambda forbid: self.legs)

    def troubles(self, legs: int | None = None) -> list[str]:
        """What stands in the way of the next few legs, or of them all."""
        return self.lost or troubles([one.voyage() for one in self.ships], self.legs[:legs])

    @property
    def pilot(self) -> Hero | None:
        places = (place for one in self.ships for place in one.places if place.hero)
        helm = max(places, key=lambda place: bool(place.seat.has("drives")), default=None)
        return helm.hero if helm else None

    @property
    def astrogator(self) -> Hero | None:
        return hand_for("astrogation", self.ships)

    def check_crew(self, member: Member) -> "Convoy":
        if not any(one.is_crew(member) for one in self.ships):
            raise PermissionDenied(f"Only the crew of {self.name} or a referee can do that.")
        return self


def hand_for(skill_id: str, ships: Sequence[Aboard]) -> Hero | None:
    """Who rolls a skill: whoever sits at a station for it, or else the best of the crew."""
    places = [place for one in ships for place in one.places]
    seated = [p.hero for p in places if p.hero and skill_id in p.seat.station.skills]
    hands = seated or [hero for one in ships for hero in one.crew]
    skill = ships[0].ship.book.skills[skill_id]
    return max(hands, key=lambda hero: prowess(hero.sheet, skill), default=None)


def convoys(fleet: Fleet) -> list[Convoy]:
    """The voyages under way. Ships in one place with one course travel together."""
    groups = defaultdict(list)
    for one in fleet.ships:
        if (where := one.where).bound_star:
            groups[where.bound_star, where.bound_world, where.position].append(one)
    return [
        Convoy(chart_of(fleet.campaign), ships, star, world)
        for (star, world, _), ships in groups.items()
    ]


def convoy_of(fleet: Fleet, aboard: Aboard) -> Convoy:
    if found := next((one for one in convoys(fleet) if aboard in one.ships), None):
        return found
    raise Refusal(f"{aboard.name} has no course set.")
