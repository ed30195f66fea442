"""What the commands that need no database have in common."""

import io
import json
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from rsecampaign.homebrew.pack_files import pack_for
from rsecampaign.rules.files import placed, read_document
from rsecampaign.rules.games import RULES
from rsecampaign.rules.packs import Pack
from rsecampaign.rules.refusal import Refusal, refuse_any


class RulesCommand(BaseCommand):
    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(refusal) from refusal

    def write_json(self, value: object) -> None:
        self.stdout.write(json.dumps(value, indent=2, ensure_ascii=False))


def packs_for(game: str, paths: Sequence[Path]) -> list[Pack]:
    """The built-in pack, and those files on top of it."""
    packs = [RULES[game].built_in_pack()]
    for path in paths:
        with placed(path):
            packs.append(pack_for(game, read_document(path)))
            refuse_any(RULES[game].book(packs, ()).faults())
    return packs


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not (typed.strip().isdecimal() and len(typed) < 10 and least <= int(typed) <= most):
            raise ArgumentTypeError(f"“{typed}” is not a whole number from {least} to {most}")
        return int(typed)

    return read
