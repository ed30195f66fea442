"""Adding an adventure to a campaign, as one entry of the log that only referees read."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.db.models import Model
from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, Kind, Picture, SeenBy
from rsecampaign.campaigns.pictures import Pixels, portrait_of
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.improvising import tables
from rsecampaign.improvising.models import RandomTable
from rsecampaign.plans.models import Outline, Scene, SceneButton
from rsecampaign.plans.tool_buttons import AdvanceClock
from rsecampaign.rules.envelopes import Envelope
from rsecampaign.rules.files import placed
from rsecampaign.rules.games import RULES
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import fold, listed
from rsecampaign.showing.models import Pin
from rsecampaign.story.links import link_key
from rsecampaign.story.markdown import relinked
from rsecampaign.story.models import LINE_LIMIT, Billing, LooseEnd, Page, PageKind, Plan
from rsecampaign.transfer.tables import codec_of
from sheets.games import GAMES
from sheets.scene_buttons import Action
from ships.actions import MOST_SHIPS
from ships.models import Ship

from .buttons import swapped
from .homebrew import AddedHomebrew
from .models import Adventure, Part, ReadyMadeHero
from .names import free_names
from .reading import CheckedAdventure

ADDED = "An adventure waits in the wings: "
"""How its entry in the log begins, by which the page of adventures finds that entry to undo it."""


def add_adventure(tap: Tap, *, adventure: CheckedAdventure) -> Page:
    """Add it all, hidden, and return its serial. To log more, first call `tap.next_entry`."""
    return Addition(tap.campaign, adventure).save(tap)


def check_game(campaign: Campaign, game: str) -> None:
    if game != campaign.game:
        titles = f"{RULES[game].title}, not {RULES[campaign.game].title}"
        raise Refusal(f"game: That adventure is for {titles}.")


class Addition:
    """An adventure fitted to one campaign, where whatever clashes takes another name."""

    def __init__(self, campaign: Campaign, adventure: CheckedAdventure) -> None:
        check_game(campaign, adventure.game)
        self.campaign, self.adventure, self.file = campaign, adventure, adventure.file
        self._check_room()
        self.homebrew = AddedHomebrew(campaign, adventure)
        self.wanted = [one.written.title for one in adventure.pages]
        self.wanted += [one.parsed.name for one in adventure.ships]
        taken = list(self._names_in_use())
        self.titles = free_names(self.wanted[: len(adventure.pages)], taken)
        self.ship_names = free_names(self.wanted[len(adventure.pages) :], taken)
        self._rows: dict[type[Model], list[Any]] = {}

    def _check_room(self) -> None:
        kept = self.campaign.random_tables.filter(removed=False).count()
        if self.file.tables and kept + len(self.file.tables) > tables.MOST_TABLES:
            most = f"A campaign keeps {tables.MOST_TABLES} tables of its own"
            raise Refusal(f"tables: {most}, and this one has {kept}. Remove some first.")
        waiting = self.campaign.ships.filter(hidden=True).count()
        if self.file.ships and waiting + len(self.file.ships) > MOST_SHIPS:
            most = f"{MOST_SHIPS} ships can wait in the wings"
            raise Refusal(f"ships: {most}, and {waiting} are waiting. Bring some on first.")

    def _names_in_use(self) -> Iterator[str]:
        """Every name to which a `[[link]]` may lead, now or once it is revealed."""
        campaign, titles = self.campaign, ("title", "former_titles", "hidden_titles")
        for name, *former in (
            *campaign.pages.filter(deleted_at=None).values_list(*titles),
            *campaign.recaps.values_list(*titles),
            *campaign.characters.not_deleted().values_list("name", "former_names"),
            *campaign.ships.on_or_waiting().values_list("name", "former_names"),
        ):
            yield name
            yield from (one for names in former for one in names)

    @cached_property
    def renamed(self) -> dict[str, str]:
        """The new name of each page and ship that needs one, by its name in the file."""
        pairs = zip(self.wanted, [*self.titles, *self.ship_names], strict=True)
        return {old: new for old, new in reversed(list(pairs)) if old != new}

    @property
    def cautions(self) -> Iterator[str]:
        if names := list(self.renamed.values())[::-1]:
            some = names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"]
            yield f"Names that this campaign has already get a number: {listed(some)}."
        if differing := self.homebrew.differing:
            yield f"This table has its own {listed(differing)}, which will be used instead."

    def _linked(self, text: str) -> str:
        return relinked(text, self._link_targets)

    @cached_property
    def _link_targets(self) -> dict[str, str]:
        return {link_key(old): new for old, new in self.renamed.items()}

    def save(self, tap: Tap) -> Page:
        self.homebrew.adopt(tap)
        self._rows[Page] = pages = self._save_pages(tap)
        self.serial = serial = pages[0]
        starter = self.adventure.is_starter
        tap.create(Adventure(serial=serial, credit=self.file.credit, is_starter=starter))
        self._rows[RandomTable] = self._save_tables(tap)
        self._rows[Ship] = self._save_ships(tap)
        parts = [Part(serial=serial, page=page) for page in pages[1:]]
        parts += [Part(serial=serial, table=table) for table in self._rows[RandomTable]]
        if entries := self.homebrew.ids:
            parts.append(Part(serial=serial, document={"homebrew": entries}))
        Part.objects.bulk_create(parts)
        self._save_pins()
        about = [*self._save_plan(), *self._save_episodes(tap), *self._save_heroes()]
        text = f"{ADDED}{serial}, with {listed(self.adventure.contents)}"
        tap.log(Kind.TEXT, text, about=about, seen_by=SeenBy.REFEREES)
        return serial

    def _page(self, name: str | None) -> Page | None:
        return self._rows[Page][self.adventure.index[Page].find(name) - 1] if name else None

    def _save_pages(self, tap: Tap) -> list[Page]:
        pages, cast = [], GAMES[self.campaign.game].cast
        for number, (_, kind, one) in enumerate(self.adventure.pages, 1):
            parts = getattr(one, "portrait_parts", None)
            # As any new page does, it starts out deleted, so that an undo loses no later writing.
            page = self.campaign.pages.create(
                kind=kind,
                title=self.titles[number - 1],
                tagline=one.tagline,
                text=self._linked(one.text),
                secret=self._linked(one.secret),
                hidden=True,
                picture=self._save_picture(kind, one),
                portrait_parts=parts.model_dump() if parts else {},
                deleted_at=timezone.now(),
            )
            tap.change(page, deleted_at=None)
            if cast.model and (figures := self.adventure.figures.get(number)):
                cast.model(page=page, values=figures.model_dump(mode="json")).save()
            pages.append(page)
        return pages

    def _save_picture(self, kind: PageKind, written: Any) -> Picture | None:
        if not written.picture:
            return None
        webp = self.adventure.pictures[written.picture]
        is_face = kind == PageKind.PERSON
        pixels = portrait_of(webp, written.picture_crop) if is_face else Pixels(webp)
        return self.campaign.pictures.create(**pixels._asdict(), for_all_members=False)

    def _save_pins(self) -> None:
        Pin.objects.bulk_create(
            Pin(
                place=place,
                target=self._page(pin.page),
                label=pin.label or "",
                x=pin.x,
                y=pin.y,
                hidden=pin.hidden,
            )
            for place, one in zip(self._rows[Page], self.adventure.pages, strict=True)
            for pin in getattr(one.written, "pins", ())
        )

    def _save_plan(self) -> list[LooseEnd]:
        file, serial = self.file, self.serial
        Plan.objects.create(
            serial=serial,
            villain=self._page(file.villain),
            villain_is_secret=bool(file.villain) and file.villain_is_secret,
            episodes=len(file.episodes),
        )
        Billing.objects.bulk_create(
            Billing(serial=serial, page=page)
            for page, one in zip(self._rows[Page], self.adventure.pages, strict=True)
            if getattr(one.written, "featured", False)
        )
        return LooseEnd.objects.bulk_create(
            LooseEnd(
                serial=serial,
                text=relinked(end.text, self._link_targets, LINE_LIMIT),
                hidden=end.hidden,
            )
            for end in file.loose_ends
        )

    def _save_tables(self, tap: Tap) -> list[RandomTable]:
        taken = (table.name for table in tables.own_tables(self.campaign))
        names, rows = free_names((one.name for one in self.adventure.tables), taken), []
        for name, one in zip(names, self.adventure.tables, strict=True):
            row = self.campaign.random_tables.create(
                name=name, yields=one.yields.value, rows=list(one.columns[0]), removed=True
            )
            tap.change(row, removed=False)
            rows.append(row)
        return rows

    def _save_ships(self, tap: Tap) -> list[Ship]:
        ships = []
        for number, one in enumerate(self.adventure.ships, 1):
            codec = codec_of(self.campaign.game, "ship")
            with placed(f"ships.#{number}"):
                parsed = codec.read(self.homebrew.new_entries.book, Envelope(one.document).body)
            ship = Ship(campaign=self.campaign, hidden=True, deleted_at=timezone.now())
            ship.name = self.ship_names[number - 1]
            parsed.place(tap, tap.create(ship))
            Part.objects.create(
                serial=self.serial, ship=ship, document=one.document | {"name": ship.name}
            )
            ships.append(ship)
        return ships

    def _save_episodes(self, tap: Tap) -> list[Undoable]:
        buttons, outlines = [], []
        for number, episode in enumerate(self.file.episodes, 1):
            title, notes = episode.title or "", self._linked(episode.notes)
            outlines.append(Outline(serial=self.serial, number=number, title=title, notes=notes))
            for position, one in enumerate(episode.scenes, 1):
                scene = Scene.objects.create(
                    campaign=self.campaign,
                    serial=self.serial,
                    number=number,
                    position=position,
                    title=one.title,
                    read_aloud=self._linked(one.read_aloud),
                    notes=self._linked(one.notes),
                    deleted=True,
                )
                tap.change(scene, deleted=False)
                buttons += [
                    SceneButton(scene=scene, action=self._stored(action))
                    for action in self.adventure.buttons[number, position]
                ]
        Outline.objects.bulk_create(outlines)
        return list(SceneButton.objects.bulk_create(buttons))

    def _stored(self, action: Action) -> Any:
        def id_of(model: type[Model], number: int | str) -> Any:
            return self._rows[model][number - 1].pk if isinstance(number, int) else number

        keys = self.homebrew.renamed(swapped(action, id_of))
        if isinstance(action, AdvanceClock):
            keys["name"] = self._clock_names[fold(action.name)]
        elif action.kind == "ship":
            keys["name"] = self._link_targets.get(link_key(keys["name"]), keys["name"])
        return keys

    @cached_property
    def _clock_names(self) -> dict[str, str]:
        """A button finds its clock by name, and must not wind one of the campaign's own."""
        actions = (one for scene in self.adventure.buttons.values() for one in scene)
        wanted = {fold(one.name): one.name for one in actions if isinstance(one, AdvanceClock)}
        prepared = SceneButton.objects.filter(
            scene__campaign=self.campaign, scene__deleted=False, deleted=False, action__kind="clock"
        )
        taken = [button.action["name"] for button in prepared]
        taken += self.campaign.counters.filter(removed=False).values_list("name", flat=True)
        return dict(zip(wanted, free_names(wanted.values(), taken), strict=True))

    def _save_heroes(self) -> list[ReadyMadeHero]:
        return ReadyMadeHero.objects.bulk_create(
            ReadyMadeHero(
                serial=self.serial,
                name=one.parsed.name,
                summary=one.parsed.facts[0][:LINE_LIMIT],
                pitch=one.extra.pitch,
                tie=self._linked(one.extra.tie),
                document=self.adventure.character_file(one),
            )
            for one in self.adventure.heroes
        )
