"""What belongs to a serial, and so is saved with it. Nothing that a player wrote is among it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Model

from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.improvising.models import RandomTable
from rsecampaign.plans.buttons import action_of
from rsecampaign.plans.models import Scene, SceneButton
from rsecampaign.plans.slots import Slot, session_slot
from rsecampaign.showing.models import Pin
from rsecampaign.story.markdown import names_linked
from rsecampaign.story.models import LooseEnd, Page, PageKind
from sheets.models import Character
from sheets.scene_buttons import Action
from ships.models import Ship

from .buttons import swapped

Rows = dict[type[Model], list[Any]]


class Episode(NamedTuple):
    title: str
    notes: str
    scenes: list[tuple[Scene, list[Action]]]


class SerialContents:
    def __init__(self, serial: Page) -> None:
        self.serial, self.campaign = serial, serial.campaign
        self.chronicle = Chronicle(self.campaign, referee=True)
        self.parts = list(serial.parts.order_by("pk"))
        self.billed = set(serial.billings.filter(dropped=False).values_list("page", flat=True))
        self._run = next(one for one in self.chronicle.serials if one.page == serial)

    @cached_property
    def eligible(self) -> Rows:
        """All that a referee may put in the file."""
        campaign, pages = self.campaign, self.chronicle.pages.values()
        return {
            Page: [page for page in pages if not page.author_id and page.kind != PageKind.SERIAL],
            RandomTable: list(campaign.random_tables.filter(removed=False).order_by("pk")),
            Ship: list(campaign.ships.on_or_waiting().order_by("pk")),
            Character: list(campaign.characters.not_deleted().filter(player__is_referee=True)),
        }

    @cached_property
    def usual(self) -> Rows:
        """What goes in unless the referee says otherwise: all that the serial leads to."""
        ids: dict[type[Model], set[int | None]] = {
            Page: {*self.billed, *(part.page_id for part in self.parts)},
            RandomTable: {part.table_id for part in self.parts},
            Ship: {part.ship_id for part in self.parts},
            Character: set(),
        }
        ids[Page] |= {one.pk for one in self.chronicle.handouts if self._ran(one.session_number)}
        if hasattr(self.serial, "plan"):
            ids[Page].add(self.serial.plan.villain_id)
        for episode in self.episodes:
            for action in (one for _, actions in episode.scenes for one in actions):
                swapped(action, lambda model, pk: ids[model].add(pk))
        ids[Page] = {*self._reached(ids[Page] | set(self._linked(self._own_texts())))}
        return {
            model: [row for row in rows if row.pk in ids[model]]
            for model, rows in self.eligible.items()
        }

    def _ran(self, session: int | None) -> bool:
        return session in self._run.episodes

    def _own_texts(self) -> Iterator[str]:
        yield from (self.serial.text, self.serial.secret, *(end.text for end in self.loose_ends))
        for episode in self.episodes:
            yield episode.notes
            yield from (text for one, _ in episode.scenes for text in (one.read_aloud, one.notes))

    def _reached(self, start: set[int | None]) -> Iterator[int]:
        """These pages, and those to which their links and pins lead in turn."""
        unseen, waiting = {page.pk: page for page in self.eligible[Page]}, list(start)
        while waiting:
            if page := unseen.pop(waiting.pop(), None):
                yield page.pk
                waiting += self._linked([page.text, page.secret])
                waiting += (pin.target_id for pin in self.pins_of(page))

    def _linked(self, texts: Iterable[str]) -> list[int | None]:
        return [self.page_called(name) for text in texts for name in names_linked(text)]

    def page_called(self, name: str) -> int | None:
        """The id of the page to which `[[name]]` leads."""
        return self._ids_by_address.get(self.chronicle.links.address_of(name) or "")

    @cached_property
    def _ids_by_address(self) -> dict[str, int]:
        return {page.get_absolute_url(): pk for pk, page in self.chronicle.pages.items()}

    def pins_of(self, page: Page) -> list[Pin]:
        return self.chronicle.pins_on([page])

    @property
    def loose_ends(self) -> list[LooseEnd]:
        ends = self.chronicle.loose_ends[self.serial.pk]
        return sorted((end for end in ends if not end.author_id), key=lambda end: end.pk)

    @cached_property
    def episodes(self) -> list[Episode]:
        serial, run = self.serial, self._run
        outlines = {one.number: one for one in serial.outlines.all()}
        own = self.campaign.scenes.filter(serial=serial, deleted=False)
        planned = serial.plan.episodes if hasattr(serial, "plan") else None
        last = max([1, planned or 0, len(run.episodes), *own.values_list("number", flat=True)])
        recaps = {one.session_number: one for one in self.campaign.recaps.all()}
        episodes = []
        for number in range(1, last + 1):
            slot = Slot(self.campaign.pk, serial, number)
            # A session's own scenes and notes are the serial's only if it has that session.
            has_session = slot.session and session_slot(self.campaign, slot.session) == slot
            scenes = [
                scene
                for scene in slot.scenes()
                if scene.serial_id == serial.pk or (has_session and not scene.serial_id)
            ]
            recap = recaps.get(slot.session or 0) if has_session else None
            outline = outlines.get(number)
            title = (recap and recap.title) or (outline and outline.title) or ""
            notes = filter(None, [outline.notes if outline else "", recap.secret if recap else ""])
            episodes.append(Episode(title, "\n\n".join(notes), self._with_actions(scenes)))
        return episodes

    def _with_actions(self, scenes: list[Scene]) -> list[tuple[Scene, list[Action]]]:
        actions: dict[int, list[Action]] = {scene.pk: [] for scene in scenes}
        for button in SceneButton.objects.filter(scene__in=scenes, deleted=False).order_by("pk"):
            actions[button.scene_id].append(action_of(self.campaign, button))
        return [(scene, actions[scene.pk]) for scene in scenes]
