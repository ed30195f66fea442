from argparse import ArgumentParser
from itertools import pairwise
from pathlib import Path
from typing import Any

from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship import GAME
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.stars.chart import light_years
from rsecampaign.rules.words import count

from ..rules_command import RulesCommand, packs_for


class Command(RulesCommand):
    help = "Print the quickest route between two stars of Rocketship Empires."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("start", metavar="FROM", help="a star's name, in any letter case")
        parser.add_argument("end", metavar="TO")
        parser.add_argument(
            "--pack", type=Path, action="append", default=[], metavar="FILE", help="a homebrew pack"
        )
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *, start: str, end: str, pack: list[Path], json: bool, **options: Any) -> None:
        packs: list[Any] = packs_for(GAME, pack)
        book = Rulebook(packs)
        route = book.chart().route(_star_id(book, start), _star_id(book, end))
        if json:
            names = [star.name for star in route.stars]
            self.write_json({"stars": names, "days": route.days, "fuel": route.fuel})
            return
        for (here, there), days in zip(pairwise(route.stars), route.jumps, strict=True):
            far = f"{light_years(here, there):.1f} light-years"
            self.stdout.write(f"{here.name} to {there.name}: {far}, {count(days, 'day')}")
        self.stdout.write(f"{count(route.days, 'day')} of jumping, {route.fuel} fuel")


def _star_id(book: Rulebook, name: str) -> str:
    chart = book.chart()
    if not chart.star_named(name):
        for star in chart.stars.values():
            if world := chart.world_named(star.id, name):
                raise Refusal(f"{world.name} is a world, not a star. Its star is {star.name}.")
    return book.stars.find_offered(name).id
