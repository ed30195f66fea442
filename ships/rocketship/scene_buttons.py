"""The prepared buttons that give the party a ship, set its course and start a dogfight."""

from collections.abc import Sequence
from typing import Literal

from django import forms

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.danger import Danger
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.files import Name
from rsecampaign.rules.packs import Entry, Id
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships import sorties
from rsecampaign.rules.rocketship.ships.dogfight import MOST_BOGIES
from rsecampaign.rules.rocketship.ships.packets import BogieTemplate
from rsecampaign.rules.rocketship.stars.entries import Star, World
from rsecampaign.rules.words import listed, sentences
from sheets import scene_buttons as buttons
from sheets.button_fields import GroupsField
from sheets.models import Character
from sheets.rocketship.packs import rulebook_of
from sheets.scene_buttons import Action, Caption, FightAction, Groups, RowIds
from ships.actions import bring_on
from ships.models import Ship
from ships.scene_buttons import entry_field, name_field, ship_names, ships_field

from .aboard import Aboard
from .actions import courses, dogfight, outfitting
from .charts import chart_of
from .convoys import Convoy
from .fleet import Fleet


def _place_field(campaign: Campaign, label: str) -> forms.Field:
    book = rulebook_of(campaign)
    shelves: dict[str, Sequence[Entry]] = {
        "Worlds": book.worlds.offered,
        "Stars": book.stars.offered,
    }
    places = {kind: {one.id: one.name for one in found} for kind, found in shelves.items()}
    return forms.ChoiceField(label=label, choices=places)


def _place(campaign: Campaign, key: str) -> tuple[Star, World | None]:
    book = rulebook_of(campaign)
    world = book.worlds.find_offered(key) if key in book.worlds else None
    return buttons.entry_named(book.stars, world.star if world else key), world


def _known_place(campaign: Campaign, key: str) -> tuple[Star, World | None]:
    (star, world), chart = _place(campaign, key), chart_of(campaign)
    if star.id not in chart.stars or (world and world.id not in chart.worlds):
        raise Refusal(f"{(world or star).name} is hidden from players. Reveal it on the chart.")
    return star, world


class HandOverShip(Action):
    title, icon, needs_party = "Hand over a ship", "key", True

    kind: Literal["ship"] = "ship"
    name: Name
    """If no ship has this name, the button launches one."""
    packet: Id
    place: Id
    """The world or star where a new one lies."""
    escort: Id | Literal[""] = ""
    """The packet of the ships that take any heroes for whom she has no seat."""

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        packets = rulebook_of(campaign).packets.current
        return {
            "name": name_field(),
            "packet": entry_field("A new one's packet", packets),
            "place": _place_field(campaign, "Where a new one lies"),
            "escort": entry_field("Heroes with no seat", packets, blank="Ride as passengers"),
        }

    def caption(self, campaign: Campaign) -> Caption:
        packets, (star, world) = rulebook_of(campaign).packets, _place(campaign, self.place)
        packet = buttons.entry_named(packets, self.packet)
        if self.escort:
            buttons.entry_named(packets, self.escort)
        return Caption(f"All aboard {self.name}", f"{packet.name}, at {(world or star).name}")

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        packets, (star, world) = (
            rulebook_of(tap.campaign).packets,
            _known_place(tap.campaign, self.place),
        )
        escort = packets[self.escort] if self.escort else None
        outfitting.hand_over(
            tap, name=self.name, packet=packets[self.packet], escort=escort, star=star, world=world
        )


class SetCourse(Action):
    title, icon, repeats = "Set a course", "star", True

    kind: Literal["course"] = "course"
    place: Id
    """A world or a star."""
    towed: bool = False
    """Whether the ships are put there at once and made as good as new, in place of a voyage."""

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        return {
            "place": _place_field(campaign, "To"),
            "towed": forms.BooleanField(label="Tow them there, and mend them", required=False),
        }

    def caption(self, campaign: Campaign) -> Caption:
        star, world = _place(campaign, self.place)
        if self.towed:
            return Caption(f"Tow to {(world or star).name}", "At once, and as good as new")
        return Caption(f"Set a course for {(world or star).name}")

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        fleet, (star, world) = Fleet(tap.campaign), _known_place(tap.campaign, self.place)
        if not (ships := [aboard for aboard in fleet.ships if aboard.crew]):
            raise Refusal("No ship has a crew. Seat the party first.")
        if self.towed:
            outfitting.tow(tap, fleet, ships=ships, star=star, world=world)
            return
        if len({aboard.where.position for aboard in ships}) > 1:
            raise Refusal("The party's ships are not in one place. Plot each course on the chart.")
        convoy = Convoy(chart_of(tap.campaign), ships, star.id, world.id if world else "")
        courses.set_course(tap, fleet, convoy=convoy)


class StartDogfight(FightAction):
    title, icon, rows = "Start a dogfight", "bogie", {"allies": Ship}
    starts = "the dogfight"

    kind: Literal["dogfight"] = "dogfight"
    bogies: Groups = ()
    allies: RowIds = ()

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        return {
            "bogies": GroupsField("Bogies", rulebook_of(campaign).bogies.offered),
            "allies": ships_field(campaign, "Also scramble"),
        }

    def flight(self, campaign: Campaign) -> list[tuple[int, BogieTemplate]]:
        groups = buttons.scaled(campaign, self.bogies, room=MOST_BOGIES)
        return buttons.groups_named(rulebook_of(campaign).bogies, groups)

    def caption(self, campaign: Campaign) -> Caption:
        groups = self.flight(campaign)
        if not 1 <= sum(number for number, _ in groups) <= MOST_BOGIES:
            raise Refusal(f"Choose from 1 to {MOST_BOGIES} bogies.")
        allies = ship_names(campaign, self.allies)
        label = f"Dogfight with {listed(buttons.group_names(groups))}"
        also = f"Also scramble {listed(allies)}" if allies else ""
        return Caption(label, sentences(buttons.scaling_hint(campaign, self.bogies), also))

    def sides(self, fleet: Fleet) -> tuple[list[Aboard], list[BogieTemplate]]:
        fit = [aboard for aboard in fleet.ships if aboard.ship.structure]
        ships = [aboard for aboard in fit if aboard.crew or aboard.vessel.pk in self.allies]
        groups = self.flight(fleet.campaign)
        return ships, [template for number, template in groups for _ in range(number)]

    def danger(self, campaign: Campaign) -> Danger | None:
        ships, bogies = self.sides(Fleet(campaign))
        return sorties.danger([aboard.ship for aboard in ships], bogies) if ships else None

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        bring_on(tap, self.allies)
        fleet = Fleet(tap.campaign)
        ships, bogies = self.sides(fleet)
        if not ships:
            raise Refusal("No ship that is fit to fly has a crew. Seat the party first.")
        dogfight.start(tap, fleet, ships=ships, bogies=bogies, roller=system_dice)
