"""Character files: choices written as YAML or JSON, and the sheet that they make."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import Field

from ..files import Folded, Name, Prose, Record, check
from ..packs import Small
from ..printouts import Printout
from ..refusal import Refusal, refuse_any
from ..words import signed
from .fighters import Standing
from .hands import MEDIA
from .harm import MOST_PENALTY, Wounds
from .pack import MOST_VIRTUES, MOST_WEAPONS, STARTING_FLAWS, Choices, Value
from .rulebook import Rulebook
from .values import MOST_FLAWS, Values, among, distinct

MOST_GOLD, MOST_PLUNDER = 999_999_999, 100

Several = Annotated[tuple[Value, ...], Field(max_length=MOST_VIRTUES + MOST_FLAWS)]


class CharacterFile(Record):
    format: Annotated[Literal["rsecampaign-character/1"], Folded] = "rsecampaign-character/1"
    game: Annotated[Literal["lead-or-gold"], Folded]
    name: Name
    culture: Name
    cultural_virtues: Several
    personal_virtues: Several = ()
    flaws: Several = ()
    given_flaws: Annotated[tuple[Value, ...], Field(max_length=MOST_FLAWS - STARTING_FLAWS)] = ()
    """Those that the referee gave in play."""
    crossed_off: Several = ()
    weapons: Annotated[tuple[Name, ...], Field(max_length=MOST_WEAPONS)] = ()
    armor: Name | None = None
    lasting_penalty: Annotated[int, Field(ge=0, le=MOST_PENALTY)] = 0
    temporary_penalty: Annotated[int, Field(ge=0, le=999)] = 0
    felled: bool = False
    shots_fired: Annotated[tuple[Small, ...], Field(max_length=MOST_WEAPONS)] = ()
    """Since each weapon was last loaded, in the order of `weapons`."""
    gold: Annotated[int, Field(ge=0, le=MOST_GOLD)] = 0
    plunder: Annotated[tuple[Name, ...], Field(max_length=MOST_PLUNDER)] = ()
    plays_with: Annotated[Literal[MEDIA], Folded] = MEDIA[0]  # type: ignore[valid-type]
    background: Prose = ""
    notes: Prose = ""


def read_character(
    book: Rulebook, document: object, illegal: Callable[[list[str]], None] = refuse_any
) -> tuple[CharacterFile, Choices, Standing]:
    """Validates a character file. Faults that a sheet can still hold go to `illegal`."""
    file = check(CharacterFile, document)
    faults: list[str] = []
    found: dict[str, list[str]] = {"weapons": [], "armor": []}
    for key, names in (("weapons", file.weapons), ("armor", filter(None, [file.armor]))):
        for name in names:
            try:
                found[key].append(getattr(book, key).find(name).id)
            except Refusal as refusal:
                faults.append(f"{key}: {refusal}")
    unknown = bool(faults)
    typed = file.model_dump(include={"culture", "cultural_virtues", "personal_virtues", "flaws"})
    armor = next(iter(found["armor"]), None)
    choices = book.tidied(Choices(**typed, weapons=tuple(found["weapons"]), armor=armor))
    faults += [f"{key}: {cause}" for key, cause in book.choice_faults(choices)]
    virtues, flaws = choices.cultural_virtues + choices.personal_virtues, choices.flaws
    for flaw in book.spelled(file.given_flaws):
        if among(flaw, virtues + flaws):
            faults.append(f"given_flaws: {flaw} is already held.")
        flaws += (flaw,)
    crossed = distinct(book.spelled(file.crossed_off))
    strangers = [word for word in crossed if not among(word, virtues + flaws)]
    faults += [f"crossed_off: {word} is not one of their virtues or flaws." for word in strangers]
    (refuse_any if unknown or strangers else illegal)(faults)
    values = Values(virtues, flaws).expend(crossed)
    worn = book.armor[armor] if armor else None
    wounds = Wounds(file.temporary_penalty, file.lasting_penalty, file.felled)
    return file, choices, Standing(values, worn, wounds)


def sheet_data(book: Rulebook, choices: Choices, standing: Standing) -> dict[str, Any]:
    values = standing.values
    return {
        "culture": book.culture_name(choices.culture),
        "rank": values.rank,
        "cultural_virtues": choices.cultural_virtues,
        "personal_virtues": choices.personal_virtues,
        "virtues": values.virtues,
        "flaws": values.flaws,
        "crossed_off": values.crossed,
        "weapons": [book.weapons[key].name for key in choices.weapons],
        "armor": standing.armor and standing.armor.name,
        "speed": standing.speed,
        "dodge": standing.dodge,
        "lasting_penalty": standing.wounds.lasting,
    }


def printout(book: Rulebook, document: object) -> Printout:
    file, choices, standing = read_character(book, document)
    values, armor = standing.values, standing.armor
    weapons = [book.weapons[key] for key in choices.weapons]
    data: dict[str, Any] = {
        "name": " ".join(file.name.split()),
        "game": file.game,
        **sheet_data(book, choices, standing),
        "background": file.background,
        "notes": file.notes,
    }
    lines = [data["name"], f"Rank {values.rank} {data['culture']}", ""]
    for label, words in (
        ("Cultural virtues", choices.cultural_virtues),
        ("Personal virtues", choices.personal_virtues),
        ("Flaws", values.flaws),
        ("Crossed off", values.crossed),
        ("Weapons", [f"{weapon.name} {signed(weapon.dice)}" for weapon in weapons]),
        ("Armor", [f"{armor.name} {signed(armor.resist)}"] if armor else []),
        ("Gold", [f"{file.gold:,}"] if file.gold else []),
        ("Plunder", file.plunder),
        ("Lasting penalty", [str(file.lasting_penalty)] if file.lasting_penalty else []),
    ):
        lines += [f"{label:<18}{', '.join(words)}"] if words else []
    for text in filter(None, [file.background, file.notes]):
        lines += ["", text]
    return Printout(data, lines)
