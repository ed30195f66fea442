"""Character files: choices written as YAML or JSON."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

from pydantic import Field, field_validator

from ..files import Folded, Name, Prose, Record, check
from ..packs import E, Shelf
from ..refusal import Refusal, refuse_any
from .belongings import Belongings
from .choices import CREATION_CHECKS, Choices, LevelChoice, language_faults, level_faults
from .levels import LAST_LEVEL, sessions_needed
from .rulebook import Rulebook
from .sheet import Sheet, fold
from .stats import Focus, PsycheKind, Stat


class LevelInFile(Record):
    skills: tuple[Name, ...]
    psyche: PsycheKind
    stat: Stat | None = None


class CharacterFile(Belongings):
    format: Annotated[Literal["rsecampaign-character/1"], Folded]
    game: Annotated[Literal["rocketship-empires"], Folded]
    name: Name
    focus: Focus
    character_class: Name = Field(alias="class")
    stat_bonuses: tuple[Stat, ...]
    skill_points: dict[Name, Annotated[int, Field(ge=-99, le=99)]]
    sessions_survived: Annotated[int, Field(ge=0, le=9999)] = 0
    levels: dict[Annotated[int, Field(ge=2, le=LAST_LEVEL)], LevelInFile] = {}
    languages: tuple[Name, ...] = ()
    school: Name | None = None
    maneuvers: tuple[Name, ...] = ()
    talents: tuple[Name, ...] = ()
    background: Prose = ""
    notes: Prose = ""

    @field_validator("name")
    @classmethod
    def _single_spaces(cls, name: str) -> str:
        return " ".join(name.split())


def read_character(
    book: Rulebook, document: object, illegal: Callable[[list[str]], None] = refuse_any
) -> tuple[CharacterFile, Sheet]:
    """Validates a character file. Faults that a sheet can still hold go to `illegal`."""
    file = check(CharacterFile, document)
    faults: list[str] = []
    choices = _resolve(book, file, faults)
    file = file.by_id(book, partial(_id_of, faults))
    report = refuse_any if faults else illegal
    sheet = fold(book, choices, sessions_survived=file.sessions_survived, **file.for_the_fold())
    found = {key: faults_of(book, choices) for key, faults_of in CREATION_CHECKS.items()}
    found["languages"] = language_faults(choices.languages, sheet.stats["intelligence"])
    for level in sorted(choices.levels):
        found[f"levels.{level}"] = _timing_faults(file, level) + level_faults(book, choices, level)
    found |= sheet.studies.faults()
    for key, most in (("maneuvers", sheet.level), ("talents", sheet.level + 1)):
        if (picked := len(getattr(choices, key))) > most:
            found[key].append(f"Level {sheet.level} allows {most}, not {picked}.")
    for place, causes in found.items():
        for cause in causes:
            # A name that could not be resolved is already there, with its "did you mean".
            if not any(fault.startswith(f"{place}: {cause}") for fault in faults):
                faults.append(f"{place}: {cause}")
    report(faults)
    return file, sheet


def _id_of(faults: list[str], shelf: Shelf[E], word: str, place: str) -> str:
    """The id for `word`. An unknown one adds a fault and is kept, so that checking goes on."""
    try:
        return shelf.find(word).id
    except Refusal as refusal:
        faults.append(f"{place}: {refusal}")
        return word


def _resolve(book: Rulebook, file: CharacterFile, faults: list[str]) -> Choices:
    id_of = partial(_id_of, faults)
    skill_points: dict[str, int] = {}
    for word, points in file.skill_points.items():
        skill = id_of(book.skills, word, "skill_points")
        if skill in skill_points:
            faults.append(f"skill_points: “{word}” is given twice.")
        skill_points[skill] = points
    return Choices(
        focus=file.focus,
        class_id=id_of(book.classes, file.character_class, "class"),
        stat_bonuses=file.stat_bonuses,
        skill_points=skill_points,
        languages=file.languages,
        school=id_of(book.schools, file.school, "school") if file.school else "",
        maneuvers=tuple(id_of(book.maneuvers, word, "maneuvers") for word in file.maneuvers),
        talents=tuple(id_of(book.talents, word, "talents") for word in file.talents),
        levels={
            level: LevelChoice(
                skills=tuple(id_of(book.skills, word, f"levels.{level}") for word in pick.skills),
                psyche=pick.psyche,
                stat=pick.stat or "",
            )
            for level, pick in file.levels.items()
        },
    )


def _timing_faults(file: CharacterFile, level: int) -> list[str]:
    faults = []
    if level > 2 and level - 1 not in file.levels:
        faults.append(f"Level {level - 1} must be taken first.")
    if file.sessions_survived < (needed := sessions_needed(level)):
        faults.append(
            f"Level {level} needs {needed} sessions survived, "
            f"and sessions_survived is {file.sessions_survived}."
        )
    return faults
