"""Checking an adventure file from end to end. It needs no database."""

from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

from django.db.models import Model

from rsecampaign.campaigns.export_spec import ParsedFile
from rsecampaign.campaigns.live.render_cache import start_dry_render
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import with_trial_book
from rsecampaign.campaigns.pictures import LONGEST_SIDE, MAP_SIDE, as_stored, redrawn
from rsecampaign.homebrew.pack_files import pictures_named
from rsecampaign.improvising.models import RandomTable
from rsecampaign.plans.tool_buttons import tables_by_key
from rsecampaign.rules.envelopes import Envelope, entries_of, game_in, imported_pack
from rsecampaign.rules.files import (
    MOST_FAULTS,
    Record,
    check,
    check_format,
    did_you_mean,
    heading,
    placed,
)
from rsecampaign.rules.games import RULES
from rsecampaign.rules.packs import Pack
from rsecampaign.rules.random_tables import Table, read_rows
from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.rules.words import count, fold, one_line
from rsecampaign.story.models import Page, PageKind
from rsecampaign.transfer.tables import codec_of
from sheets.games import GAMES
from sheets.scene_buttons import Action, pages_of
from ships.models import Ship
from ships.scene_buttons import names_by_id

from . import schema
from .buttons import read_button
from .names import Index
from .needed_homebrew import homebrew_for, lists_of
from .schema import FAMILY, LISTS, AdventureFile, Keys


class PageToAdd(NamedTuple):
    place: str
    """Where it is in the file, such as "cast.#2."."""
    kind: PageKind
    written: Any


class Enclosed(NamedTuple):
    """A character file or a ship file within the adventure."""

    document: Keys
    parsed: ParsedFile
    extra: Any
    """Its `HeroKeys` or `ShipKeys`."""


def is_adventure(document: Keys) -> bool:
    return heading(document, "format").startswith(FAMILY)


class CheckedAdventure:
    """An adventure with no fault. Its buttons name pages, tables and ships by number, from 1."""

    def __init__(self, document: Keys, *, packs: Sequence[Pack] = (), redraw: bool = True) -> None:
        """`packs` are the rules that it may rely on: by default, only the built-in ones.

        Pictures are drawn afresh unless they are known to be our own.
        """
        check_format(document, FAMILY)
        self.game, self._redraw, self.is_starter = game_in(document), redraw, False
        self.file, self.rules = check(AdventureFile, document), RULES[self.game]
        self._faults: list[str] = []
        self._packs = list(packs or [self.rules.built_in_pack()])
        self.index: dict[type[Model], Index] = {
            Page: Index("page"),
            RandomTable: Index("table"),
            Ship: Index("ship"),
        }
        self._check_size()
        self.homebrew = self._read_homebrew()
        self.pages = self._read_pages()
        self.figures = self._read_figures()
        self.tables = self._read_tables()
        self.heroes = self._read_enclosed("heroes", "character", schema.HeroKeys)
        self.ships = self._read_enclosed("ships", "ship", schema.ShipKeys)
        # Buttons that name a faulty part would only repeat its fault.
        refuse_any(self._faults)
        self.buttons = self._read_buttons()
        refuse_any(self._faults)
        self.pictures = self._read_pictures()
        refuse_any(self._faults)

    @contextmanager
    def _at(self, place: str) -> Iterator[None]:
        """Note a refusal as a fault at `place`, and go on to look for more."""
        try:
            with placed(place):
                yield
        except Refusal as refusal:
            self._faults += refusal.reasons
            if len(self._faults) >= MOST_FAULTS:
                raise Refusal(*self._faults[:MOST_FAULTS]) from refusal

    @property
    def scenes(self) -> list[schema.SceneInFile]:
        return [scene for episode in self.file.episodes for scene in episode.scenes]

    def _check_size(self) -> None:
        if (scenes := len(self.scenes)) > (most := schema.MOST_SCENES_IN_ALL):
            raise Refusal(f"episodes: They hold {most} scenes at most, not {scenes}.")

    def _read_homebrew(self) -> Pack:
        with placed("homebrew"):
            pack = imported_pack(self.game, self.file.homebrew)
            self.book = self.rules.book([*self._packs, pack], ())
            refuse_any(self.book.faults())
        for kind in {kind for kind, entry in entries_of(pack) if not entry.travels}:
            self._faults.append(f"homebrew.{kind}: An adventure cannot add these. Use a pack.")
        for name, place in pictures_named(pack).items():
            with self._at(f"homebrew.{place}"):
                self._check_picture(name)
        return pack

    def _check_picture(self, name: str | None) -> None:
        if name and name not in self.file.pictures:
            hint = did_you_mean(name, self.file.pictures)
            raise Refusal(f"The file's “pictures” has none called “{name:.64}”.{hint}")

    def _read_pages(self) -> list[PageToAdd]:
        pages, index = [PageToAdd("", PageKind.SERIAL, self.file)], self.index[Page]
        for key, kind in LISTS.items():
            listed = enumerate(getattr(self.file, key), 1)
            pages += [PageToAdd(f"{key}.#{number}.", kind, one) for number, one in listed]
        for place, _, one in pages:
            with self._at(f"{place}title"):
                index.add(one.title, getattr(one, "id", None))
            with self._at(f"{place}picture"):
                self._check_picture(one.picture)
        for place, _, one in pages:
            for number, pin in enumerate(getattr(one, "pins", ()), 1):
                with self._at(f"{place}pins.#{number}"):
                    if not one.picture:
                        raise Refusal("A pin needs a map. Give this place a picture.")
                    if not (pin.label or pin.page):
                        raise Refusal("A pin needs a label, or a page to lead to.")
                    if pin.page:
                        index.find(pin.page)
        with self._at("villain"):
            villain = self.file.villain and pages[index.find(self.file.villain) - 1]
            if villain and not isinstance(villain.written, schema.Featured):
                raise Refusal("This should be one of the cast, a place or a faction.")
        return pages

    def _read_figures(self) -> dict[int, Record]:
        """The fighting figures of the cast, by the number of their page."""
        figures, shape = {}, GAMES[self.game].cast.schema
        for number, (place, _, one) in enumerate(self.pages, 1):
            if shape and (stats := getattr(one, "stats", None)):
                with self._at(f"{place}stats"):
                    if isinstance(stats, str):
                        enemy = self.book.enemies.find(stats)  # type: ignore[attr-defined]
                        stats = enemy.model_dump(include=set(shape.model_fields))
                    figures[number] = check(shape, stats)
        # As enemies of a pack, their weapons and armor are looked up like anyone's.
        enemies = [dict(one, id=f"page-{number}", name="?") for number, one in figures.items()]
        trial = imported_pack(self.game, {"enemies": enemies} if enemies else {})
        for fault in self.rules.book([*self._packs, self.homebrew, trial], ()).faults():
            page, _, rest = fault.removeprefix("enemies.page-").partition(".")
            self._faults.append(f"{self.pages[int(page) - 1].place}stats.{rest}")
        return figures

    def _read_tables(self) -> list[Table]:
        tables = []
        for number, one in enumerate(self.file.tables, 1):
            with self._at(f"tables.#{number}"):
                self.index[RandomTable].add(one.name, one.id)
                with placed("rows"):
                    rows = read_rows("\n".join(map(one_line, one.rows)))
                tables.append(Table(str(number), one.name, one.yields, (tuple(rows),)))
        return tables

    def _read_enclosed(self, key: str, kind: str, more: type[Record]) -> list[Enclosed]:
        found = []
        for number, given in enumerate(getattr(self.file, key), 1):
            with self._at(f"{key}.#{number}"):
                keys = {fold(str(name)): value for name, value in given.items()}
                extra = check(more, {k: keys.pop(k) for k in more.model_fields if k in keys})
                for shared in keys.keys() & {"homebrew", "pictures"}:
                    raise Refusal(f"{shared}: Put this among the adventure's own “{shared}”.")
                head = {"format": f"rsecampaign-{kind}/1", "game": self.game}
                for name, value in head.items():
                    if heading(keys, name) not in ("", value):
                        raise Refusal(f"{name}: This should be {value}, or be left out.")
                document = head | keys | head
                with placed("portrait"):
                    self._check_picture(_portrait_in(document))
                envelope = Envelope(document | {"portrait": None})
                book = self.rules.book([*self._packs, self.homebrew], envelope.options)
                parsed = codec_of(self.game, kind).read(book, envelope.body)
                refuse_any(list(parsed.illegal))
                if kind == "ship":
                    self.index[Ship].add(parsed.name, getattr(extra, "id", None))
                found.append(Enclosed(document, parsed, extra))
        return found

    def _number_of(self, model: type[Model], name: str) -> int | str:
        if model is RandomTable and name not in self.index[model]:
            for table in self.rules.tables():
                if fold(name) in (table.key, fold(table.name)):
                    return table.key
        return self.index[model].find(name)

    def _read_buttons(self) -> dict[tuple[int, int], list[Action]]:
        """By the numbers of their episode and scene."""
        buttons: dict[tuple[int, int], list[Action]] = {}
        for number, episode in enumerate(self.file.episodes, 1):
            for position, scene in enumerate(episode.scenes, 1):
                buttons[number, position] = []
                for place, keys in enumerate(scene.buttons, 1):
                    with self._at(f"episodes.#{number}.scenes.#{position}.buttons.#{place}"):
                        buttons[number, position].append(self.button_from(keys))
        return buttons

    def button_from(self, keys: Keys) -> Action:
        """A button, if its caption finds all that it names in the file or the rules."""
        action = read_button(self.game, keys, self._number_of)
        action.caption(self._stand_in)
        return action

    @cached_property
    def _stand_in(self) -> Campaign:
        """An unsaved campaign that holds this adventure and nothing else."""
        campaign = with_trial_book(Campaign(game=self.game), self.book)
        pages = {
            number: Page(pk=number, kind=kind, title=one.title, secret=one.secret, hidden=True)
            for number, (_, kind, one) in enumerate(self.pages, 1)
        }
        fetched = {
            pages_of: pages,
            names_by_id: {number: one.parsed.name for number, one in enumerate(self.ships, 1)},
            tables_by_key: {table.key: table for table in (*self.tables, *self.rules.tables())},
        }
        start_dry_render(campaign, fetched)
        return campaign

    def _read_pictures(self) -> dict[str, bytes]:
        """The pictures in use, by name. This is the slow step, so it comes last."""
        shown = [(one.picture, kind == PageKind.PLACE) for _, kind, one in self.pages]
        shown += [(_portrait_in(one.document), False) for one in self.heroes]
        shown += [(name, False) for name in pictures_named(self.homebrew)]
        uses, room = Counter(name for name, _ in shown if name), schema.MOST_PICTURE_MB * 10**6
        if uses.total() > (most := schema.MOST_SHOWINGS):
            raise Refusal(f"pictures: They are shown {uses.total()} times, and the most is {most}.")
        pictures, draw = {}, redrawn if self._redraw else as_stored
        for name, text in self.file.pictures.items():
            with self._at(f"pictures.{name}"):
                if name not in uses:
                    raise Refusal("Nothing in the file shows this picture. Take it out.")
                try:
                    data = b64decode("".join(text.split()), validate=True)
                except ValueError as error:
                    raise Refusal("It is not in base64.") from error
                pictures[name] = draw(data, LONGEST_SIDE if (name, False) in shown else MAP_SIDE)
                room -= len(pictures[name]) * uses[name]
            if room < 0:
                limit = f"{schema.MOST_PICTURE_MB} MB, counting one each time that it is shown"
                raise Refusal(f"pictures.{name}: With this one, the pictures pass {limit}.")
        return pictures

    def character_file(self, hero: Enclosed) -> Keys:
        """A hero as a file that stands alone, with the homebrew and pictures that it needs."""
        pack = homebrew_for(self.game, self.book, hero.document)
        named = pictures_named(pack).keys() & self.pictures
        pictures = {name: self.pictures[name] for name in named}
        more: Keys = {"homebrew": lists_of(pack)}
        if face := self.pictures.get(_portrait_in(hero.document)):
            more["portrait"] = sha256(face).hexdigest()
            pictures[more["portrait"]] = face
        more["pictures"] = {name: b64encode(data).decode() for name, data in pictures.items()}
        return hero.document | {key: value for key, value in more.items() if value}

    @property
    def contents(self) -> list[str]:
        """What it holds, such as "3 episodes"."""
        file = self.file
        sizes: list[tuple[Any, ...]] = [
            (len(file.episodes), "episode"),
            (len(self.scenes), "scene"),
            (len(file.cast), "person", "people"),
            (len(file.places), "place"),
            (len(file.factions), "faction"),
            (len(file.handouts), "handout"),
            (len(file.tables), "table"),
            (len(file.ships), "ship"),
            (len(file.heroes), "ready-made hero", "ready-made heroes"),
        ]
        return [count(*size) for size in sizes if size[0]]


def _portrait_in(document: Keys) -> str:
    return heading(document, "portrait")
