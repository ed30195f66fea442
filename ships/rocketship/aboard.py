"""One ship with its rows, its crew, and who may do what aboard it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from django.core.exceptions import PermissionDenied

from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.rules.refusal import Forbid, strictly
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Roll
from rsecampaign.rules.rocketship.ships.choices import Choices
from rsecampaign.rules.rocketship.ships.craft import Bogie, Ship
from rsecampaign.rules.rocketship.ships.dogfight import OVER, Dogfight
from rsecampaign.rules.rocketship.ships.lettering import mysteries
from rsecampaign.rules.rocketship.ships.moves import USUAL, Post
from rsecampaign.rules.rocketship.ships.packets import Packet
from rsecampaign.rules.rocketship.ships.seats import Seat, stand_in
from rsecampaign.rules.rocketship.ships.upkeep import REPAIR_SKILL
from rsecampaign.rules.rocketship.ships.voyage import Voyage, Whereabouts
from rsecampaign.web.errors import NotFound
from rsecampaign.web.links import Links
from sheets.access import can_edit
from sheets.conditions import Bearer
from sheets.rocketship.models import Hero

from .models import CrewStation, Vessel


def chore_skill(chore: str) -> str:
    return "astrogation" if chore == "jump" else REPAIR_SKILL


@dataclass(eq=False)
class Place:
    """A station's row, its seat in the rules, and whoever is in it."""

    row: CrewStation
    seat: Seat
    hero: Hero | None

    @property
    def key(self) -> str:
        return self.seat.station.id


@dataclass(eq=False)
class Aboard:
    campaign: Campaign
    vessel: Vessel
    ship: Ship
    where: Whereabouts
    places: list[Place]
    passengers: list[Hero]
    """Heroes with no seat on any ship, who are taken to travel with whichever does."""
    learned: dict[int, set[str]]
    """The controls that each hero has tried, on any ship of this packet."""
    last_fight: Dogfight | None = None
    party: Sequence[Hero] = ()
    """Every hero at the table, on whichever ship."""

    @property
    def name(self) -> str:
        return self.ship.name

    @property
    def packet(self) -> Packet:
        return self.ship.frame

    @cached_property
    def links(self) -> Links:
        return Links("vessels", self.vessel.ship.campaign_id, self.vessel.pk)

    @property
    def bearer(self) -> Bearer:
        """A ship's conditions bear on the pools and rolls at all its stations."""
        kinds = ("add-dice", "shift-target", "reroll", "ship-pool")
        key = f"ship.{self.vessel.pk}"
        return Bearer.of(self.vessel, key, self.name, feels=lambda one: one["effect"] in kinds)

    def links_at(self, place: Place) -> Links:
        return Links("vessels", self.vessel.ship.campaign_id, self.vessel.pk, place.key)

    @property
    def fight(self) -> Dogfight | None:
        """The dogfight that the ship is in now, if any."""
        fight = self.last_fight
        return fight if fight and fight.phase != OVER and not self.ship.out else None

    @property
    def wrecks(self) -> list[Bogie]:
        fight = self.last_fight
        if not fight or fight.phase != OVER or self.ship.out:
            return []
        return [bogie for bogie in fight.bogies if not bogie.structure and bogie.parts_left]

    @property
    def crew(self) -> list[Hero]:
        return [place.hero for place in self.places if place.hero]

    @property
    def everyone(self) -> list[Hero]:
        return self.crew + self.passengers

    def place(self, key: str) -> Place:
        if found := next((place for place in self.places if place.key == key), None):
            return found
        raise NotFound(f"{self.name} has no such station.")

    def post(self, place: Place, forbid: Forbid = strictly) -> Post:
        return Post(self.ship, place.seat, self.fight, forbid)

    def choices(self, place: Place) -> Choices:
        return Choices(self.post(place), self.mysteries_of(place.hero))

    def voyage(self, forbid: Forbid = strictly) -> Voyage:
        return Voyage(self.ship, self.where, bool(self.fight), forbid)

    def chore_roll(self, chore: str, hero: Hero | None, attempt: Attempt) -> Roll:
        """The roll for a jump, or for upkeep, a shift or salvage. With no hero, a stand-in's."""
        book = self.ship.book
        skill = book.skills[chore_skill(chore)]
        action = Action(hero.sheet if hero else stand_in(book), skill.stat, skill, station=True)
        attempt = replace(attempt, difficulty=self.packet.upkeep if chore == "upkeep" else USUAL)
        return Roll(action, attempt, hero.given_dice if hero else ())

    def is_crew(self, member: Member) -> bool:
        return member.is_referee or any(can_edit(member, hero.character) for hero in self.crew)

    def is_aboard(self, member: Member) -> bool:
        return member.is_referee or any(can_edit(member, hero.character) for hero in self.everyone)

    def can_operate(self, member: Member, place: Place) -> bool:
        return can_edit(member, place.hero.character) if place.hero else self.is_crew(member)

    def check_crew(self, member: Member) -> "Aboard":
        if not self.is_crew(member):
            raise PermissionDenied(f"Only the crew of {self.name} or a referee can do that.")
        return self

    def check_aboard(self, member: Member) -> "Aboard":
        if not self.is_aboard(member):
            raise PermissionDenied(f"Only someone aboard {self.name} or a referee can do that.")
        return self

    def operated_place(self, member: Member, key: str) -> Place:
        place = self.place(key)
        if not self.can_operate(member, place):
            who = f"{place.hero.name}'s player" if place.hero else "a crewmate"
            raise PermissionDenied(f"Only {who} or a referee can work this panel.")
        return place

    def own_hero(self, member: Member, place: Place | None = None) -> Hero | None:
        """The member's hero whose languages decide which lettering they can read."""
        heroes = [*([place.hero] if place and place.hero else []), *self.everyone, *self.party]
        return next((hero for hero in heroes if hero.character.player_id == member.pk), None)

    def mysteries_of(self, hero: Hero | None) -> frozenset[str]:
        if not hero:
            return mysteries(self.packet, (), ())
        return mysteries(self.packet, hero.sheet.choices.languages, self.learned.get(hero.pk, ()))

    def hidden_from(self, member: Member, place: Place | None = None) -> frozenset[str]:
        return frozenset() if member.is_referee else self.mysteries_of(self.own_hero(member, place))

    def understands(self, hidden: frozenset[str], control_key: str) -> bool:
        """Whether the viewer can read that control at some station, or no station has it."""
        copies = [f"{p.key}/{control_key}" for p in self.places if p.seat.has(control_key)]
        return not copies or not hidden.issuperset(copies)
