"""A ship arranged for its overview, and for the panels' drive and part boards."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.templatetags.static import static
from django.urls import reverse

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.campaigns.prompts import fight_under_way
from rsecampaign.rules.rocketship.ships import marks, upkeep
from rsecampaign.rules.rocketship.ships.choices import HELD_BY
from rsecampaign.rules.rocketship.ships.craft import Bogie
from rsecampaign.rules.rocketship.ships.hull import CONDITIONS
from rsecampaign.rules.rocketship.ships.packets import BUILT_IN_ART, Packet, Part
from rsecampaign.rules.rocketship.ships.voyage import BERTHS, BY_MANEUVER, span
from rsecampaign.rules.rocketship.stars.entries import World

from .aboard import Aboard, Place
from .fleet import fleet_to_render
from .models import Cargo
from .ports import port_of
from .wording import glossary, in_lettering, place_name


class Art(NamedTuple):
    picture: str
    map: str


def art_of(packet: Packet, campaign_id: int) -> Art:
    def address(uploaded: str | None, ending: str) -> str:
        if uploaded:
            return reverse("pack-picture", args=[campaign_id, uploaded])
        return static(f"art/ships/{packet.art}{ending}") if packet.art in BUILT_IN_ART else ""

    picture = address(packet.picture, ".svg") or static("art/poster.svg")
    return Art(picture, address(packet.map, "-map.svg"))


class Reading(NamedTuple):
    track: str
    label: str
    left: int
    full: int

    @property
    def percent(self) -> int:
        return round(100 * self.left / (self.full or 1))


@prepared
def _hold(vessel_id: int) -> QuerySet[Cargo]:
    return Cargo.objects.filter(vessel=vessel_id, quantity__gt=0).order_by("pk")


@dataclass(frozen=True)
class ShipDisplay:
    aboard: Aboard
    hidden: frozenset[str] = frozenset()

    @property
    def art(self) -> Art:
        return art_of(self.aboard.packet, self.aboard.vessel.ship.campaign_id)

    def _knows(self, control_key: str) -> bool:
        return self.aboard.understands(self.hidden, control_key)

    @property
    def knows_drives(self) -> bool:
        return self._knows("drives")

    @cached_property
    def readings(self) -> list[Reading]:
        """The ship's gauges, except any that the viewer cannot read."""
        packet = self.aboard.packet
        tracks = {"structure": "", "armor": "armor", "velocity": "velocity", "fuel": "fuel"}
        tracks |= {f"rounds:{weapon.id}": weapon.id for weapon in packet.weapons}
        return [
            Reading(track, *marks.reading(self.aboard.ship, track))
            for track, control in tracks.items()
            if self._knows(control)
        ]

    @property
    def troubles(self) -> list[str]:
        hull, packet = self.aboard.ship.hull, self.aboard.packet
        surfaces = (name for n, name in enumerate(packet.surfaces) if n in hull.damaged_surfaces)
        troubles = [
            *([] if hull.structure else ["Wrecked"]),
            *(f"{name} damaged" for name in surfaces),
            *(f"{s.name} {state}" for s in packet.systems if (state := hull.state(s.id))),
        ]
        return [in_lettering(trouble, self.glossary) for trouble in troubles]

    @cached_property
    def glossary(self) -> dict[str, str]:
        return glossary(self.aboard.packet, self.hidden)

    @property
    def velocity(self) -> Reading | None:
        return next((reading for reading in self.readings if reading.track == "velocity"), None)

    @property
    def pursuers(self) -> list[Bogie]:
        """The bogies on this ship's tail."""
        ship, foes = self.aboard.ship, self.aboard.ship.foes
        return [b for b in foes if isinstance(b, Bogie) and b.flying and b.target == ship.key]

    @property
    def aimed_at(self) -> set[str]:
        """The keys of the bogies that this ship has in its sights."""
        ship = self.aboard.ship
        return {foe.key for foe in ship.foes if ship.dice_on(f"aim:{foe.key}")}

    @property
    def grounded_by(self) -> str:
        """Why the ship can neither travel nor let time pass, or ""."""
        fight = fight_under_way(self.aboard.campaign)
        return f"Travel and rest wait until {fight.name} is over." if fight else ""

    @property
    def stations(self) -> list[dict[str, Any]]:
        return [
            {
                "place": place,
                "links": self.aboard.links_at(place),
                "free": self.aboard.ship.free(place.seat),
                "dice": self._dice_at(place),
            }
            for place in self.aboard.places
        ]

    def _dice_at(self, place: Place) -> list[tuple[str, int]]:
        ship, station = self.aboard.ship, place.seat.station
        named = [("atmo", "atmo", ship.atmo_dice(place.seat))] + [
            (HELD_BY.get(spot.partition(":")[0], spot), place_name(ship, spot), dice)
            for spot, dice in ship.placed(place.seat).items()
        ]
        return [
            (
                "something"
                if f"{station.id}/{control}" in self.hidden
                else self.glossary.get(name, name),
                dice,
            )
            for control, name, dice in named
            if dice
        ]

    @property
    def berths(self) -> list[tuple[str, str]]:
        """The berths that the maneuver drive can reach from here, each with its button's label."""
        verbs = {"port": "Dock", "landed": "Land", "orbit": "To orbit", "space": "To open space"}
        here = self.aboard.where.berth
        reach = ["space"] if here == "star" else [one for one in BY_MANEUVER if one != here]
        return [(berth, verbs[berth]) for berth in reach]

    @property
    def berth(self) -> str:
        return BERTHS[self.aboard.where.berth]

    @property
    def recharge(self) -> str:
        return span(self.aboard.where.recharge)

    @cached_property
    def hold(self) -> list[Cargo]:
        return _hold(self.aboard.vessel.pk)

    @property
    def has_freight(self) -> bool:
        return any(lot.bound_for for lot in self.hold)

    @property
    def port(self) -> World | None:
        return port_of(self.aboard)

    @property
    def resupplies_free(self) -> bool:
        """Whether to offer Resupply. A port that is off the chart has no office to charge her."""
        aboard = self.aboard
        charged = aboard.ship.book.ports_charge and aboard.where.star
        return aboard.where.berth == "port" and aboard.voyage().needs_supplies and not charged

    def _spares_for(self, part: Part) -> int:
        return sum(lot.quantity for lot in self.hold if upkeep.fits(lot.name, lot.fitting, part))

    @cached_property
    def parts(self) -> list[tuple[Part, str, int]]:
        hull = self.aboard.ship.hull
        parts = self.aboard.packet.parts
        return [(part, CONDITIONS[hull.condition(part)], self._spares_for(part)) for part in parts]

    @cached_property
    def jobs(self) -> list[tuple[upkeep.Job, bool]]:
        """The repair jobs, each with whether the hold has the spare that it needs."""
        return [
            (
                job._replace(label=in_lettering(job.label, self.glossary)),
                not job.needs or any(map(self._spares_for, job.needs)),
            )
            for job in upkeep.jobs(self.aboard.ship.hull)
        ]


def fits_on(name: str, fitting: str, ships: list[Aboard]) -> list[str]:
    return [
        aboard.name
        for aboard in ships
        if any(upkeep.fits(name, fitting, part) for part in aboard.packet.parts)
    ]


def crewed_ships(campaign: Campaign) -> list[ShipDisplay]:
    """The ships that have a crew, as seen by someone who reads no foreign lettering."""
    ships = [aboard for aboard in fleet_to_render(campaign).ships if aboard.crew]
    return [ShipDisplay(aboard, aboard.mysteries_of(None)) for aboard in ships]
