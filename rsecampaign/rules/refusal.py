class Refusal(Exception):
    """Something that the rules or the table do not allow, worded for the player."""

    def __init__(self, *reasons: str) -> None:
        super().__init__("\n".join(reasons))
        self.reasons = reasons


def refuse_any(reasons: list[str]) -> None:
    if reasons:
        raise Refusal(*reasons)
