"""The sessions that each level needs, and the levels that raise a stat."""

from bisect import bisect_right

SESSIONS_NEEDED = (0, 3, 7, 12, 17, 23, 29, 36, 43, 51)
LAST_LEVEL = len(SESSIONS_NEEDED)
PRIMARY_STAT_LEVEL = 4
OTHER_STAT_LEVEL = 8
SKILLS_A_LEVEL = 4


def level_earned(sessions_survived: int) -> int:
    return max(1, bisect_right(SESSIONS_NEEDED, sessions_survived))


def sessions_needed(level: int) -> int:
    return SESSIONS_NEEDED[level - 1]
