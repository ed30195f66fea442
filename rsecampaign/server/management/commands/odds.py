from argparse import ArgumentParser
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from rsecampaign.rules.lead_or_gold.rolls import chance as chance_to_win
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.pools import DIFFICULTIES, pool_odds, skill_pool
from rsecampaign.rules.rocketship.sheet import MOST_DICE
from rsecampaign.rules.words import count, listed

from ..rules_command import RulesCommand, whole_number

# Three with Ultimate Weapon, and one given by an ally.
MOST_PSYCHE = 4
MOST_OPPOSED = 1000
SKILL_ROLL, SKILL_EXTRAS = ("stat", "ranks", "difficulty"), ("edge", "psyche", "half")
OPPOSED_ROLL = ("dice", "against", "margin")


def _flags(names: Iterable[str]) -> str:
    return listed(f"--{name}" for name in names)


class Command(RulesCommand):
    help = "Print the exact odds of a Rocketship Empires skill roll, or a Lead or Gold roll."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="print JSON")
        add = parser.add_argument_group("Rocketship Empires 1936").add_argument
        add("--stat", type=whole_number(1, MOST_DICE), help="the stat's score")
        add("--ranks", type=whole_number(0, MOST_DICE), help="ranks in the skill")
        add("--difficulty", type=whole_number(1, 6), help="the number to reach")
        add("--edge", type=whole_number(0, MOST_DICE), default=0, help="white dice edged")
        add("--psyche", type=whole_number(0, MOST_PSYCHE), default=0, help="psyche dice added")
        add("--half", action="store_true", help="as a half action")
        add = parser.add_argument_group("Lead or Gold").add_argument
        add("--dice", type=whole_number(0, MOST_OPPOSED), help="your dice")
        add("--against", type=whole_number(0, MOST_OPPOSED), help="the opponent's dice")
        add("--margin", type=whole_number(0, MOST_OPPOSED), help="1 simple, 2 complex, 3 highly")

    def handle(self, **options: Any) -> None:
        given = {name for name in SKILL_ROLL + OPPOSED_ROLL if options[name] is not None}
        given |= {name for name in SKILL_EXTRAS if options[name]}
        opposed = given.intersection(OPPOSED_ROLL)
        if not given or (opposed and given != opposed):
            raise Refusal(f"Give either {_flags(SKILL_ROLL)}, or {_flags(OPPOSED_ROLL)}.")
        if lacking := [n for n in (OPPOSED_ROLL if opposed else SKILL_ROLL) if n not in given]:
            raise Refusal(f"This roll also needs {_flags(lacking)}.")
        (self._opposed_roll if opposed else self._skill_roll)(**options)

    def _opposed_roll(self, *, dice: int, against: int, margin: int, **options: Any) -> None:
        win = chance_to_win(dice, against, margin)
        if options["json"]:
            self.write_json({"win": str(win)})
        else:
            roll = f"{count(dice, 'die', 'dice')} against {against}, to win by {margin}"
            self.stdout.write(f"{roll}: {float(win):.1%}, or exactly {win}")

    def _skill_roll(self, **options: Any) -> None:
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
