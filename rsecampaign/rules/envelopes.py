"""What a character file or a ship file has in every game, around the game's own keys."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from .files import Folded, Name, Record, check, check_format, did_you_mean, heading, placed
from .games import RULES, Book, Rules
from .packs import Entry, Pack, Picture
from .portraits import Parts
from .refusal import Refusal, refuse_any
from .words import fold, listed, one_line

IMPORTED = "imported"
"""The id of the pack that holds whatever homebrew has come in with a character or a ship."""


class Wrapping(Record):
    options: tuple[Name, ...] = ()
    homebrew: dict[str, Any] = {}
    pictures: dict[Picture, str] = {}
    portrait: Picture | None = None
    portrait_crop: Annotated[int, Field(ge=0, le=100)] | None = None
    portrait_parts: Parts | None = None
    status: Annotated[Literal["active", "retired", "dead"], Folded] = "active"


class Envelope:
    def __init__(self, document: dict[str, Any]) -> None:
        self.kind = "ship" if "-ship/" in heading(document, "format") else "character"
        check_format(document, f"rsecampaign-{self.kind}")
        self.game = game_in(document)
        self.rules = RULES[self.game]
        outer = {k: v for k, v in document.items() if fold(str(k)) in Wrapping.model_fields}
        self.body = {key: value for key, value in document.items() if key not in outer}
        for key, value in self.body.items():
            if fold(str(key)) == "name" and isinstance(value, str):
                self.body[key] = one_line(value)
        self.wrapping = check(Wrapping, outer)
        self.options = [fold(option) for option in self.wrapping.options]
        for option in set(self.options) - self.rules.options.keys():
            hint = did_you_mean(option, self.rules.options)
            raise Refusal(f"options: There is no option “{option}”.{hint}")

    @cached_property
    def homebrew(self) -> Pack:
        with placed("homebrew"):
            return imported_pack(self.game, self.wrapping.homebrew)

    def book(self, packs: Sequence[Pack]) -> Any:
        """A rulebook of `packs` plus the file's own homebrew, for use outside any campaign."""
        book = self.rules.book([*packs, self.homebrew], self.options)
        with placed("homebrew"):
            refuse_any(book.faults())
        return book


def game_in(document: dict[str, Any]) -> str:
    if (game := heading(document, "game")) not in RULES:
        given = f", not “{game}”" if game else ""
        raise Refusal(f"game: This should be {listed(RULES, 'or')}{given}.")
    return game


def imported_pack(game: str, lists: dict[str, Any]) -> Pack:
    head = {"format": "rsecampaign-pack/1", "game": game, "id": IMPORTED, "name": "Imported"}
    return check(RULES[game].pack, lists | head)


def entries_of(pack: Pack) -> Iterator[tuple[str, Entry]]:
    return ((kind, entry) for kind in pack.lists() for entry in getattr(pack, kind))


def by_list(entries: Iterable[tuple[str, Entry]]) -> dict[str, Any]:
    lists: dict[str, Any] = {}
    for kind, entry in entries:
        lists.setdefault(kind, []).append(entry)
    return lists


def words_in(value: object) -> set[str]:
    """Every word in nested keys and values that might be an id or a picture's name."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        return set().union(*map(words_in, value))
    return set(re.split("[.:]", value)) if isinstance(value, str) else set()


def homebrew_behind(
    rules: Rules, book: Book, words: set[str], *, secrets: bool = False
) -> list[tuple[str, Entry]]:
    """The homebrew entries whose ids are in `words`, and all that those refer to in turn."""
    built_in = rules.book([rules.built_in_pack()], ())
    known = [
        (kind, entry)
        for kind in rules.pack.lists()
        for entry in getattr(book, kind).values()
        if entry.travels and (secrets or not entry.secret)
    ]
    while True:
        named = [(kind, entry) for kind, entry in known if entry.id in words]
        more = words_in([entry.model_dump(mode="json") for _, entry in named])
        if more <= words:
            return [(k, one) for k, one in named if getattr(built_in, k).get(one.id) != one]
        words = words | more
