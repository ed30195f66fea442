"""The story, filtered to what one reader may see. The story views and the search use it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, partial
from typing import NamedTuple

from django.conf import settings
from django.db.models import Q
from django.urls import reverse
from django.utils.module_loading import import_string

from rsecampaign.campaigns.models import Campaign, Entry, GameSession
from rsecampaign.homebrew.rule_links import rule_target
from rsecampaign.rules.words import fold
from rsecampaign.showing.models import Pin
from rsecampaign.story.links import Links, PlayersText, link_key
from rsecampaign.story.markdown import names_linked, targets_in
from rsecampaign.story.models import Ending, LooseEnd, Note, Page, PageKind, PageNote, Recap
from rsecampaign.story.serials import Serial, running_order
from sheets.games import game_of
from sheets.models import Attendance, Character, Fate
from ships.models import Ship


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
    def _every_page(self) -> list[Page]:
        return list(self.campaign.pages.filter(deleted_at=None).select_related("plan", "ending"))

    @cached_property
    def pages(self) -> dict[int, Page]:
        """The readable pages by id, sorted by title."""
        pages = [page for page in self._every_page if self.referee or not page.hidden]
        for page in pages:
            if page.author_id:
                page.text = PlayersText(page.text)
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
    def attendance(self) -> list[Attendance]:
        """Who came to each session, in the sessions' order."""
        rows = Attendance.objects.filter(
            session__campaign=self.campaign, character__deleted_at=None
        ).exclude(fate=Fate.ABSENT)
        return list(rows.select_related("character").order_by("session__number", "character"))

    @cached_property
    def starred(self) -> list[Entry]:
        """The readable highlights, oldest first."""
        entries = self.campaign.entries.readable(by_referee=self.referee, roller_id=self.member_id)
        return list(entries.starred().reverse())

    @cached_property
    def ending(self) -> Ending | None:
        """The campaign's, if it is concluded."""
        return self.campaign.endings.filter(serial=None, concluded=True).first()

    @cached_property
    def _recaps(self) -> dict[int, Recap]:
        return {recap.session_number: recap for recap in self.campaign.recaps.all()}

    @cached_property
    def episodes(self) -> dict[int, Episode]:
        """The episodes by session number. Referees also get the next session's."""
        episodes = {}
        upcoming = [None] if self.referee else []
        for number, session in enumerate([*self.sessions, *upcoming], start=1):
            recap = self._recaps.get(number) or Recap()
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
        for end in ends.select_related("author__user").order_by("tied", "pk"):
            if end.serial_id in self.pages and (self.referee or not end.hidden):
                end.serial = self.pages[end.serial_id]
                end.text = PlayersText(end.text) if end.author_id else end.text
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
        found = list(notes.select_related("author__user").order_by("session_number", "author"))
        for note in found:
            note.text = PlayersText(note.text)
        return found

    @cached_property
    def page_notes(self) -> defaultdict[int, list[PageNote]]:
        """The readable notes by page id. A player's own is there even if hidden, but blank."""
        notes = PageNote.objects.filter(page__campaign=self.campaign)
        if not self.referee:
            notes = notes.filter(Q(shared=True, hidden=False) | Q(author=self.member_id))
        by_page = defaultdict(list)
        for note in notes.select_related("author__user").order_by("pk"):
            if note.page_id in self.pages:
                note.text = PlayersText(note.text if self.referee or not note.hidden else "")
                by_page[note.page_id].append(note)
        return by_page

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
        """(name, URL) for `[[Name]]` links. Of namesakes, the first listed wins.

        A hidden page shadows nothing of the referee's, and a player's page shadows nothing at all.
        """
        pages = [(page, (page.title, page.get_absolute_url())) for page in self.pages.values()]
        episodes = self.episodes.values()
        return [
            *(name for page, name in pages if not (page.hidden or page.author_id)),
            *((one.name, one.get_absolute_url()) for one in self.characters),
            *((ship.name, address) for ship, address in self.ships),
            *((f"Session {one.number}", one.address) for one in episodes),
            *((one.recap.title, one.address) for one in episodes if one.recap.title),
            *(name for page, name in pages if page.hidden and not page.author_id),
            *(name for page, name in pages if page.author_id),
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
            veiled=() if self.referee else self._hidden_names(),
        )

    def _hidden_names(self) -> list[str]:
        """The names that only referees know, apart from any that a referee's shown page has too."""
        rows: list[tuple[Page | Recap, bool]] = [
            *((page, page.hidden) for page in self._every_page),
            *((recap, number > len(self.sessions)) for number, recap in self._recaps.items()),
        ]
        names = [name for row, _ in rows for name in {*row.hidden_titles} - {*row.former_titles}]
        names += [
            name for row, hidden in rows if hidden for name in (row.title, *row.former_titles)
        ]
        shown = {link_key(page.title) for page in self.pages.values() if not page.author_id}
        return [name for name in names if link_key(name) not in shown]

    def passages(self) -> Iterator[Passage]:
        for page in self.pages.values():
            title, address = page.title, page.get_absolute_url()
            text = "\n\n·\n\n".join(filter(None, [page.tagline, page.text]))
            text = PlayersText(text) if page.author_id else text
            yield Passage(title, address, page.get_kind_display(), text, page.hidden)
            if page.secret:
                out = page.secret_is_out and not page.hidden
                yield Passage(
                    title, address, "The truth" if out else "Secret", page.secret, not out
                )
            for end in self.loose_ends[page.pk]:
                yield Passage(title, address, "Loose end", end.text, page.hidden or end.hidden)
            for one_note in self.page_notes[page.pk]:
                private = page.hidden or one_note.hidden or not one_note.shared
                yield Passage(title, address, f"Note by {one_note.author}", one_note.text, private)
        for serial in self.serials:
            if (ending := serial.ending) and ending.last_words:
                page = serial.page
                address = page.get_absolute_url()
                yield Passage(page.title, address, "Last words", ending.last_words, page.hidden)
        for pin in self.pins:
            place = pin.place
            private = place.hidden or pin.is_secret
            yield Passage(place.title, place.get_absolute_url(), "Pin", str(pin), private)
        for one in self.characters:
            address = one.get_absolute_url()
            yield Passage(one.name, address, "Character", PlayersText(one.background))
            if one.notes:
                yield Passage(one.name, address, "Notes", PlayersText(one.notes), private=True)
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
            leads_to = (one.address for one in targets_in(passage.text, self.links).values())
            if passage.address != address and address in leads_to:
                found.setdefault(passage.address, passage)
        return list(found.values())

    def unwritten(self, *texts: str) -> list[str]:
        """The names that these texts link to, and that have no page."""
        names = {fold(name): name for text in texts for name in names_linked(text)}
        return [name for name in names.values() if not self.links.address_of(name)]
