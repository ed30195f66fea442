from typing import Any, NamedTuple


class Printout(NamedTuple):
    """A finished sheet, as data for a program and as lines for a person."""

    data: dict[str, Any]
    lines: list[str]
