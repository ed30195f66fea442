"""What `[[Name]]` leads to."""

from collections.abc import Iterable

from rsecampaign.rules.words import fold

# Phones curl these as they are typed, and computers do not.
_STRAIGHT = str.maketrans("‘’ʼ“”", "'''\"\"")


def _key(name: str) -> str:
    return fold(name).translate(_STRAIGHT).replace(" ", "")


class Links:
    """Resolves `[[Name]]` for one reader, to whom a hidden name is just an unknown one."""

    def __init__(self, addresses: Iterable[tuple[str, str]]) -> None:
        """Takes (name, URL) pairs. Of two with the same name, the first wins."""
        self._addresses: dict[str, str] = {}
        for name, address in addresses:
            self._addresses.setdefault(_key(name), address)

    def address_of(self, name: str) -> str | None:
        return self._addresses.get(_key(name))
