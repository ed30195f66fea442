"""All that shared code knows about each game's rules."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, Protocol

from . import lead_or_gold, rocketship
from .dice import Roller, ShownRoll
from .lead_or_gold import chapters as lead_or_gold_chapters
from .lead_or_gold import character_file as lead_or_gold_file
from .lead_or_gold import pack as lead_or_gold_pack
from .lead_or_gold import rulebook as lead_or_gold_rulebook
from .lead_or_gold.hands import THEIRS
from .packs import Pack
from .portraits import INK, POSTER, Style
from .printouts import Printout
from .random_tables import Table, built_in_tables
from .rocketship import examples as rocketship_examples
from .rocketship import pack as rocketship_pack
from .rocketship import printout as rocketship_printout
from .rocketship import rulebook as rocketship_rulebook


class Book(Hashable, Protocol):
    """A game's packs, read as one. It has a `Shelf` named after each of a pack's lists."""

    def faults(self) -> list[str]: ...


@dataclass(frozen=True)
class Rules:
    title: str
    first_day: date
    pack: type[Pack]
    built_in_pack: Callable[[], Pack]
    built_in_text: Callable[[], str]
    book: Callable[[Sequence[Any], Collection[str]], Book]
    """Builds the rulebook from the packs in order and the options that are on."""
    options: Mapping[str, str]
    printout: Callable[[Any, object], Printout]
    """Validates a character file's contents against the book, and returns its sheet."""
    examples: Sequence[Path] = ()
    """Pack files that a referee may start from."""
    tables: Callable[[], Sequence[Table]] = lambda: ()
    """The built-in random tables."""
    opposing_dice: tuple[str, ...] = ()
    """How the kinds of the other side's dice begin, if a logged roll shows both sides'."""
    hidden: Callable[[Any, Mapping[str, bool]], frozenset[str]] | None = None
    """Given the book and a referee's rulings, the entries kept from players, as `list:id`."""
    first_options: Sequence[str] = ()
    """The options that a new campaign starts with. They bear on no character or ship file."""
    portraits: Style = POSTER
    show_example: Callable[[Any, Any, Roller | None], ShownRoll] | None = None
    """Given the book, rolls an example from a chapter. With no roller, gives its odds."""


RULES = {
    rocketship.GAME: Rules(
        title=rocketship.TITLE,
        first_day=rocketship.FIRST_DAY,
        pack=rocketship_pack.Pack,
        built_in_pack=rocketship_pack.built_in_pack,
        built_in_text=rocketship_pack.built_in_text,
        book=rocketship_rulebook.Rulebook,
        options=rocketship_rulebook.OPTIONS,
        hidden=rocketship_rulebook.Rulebook.hidden,
        first_options=[rocketship_rulebook.PORTS_CHARGE],
        show_example=rocketship_examples.show,
        printout=rocketship_printout.printout,
        examples=[Path(rocketship.__file__).with_name("early-drafts.yaml")],
        tables=lambda: built_in_tables(Path(rocketship.__file__).parent),
    ),
    lead_or_gold.GAME: Rules(
        title=lead_or_gold.TITLE,
        first_day=lead_or_gold.FIRST_DAY,
        pack=lead_or_gold_pack.Pack,
        built_in_pack=lead_or_gold_pack.built_in_pack,
        built_in_text=lead_or_gold_pack.built_in_text,
        book=lead_or_gold_rulebook.Rulebook,
        options={},
        hidden=lead_or_gold_rulebook.Rulebook.hidden,
        show_example=lead_or_gold_chapters.show,
        printout=lead_or_gold_file.printout,
        tables=lambda: built_in_tables(Path(lead_or_gold.__file__).parent),
        opposing_dice=(THEIRS,),
        portraits=INK,
    ),
}
