from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rsecampaign.rules.envelopes import Envelope
from rsecampaign.rules.files import placed, read_document
from rsecampaign.rules.games import RULES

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
            sheet = RULES[envelope.game].printout(envelope.book(packs), envelope.body)
        if json:
            self.write_json(sheet.data)
        else:
            self.stdout.write("\n".join(sheet.lines))
