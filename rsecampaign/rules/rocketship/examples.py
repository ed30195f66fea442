"""Rolling a chapter's examples, with the same rules as a sheet's rolls."""

from dataclasses import replace

from ..dice import Die, Roller, ShownRoll, hits, odds, throw
from ..words import count, percent
from .chapters import Example, GeneralExample, JumpExample, NightExample, PsiExample, SkillExample
from .pools import general_pool, skill_pool
from .psi import Ladder
from .psyche import reckon, reckoning_dice
from .rolls import PLAIN, Outcome
from .rulebook import Rulebook
from .ships.voyage import jump_result
from .stats import other_kind


def dice_of(example: Example) -> tuple[Die, ...]:
    match example:
        case SkillExample():
            return skill_pool(
                stat=example.stat,
                ranks=example.ranks,
                difficulty=example.difficulty,
                edge=example.edge,
                psyche=[example.psyche] * example.psyche_dice,
                half=example.half,
            )
        case GeneralExample():
            return general_pool(stat=example.dice, difficulty=example.difficulty)
        case NightExample():
            return reckoning_dice(example.will, example.spent)
    stat = example.will if isinstance(example, PsiExample) else example.stat
    return skill_pool(stat=stat, ranks=example.ranks, difficulty=PLAIN.difficulty)


def show(book: Rulebook, example: Example, roller: Roller | None) -> ShownRoll:
    """The example rolled or, with no roller, its dice and their odds."""
    dice = dice_of(example)
    if not roller:
        return ShownRoll(dice, f"{percent(1 - odds(dice)[0])} chance of a success")
    if isinstance(example, NightExample):
        return _end_of_night(book, example, roller)
    dice = throw(dice, roller)
    successes, damage, half_action = hits(dice), None, False
    if isinstance(example, SkillExample):
        damage = successes * example.multiplier if example.multiplier else None
        half_action = successes >= 2 and not (example.multiplier or example.half)
    shown = Outcome(dice, successes, damage, non_lethal=False, half_action=half_action).shown
    if isinstance(example, JumpExample):
        days, _, story = jump_result(successes, roller, example.days)
        return replace(shown, caption=f"{story}. The jump takes {count(days, 'day')}.")
    if isinstance(example, PsiExample):
        reached = Ladder(book.talents[example.talent], full=True).within_reach(successes)
        choices = ", or ".join(f"{rung.name} for {lasts}" for _, rung, lasts in reached)
        return replace(shown, caption=f"{choices or 'Nothing stirs'}.")
    return shown


def _end_of_night(book: Rulebook, example: NightExample, roller: Roller) -> ShownRoll:
    tally: dict[str, int] = {example.psyche: example.spent, other_kind(example.psyche): 0}
    result = reckon(book, example.will, tally, roller)
    assert result
    if trouble := result.complication:
        return ShownRoll(result.dice, trouble.name, book.words_for(trouble), success=False)
    return ShownRoll(result.dice, "A sound night's sleep")
