"""Which dice a roll has, from bare numbers."""

from collections.abc import Sequence
from fractions import Fraction

from ..dice import Die, odds
from ..refusal import Refusal
from ..words import count

DIFFICULTIES = {
    6: "Risky Business",
    5: "Dicey",
    4: "Hard Boiled",
    3: "Eggs and Coffee",
    2: "Easy as Pie",
    1: "No roll",
}
HUMAN = 5


def stat_target(stat: int) -> int:
    return max(2, 7 - stat)


def white_dice(ranks: int, *, half: bool) -> int:
    """A roll's white dice. A half action keeps the stat die first, so ranks round down."""
    return ranks // 2 if half else ranks


def skill_pool(
    *,
    stat: int,
    ranks: int,
    difficulty: int,
    edge: int = 0,
    psyche: Sequence[str] = (),
    half: bool = False,
    edge_shift: int = 0,
) -> tuple[Die, ...]:
    """A skill roll's dice: halved, then edged, then with psyche dice. None at difficulty 1."""
    white = white_dice(ranks, half=half)
    if edge > white:
        has = count(white, "white die", "white dice")
        raise Refusal(f"Only white dice can be edged, and this roll has {has}.")
    if difficulty == 1:
        return ()
    return (
        Die("stat", stat_target(stat)),
        *[Die("skill", difficulty)] * (white - edge),
        *[Die("edged", min(7, max(2, difficulty + 1 + edge_shift)))] * edge,
        *(Die(kind, difficulty) for kind in psyche),
    )


def general_pool(*, stat: int, difficulty: int, half: bool = False) -> tuple[Die, ...]:
    if difficulty == 1:
        return ()
    return (Die("skill", difficulty),) * ((stat + 1) // 2 if half else stat)


def most_successes(dice: Sequence[Die]) -> int:
    """Fewer than the dice, when edge has put one's target past 6."""
    return sum(die.chance > 0 for die in dice)


def pool_odds(dice: Sequence[Die], rerolls: int = 0) -> list[Fraction]:
    """The chance of each number of successes. With no dice, one success is certain."""
    return odds(dice, rerolls) if dice else [Fraction(0), Fraction(1)]
