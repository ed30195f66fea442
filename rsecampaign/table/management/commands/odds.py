from argparse import ArgumentParser
from fractions import Fraction
from typing import Any

from rsecampaign.rules.rocketship.pools import DIFFICULTIES, pool_odds, skill_pool
from rsecampaign.rules.rocketship.sheet import MOST_DICE

from ..rules_command import RulesCommand, whole_number

# Three with Ultimate Weapon, and one given by an ally.
MOST_PSYCHE = 4


class Command(RulesCommand):
    help = "Print the exact odds of a skill roll."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--stat", type=whole_number(1, MOST_DICE), required=True, help="the stat's score")
        add("--ranks", type=whole_number(0, MOST_DICE), required=True, help="ranks in the skill")
        add("--difficulty", type=whole_number(1, 6), required=True, help="the number to reach")
        add("--edge", type=whole_number(0, MOST_DICE), default=0, help="white dice edged")
        add("--psyche", type=whole_number(0, MOST_PSYCHE), default=0, help="psyche dice added")
        add("--half", action="store_true", help="as a half action")
        add("--json", action="store_true", help="print JSON")

    def handle(self, **options: Any) -> None:
        given = {name: options[name] for name in ("stat", "ranks", "difficulty", "edge", "half")}
        dice = skill_pool(**given, psyche=["psyche"] * options["psyche"])
        chances = pool_odds(dice)
        if options["json"]:
            self.write_json({"successes": [str(chance) for chance in chances]})
            return
        pool = ", ".join(f"{die.kind} {die.target}+" for die in dice) or "it succeeds"
        self.stdout.write(f"{DIFFICULTIES[options['difficulty']]}: {pool}")
        self.stdout.write("successes  exactly  at least  as a fraction")
        for successes, chance in enumerate(chances):
            at_least = sum(chances[successes:], Fraction(0))
            self.stdout.write(
                f"{successes:>9}  {float(chance):>7.1%}  {float(at_least):>8.1%}  {chance}"
            )
