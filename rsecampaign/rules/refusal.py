from collections.abc import Callable, Mapping


class Refusal(Exception):
    """Something that the rules or the table do not allow, worded for the player."""

    def __init__(self, *reasons: str) -> None:
        super().__init__("\n".join(reasons))
        self.reasons = reasons


class Overridable(Refusal):
    """A refusal that the person asking has the power to override."""

    def __init__(self, *reasons: str, answers: Mapping[str, str] | None = None) -> None:
        super().__init__(*reasons)
        self.answers = answers
        """If there is more than one way on: each button's label, and its value of `override`."""


class Unconfirmed(Refusal):
    """A question, such as whether to drop what is under way. The tap is sent again to say yes."""


Forbid = Callable[[str], None]
"""Called with the reason that a move is illegal. It raises, unless a referee overrides it."""


def strictly(reason: str) -> None:
    raise Refusal(reason)


def refuse_any(reasons: list[str]) -> None:
    if reasons:
        raise Refusal(*reasons)


def objections(check: Callable[[Forbid], object]) -> list[str]:
    """Everything that `check` would forbid or refuse, for a page to say before it is tried."""
    reasons: list[str] = []
    try:
        check(reasons.append)
    except Refusal as refusal:
        reasons += refusal.reasons
    return reasons
