"""Making a hero, taking levels, and correcting either."""

from collections.abc import Collection

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.portraits import POSTER, Parts
from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.rules.rocketship.choices import (
    Choices,
    LevelChoice,
    creation_faults,
    keeping_training,
    language_faults,
    level_faults,
)
from rsecampaign.rules.rocketship.levels import LAST_LEVEL, sessions_needed
from rsecampaign.rules.rocketship.sheet import Sheet, fold
from rsecampaign.rules.words import listed
from sheets.actions import check_room
from sheets.models import Character

from ..models import Hero
from ..packs import rulebook_of
from .gear import Parcel, outfit


def create_hero(
    tap: Tap,
    *,
    name: str,
    choices: Choices,
    level: int = 1,
    background: str = "",
    left_behind: Collection[str] = (),
    portrait: Parts | None = None,
) -> Hero:
    book = rulebook_of(tap.campaign)
    refuse_any(creation_faults(book, choices))
    sheet = fold(book, choices, sessions_survived=sessions_needed(level))
    refuse_any(sheet.warnings + language_faults(choices.languages, sheet.stats["intelligence"]))
    check_room(tap.member)
    character_class = book.classes[choices.class_id]
    hero = Hero.objects.create(
        character=Character.objects.create(
            campaign=tap.campaign,
            player=tap.member,
            name=name,
            background=background,
            portrait_parts=(portrait or POSTER.for_name(name)).model_dump(),
        ),
        choices=choices.model_dump(mode="json"),
        sessions_credit=sheet.sessions_survived,
        cash=character_class.cash,
    )
    hero.book = book
    kit = (one for one in character_class.kit if one.item not in left_behind)
    outfit(hero, [Parcel.new(book.equipment[one.item], one.quantity, one.spare) for one in kit])
    tap.log(Kind.CHARACTER, f"{name} joins the party, a level {level} {character_class.name}")
    return hero


def check_level_open(name: str, sheet: Sheet, level: int) -> None:
    """Refuses a level that is neither the next one earned nor one already taken."""
    if not 2 <= level <= LAST_LEVEL:
        raise Refusal(f"Levels with choices run from 2 to {LAST_LEVEL}.")
    if sheet.sessions_survived < (needed := sessions_needed(level)):
        raise Refusal(
            f"Level {level} takes {needed} sessions survived, "
            f"and {name} has {sheet.sessions_survived}."
        )
    if level > sheet.level + 1:
        raise Refusal(f"Take level {sheet.level + 1} first.")


def choose_level(tap: Tap, *, hero: Hero, level: int, choice: LevelChoice) -> None:
    sheet = hero.sheet
    check_level_open(hero.name, sheet, level)
    choices = sheet.choices.with_level(level, choice)
    refuse_any(level_faults(hero.book, choices, level))
    tap.change(hero, choices=choices.model_dump(mode="json"))
    if tap.has_changes:
        gains = [hero.book.skills[skill].label for skill in choice.skills]
        gains += filter(None, [choice.stat.title(), f"1 {choice.psyche}"])
        verb = "reaches" if level > sheet.level else "corrects"
        tap.log(Kind.CHARACTER, f"{hero.name} {verb} level {level}: {listed(gains)}")


def correct_creation(tap: Tap, *, hero: Hero, choices: Choices) -> None:
    refuse_any(creation_faults(hero.book, choices))
    if choices.class_id != hero.sheet.choices.class_id:
        choices = choices.without_studies()
    choices = keeping_training(hero.book, choices, was=(hero.book, hero.sheet.choices))
    tap.change(hero, choices=choices.model_dump(mode="json"))
    if tap.has_changes:
        tap.log(Kind.CHARACTER, f"{hero.name} corrects the choices made at creation")


def set_languages(tap: Tap, *, hero: Hero, languages: tuple[str, ...]) -> None:
    refuse_any(language_faults(languages, hero.sheet.stats["intelligence"]))
    tap.change(hero, choices=hero.sheet.choices.but(languages=languages).model_dump(mode="json"))
    if tap.has_changes:
        tap.log(Kind.CHARACTER, f"{hero.name} reads {listed(languages or ['no language'])}")
