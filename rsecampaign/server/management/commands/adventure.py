from argparse import ArgumentParser
from typing import Any

from rsecampaign.adventures.documents import json_schema, tidied
from rsecampaign.adventures.starters import has_starter, starter_document
from rsecampaign.adventures.writing import as_yaml
from rsecampaign.rules.games import RULES
from rsecampaign.rules.words import fold

from ..rules_command import RulesCommand


class Command(RulesCommand):
    help = "Print a game's starter adventure, as a start for one of your own."

    def add_arguments(self, parser: ArgumentParser) -> None:
        games = [game for game in RULES if has_starter(game)]
        parser.add_argument("--game", type=fold, choices=games, default=games[0])
        parser.add_argument("--json", action="store_true", help="print JSON, not YAML")
        parser.add_argument("--schema", action="store_true", help="print the format's JSON Schema")

    def handle(self, *, game: str, json: bool, schema: bool, **options: Any) -> None:
        if schema:
            self.write_json(json_schema(game))
        elif json:
            self.write_json(tidied(game, starter_document(game)))
        else:
            self.stdout.write(as_yaml(tidied(game, starter_document(game))), ending="")
