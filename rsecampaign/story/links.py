"""What `[[Name]]` leads to."""

from collections.abc import Iterable

from rsecampaign.rules.words import fold

# Phones curl these as they are typed, and computers do not.
_STRAIGHT = str.maketrans("‘’ʼ“”", "'''\"\"")


def straightened(text: str) -> str:
    return text.translate(_STRAIGHT)


def _key(name: str) -> str:
    return straightened(fold(name)).replace(" ", "")


class Links:
    """Made only of what one reader may see, so that a hidden name is just an unknown one."""

    def __init__(self, addresses: Iterable[tuple[str, str]]) -> None:
        """Given names and their addresses. Of two with one name, the first is meant."""
        self._addresses: dict[str, str] = {}
        for name, address in addresses:
            self._addresses.setdefault(_key(name), address)

    def address_of(self, name: str) -> str | None:
        return self._addresses.get(_key(name))
