"""What the commands that need no database have in common."""

import io
import json
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.rules.rocketship.pack import built_in_pack, read_pack
from rsecampaign.rules.rocketship.rulebook import Rulebook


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


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Puts the file's name before each fault."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(*(f"{path}: {reason}" for reason in refusal.reasons)) from refusal


def rulebook_with(paths: Sequence[Path]) -> Rulebook:
    packs = [built_in_pack()]
    for path in paths:
        with reading(path):
            packs.append(read_pack(path))
            refuse_any(Rulebook(packs).faults())
    return Rulebook(packs)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not (typed.strip().isdecimal() and len(typed) < 10 and least <= int(typed) <= most):
            raise ArgumentTypeError(f"“{typed}” is not a whole number from {least} to {most}")
        return int(typed)

    return read
