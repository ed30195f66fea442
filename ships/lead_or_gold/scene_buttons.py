"""The prepared buttons that give the party a ship, and start a battle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from django import forms

from rsecampaign.campaigns.models import Campaign, Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.danger import Danger
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.files import Name
from rsecampaign.rules.lead_or_gold import broadsides
from rsecampaign.rules.lead_or_gold.broadsides import Sail
from rsecampaign.rules.lead_or_gold.pack import ShipDesign
from rsecampaign.rules.lead_or_gold.ships import REDUCED, Hull
from rsecampaign.rules.packs import Id
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT, listed, sentences
from sheets import scene_buttons as buttons
from sheets.button_fields import GroupsField
from sheets.lead_or_gold.packs import rulebook_of
from sheets.models import Character
from sheets.scene_buttons import Action, Caption, FightAction, Groups, RowIds
from ships.actions import MOST_SHIPS, bring_on
from ships.models import Ship
from ships.scene_buttons import entry_field, name_field, ship_called, ship_names, ships_field

from .actions import battles, yard
from .fleet import Deck, fleet_of
from .models import Craft


def _carries(deck: Deck, party: Sequence[Character]) -> bool:
    return any(one.character in party for one in deck.crew)


class HandOverShip(Action):
    title, icon, needs_party = "Hand over a ship", "sail", True

    kind: Literal["ship"] = "ship"
    name: Name
    """If no ship has this name, the button builds one."""
    plan: Id

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        plans = rulebook_of(campaign).ships.current
        return {"name": name_field(), "plan": entry_field("A new one's plan", plans)}

    def caption(self, campaign: Campaign) -> Caption:
        plan = buttons.entry_named(rulebook_of(campaign).ships, self.plan)
        return Caption(f"All aboard {self.name}", plan.name)

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        if fleet_of(tap.campaign).battle:
            raise Refusal("The battle must end first.")
        plan = buttons.entry_named(rulebook_of(tap.campaign).ships, self.plan)
        ship = ship_called(tap, self.name) or yard.build(tap, name=self.name, design=plan)
        fleet = fleet_of(tap.campaign)
        deck, crew = fleet.find(ship.pk), [fleet.roster.hero(one.pk) for one in party]
        pilot = deck.pilot or max(crew, key=lambda one: one.standing.rank)
        for one in crew:
            yard.board(tap, fleet, deck=deck, fighter=one, post="pilot" if one == pilot else "crew")
        text = f"All aboard {deck.name}, with {pilot.name} at the helm"
        tap.log(Kind.SHIP, text, about=[deck.craft])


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
            "enemies": GroupsField("Enemies", rulebook_of(campaign).ships.current),
            "ships": ships_field(campaign, "Ships from the harbor"),
            "reduced": forms.BooleanField(
                label="Reduced scale, if all are capital ships", required=False
            ),
        }

    def squadron(self, campaign: Campaign) -> list[tuple[int, ShipDesign]]:
        """The enemies to build. They leave half of the harbor for the ships that are there."""
        fewest = 0 if self.ships else 1
        groups = buttons.scaled(campaign, self.enemies, room=MOST_SHIPS // 2, fewest=fewest)
        return buttons.groups_named(rulebook_of(campaign).ships, groups)

    def caption(self, campaign: Campaign) -> Caption:
        groups = self.squadron(campaign)
        if not (names := [*ship_names(campaign, self.ships), *buttons.group_names(groups)]):
            raise Refusal("Choose at least one ship.")
        notes = buttons.scaling_hint(campaign, self.enemies), "Reduced scale" * self.reduced
        return Caption(f"Battle with {listed(names)}", sentences(*notes))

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
        for craft in Craft.objects.filter(
            ship__in=self.ships, ship__campaign=campaign, ship__hidden=True
        ):
            (theirs if craft.hostile else ours).append(Sail(Hull(craft.design, scale=scale)))
        for number, design in self.squadron(campaign):
            theirs += [Sail(Hull(design, scale=scale))] * number
        if not (ours and theirs and any(_carries(deck, party) for deck in afloat)):
            return None
        if self.reduced and not all(one.hull.design.capital for one in (*ours, *theirs)):
            return None
        return broadsides.danger(ours, theirs)

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        bring_on(tap, self.ships)
        engaged = set(self.ships)
        for number, design in self.squadron(tap.campaign):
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
