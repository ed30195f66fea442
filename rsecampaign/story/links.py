"""What `[[Name]]` leads to."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import NamedTuple, Self
from urllib.parse import urlencode

from rsecampaign.rules.words import fold

# Phones curl these as they are typed, and computers do not.
_STRAIGHT = str.maketrans("‘’ʼ“”", "'''\"\"")


def link_key(name: str) -> str:
    return fold(name).translate(_STRAIGHT).replace(" ", "")


class PlayersText(str):
    """A text whose source a player can read, so that its labeled links conceal no names."""


class Target(NamedTuple):
    address: str
    tray: str = ""
    """The address of a tray that shows it without leaving the page."""


class Links:
    """Resolves `[[Name]]` for one reader, to whom a hidden name is just an unknown one."""

    def __init__(
        self,
        addresses: Iterable[tuple[str, str]],
        *,
        rules: Callable[[str], Target | None] = lambda name: None,
        preview: str = "",
        veiled: Iterable[str] = (),
    ) -> None:
        """Takes (name, URL) pairs. Of two with the same name, the first wins.

        `rules` is asked for any other name. `preview` is the tray that `in_place` opens.
        `veiled` are hidden names, which a referee's `[[Name|a label]]` must not give away by
        leading to a namesake.
        """
        self._addresses: dict[str, str] = {}
        for name, address in addresses:
            self._addresses.setdefault(link_key(name), address)
        self._rules, self._preview, self._in_place = rules, preview, False
        self._veiled = set(map(link_key, veiled))

    @property
    def in_place(self) -> Self:
        """The same links, all of which open in a tray, for a screen that must not be left."""
        links = copy(self)
        links._in_place = True
        return links

    def is_veiled(self, name: str) -> bool:
        return link_key(name) in self._veiled

    def address_of(self, name: str) -> str | None:
        return target.address if (target := self.target_of(name)) else None

    def target_of(self, name: str) -> Target | None:
        if not (address := self._addresses.get(link_key(name))):
            return self._rules(name)
        tray = f"{self._preview}?{urlencode({'at': address})}" if self._in_place else ""
        return Target(address, tray)
