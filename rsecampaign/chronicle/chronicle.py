"""The story, filtered to what one reader may see. The story views and the search use it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, partial
from typing import NamedTuple

from django.conf import settings
from django.db.models import Q
from django.urls import reverse
from django.utils.module_loading import import_string

from rsecampaign.campaigns.models import Campaign, GameSession
from rsecampaign.rules.words import fold
from rsecampaign.showing.models import Pin
from rsecampaign.story.links import Links
from rsecampaign.story.markdown import names_linked
from rsecampaign.story.models import LooseEnd, Note, Page, PageKind, Recap
from rsecampaign.story.serials import Serial, running_order
from sheets.games import game_of
from sheets.models import Character
from ships.models import Ship

from .rule_links import rule_target


class Episode(NamedTuple):
    """A session, with what the referee has written of it."""

    number: int
    address: str
    recap: Recap
    session: GameSession | None
    """None for the next session, which a referee can prepare before it starts."""

    def __str__(self) -> str:
        title = self.recap.title
        return f"Session {self.number}: {title}" if title else f"Session {self.number}"


class Passage(NamedTuple):
    """One piece of writing, and where to read it."""

    title: str
    address: str
    label: str
    text: str = ""
    private: bool = False


class Chronicle:
    """The story as one reader may see it. Secrets are blanked in its rows, so never save them."""

    def __init__(self, campaign: Campaign, *, referee: bool, member_id: int | None = None) -> None:
        """`member_id` includes that player's own private notes."""
        self.campaign, self.referee, self.member_id = campaign, referee, member_id

    @cached_property
    def pages(self) -> dict[int, Page]:
        """The readable pages by id, sorted by title."""
        kept = self.campaign.pages.filter(deleted_at=None).select_related("plan")
        pages = list(kept if self.referee else kept.filter(hidden=False))
        for page in pages:
            if not (self.referee or page.secret_is_out):
                page.secret = ""
        return {page.pk: page for page in sorted(pages, key=lambda one: (one.sort_title, one.pk))}

    def of_kind(self, kind: str) -> list[Page]:
        return [page for page in self.pages.values() if page.kind == kind]

    @cached_property
    def handouts(self) -> list[Page]:
        """The readable handouts: hidden ones, then the newest first."""
        handouts = self.of_kind(PageKind.HANDOUT)
        return sorted(
            handouts, key=lambda one: (not one.hidden, -(one.session_number or 0), -one.pk)
        )

    @cached_property
    def sessions(self) -> list[GameSession]:
        return list(self.campaign.sessions.select_related("dateline").order_by("number"))

    @cached_property
    def episodes(self) -> dict[int, Episode]:
        """The episodes by session number. Referees also get the next session's."""
        recaps = {recap.session_number: recap for recap in self.campaign.recaps.all()}
        episodes = {}
        upcoming = [None] if self.referee else []
        for number, session in enumerate([*self.sessions, *upcoming], start=1):
            recap = recaps.get(number) or Recap()
            if not self.referee:
                recap.secret = ""
            address = reverse("session", args=[self.campaign.pk, number])
            episodes[number] = Episode(number, address, recap, session)
        return episodes

    @cached_property
    def serials(self) -> list[Serial]:
        pages, plan = self.of_kind(PageKind.SERIAL), game_of(self.campaign).serials
        under_way = any(not session.ended_at for session in self.sessions)
        return running_order(pages, begun=len(self.sessions), under_way=under_way, plan=plan)

    def villain_of(self, serial: Page) -> Page | None:
        if not hasattr(serial, "plan") or (serial.plan.villain_is_secret and not self.referee):
            return None
        return self.pages.get(serial.plan.villain_id or 0)

    @cached_property
    def loose_ends(self) -> defaultdict[int, list[LooseEnd]]:
        """The readable loose ends by serial id, with the untied first."""
        ends = LooseEnd.objects.filter(serial__campaign=self.campaign, dropped=False)
        by_serial = defaultdict(list)
        for end in ends.order_by("tied", "pk"):
            if end.serial_id in self.pages and (self.referee or not end.hidden):
                end.serial = self.pages[end.serial_id]
                by_serial[end.serial_id].append(end)
        return by_serial

    @cached_property
    def pins(self) -> list[Pin]:
        """The readable pins of the readable maps."""
        maps = {page.pk: page for page in self.pages.values() if page.is_map}
        pins = list(Pin.objects.filter(place__in=maps).readable(by_referee=self.referee))
        for pin in pins:
            pin.place = maps[pin.place_id]
        return pins

    @cached_property
    def notes(self) -> list[Note]:
        notes = Note.objects.filter(
            author__campaign=self.campaign, session_number__lte=len(self.sessions)
        )
        if not self.referee:
            notes = notes.filter(Q(shared=True) | Q(author=self.member_id))
        return list(notes.select_related("author__user").order_by("session_number", "author"))

    @cached_property
    def characters(self) -> list[Character]:
        characters = list(self.campaign.characters.not_deleted())
        for character in characters:
            if not (self.referee or character.player_id == self.member_id):
                character.notes = ""
        return characters

    @cached_property
    def ships(self) -> list[tuple[Ship, str]]:
        ships = self.campaign.ships.filter(deleted_at=None).order_by("pk")
        url = reverse("ships", args=[self.campaign.pk])
        return [(ship, f"{url}#ship-{ship.pk}") for ship in ships]

    @cached_property
    def names(self) -> list[tuple[str, str]]:
        """(name, URL) for `[[Name]]` links. Hidden pages come last, so they shadow no others."""
        pages = [(page.hidden, page.title, page.get_absolute_url()) for page in self.pages.values()]
        episodes = self.episodes.values()
        return [
            *((title, address) for hidden, title, address in pages if not hidden),
            *((one.name, one.get_absolute_url()) for one in self.characters),
            *((ship.name, address) for ship, address in self.ships),
            *((f"Session {one.number}", one.address) for one in episodes),
            *((one.recap.title, one.address) for one in episodes if one.recap.title),
            *((title, address) for hidden, title, address in pages if hidden),
        ]

    @cached_property
    def links(self) -> Links:
        """Links by present names first, and then by former ones. The rules come last."""
        titled: list[tuple[Page | Recap, str]] = [
            *((page, page.get_absolute_url()) for page in self.pages.values()),
            *((one.recap, one.address) for one in self.episodes.values()),
        ]
        former = [
            *((row.former_titles, address) for row, address in titled),
            *((one.former_names, one.get_absolute_url()) for one in self.characters),
            *((ship.former_names, address) for ship, address in self.ships),
            *((row.hidden_titles, address) for row, address in titled if self.referee),
        ]
        return Links(
            self.names + [(name, address) for names, address in former for name in names],
            rules=partial(rule_target, self.campaign, referee=self.referee),
            preview=reverse("link-preview", args=[self.campaign.pk]),
        )

    def passages(self) -> Iterator[Passage]:
        for page in self.pages.values():
            title, address = page.title, page.get_absolute_url()
            text = "\n\n·\n\n".join(filter(None, [page.tagline, page.text]))
            yield Passage(title, address, page.get_kind_display(), text, page.hidden)
            if page.secret:
                out = page.secret_is_out and not page.hidden
                yield Passage(
                    title, address, "The truth" if out else "Secret", page.secret, not out
                )
            for end in self.loose_ends[page.pk]:
                yield Passage(title, address, "Loose end", end.text, page.hidden or end.hidden)
        for pin in self.pins:
            place = pin.place
            private = place.hidden or pin.is_secret
            yield Passage(place.title, place.get_absolute_url(), "Pin", str(pin), private)
        for one in self.characters:
            yield Passage(one.name, one.get_absolute_url(), "Character", one.background)
            if one.notes:
                yield Passage(one.name, one.get_absolute_url(), "Notes", one.notes, private=True)
        for ship, address in self.ships:
            yield Passage(ship.name, address, "Ship")
        for episode in self.episodes.values():
            title, recap = str(episode), episode.recap
            if episode.session or recap.title or recap.text:
                yield Passage(title, episode.address, "Recap", recap.text, not episode.session)
            if recap.secret:
                yield Passage(title, episode.address, "Behind the screen", recap.secret, True)
        for note in self.notes:
            if note.text:
                episode, label = self.episodes[note.session_number], f"Notes by {note.author}"
                yield Passage(str(episode), episode.address, label, note.text, not note.shared)
        for source in settings.PASSAGE_SOURCES:
            yield from import_string(source)(self)

    def mentions_of(self, address: str) -> list[Passage]:
        """The first passage of each other page that links to this one."""
        found: dict[str, Passage] = {}
        for passage in self.passages():
            leads_to = map(self.links.address_of, names_linked(passage.text))
            if passage.address != address and address in leads_to:
                found.setdefault(passage.address, passage)
        return list(found.values())

    def unwritten(self, *texts: str) -> list[str]:
        """The names that these texts link to, and that have no page."""
        names = {fold(name): name for text in texts for name in names_linked(text)}
        return [name for name in names.values() if not self.links.address_of(name)]
