"""Converting between the ids that packs hold and the names that people read."""

import zlib
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from django.utils.text import slugify

from rsecampaign.rules.games import Book
from rsecampaign.rules.packs import Shelf
from rsecampaign.rules.words import alphabetical

from .shapes import Shape, humanize


def shelf(book: Book, kind: str) -> Shelf[Any]:
    found: Shelf[Any] = getattr(book, kind)
    return found


@dataclass(frozen=True)
class Names:
    book: Book
    own: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The names in one entry's own lists, such as a packet's weapons, by list and id."""

    def of(self, kind: str, key: str) -> str:
        entry = shelf(self.book, kind).get(key)
        return entry.name if entry else humanize(key)

    def chosen(self, shape: Shape, key: object) -> str:
        for kind in self._lists(shape):
            if kind not in self.own:
                return self.of(kind, str(key))
            if key in self.own[kind]:
                return self.own[kind][str(key)]
        return humanize(key)

    def options(self, shape: Shape) -> dict[str, str]:
        found: dict[str, str] = {}
        for kind in self._lists(shape):
            if kind in self.own:
                found |= self.own[kind]
            else:
                offered = sorted(
                    shelf(self.book, kind).offered, key=lambda entry: alphabetical(entry.name)
                )
                found |= {entry.id: entry.name for entry in offered}
        return found | {word: humanize(word) for word in shape.words if word not in found}

    def _lists(self, shape: Shape) -> Iterable[str]:
        if shape.lists is None or shape.lists:
            return shape.lists or ()
        nouns = {kind: kind.removesuffix("s") for kind in self.own} | {
            kind: found.noun for kind, found in vars(self.book).items() if isinstance(found, Shelf)
        }
        return [kind for kind, noun in nouns.items() if shape.key.startswith((kind, noun))][:1]


def new_id(name: str, noun: str, taken: Container[str]) -> str:
    """An unused id made from a name. It is assigned on the first save, and survives renaming."""
    stem = slugify(name).replace("_", "-")[:50].strip("-")
    # Names in other scripts have no slug, and must not collide with those in a stranger's pack.
    stem = stem or f"{slugify(noun)}-{zlib.crc32(name.encode()):08x}"
    tries = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(one for one in tries if one not in taken)
