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

from rsecampaign.rules.files import check, read_document
from rsecampaign.rules.games import RULES, game_named_in
from rsecampaign.rules.printouts import Printout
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


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Puts the file's name before each fault."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(*(f"{path}: {reason}" for reason in refusal.reasons)) from refusal


def book_with(game: str, paths: Sequence[Path]) -> Any:
    """That game's rulebook, with those pack files on top of the built-in pack."""
    rules = RULES[game]
    packs = [rules.built_in_pack()]
    for path in paths:
        with reading(path):
            document = read_document(path)
            if (named := game_named_in(document)) != game:
                raise Refusal(f"game: This pack is for {RULES[named].title}, not {rules.title}.")
            packs.append(check(rules.pack, document))
            refuse_any(rules.book(packs, ()).faults())
    return rules.book(packs, ())


def printout_of(path: Path, packs: Sequence[Path]) -> Printout:
    with reading(path):
        document = read_document(path)
        game = game_named_in(document)
    book = book_with(game, packs)
    with reading(path):
        return RULES[game].printout(book, document)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not (typed.strip().isdecimal() and len(typed) < 10 and least <= int(typed) <= most):
            raise ArgumentTypeError(f"“{typed}” is not a whole number from {least} to {most}")
        return int(typed)

    return read
