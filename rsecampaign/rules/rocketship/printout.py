"""A character file's finished sheet, for the command line."""

from typing import Any

from ..printouts import Printout
from ..words import count, listed
from .character_file import CharacterFile, read_character
from .rulebook import Rulebook
from .sheet import Sheet
from .stats import SUB_STATS_OF


def printout(book: Rulebook, document: object) -> Printout:
    character, sheet = read_character(book, document)
    return Printout(_as_data(character, sheet), _as_lines(character, sheet))


def _as_data(character: CharacterFile, sheet: Sheet) -> dict[str, Any]:
    texts = {"background": character.background, "notes": character.notes}
    return {"name": character.name, "game": character.game, **sheet_data(sheet), **texts}


def sheet_data(sheet: Sheet) -> dict[str, Any]:
    return {
        "class": sheet.choices.class_id,
        "level": sheet.level,
        "levels_pending": sheet.levels_pending,
        "sessions_survived": sheet.sessions_survived,
        "life_max": sheet.life_max.value,
        "stats": sheet.stats,
        "psyche": sheet.pool,
        "skills": sheet.ranks,
        "shticks": [shtick.name for shtick in sheet.shticks],
        "school": sheet.studies.school.name if sheet.studies.school else None,
        "maneuvers": [card.name for card in sheet.studies.cards],
        "talents": {t.name: "full" if full else "partial" for t, full in sheet.studies.talents},
        "picks_pending": sheet.studies.pending,
        "languages": sheet.choices.languages,
    }


def _as_lines(character: CharacterFile, sheet: Sheet) -> list[str]:
    book, stats, ranks, pool = sheet.book, sheet.stats, sheet.ranks, sheet.pool
    pending = f", {count(sheet.levels_pending, 'level')} pending" if sheet.levels_pending else ""
    lines = [
        character.name,
        f"Level {sheet.level} {book.classes[sheet.choices.class_id].name}, "
        f"{count(sheet.sessions_survived, 'session')} survived{pending}",
        f"Life {sheet.life_max.value}, aggression {pool['aggression']}, logic {pool['logic']}",
    ]
    for focus, sub_stats in SUB_STATS_OF.items():
        lines += ["", f"{focus.title()} {stats[focus]}"]
        for stat in sub_stats:
            skills = [f"{s.label} {ranks[s.id]}" for s in book.skills_of(stat) if s.id in ranks]
            lines.append(f"  {stat.title():<13}{stats[stat]}  {', '.join(skills)}".rstrip())
    lines += ["", "Shticks", *(f"  {one.name}: {book.words_for(one)}" for one in sheet.shticks)]
    studies = sheet.studies
    if studies.school:
        lines += ["", studies.school.name, *(f"  {card.name}" for card in studies.cards)]
    if studies.talents:
        lines += ["", "Talents"]
        lines += [f"  {t.name}{'' if full else ' (partial)'}" for t, full in studies.talents]
    if studies.pending:
        lines += ["", f"Pending: {listed(studies.pending)}"]
    if character.languages:
        lines += ["", f"Reads {', '.join(character.languages)}"]
    for text in filter(None, [character.background, character.notes]):
        lines += ["", text]
    return lines
