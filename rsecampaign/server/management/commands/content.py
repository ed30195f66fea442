from argparse import ArgumentParser
from typing import Any

from rsecampaign.rules.games import RULES
from rsecampaign.rules.words import fold

from ..rules_command import RulesCommand


class Command(RulesCommand):
    help = "Print the built-in pack, as a start for homebrew."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", type=fold, choices=RULES, default=next(iter(RULES)))
        parser.add_argument("--json", action="store_true", help="print JSON, not YAML")
        parser.add_argument("--schema", action="store_true", help="print a pack's JSON Schema")

    def handle(self, *, game: str, json: bool, schema: bool, **options: Any) -> None:
        if schema:
            self.write_json(RULES[game].pack.json_schema())
        elif json:
            self.write_json(RULES[game].built_in_pack().model_dump(mode="json", exclude_none=True))
        else:
            self.stdout.write(RULES[game].built_in_text())
