"""Prepared buttons for renegades: a fight, a duel and a called roll."""

from collections.abc import Sequence
from typing import Annotated, Literal

from django import forms
from pydantic import Field

from rsecampaign.campaigns.models import Campaign, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.danger import Danger
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.lead_or_gold.pack import Enemy
from rsecampaign.rules.lead_or_gold.rolls import (
    COMPLEXITIES,
    HIGHLY_COMPLEX,
    SIMPLE,
    obstacle_words,
)
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import listed, sentences
from rsecampaign.story.models import Page
from rsecampaign.web.forms import LineField
from sheets import scene_buttons as buttons
from sheets.button_fields import (
    GroupsField,
    cast_field,
    living_cast,
    secrecy_field,
    segments_field,
)
from sheets.calls import SECRECY
from sheets.encounters import Encounter
from sheets.models import Character
from sheets.scene_buttons import Action, Caption, FightAction, Groups, RowId, RowIds, Secrecy

from . import cast, encounters
from .actions import calls, foes, turns
from .packs import rulebook_of
from .roster import Roster

OBSTACLE_LIMIT = 300

Squads = Sequence[tuple[int, Enemy]]


def _start(tap: Tap, party: Sequence[Character], people: Sequence[Page], groups: Squads) -> None:
    for person in people:
        foes.check_known(person)
    roster = Roster(tap.campaign)
    heroes = (roster.hero(one.pk) for one in party)
    fighters = [hero for hero in heroes if not hero.standing.out]
    for person in people:
        figures = cast.figures_of(person)
        fighters += foes.bring_on(tap, roster, name=person.title, figures=figures, page=person)
    for number, enemy in groups:
        figures = cast.figures_from(enemy)
        fighters += foes.bring_on(tap, roster, name=enemy.name, figures=figures, number=number)
    turns.start(tap, roster, fighters=fighters, roller=system_dice)


def _first_reveal(people: Sequence[Page]) -> str:
    hidden = [person.title for person in people if person.hidden]
    return f"First reveal {listed(hidden)}" if hidden else ""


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
            "enemies": GroupsField("Enemies", rulebook_of(campaign).enemies.offered),
            "cast": cast_field(campaign, "Enemies from the cast"),
        }

    def groups(self, campaign: Campaign) -> Groups:
        room, fewest = foes.MOST_FOES - len(self.cast), 0 if self.cast else 1
        return buttons.scaled(campaign, self.enemies, room=room, fewest=fewest)

    def caption(self, campaign: Campaign) -> Caption:
        people = buttons.cast_named(campaign, self.cast)
        groups = buttons.groups_named(rulebook_of(campaign).enemies, self.groups(campaign))
        if not (people or groups):
            raise Refusal("Choose at least one enemy.")
        if len(people) + sum(group.number for group in self.enemies) > foes.MOST_FOES:
            raise Refusal(f"A scene holds {foes.MOST_FOES} foes at most.")
        return Caption(
            f"Fight {listed([*map(str, people), *buttons.group_names(groups)])}",
            sentences(_first_reveal(people), buttons.scaling_hint(campaign, self.enemies)),
        )

    def danger(self, campaign: Campaign) -> Danger | None:
        encounter = Encounter(buttons.side_of(campaign, self.groups(campaign), self.cast))
        return encounters.danger(campaign, encounter)

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        groups = buttons.groups_named(rulebook_of(tap.campaign).enemies, self.groups(tap.campaign))
        _start(tap, party, buttons.cast_named(tap.campaign, self.cast), groups)


class StartDuel(FightAction):
    title, icon, rows = "Start a duel", "figure", {"rival": Page}
    starts = "the fight"
    needs_recipient = True

    kind: Literal["duel"] = "duel"
    rival: RowId

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        people = living_cast(campaign)
        advice = "You choose who faces them when you press it."
        return {"rival": forms.ChoiceField(choices=people, help_text=advice)}

    def caption(self, campaign: Campaign) -> Caption:
        people = buttons.cast_named(campaign, [self.rival])
        return Caption(f"Duel with {people[0]}", _first_reveal(people) or "One against one")

    def danger(self, campaign: Campaign) -> Danger | None:
        return encounters.duel_danger(campaign, buttons.side_of(campaign, (), [self.rival]))

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        if Roster(tap.campaign).hero(party[0].pk).standing.out:
            raise Refusal(f"{party[0].name} is in no state to fight. Heal them first.")
        _start(tap, party, buttons.cast_named(tap.campaign, [self.rival]), ())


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
            "complexity": segments_field("Complexity", names, SIMPLE),
            "seen": secrecy_field(),
        }

    def caption(self, campaign: Campaign) -> Caption:
        terms = [COMPLEXITIES[self.complexity].capitalize(), SECRECY.get(SeenBy(self.seen))]
        words = ", ".join(obstacle_words(self.words))
        return Caption(f"Call for {words}", ", ".join(filter(None, terms)))

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        tap.seen_by, roster = SeenBy(self.seen), Roster(tap.campaign)
        calls.call_for(tap, roster, obstacle=self.words, complexity=self.complexity, party=party)
