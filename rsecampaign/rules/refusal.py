from collections.abc import Callable


class Refusal(Exception):
    """Something that the rules or the table do not allow, worded for the player."""

    def __init__(self, *reasons: str) -> None:
        super().__init__("\n".join(reasons))
        self.reasons = reasons


class Overridable(Refusal):
    """A rule that the one asking has the power to set aside."""


Forbid = Callable[[str], None]
"""Told of a move that the rules forbid. It raises, unless the referee is allowing the move."""


def strictly(reason: str) -> None:
    raise Refusal(reason)


def refuse_any(reasons: list[str]) -> None:
    if reasons:
        raise Refusal(*reasons)
