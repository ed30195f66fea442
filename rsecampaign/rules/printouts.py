from typing import Any, NamedTuple


class Printout(NamedTuple):
    """A finished sheet, for a program and for a person."""

    data: dict[str, Any]
    lines: list[str]
