"""The ten stats and the two kinds of psyche."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from ..files import Folded, fold_word

SUB_STATS_OF = {
    "body": ("strength", "agility", "toughness", "grace"),
    "soul": ("intelligence", "will", "perception", "guile"),
}
SUB_STATS = (*SUB_STATS_OF["body"], *SUB_STATS_OF["soul"])
STATS = ("body", *SUB_STATS_OF["body"], "soul", *SUB_STATS_OF["soul"])
PSYCHE_KINDS = ("aggression", "logic")


def _current_stat_name(value: object) -> object:
    """Early drafts called Grace Beauty."""
    word = fold_word(value)
    return "grace" if word == "beauty" else word


# The schemas below are for files; the rules themselves pass plain strings.
Focus = Annotated[Literal["body", "soul"], Folded]
SubStat = Annotated[
    Literal[
        "strength", "agility", "toughness", "grace", "intelligence", "will", "perception", "guile"
    ],
    BeforeValidator(_current_stat_name),
]
Stat = Annotated[
    Literal[
        "body",
        "strength",
        "agility",
        "toughness",
        "grace",
        "soul",
        "intelligence",
        "will",
        "perception",
        "guile",
    ],
    BeforeValidator(_current_stat_name),
]
PsycheKind = Annotated[Literal["aggression", "logic"], Folded]


def other_kind(kind: str) -> str:
    return "logic" if kind == "aggression" else "aggression"
