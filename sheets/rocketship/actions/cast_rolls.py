"""Rolls by the cast and by enemies, outside a fight."""

from dataclasses import replace

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller, ShownRoll, hits, throw
from rsecampaign.rules.rocketship.enemies import Figures
from rsecampaign.rules.rocketship.fights import wins_contest
from rsecampaign.rules.rocketship.pools import DIFFICULTIES, general_pool, skill_pool
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Roll
from rsecampaign.rules.words import successes
from sheets.cast import Extra

from ..models import Hero


def roll(
    tap: Tap,
    *,
    extra: Extra[Figures],
    label: str,
    ranks: int | None,
    difficulty: int,
    opposed: tuple[Hero, Action] | None = None,
    roller: Roller,
) -> None:
    """Rolls a skill of `ranks` or, with none, a stat. An `opposed` hero rolls too, and wins ties.

    As in a fight, players learn the successes, but not the dice, which would give away figures.
    """
    stat = extra.figures.stat
    if ranks is None:
        pool = general_pool(stat=stat, difficulty=difficulty)
    else:
        pool = skill_pool(stat=stat, ranks=ranks, difficulty=difficulty)
    dice = throw(pool, roller)
    scored = hits(dice)
    rolls = [ShownRoll(dice, successes(scored), success=bool(scored))]
    hero_wins = False
    if opposed:
        hero, action = opposed
        outcome = Roll(action, Attempt(difficulty)).throw(roller)
        hero_wins = not wins_contest(scored, against=outcome.successes)
        shown = replace(outcome, half_action=False).shown
        rolls.append(replace(shown, caption=f"{hero.name}, {action.name}"))

    def told(name: str) -> str:
        text = f"{name} rolls {label} ({DIFFICULTIES[difficulty]})"
        if not opposed:
            return text
        return f"{text} against {opposed[0].name}. {opposed[0].name if hero_wins else name} wins"

    tap.log(
        Kind.ROLL,
        told(extra.public_name),
        rolls=[replace(rolls[0], dice=()), *rolls[1:]],
        referee_text=told(extra.name) if extra.name != extra.public_name else "",
        referee_rolls=rolls,
    )
