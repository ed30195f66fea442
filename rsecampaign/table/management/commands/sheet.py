from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rsecampaign.rules.envelopes import Envelope
from rsecampaign.rules.files import placed, read_document
from rsecampaign.rules.rocketship.character_file import CharacterFile, read_character
from rsecampaign.rules.rocketship.sheet import Sheet
from rsecampaign.rules.rocketship.stats import SUB_STATS_OF
from rsecampaign.rules.words import count, listed

from ..rules_command import RulesCommand, packs_for


class Command(RulesCommand):
    help = "Check a character file and print the finished sheet."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a character, as YAML or JSON")
        parser.add_argument(
            "--pack", type=Path, action="append", default=[], metavar="FILE", help="a pack it uses"
        )
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *, file: Path, pack: list[Path], json: bool, **options: Any) -> None:
        with placed(file):
            envelope = Envelope(read_document(file))
        packs = packs_for(envelope.game, pack)
        with placed(file):
            character, sheet = read_character(envelope.book(packs), envelope.body)
        if json:
            self.write_json(_as_data(character, sheet))
        else:
            self.stdout.write("\n".join(_as_lines(character, sheet)))


def _as_data(character: CharacterFile, sheet: Sheet) -> dict[str, Any]:
    return {
        "name": character.name,
        "game": character.game,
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
        "languages": character.languages,
        "background": character.background,
        "notes": character.notes,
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
    lines += ["", "Shticks", *(f"  {shtick.name}: {shtick.text}" for shtick in sheet.shticks)]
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
