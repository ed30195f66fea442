from argparse import ArgumentParser
from pathlib import Path
from statistics import mean, median
from typing import Any, cast

from rsecampaign.rules import lead_or_gold
from rsecampaign.rules.danger import Effort
from rsecampaign.rules.games import RULES
from rsecampaign.rules.lead_or_gold import skirmishes as gold_skirmishes
from rsecampaign.rules.lead_or_gold.skirmishes import Loadout
from rsecampaign.rules.packs import Shelf
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship import GAME, skirmishes
from rsecampaign.rules.rocketship.duels import Build, class_table
from rsecampaign.rules.rocketship.fights import MOST_FIGHTERS
from rsecampaign.rules.rocketship.levels import LAST_LEVEL
from rsecampaign.rules.rocketship.pack import Pack
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.ships.freight_trials import FreightTrials
from rsecampaign.rules.rocketship.ships.trials import Trials

from ..rules_command import RulesCommand, packs_for, whole_number

DUEL_LEVELS = (1, 5, 10)
_EXTRAS = (("enemy", "trooper:4 is four of them"), ("ally", "as --enemy, on the party's side"))


def _numbered(typed: str, most: int) -> tuple[str, int]:
    """The two parts of `ID:N`, where N is 1 if it is left out."""
    key, colon, number = typed.rpartition(":")
    if not (colon and number.strip().lstrip("+-").isdecimal()):
        # A homebrew id has a colon of its own.
        return typed, 1
    if len(number) > 9 or not 1 <= int(number) <= most:
        raise Refusal(f"{typed}: The number should be from 1 to {most}.")
    return key, int(number)


def _many(shelf: Shelf[Any], typed: list[str]) -> list[Any]:
    squads = (_numbered(one, MOST_FIGHTERS) for one in typed)
    return [entry for key, number in squads for entry in [shelf.find(key)] * number]


class Command(RulesCommand):
    help = "Play seeded dogfights, duels, skirmishes or freight runs, and print how they end."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("what", choices=["dogfights", "duels", "freight", "skirmish"])
        add(
            "--fights",
            "--runs",
            type=whole_number(1, 100_000),
            default=2000,
            help="for each figure",
        )
        add("--pack", type=Path, action="append", default=[], metavar="FILE", help="homebrew")
        add = parser.add_argument_group("for a skirmish").add_argument
        add("--game", choices=[GAME, lead_or_gold.GAME], default=GAME)
        for side, example in (("hero", "soldier:3, or a ready-made character"), *_EXTRAS):
            add(f"--{side}", action="append", default=[], metavar="ID[:N]", help=example)
        add("--surprise", choices=[skirmishes.PARTY, skirmishes.ENEMIES], default="")
        add("--seed", type=whole_number(0, 10**8), default=Effort().seed)

    def handle(self, *, what: str, fights: int, pack: list[Path], **options: Any) -> None:
        if what == "skirmish":
            self._skirmish(pack, Effort(fights, None, options["seed"]), options)
            return
        book = Rulebook(cast(list[Pack], packs_for(GAME, pack)))
        tables = {"dogfights": self._dogfights, "duels": self._duels, "freight": self._freight}
        tables[what](book, fights)

    def _skirmish(self, packs: list[Path], effort: Effort, options: dict[str, Any]) -> None:
        if not (options["hero"] and options["enemy"]):
            raise Refusal("A skirmish needs at least one --hero and one --enemy.")
        game = options["game"]
        book: Any = RULES[game].book(packs_for(game, packs), ())
        enemies, allies = (_many(book.enemies, options[side]) for side in ("enemy", "ally"))
        if game == GAME:
            levels = (_numbered(typed, LAST_LEVEL) for typed in options["hero"])
            danger = skirmishes.danger(
                [Build(book, book.classes.find(key), level) for key, level in levels],
                enemies,
                allies=allies,
                surprise=options["surprise"],
                effort=effort,
            )
        elif options["surprise"]:
            raise Refusal("Lead or Gold has no surprise.")
        else:
            heroes = [one.figures for one in _many(book.characters, options["hero"])]
            party, foes, friends = (
                [Loadout.of(book, one) for one in side] for side in (heroes, enemies, allies)
            )
            danger = gold_skirmishes.danger(party, foes, allies=friends, effort=effort)
        self.stdout.write(f"{danger.verdict}. {danger}")
        self.stdout.write(
            f"{danger.fights} fights: {float(danger.won):.1%} won, "
            f"{float(danger.fallen):.2f} heroes down, {float(danger.rounds):.1f} rounds"
        )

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

    def _freight(self, book: Rulebook, runs: int) -> None:
        trials, write = FreightTrials(book), self.stdout.write
        figures = ("days", "pay", "fuel", "upkeep", "profit")
        rows = {"Ordinary freight": trials.hauls(runs)}
        rows["Risk and haste too"] = trials.hauls(runs, ordinary=False)
        write(f"{f'Mean of {runs} runs':<22}{''.join(f'{f:>8}' for f in figures)}  in profit")
        for name, hauls in rows.items():
            means = "".join(f"{mean(getattr(h, f) for h in hauls):>8.0f}" for f in figures)
            write(f"{name:<22}{means}{mean(haul.profit > 0 for haul in hauls):>11.1%}")
        profit = mean(haul.profit for haul in rows["Ordinary freight"])
        fights = max(4, runs // 10)
        write(f"\n{f'Bill of {fights} dogfights':<22}  median  worst quarter  in runs' profit")
        for raiders in (2, 3):
            bills = trials.dogfight_bills(fights, raiders)
            bad, name = mean(bills[-fights // 4 :]), f"{raiders} regular bogies"
            eaten = f"{bad / profit:.1f}" if profit > 0 else "all"
            write(f"{name:<22}{median(bills):>8.0f}{bad:>15.0f}{eaten:>17}")
