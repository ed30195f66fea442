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
    """Half the pool, rounded up, with the stat die kept first, leaves half the ranks."""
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
    """Halve, then edge, then add psyche dice. At difficulty 1 there is nothing to roll."""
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


def pool_odds(dice: Sequence[Die], rerolls: int = 0) -> list[Fraction]:
    """With no dice to roll, the action simply succeeds."""
    return odds(dice, rerolls) if dice else [Fraction(0), Fraction(1)]
