from argparse import ArgumentParser
from pathlib import Path
from typing import Any, cast

from rsecampaign.rules.rocketship import GAME
from rsecampaign.rules.rocketship.duels import class_table
from rsecampaign.rules.rocketship.pack import Pack
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.ships.trials import Trials

from ..rules_command import RulesCommand, packs_for, whole_number

DUEL_LEVELS = (1, 5, 10)


class Command(RulesCommand):
    help = "Fight seeded dogfights or duels with the rules code, and print who wins."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("what", choices=["dogfights", "duels"])
        add("--fights", type=whole_number(1, 100_000), default=2000, help="for each figure")
        add("--pack", type=Path, action="append", default=[], metavar="FILE", help="homebrew")

    def handle(self, *, what: str, fights: int, pack: list[Path], **options: Any) -> None:
        book = Rulebook(cast(list[Pack], packs_for(GAME, pack)))
        (self._dogfights if what == "dogfights" else self._duels)(book, fights)

    def _dogfights(self, book: Rulebook, fights: int) -> None:
        self.stdout.write(f"{'':<44}   won   lost  neither  share of decided")
        for name, tally in Trials(book, fights).table():
            counts = f"{tally.won:>6} {tally.lost:>6} {tally.undecided:>8}"
            self.stdout.write(f"{name:<44}{counts}  {tally.share:.1%}")

    def _duels(self, book: Rulebook, fights: int) -> None:
        tables = [class_table(book, level, fights) for level in DUEL_LEVELS]
        self.stdout.write(f"{'':<24}" + "".join(f"{f'level {n}':>10}" for n in DUEL_LEVELS))
        for key in tables[0]:
            shares = "".join(f"{table[key]:>10.1%}" for table in tables)
            self.stdout.write(f"{book.classes[key].name:<24}{shares}")
