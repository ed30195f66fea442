"""The parts of a pack that are read and not played: chapters, a gazetteer, a timeline, secrets."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import Field

from .files import Folded, Name, NameOf, Prose, Record, did_you_mean
from .packs import Among, Entry, Id, Pack, Picture, Shelf, Source

LISTS = ("chapters", "gazetteer", "timeline", "secrets")
# fmt: off
Drawing = Literal[
    "adventurers", "chasm", "swing", "draw", "two-minds", "brawl", "seance", "cockpit", "dogfight",
    "sun-dive", "picture-house", "landing", "assembly", "martians", "mars", "ruins", "crowd",
    "lodge", "london", "frontier", "fortress", "tractor-works", "torii", "junks", "wheel", "street",
    "crew", "reef", "keys", "last-coin", "chandelier", "duel", "broadside", "treasure", "voyage",
    "slipway", "fleet", "hollow", "harbor",
]
"""Each names a file in `static/art/guide/`."""
# fmt: on


class Example(Record):
    """A roll that a reader may try. Each game has its own kinds."""

    name: Annotated[str, Field(min_length=1, max_length=200, title="What is happening")]

    @property
    def options(self) -> tuple[str, Mapping[int, str]]:
        """The key that the reader may vary, and each of its values in words."""
        raise NotImplementedError

    def at(self, value: int) -> Self:
        return self.model_copy(update={self.options[0]: value})


class Section(Record):
    name: Name
    text: Annotated[Prose, Field(title="Text")] = ""
    """Markdown. [[Name]] links to any entry of the rules."""
    source: Source | None = None
    """Leave it out if it is the same as the whole entry's."""


class Writing(Entry):
    """An entry whose texts are Markdown."""

    travels: ClassVar[bool] = False

    @property
    def texts(self) -> list[str]:
        return [self.text]

    def spellings(self) -> list[str]:
        return [self.name, self.name.removeprefix("The ")]


class Illustrated(Writing):
    drawing: Annotated[Drawing, Folded] | None = None
    """One of the built-in drawings."""
    picture: Picture | None = None
    """Your own, in place of a drawing."""
    sections: Annotated[tuple[Section, ...], Field(max_length=20)] = ()

    @property
    def texts(self) -> list[str]:
        return [self.text, *(f"{one.name}: {one.text}" for one in self.sections)]

    @property
    def unsaid(self) -> set[str]:
        return {"drawing", "picture"}


class Chapter(Illustrated):
    """Each game gives its sections examples."""

    rules: Annotated[tuple[Id, ...], Field(max_length=12)] = ()
    """The rules that it teaches, which lead to it and are listed at its end."""


class Topic(Illustrated):
    part: Name = "More of the setting"
    """The heading that the gazetteer lists it under."""
    powers: Annotated[tuple[Name, ...], Field(max_length=4)] = ()
    """It lists the worlds that these powers hold, as the chart spells them."""

    def group(self, name_of: NameOf) -> str:
        return self.part


class Secret(Writing):
    """Players know nothing of it, not even its name, until a referee reveals it."""

    about: Annotated[Id, Among(("gazetteer",))] | None = None
    """The article that it appears in."""

    def group(self, name_of: NameOf) -> str:
        return name_of("gazetteer", self.about) if self.about else ""


class Event(Writing):
    year: Annotated[int, Field(ge=-999_999_999, le=99_999, examples=[1900])]
    """It sets the order."""
    when: Annotated[str, Field(max_length=40)] = ""
    """Words to show in place of the year."""
    revealed_with: Annotated[Id, Among(("secrets",))] | None = None
    """Players see the event only once this secret is out."""


def reworded(
    packs: Sequence[Any], today: Pack, kind: str, keys: Collection[str]
) -> Iterator[tuple[str, list[Any]]]:
    """Each pack's id and entries, with today's words in a built-in pack from before the guide.

    Such a pack has no emblems, and some of its descriptions give the secrets away.
    """
    words = {one.id: {key: getattr(one, key) for key in keys} for one in getattr(today, kind)}
    for pack in packs:
        entries = list(getattr(pack, kind))
        if pack.id == today.id and not pack.gazetteer:
            entries = [one.model_copy(update=words.get(one.id)) for one in entries]
        yield pack.id, entries


C = TypeVar("C", bound=Chapter)


class Guidebook(Generic[C]):
    """The shelves that every game's rulebook has for its guide."""

    def __init__(self, packs: Sequence[Pack], today: Pack) -> None:
        # The guide changes no number in play, so it is today's whatever revision is pinned.
        own = packs[1:] if packs and packs[0].id == today.id else packs

        def shelf(noun: str, kind: str) -> Shelf[Any]:
            return Shelf(noun, ((pack.id, getattr(pack, kind)) for pack in (today, *own)))

        self.chapters: Shelf[C] = shelf("chapter", "chapters")
        self.gazetteer: Shelf[Topic] = shelf("article", "gazetteer")
        self.timeline: Shelf[Event] = shelf("event", "timeline")
        self.secrets: Shelf[Secret] = shelf("secret", "secrets")

    def hidden(self, rulings: Mapping[str, bool]) -> frozenset[str]:
        """The secrets that no referee has revealed, and the events that would give them away."""
        kept = {key for key in self.secrets if rulings.get(f"secrets:{key}", True)}
        events = (one.id for one in self.timeline.values() if one.revealed_with in kept)
        return frozenset([*(f"secrets:{k}" for k in kept), *(f"timeline:{k}" for k in events)])

    def guide_faults(self, rules: Shelf[Entry]) -> Iterator[str]:
        references: list[tuple[str, Shelf[Any], str | None]] = [
            *(
                (f"chapters.{c.id}.rules", rules, k)
                for c in self.chapters.values()
                for k in c.rules
            ),
            *((f"secrets.{s.id}.about", self.gazetteer, s.about) for s in self.secrets.values()),
            *(
                (f"timeline.{event.id}.revealed_with", self.secrets, event.revealed_with)
                for event in self.timeline.values()
            ),
        ]
        for place, shelf, key in references:
            if key and key not in shelf:
                yield f"{place}: There is no {shelf.noun} “{key}”.{did_you_mean(key, shelf)}"
