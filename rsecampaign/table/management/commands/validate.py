from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rsecampaign.rules.files import read_document
from rsecampaign.rules.games import RULES, game_named_in
from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.rules.words import fold

from ..rules_command import RulesCommand, book_with, printout_of, reading


class Command(RulesCommand):
    help = "Check character and pack files. Each may use the packs named before it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", type=Path, nargs="+", metavar="FILE")

    def handle(self, *, files: list[Path], **options: Any) -> None:
        packs: dict[str, list[Path]] = {game: [] for game in RULES}
        faults: list[str] = []
        for path in files:
            try:
                _check(path, packs)
            except Refusal as refusal:
                faults += refusal.reasons
            else:
                self.stdout.write(f"{path}: fine")
        refuse_any(faults)


def _check(path: Path, packs: dict[str, list[Path]]) -> None:
    with reading(path):
        document = read_document(path)
        game = game_named_in(document)
    formats = [fold(str(value)) for key, value in document.items() if fold(str(key)) == "format"]
    if any(name.startswith("rsecampaign-pack/") for name in formats):
        book_with(game, [*packs[game], path])
        packs[game].append(path)
    else:
        printout_of(path, packs[game])
