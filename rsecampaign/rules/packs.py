"""What every game's content packs have in common."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import Field, GetJsonSchemaHandler, StringConstraints

from .files import Folded, Name, NameOf, Prose, Record, check, did_you_mean
from .refusal import Refusal
from .words import fold

ID_PATTERN, PICTURE_PATTERN = r"^[a-z0-9][a-z0-9-]*$", r"^[0-9a-f]{64}$"
Id = Annotated[str, StringConstraints(pattern=ID_PATTERN, max_length=60), Folded]
Picture = Annotated[str, StringConstraints(pattern=PICTURE_PATTERN), Folded]
"""The SHA-256 of an uploaded picture."""
HELD_BACK = "from-adventures"
"""The id of the pack whose entries players are not offered, since they came with an adventure."""
Small = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=999)]
Source = Annotated[Literal["published", "house", "homebrew"], Folded]


@dataclass(frozen=True)
class Among:
    """Tells the editor what an id may name: the rows of some lists, and some fixed words.

    An id needs none if its key begins with the list's name or noun, as `skill_points` does.
    """

    lists: tuple[str, ...] = ()
    words: tuple[str, ...] = ()

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> Any:
        return handler(core) | {"x-lists": list(self.lists), "x-words": list(self.words)}


def only_if(key: str, value: str) -> Any:
    """Tells the editor to ask for a field only while an earlier one has this value."""
    return Field(json_schema_extra={"x-only-if": [key, value]})


class Faults(ValueError):
    """A validator's faults, each as "path: cause". The path's steps are keys, ids and "#2"."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__(" ".join(faults))
        self.faults = faults


class Entry(Record):
    secret: ClassVar[bool] = False
    """Only referees may read entries of this kind."""
    travels: ClassVar[bool] = True
    """Whether a character or ship file may carry entries of this kind."""

    id: Id
    name: Name
    source: Source = "homebrew"
    text: Annotated[Prose, Field(title="Description")] = ""
    retired: bool = False
    """It still works for whoever has it, but is offered to nobody else."""

    def spellings(self) -> list[str]:
        """What a file may call this entry, besides its id."""
        return [self.name]

    def group(self, name_of: NameOf) -> str:
        """The heading that the reference lists it under, if its list has any."""
        return ""

    def for_players(self) -> Self:
        """The entry without whatever only referees may read of it."""
        return self


class Pack(Record):
    format: Annotated[Literal["rsecampaign-pack/1"], Folded]
    game: str
    id: Id
    name: Name
    pictures: dict[Picture, str] = Field(default={}, exclude=True)
    """In a file, the pictures that its entries name, in base64."""

    @classmethod
    def lists(cls) -> list[str]:
        return [key for key in cls.model_fields if key not in Pack.model_fields]

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
        return dialect | cls.model_json_schema()

    def but(self, **changes: object) -> Self:
        """A validated copy of the pack with these changes."""
        return check(
            type(self), {key: getattr(self, key) for key in type(self).model_fields} | changes
        )

    @cached_property
    def digest(self) -> str:
        """The SHA-256 of the pack's content, which identifies this revision anywhere."""
        # Sorted, since Postgres reorders a stored mapping's keys.
        content = json.dumps(self.model_dump(mode="json"), sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()


E = TypeVar("E", bound=Entry)


class Shelf(Mapping[str, E]):
    """One kind of entry from several packs, by id. A later pack's entry replaces an earlier."""

    def __init__(self, noun: str, packs: Iterable[tuple[str, Iterable[E]]]) -> None:
        self.noun = noun
        self._entries: dict[str, E] = {}
        self._prefixed: dict[str, str] = {}
        self._open: set[str] = set()
        for pack_id, entries in packs:
            for entry in entries:
                if pack_id != HELD_BACK:
                    self._open.add(entry.id)
                self._entries[entry.id] = entry
                self._prefixed[f"{pack_id}:{entry.id}"] = entry.id

    def __getitem__(self, key: str) -> E:
        return self._entries[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def offered(self) -> list[E]:
        return [entry for entry in self.current if entry.secret or self.is_open(entry.id)]

    @property
    def current(self) -> list[E]:
        """What a referee may hand out, which includes the entries that are held back."""
        return [entry for entry in self.values() if not entry.retired]

    def is_open(self, key: str) -> bool:
        """Whether there is such an entry, and not only in the pack that is held back."""
        return key in self._open

    def find_offered(self, word: str) -> E:
        if (entry := self.find(word)).retired:
            raise Refusal(f"{entry.name} has been retired from this campaign.")
        return entry

    def find(self, word: str) -> E:
        """The entry that a person means by an id or a name."""
        wanted = normalized(word)
        if entry := self.get(self._prefixed.get(wanted, wanted)):
            return entry
        named = [e for e in self.values() if wanted in map(normalized, e.spellings())]
        if len(named) > 1:
            options = " or ".join(f"“{entry.id}”" for entry in named)
            raise Refusal(f"“{word}” is the name of more than one {self.noun}: say {options}.")
        if not named:
            raise Refusal(f"There is no {self.noun} “{word}”.{did_you_mean(word, self)}")
        return named[0]


def normalized(name: str) -> str:
    """A name for comparison, ignoring case, spaces and the curly apostrophes of phones."""
    return fold(name).replace(" ", "").replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
