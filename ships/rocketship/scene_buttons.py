"""The prepared button that starts a dogfight."""

from collections.abc import Sequence
from typing import Literal

from django import forms

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.danger import Danger
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships import sorties
from rsecampaign.rules.rocketship.ships.dogfight import MOST_BOGIES
from rsecampaign.rules.rocketship.ships.packets import BogieTemplate
from rsecampaign.rules.words import listed
from sheets import scene_buttons as buttons
from sheets.models import Character
from sheets.rocketship.packs import rulebook_of
from sheets.scene_buttons import Caption, FightAction, Groups, RowIds
from ships.models import Ship
from ships.scene_buttons import ship_names, ships_field

from .aboard import Aboard
from .actions import dogfight
from .fleet import Fleet


class StartDogfight(FightAction):
    title, icon, rows = "Start a dogfight", "bogie", {"allies": Ship}
    starts = "the dogfight"

    kind: Literal["dogfight"] = "dogfight"
    bogies: Groups = ()
    allies: RowIds = ()

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        return {
            "bogies": buttons.GroupsField("Bogies", rulebook_of(campaign).bogies.offered),
            "allies": ships_field(campaign, "Also scramble"),
        }

    def caption(self, campaign: Campaign) -> Caption:
        groups = buttons.groups_named(rulebook_of(campaign).bogies, self.bogies)
        if not 1 <= sum(number for number, _ in groups) <= MOST_BOGIES:
            raise Refusal(f"Choose from 1 to {MOST_BOGIES} bogies.")
        allies = ship_names(campaign, self.allies)
        label = f"Dogfight with {listed(buttons.group_names(groups))}"
        return Caption(label, f"Also scramble {listed(allies)}" if allies else "")

    def sides(self, fleet: Fleet) -> tuple[list[Aboard], list[BogieTemplate]]:
        fit = [aboard for aboard in fleet.ships if aboard.ship.structure]
        ships = [aboard for aboard in fit if aboard.crew or aboard.vessel.pk in self.allies]
        groups = buttons.groups_named(fleet.book.bogies, self.bogies)
        return ships, [template for number, template in groups for _ in range(number)]

    def danger(self, campaign: Campaign) -> Danger | None:
        ships, bogies = self.sides(Fleet(campaign))
        return sorties.danger([aboard.ship for aboard in ships], bogies) if ships else None

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        fleet = Fleet(tap.campaign)
        ships, bogies = self.sides(fleet)
        if not ships:
            raise Refusal("No ship that is fit to fly has a crew. Seat the party first.")
        dogfight.start(tap, fleet, ships=ships, bogies=bogies, roller=system_dice)
