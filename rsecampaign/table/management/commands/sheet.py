from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from ..rules_command import RulesCommand, printout_of


class Command(RulesCommand):
    help = "Check a character file and print the finished sheet."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a character, as YAML or JSON")
        parser.add_argument(
            "--pack", type=Path, action="append", default=[], metavar="FILE", help="a pack it uses"
        )
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *, file: Path, pack: list[Path], json: bool, **options: Any) -> None:
        sheet = printout_of(file, pack)
        if json:
            self.write_json(sheet.data)
        else:
            self.stdout.write("\n".join(sheet.lines))
