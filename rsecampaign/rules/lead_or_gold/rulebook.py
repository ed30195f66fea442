"""The packs in play, read as one book."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from ..files import did_you_mean
from ..guide import Guidebook, reworded
from ..packs import Shelf
from ..profiles import PROFILE_KEYS
from ..words import fold, listed
from .chapters import Chapter
from .pack import (
    CULTURAL,
    PERSONAL,
    STARTING_FLAWS,
    Choices,
    Culture,
    Enemy,
    Pack,
    ReadyMade,
    built_in_pack,
)
from .values import among, repeated, tidy


class Rulebook(Guidebook[Chapter]):
    def __init__(self, packs: Sequence[Pack], options: Collection[str] = ()) -> None:
        today = built_in_pack()
        super().__init__(packs, today)
        self.virtues = Shelf("virtue", ((pack.id, pack.virtues) for pack in packs))
        self.cultures = Shelf[Culture]("culture", reworded(packs, today, "cultures", PROFILE_KEYS))
        self.weapons = Shelf("weapon", ((pack.id, pack.weapons) for pack in packs))
        self.armor = Shelf("armor", ((pack.id, pack.armor) for pack in packs))
        self.characters = Shelf("character", ((pack.id, pack.characters) for pack in packs))
        self.enemies = Shelf("enemy", ((pack.id, pack.enemies) for pack in packs))
        self.ships = Shelf("ship", ((pack.id, pack.ships) for pack in packs))
        self.episodes = Shelf("episode", ((pack.id, pack.episodes) for pack in packs))
        self.rules = Shelf("rule", ((pack.id, pack.rules) for pack in packs))

    def spelled(self, words: Iterable[str]) -> tuple[str, ...]:
        """The words, each in the virtue list's spelling if it is on that list."""
        names = [virtue.name for virtue in self.virtues.values()]
        return tuple(among(word, names) or tidy(word) for word in words)

    def culture(self, word: str) -> Culture | None:
        """The culture with this id or name, or None for one that a player has made up."""
        named = (one for one in self.cultures.values() if fold(one.name) == fold(word))
        return self.cultures.get(fold(word)) or next(named, None)

    def culture_name(self, word: str) -> str:
        return culture.name if (culture := self.culture(word)) else word

    def tidied(self, choices: Choices) -> Choices:
        """The choices with a known culture as its id, and each value in its standard spelling."""
        culture = self.culture(choices.culture)
        return Choices(
            culture=culture.id if culture else tidy(choices.culture)[:60],
            cultural_virtues=self.spelled(choices.cultural_virtues),
            personal_virtues=self.spelled(choices.personal_virtues),
            flaws=self.spelled(choices.flaws),
            weapons=choices.weapons,
            armor=choices.armor,
        )

    def choice_faults(
        self, choices: Choices, *, to_the_letter: bool = True
    ) -> Iterator[tuple[str, str]]:
        """Each rule that a new character would break, under the key at fault."""
        if not choices.culture:
            yield "culture", "Choose a culture, or name your own."
        for key, most, noun in (
            ("cultural_virtues", CULTURAL, "virtues from their culture"),
            ("personal_virtues", PERSONAL, "personal virtues"),
            ("flaws", STARTING_FLAWS, "flaws to start"),
        ):
            if len(chosen := getattr(choices, key)) > most:
                yield key, f"A character has at most {most} {noun}, not {len(chosen)}."
        virtues = choices.cultural_virtues + choices.personal_virtues
        if not virtues:
            yield "cultural_virtues", "Choose at least one virtue: their number is the Rank."
        if to_the_letter and (culture := self.culture(choices.culture)):
            offered = listed(culture.virtues)
            for virtue in choices.cultural_virtues:
                if not among(virtue, culture.virtues):
                    cause = (
                        f"{virtue} is not one of the {culture.name} virtues, which are {offered}."
                    )
                    yield "cultural_virtues", cause
        for value in repeated(virtues + choices.flaws):
            keys = ("flaws", "personal_virtues", "cultural_virtues")
            key = next(key for key in keys if among(value, getattr(choices, key)))
            yield key, f"{value} is chosen twice. A value is held once, as a virtue or as a flaw."

    def faults(self) -> list[str]:
        """References to entries that no pack defines, and illegal ready-made characters."""
        faults = list(self.guide_faults(self.rules))
        armed: list[tuple[str, Enemy | ReadyMade]] = [
            *(("characters", one) for one in self.characters.values()),
            *(("enemies", one) for one in self.enemies.values()),
        ]
        for kind, one in armed:
            for part, keys in (("weapons", one.weapons), ("armor", [one.armor])):
                place, shelf = f"{kind}.{one.id}.{part}", getattr(self, part)
                faults += [
                    f"{place}: There is no {shelf.noun} “{key}”.{did_you_mean(key, shelf)}"
                    for key in keys
                    if key and key not in shelf
                ]
        for ready in self.characters.offered:
            # Rewriting a culture must not oblige a referee to rewrite its famous people.
            found = self.choice_faults(ready, to_the_letter=False)
            faults += [f"characters.{ready.id}.{key}: {cause}" for key, cause in found]
        return faults
