"""The prepared button that starts a battle between ships."""

from collections.abc import Sequence
from typing import Literal

from django import forms

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT, listed
from sheets import scene_buttons as buttons
from sheets.lead_or_gold.packs import rulebook_of
from sheets.models import Character
from sheets.scene_buttons import Action, Caption, Groups, RowIds
from ships.models import Ship
from ships.scene_buttons import ship_names, ships_field

from .actions import battles, yard
from .fleet import fleet_of


class StartBattle(Action):
    title, icon, rows = "Start a ship battle", "sail", {"ships": Ship}
    starts = "the battle"

    kind: Literal["battle"] = "battle"
    enemies: Groups = ()
    """Shipwrights' plans, which are built when the button is pressed."""
    ships: RowIds = ()
    reduced: bool = False

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        return {
            "enemies": buttons.GroupsField("Enemies", rulebook_of(campaign).ships.offered),
            "ships": ships_field(campaign, "Ships from the harbor"),
            "reduced": forms.BooleanField(
                label="Reduced scale, if all are capital ships", required=False
            ),
        }

    def caption(self, campaign: Campaign) -> Caption:
        groups = buttons.groups_named(rulebook_of(campaign).ships, self.enemies)
        if not (names := [*ship_names(campaign, self.ships), *buttons.group_names(groups)]):
            raise Refusal("Choose at least one ship.")
        return Caption(f"Battle with {listed(names)}", "Reduced scale" if self.reduced else "")

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        engaged = set(self.ships)
        for number, design in buttons.groups_named(rulebook_of(tap.campaign).ships, self.enemies):
            for place in range(1, number + 1):
                name = f"{design.name[: NAME_LIMIT - 3]} {place}" if number > 1 else design.name
                engaged.add(yard.build(tap, name=name, design=design, hostile=True).pk)
        fleet = fleet_of(tap.campaign)
        afloat = [deck for deck in fleet.decks if not deck.hull.disabled]
        ours = [deck for deck in afloat if any(one.character in party for one in deck.crew)]
        if not ours:
            raise Refusal("None of the party is aboard a ship that can fight. Go aboard first.")
        decks = [deck for deck in afloat if deck in ours or deck.pk in engaged]
        battles.start(tap, fleet, decks=decks, reduced=self.reduced, roller=system_dice)
