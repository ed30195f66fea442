"""Renegades, as the API reads and plays them."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rsecampaign.campaigns.access import as_referee
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.files import Folded, Name
from rsecampaign.rules.lead_or_gold.character_file import sheet_data
from rsecampaign.rules.lead_or_gold.hands import MEDIA, Throw
from rsecampaign.rules.lead_or_gold.harm import MOST_PENALTY, Damage, Wounds
from rsecampaign.rules.lead_or_gold.pack import Choices
from rsecampaign.rules.lead_or_gold.rolls import HIGHLY_COMPLEX, SIMPLE
from rsecampaign.rules.packs import normalized
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import listed
from sheets.api import BadInput, Change, CharacterApi, RollChange, as_bad_input, owed_call
from sheets.models import Character

from .actions import contests, gear, health, values
from .deeds import Attack
from .display import FighterDisplay
from .models import Fighter
from .roster import Roster
from .tray import MOST_MODIFIER
from .views.rolls import make_roll

Penalty = Annotated[int, Field(ge=0, le=MOST_PENALTY)]


def sheet(campaign: Campaign, character: Character) -> dict[str, Any]:
    roster = Roster(campaign)
    fighter = roster.hero(character.pk)
    held = fighter.arms[:-1]
    # Not validated, since a sheet must open whatever the packs have become.
    choices = Choices.model_construct(
        culture=fighter.culture,
        cultural_virtues=fighter.cultural_virtues,
        personal_virtues=fighter.personal_virtues,
        weapons=tuple(arm.weapon.id for arm in held),
    )
    return sheet_data(roster.book, choices, fighter.standing) | {
        "life": FighterDisplay(roster, fighter).life,
        "temporary_penalty": fighter.temporary,
        "felled": fighter.felled,
        "shots": [arm.shots if arm.weapon.shots else None for arm in held],
        "conditions": [one.name for one in fighter.under],
        "gold": fighter.gold,
        "plunder": fighter.plunder,
    }


def _played(tap: Tap, character: Character) -> tuple[Roster, Fighter]:
    roster = Roster(tap.campaign)
    return roster, roster.played(tap.member, roster.hero(character.pk).pk)


def _places(fighter: Fighter, word: str) -> list[int]:
    """Where in their hands the fighter has weapons of that id or name."""
    wanted, arms = normalized(word), enumerate(fighter.arms)
    if places := [n for n, arm in arms if wanted in (arm.weapon.id, normalized(arm.weapon.name))]:
        return places
    raise BadInput(f"{fighter.name} holds no “{word}”.")


def _fighter_named(roster: Roster, name: str) -> Fighter:
    named = [one for one in roster.in_play if normalized(one.name) == normalized(name)]
    if len(named) != 1:
        present = listed(one.name for one in roster.in_play)
        raise BadInput(f"against: “{name}” should be the name of just one of {present}.")
    return named[0]


class RenegadeRoll(RollChange):
    """Roll against an obstacle or an opponent. If a choice is then open, `answers/` settles it."""

    deed: Annotated[Literal["feat", "attack", "heal", "interrupt"], Folded] = "feat"
    obstacle: Annotated[str, Field(max_length=300, examples=["Dark, Narrow"])] = ""
    """The words that describe it, each of which is a die against you."""
    against: Name | None = None
    """The name of an opponent or a patient. An attack with none is on the first enemy."""
    weapon: Name | None = None
    """A weapon's id or name. Left out, it is the first held."""
    key: Name | None = None
    """The virtue or flaw to use as Key."""
    complexity: Annotated[int, Field(ge=SIMPLE, le=HIGHLY_COMPLEX)] = SIMPLE
    """The margin needed."""
    modifier: Annotated[int, Field(ge=-MOST_MODIFIER, le=MOST_MODIFIER)] = 0
    their_key: bool = False
    agile: bool = False
    follow_up: bool = False
    """Use the dice carried from a combo."""
    rally: Annotated[int, Field(ge=1, le=99)] | None = None
    """With no dice left to roll, the number to rally for."""
    medium: Annotated[Literal[MEDIA], Folded] | None = None  # type: ignore[valid-type]
    """Left out, it is what the character last played with."""

    def apply(self, tap: Tap, character: Character) -> None:
        roster, fighter = _played(tap, character)
        form = self.model_dump(
            include={"deed", "complexity", "modifier", "their_key", "agile", "follow_up"}
        )
        form |= {"words": self.obstacle, "keyed": self.key, "named": self.rally}
        form["medium"] = self.medium or fighter.medium
        if self.weapon:
            form["weapon"] = max(_places(fighter, self.weapon), key=lambda n: fighter.arms[n].shots)
        if self.against:
            form["against"] = _fighter_named(roster, self.against).pk
        elif self.deed == Attack.name:
            form["against"] = next((one.pk for one in roster.enemies_of(fighter)), None)
        if self.called:
            form["call"] = owed_call(character)
        elif self.deed == "feat" and not (self.obstacle or self.against):
            raise BadInput("Give the words of an obstacle, or the name of someone to roll against.")
        make_roll(tap, roster, fighter.pk, form)


class Answer(Change):
    """Answer the open roll that awaits this character. With no fields, it stands as it fell."""

    expend: Annotated[tuple[Name, ...], Field(max_length=30)] = ()
    """Virtues or flaws to cross off, for a success each."""
    choice: Annotated[Literal["stand", "sacrifice", "escape"], Folded] | None = None
    """`sacrifice` gives the result up for a combo, and `escape` dodges an attack."""

    def apply(self, tap: Tap, character: Character) -> None:
        roster, fighter = _played(tap, character)
        contest = roster.open_contest_of(fighter)
        if not (contest and contest.visible_to(tap.member) and contest.answerer == fighter):
            raise Refusal(f"No roll awaits an answer from {fighter.name}.")
        stands = contest.actor == fighter and contest.winning and not self.expend
        contests.answer(
            tap,
            roster,
            contest,
            stage=contest.stage,
            throw=Throw(system_dice, fighter.medium),
            expend=self.expend,
            choice=self.choice or (contests.STAND if stands else ""),
        )


class Harm(Change):
    """For referees: deal damage by the damage table."""

    damage: Damage = Field(examples=["sword"])
    margin: Annotated[int, Field(ge=1, le=99, examples=[2])]
    rank: Annotated[int, Field(ge=0, le=99)] = 0
    """The attacker's, for special damage."""

    def apply(self, tap: Tap, character: Character) -> None:
        as_referee(tap.member)
        roster, fighter = _played(tap, character)
        health.harm(tap, roster, fighter=fighter, damage=self.damage, x=self.margin, rank=self.rank)


class SetWounds(Change):
    """For referees: set the penalties. What is left out stays as it is."""

    temporary: Penalty | None = None
    lasting: Penalty | None = Field(None, examples=[1])
    felled: bool | None = None

    def apply(self, tap: Tap, character: Character) -> None:
        as_referee(tap.member)
        roster, fighter = _played(tap, character)
        given = self.model_dump(exclude={"override"}, exclude_none=True)
        wounds = Wounds(**vars(fighter.standing.wounds) | given)
        health.set_wounds(tap, roster, fighter=fighter, wounds=wounds)


class Cross(Change):
    """Cross off a virtue or a flaw or, as a referee, restore it."""

    value: Name = Field(examples=["Brave"])
    crossed: bool = True

    def apply(self, tap: Tap, character: Character) -> None:
        _, fighter = _played(tap, character)
        with as_bad_input():
            word = fighter.values.find(self.value)
        values.set_crossed(tap, fighter=fighter, word=word, crossed=self.crossed)


class RenegadeReload(Change):
    """Spend an action on reloading. Shots are marked by the attacks that fire them."""

    weapon: Name = Field(examples=["small-pistol"])
    """A weapon's id or name."""

    def apply(self, tap: Tap, character: Character) -> None:
        roster, fighter = _played(tap, character)
        place = min(_places(fighter, self.weapon), key=lambda n: fighter.arms[n].shots)
        gear.reload(tap, roster, fighter=fighter, place=place)


API = CharacterApi(
    sheet,
    {
        "rolls": RenegadeRoll,
        "answers": Answer,
        "harm": Harm,
        "wounds": SetWounds,
        "values": Cross,
        "reload": RenegadeReload,
    },
)
