"""Prepared buttons for renegades: a fight and a called roll."""

from collections.abc import Sequence
from typing import Annotated, Literal

from django import forms
from pydantic import Field

from rsecampaign.campaigns.models import Campaign, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.danger import Danger
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.lead_or_gold.pack import Figures
from rsecampaign.rules.lead_or_gold.rolls import (
    COMPLEXITIES,
    HIGHLY_COMPLEX,
    SIMPLE,
    obstacle_words,
)
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import listed
from rsecampaign.story.models import Page
from rsecampaign.web.forms import LineField
from sheets import scene_buttons as buttons
from sheets.calls import SECRECY
from sheets.encounters import Encounter
from sheets.models import Character
from sheets.scene_buttons import Action, Caption, FightAction, Groups, RowIds, Secrecy

from . import cast, encounters
from .actions import calls, foes, turns
from .packs import rulebook_of
from .roster import Roster

OBSTACLE_LIMIT = 300


class StartFight(FightAction):
    title, icon, rows = "Start a fight", "figure", {"cast": Page}
    starts = "the fight"
    needs_party = True

    kind: Literal["fight"] = "fight"
    enemies: Groups = ()
    cast: RowIds = ()

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        return {
            "enemies": buttons.GroupsField("Enemies", rulebook_of(campaign).enemies.offered),
            "cast": buttons.cast_field(campaign, "Enemies from the cast"),
        }

    def caption(self, campaign: Campaign) -> Caption:
        people = buttons.cast_named(campaign, self.cast)
        groups = buttons.groups_named(rulebook_of(campaign).enemies, self.enemies)
        if not (people or groups):
            raise Refusal("Choose at least one enemy.")
        if len(people) + sum(group.number for group in self.enemies) > foes.MOST_FOES:
            raise Refusal(f"A scene holds {foes.MOST_FOES} foes at most.")
        hidden = [person.title for person in people if person.hidden]
        return Caption(
            f"Fight {listed([*map(str, people), *buttons.group_names(groups)])}",
            f"First reveal {listed(hidden)}" if hidden else "",
        )

    def danger(self, campaign: Campaign) -> Danger | None:
        encounter = Encounter(buttons.side_of(campaign, self.enemies, self.cast))
        return encounters.danger(campaign, encounter)

    def _foes(self, campaign: Campaign) -> list[tuple[str, Figures, int]]:
        """Each kind of foe: a name, its figures, and how many there are."""
        people = buttons.cast_named(campaign, self.cast)
        groups = buttons.groups_named(rulebook_of(campaign).enemies, self.enemies)
        return [
            *((person.title, cast.figures_of(person), 1) for person in people),
            *((one.name, cast.figures_from(one), number) for number, one in groups),
        ]

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        for person in buttons.cast_named(tap.campaign, self.cast):
            foes.check_known(person)
        roster = Roster(tap.campaign)
        heroes = (roster.hero(one.pk) for one in party)
        fighters = [hero for hero in heroes if not hero.standing.out]
        for name, figures, number in self._foes(tap.campaign):
            fighters += foes.bring_on(tap, roster, name=name, figures=figures, number=number)
        turns.start(tap, roster, fighters=fighters, roller=system_dice)


class CallForRoll(Action):
    title, icon, repeats = "Call for a roll", "dice", True
    needs_party = True

    kind: Literal["call"] = "call"
    words: Annotated[str, Field(max_length=OBSTACLE_LIMIT)]
    """The obstacle, which has a die for each word."""
    complexity: Annotated[int, Field(ge=SIMPLE, le=HIGHLY_COMPLEX)] = SIMPLE
    seen: Secrecy = "table"

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        names = {needed: name.capitalize() for needed, name in COMPLEXITIES.items()}
        return {
            "words": LineField(
                label="The obstacle", max_length=OBSTACLE_LIMIT, help_text="A die for each word."
            ),
            "complexity": buttons.segments_field("Complexity", names, SIMPLE),
            "seen": buttons.secrecy_field(),
        }

    def caption(self, campaign: Campaign) -> Caption:
        terms = [COMPLEXITIES[self.complexity].capitalize(), SECRECY.get(SeenBy(self.seen))]
        words = ", ".join(obstacle_words(self.words))
        return Caption(f"Call for {words}", ", ".join(filter(None, terms)))

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        tap.seen_by, roster = SeenBy(self.seen), Roster(tap.campaign)
        calls.call_for(tap, roster, obstacle=self.words, complexity=self.complexity, party=party)
