"""Prepared buttons for heroes: a fight and a called roll."""

from collections.abc import Sequence
from typing import Annotated, Literal

from django import forms
from pydantic import Field

from rsecampaign.campaigns.models import Campaign, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.danger import Danger
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.fights import MOST_FIGHTERS
from rsecampaign.rules.rocketship.rolls import Attempt
from rsecampaign.rules.words import listed, sentences
from rsecampaign.story.models import Page
from sheets import scene_buttons as buttons
from sheets.button_fields import GroupsField, cast_field, secrecy_field, segments_field
from sheets.calls import SECRECY
from sheets.encounters import Encounter
from sheets.models import Character
from sheets.scene_buttons import Action, Caption, FightAction, Groups, RowIds, Secrecy

from . import encounters
from .actions import calls
from .fights import setup
from .heroes import find_heroes
from .models import Hero
from .models.fights import Side
from .packs import rulebook_of

SURPRISE = {"": "Nobody", "party": "The party", "enemies": "The enemy"}


class StartFight(FightAction):
    title, icon, rows = "Start a fight", "figure", {"cast": Page, "allied_cast": Page}
    starts = "the fight"
    needs_party = True

    kind: Literal["fight"] = "fight"
    enemies: Groups = ()
    cast: RowIds = ()
    allies: Groups = ()
    allied_cast: RowIds = ()
    surprise: Literal["", "party", "enemies"] = ""
    non_lethal: bool = False

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        templates = rulebook_of(campaign).enemies.offered
        return {
            "enemies": GroupsField("Enemies", templates),
            "cast": cast_field(campaign, "Enemies from the cast"),
            "allies": GroupsField("Allies", templates),
            "allied_cast": cast_field(campaign, "Allies from the cast"),
            "surprise": segments_field("Who has surprise", SURPRISE, ""),
            "non_lethal": forms.BooleanField(label="The enemy fights to subdue", required=False),
        }

    def groups(self, campaign: Campaign) -> tuple[Groups, Groups]:
        """The enemies and the allies, in numbers for the party of the moment."""
        room = MOST_FIGHTERS - len(self.cast) - len(self.allied_cast)
        allies = buttons.scaled(campaign, self.allies, room=room // 2, fewest=0, shared=True)
        room -= sum(group.number for group in allies)
        fewest = 0 if self.cast else 1
        return buttons.scaled(campaign, self.enemies, room=room, fewest=fewest, shared=True), allies

    def sides(
        self, campaign: Campaign, heroes: Sequence[Hero] = ()
    ) -> tuple[setup.NewFighters, setup.NewFighters]:
        """The heroes with their enemies, and their allies."""
        templates, (enemies, allies) = rulebook_of(campaign).enemies, self.groups(campaign)
        return (
            setup.NewFighters(
                heroes=heroes,
                cast=buttons.cast_named(campaign, self.cast),
                squads=buttons.groups_named(templates, enemies),
                non_lethal=self.non_lethal,
            ),
            setup.NewFighters(
                cast=buttons.cast_named(campaign, self.allied_cast),
                squads=buttons.groups_named(templates, allies),
                side=Side.PARTY,
            ),
        )

    def caption(self, campaign: Campaign) -> Caption:
        enemies, allies = (
            [*map(str, side.cast), *buttons.group_names(side.squads)]
            for side in self.sides(campaign)
        )
        if not enemies:
            raise Refusal("Choose at least one enemy.")
        if set(self.cast) & set(self.allied_cast):
            raise Refusal("Nobody can fight on both sides.")
        extras = sum(group.number for group in (*self.enemies, *self.allies))
        if extras + len(self.cast) + len(self.allied_cast) >= MOST_FIGHTERS:
            raise Refusal(f"A fight holds {MOST_FIGHTERS} at most, counting the heroes.")
        notes = [
            buttons.scaling_hint(campaign, (*self.enemies, *self.allies)),
            f"With {listed(allies)}" if allies else "",
            f"{SURPRISE[self.surprise]} has surprise" if self.surprise else "",
            "They fight to subdue" if self.non_lethal else "",
        ]
        return Caption(f"Fight {listed(enemies)}", sentences(*notes))

    def danger(self, campaign: Campaign) -> Danger | None:
        enemies, allies = self.groups(campaign)
        encounter = Encounter(
            buttons.side_of(campaign, enemies, self.cast),
            buttons.side_of(campaign, allies, self.allied_cast),
            self.surprise,
        )
        return encounters.danger(campaign, encounter)

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        heroes = find_heroes(tap.campaign, *(one.pk for one in party))
        muster, allies = self.sides(tap.campaign, heroes)
        setup.start(tap, muster, allies, surprise=self.surprise)


class CallForRoll(Action):
    title, icon, repeats = "Call for a roll", "dice", True
    needs_party = True

    kind: Literal["call"] = "call"
    roll: Annotated[str, Field(max_length=80)]
    """Such as "stat.will" or "skill.stealth"."""
    difficulty: Annotated[int, Field(ge=min(calls.ROLLED), le=max(calls.ROLLED))]
    seen: Secrecy = "table"

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        rolls = calls.callable_rolls(campaign)
        ladder = {number: f"{number} {name}" for number, name in calls.ROLLED.items()}
        return {
            "roll": forms.ChoiceField(
                label="Skill or stat", choices=rolls, initial="stat.perception"
            ),
            "difficulty": segments_field("Difficulty", ladder, Attempt.difficulty),
            "seen": secrecy_field(),
        }

    def caption(self, campaign: Campaign) -> Caption:
        terms = [f"{calls.ROLLED[self.difficulty]} ({self.difficulty})"]
        terms += filter(None, [SECRECY.get(SeenBy(self.seen))])
        return Caption(f"Call for {calls.roll_name(campaign, self.roll)}", ", ".join(terms))

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        tap.seen_by = SeenBy(self.seen)
        calls.call_for(tap, roll=self.roll, difficulty=self.difficulty, party=party)
