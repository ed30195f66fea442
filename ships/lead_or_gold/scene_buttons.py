"""The prepared button that starts a battle between ships."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from django import forms

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.danger import Danger
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.lead_or_gold import broadsides
from rsecampaign.rules.lead_or_gold.broadsides import Sail
from rsecampaign.rules.lead_or_gold.ships import REDUCED, Hull
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT, listed
from sheets import scene_buttons as buttons
from sheets.lead_or_gold.packs import rulebook_of
from sheets.models import Character
from sheets.scene_buttons import Caption, FightAction, Groups, RowIds
from ships.models import Ship
from ships.scene_buttons import ship_names, ships_field

from .actions import battles, yard
from .fleet import Deck, fleet_of


def _carries(deck: Deck, party: Sequence[Character]) -> bool:
    return any(one.character in party for one in deck.crew)


class StartBattle(FightAction):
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

    def danger(self, campaign: Campaign) -> Danger | None:
        party, scale = list(campaign.characters.at_the_table()), REDUCED if self.reduced else 1
        afloat = [deck for deck in fleet_of(campaign).decks if not deck.hull.disabled]
        ours: list[Sail] = []
        theirs: list[Sail] = []
        for deck in afloat:
            if _carries(deck, party) or deck.pk in self.ships:
                crew = [one.standing for one in deck.crew]
                pilot = deck.pilot.standing if deck.pilot else None
                sail = Sail(replace(deck.hull, scale=scale), crew, pilot)
                (theirs if deck.craft.hostile else ours).append(sail)
        for number, design in buttons.groups_named(rulebook_of(campaign).ships, self.enemies):
            theirs += [Sail(Hull(design, scale=scale))] * number
        if not (ours and theirs and any(_carries(deck, party) for deck in afloat)):
            return None
        if self.reduced and not all(one.hull.design.capital for one in (*ours, *theirs)):
            return None
        return broadsides.danger(ours, theirs)

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        engaged = set(self.ships)
        for number, design in buttons.groups_named(rulebook_of(tap.campaign).ships, self.enemies):
            for place in range(1, number + 1):
                name = f"{design.name[: NAME_LIMIT - 3]} {place}" if number > 1 else design.name
                engaged.add(yard.build(tap, name=name, design=design, hostile=True).pk)
        fleet = fleet_of(tap.campaign)
        afloat = [deck for deck in fleet.decks if not deck.hull.disabled]
        ours = [deck for deck in afloat if _carries(deck, party)]
        if not ours:
            raise Refusal("None of the party is aboard a ship that can fight. Go aboard first.")
        decks = [deck for deck in afloat if deck in ours or deck.pk in engaged]
        battles.start(tap, fleet, decks=decks, reduced=self.reduced, roller=system_dice)
