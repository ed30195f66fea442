"""The story, filtered to what one reader may see.

The properties load all of something, for the book. The methods load only what is asked for.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse

from rsecampaign.campaigns.models import Campaign, Entry, GameSession
from rsecampaign.showing.models import Pin
from rsecampaign.story.links import Links, PlayersText
from rsecampaign.story.markdown import names_linked
from rsecampaign.story.models import Ending, LooseEnd, Note, Page, PageKind, PageNote, Recap
from rsecampaign.story.searchable import key_pattern
from rsecampaign.story.serials import Serial, running_order
from sheets.games import game_of
from sheets.models import Attendance, Character, Fate
from ships.models import Ship

from . import queries
from .names import Named, Names


def session_title(number: int, title: str) -> str:
    return f"Session {number}: {title}" if title else f"Session {number}"


def _by_title(pages: Iterable[Page]) -> list[Page]:
    return sorted(pages, key=lambda page: (page.sort_title, page.pk))


def _newest_first(handouts: Iterable[Page]) -> list[Page]:
    """The hidden ones are the newest of all."""
    return sorted(handouts, key=lambda one: (not one.hidden, -(one.session_number or 0), -one.pk))


def _by_their_authors(ends: list[LooseEnd]) -> list[LooseEnd]:
    for end in ends:
        end.text = PlayersText(end.text) if end.author_id else end.text
    return ends


class Episode(NamedTuple):
    """A session, with what the referee has written of it."""

    number: int
    address: str
    recap: Recap
    session: GameSession | None
    """None for the next session, which a referee can prepare before it starts."""

    def __str__(self) -> str:
        return session_title(self.number, self.recap.title)


class Chronicle:
    """The story as one reader may see it. Secrets are blanked in its rows, so never save them."""

    def __init__(self, campaign: Campaign, *, referee: bool, member_id: int | None = None) -> None:
        """`member_id` includes that player's own private notes."""
        self.campaign, self.referee, self.member_id = campaign, referee, member_id

    def readable(self, loaded: Iterable[Page]) -> dict[int, Page]:
        """Those that this reader may see, by id, sorted by title."""
        pages = {page.pk: page for page in _by_title(loaded) if self.referee or not page.hidden}
        for page in pages.values():
            if page.author_id:
                page.text = PlayersText(page.text)
            if not (self.referee or page.secret_is_out):
                page.secret = ""
        return pages

    def pages_among(self, ids: Iterable[int]) -> dict[int, Page]:
        wanted = list(ids)
        return self.readable(queries.pages(self.campaign.pk, *wanted) if wanted else ())

    @cached_property
    def _every_page(self) -> list[Page]:
        return list(queries.whole_pages(self.campaign.pk))

    @cached_property
    def pages(self) -> dict[int, Page]:
        return self.readable(self._every_page)

    def page(self, page_id: int) -> Page | None:
        loaded = "pages" in vars(self)
        return (self.pages if loaded else self.pages_among([page_id])).get(page_id)

    def of_kind(self, kind: str) -> list[Page]:
        return [page for page in self.pages.values() if page.kind == kind]

    @cached_property
    def handouts(self) -> list[Page]:
        return _newest_first(self.of_kind(PageKind.HANDOUT))

    def handouts_of(self, session: int) -> list[Page]:
        return _newest_first(self.readable(queries.handouts_of(self.campaign.pk, session)).values())

    def latest_handouts(self) -> list[Page]:
        latest = queries.latest_handouts(self.campaign.pk, int(self.referee))
        return _newest_first(self.readable(latest).values())

    @cached_property
    def _latest_session(self) -> tuple[int, bool]:
        """Its number, or 0, and whether it is under way."""
        if "sessions" in vars(self):
            return len(self.sessions), any(not session.ended_at for session in self.sessions)
        latest = queries.latest_session(self.campaign.pk)
        return next(((session.number, not session.ended_at) for session in latest), (0, False))

    @property
    def begun(self) -> int:
        return self._latest_session[0]

    @property
    def episode_numbers(self) -> range:
        """The sessions whose pages can be read. Referees also get the next one's."""
        return range(1, self.begun + (2 if self.referee else 1))

    @cached_property
    def sessions(self) -> list[GameSession]:
        return list(self.campaign.sessions.select_related("dateline").order_by("number"))

    @cached_property
    def _recaps(self) -> list[Recap]:
        return list(self.campaign.recaps.defer(*queries.DERIVED).order_by("session_number"))

    @cached_property
    def episodes(self) -> dict[int, Episode]:
        return self._episodes(self.sessions, self._recaps, self.episode_numbers)

    def episodes_among(self, numbers: Iterable[int]) -> dict[int, Episode]:
        """The readable episodes with these session numbers, by number."""
        if not (wanted := [number for number in numbers if number in self.episode_numbers]):
            return {}
        key = self.campaign.pk
        return self._episodes(queries.sessions(key, *wanted), queries.recaps(key, *wanted), wanted)

    def _episodes(
        self, played: Iterable[GameSession], written: Iterable[Recap], wanted: Iterable[int]
    ) -> dict[int, Episode]:
        sessions = {session.number: session for session in played}
        recaps = {recap.session_number: recap for recap in written}
        for recap in () if self.referee else recaps.values():
            recap.secret = ""
        return {
            number: Episode(
                number,
                reverse("session", args=[self.campaign.pk, number]),
                recaps.get(number) or Recap(),
                sessions.get(number),
            )
            for number in wanted
        }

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
        return self.campaign.endings.of_campaigns().first()

    @cached_property
    def _serial_rows(self) -> list[tuple[int | None, int, bool]]:
        return queries.serial_openings(self.campaign.pk)

    @cached_property
    def openings(self) -> list[tuple[int, int]]:
        """The first session and the id of each serial that the table knows, in order."""
        return sorted(
            (first, pk) for first, pk, hidden in self._serial_rows if first and not hidden
        )

    @property
    def waiting_serials(self) -> list[int]:
        """The ids of the other readable serials."""
        rows = self._serial_rows
        return [pk for first, pk, hidden in rows if (self.referee if hidden else not first)]

    @cached_property
    def serials(self) -> list[Serial]:
        pages, plan = self.of_kind(PageKind.SERIAL), game_of(self.campaign).serials
        under_way = any(not session.ended_at for session in self.sessions)
        return running_order(pages, begun=len(self.sessions), under_way=under_way, plan=plan)

    def serials_among(self, pages: Collection[Page]) -> list[Serial]:
        """These serials in their running order."""
        if not pages:
            return []
        begun, under_way = self._latest_session
        plan = game_of(self.campaign).serials
        return running_order(
            pages, begun=begun, under_way=under_way, plan=plan, openings=self.openings
        )

    def tells_villain(self, serial: Page) -> bool:
        return hasattr(serial, "plan") and (self.referee or not serial.plan.villain_is_secret)

    def villain_of(self, serial: Page) -> Page | None:
        villain_id = self.tells_villain(serial) and serial.plan.villain_id
        return self.page(villain_id) if villain_id else None

    def latest_loose_ends(self) -> list[LooseEnd]:
        """A few of the untied, newest first."""
        return _by_their_authors(queries.latest_loose_ends(self.campaign.pk, int(self.referee)))

    @cached_property
    def loose_ends(self) -> defaultdict[int, list[LooseEnd]]:
        return self.loose_ends_of(self.pages.values())

    def loose_ends_of(self, pages: Iterable[Page]) -> defaultdict[int, list[LooseEnd]]:
        """The readable loose ends by serial id, with the untied first."""
        serials = [page.pk for page in pages if page.kind == PageKind.SERIAL]
        by_serial = defaultdict(list)
        ends = queries.loose_ends(int(self.referee), *serials) if serials else []
        for end in _by_their_authors(ends):
            by_serial[end.serial_id].append(end)
        return by_serial

    def pins_on(self, pages: Iterable[Page]) -> list[Pin]:
        """The readable pins of those pages that are maps."""
        if not (maps := {page.pk: page for page in pages if page.is_map}):
            return []
        pins = list(Pin.objects.filter(place__in=maps).readable(by_referee=self.referee))
        for pin in pins:
            pin.place = maps[pin.place_id]
        return pins

    @cached_property
    def notes(self) -> list[Note]:
        return self.notes_on(session.number for session in self.sessions)

    def notes_on(self, numbers: Iterable[int]) -> list[Note]:
        """The readable notes on these sessions."""
        begun = [number for number in numbers if number <= self.begun]
        notes = queries.notes(self.campaign.pk, *begun) if begun else []
        found = [
            one for one in notes if self.referee or one.shared or one.author_id == self.member_id
        ]
        for note in found:
            note.text = PlayersText(note.text)
        return found

    def page_notes_on(self, pages: Iterable[Page]) -> defaultdict[int, list[PageNote]]:
        """The readable notes by page id. A player's own is there even if hidden, but blank."""
        ids, by_page = [page.pk for page in pages], defaultdict(list)
        for note in queries.page_notes(*ids) if ids else ():
            shared = note.shared and not note.hidden
            if self.referee or shared or note.author_id == self.member_id:
                note.text = PlayersText(note.text if self.referee or not note.hidden else "")
                by_page[note.page_id].append(note)
        return by_page

    @cached_property
    def characters(self) -> list[Character]:
        characters = queries.characters(self.campaign.pk)
        for character in characters:
            if not (self.referee or character.player_id == self.member_id):
                character.notes = ""
        return characters

    @cached_property
    def ships(self) -> list[tuple[Ship, str]]:
        ships = queries.ships(self.campaign.pk)
        url = reverse("ships", args=[self.campaign.pk])
        return [(ship, f"{url}#ship-{ship.pk}") for ship in ships]

    @cached_property
    def links(self) -> Links:
        return self._names(self._every_page, self._recaps).links

    def names_for(self, texts: Iterable[str], *, also: Iterable[str] = ()) -> Names:
        """Enough for the links in these texts, and for the names in `also`."""
        wanted = {*also, *(name for text in texts for name in names_linked(text))}
        return self.names(wanted) if wanted else Names(self.campaign, referee=self.referee)

    def names(self, wanted: Collection[str] | None = None) -> Names:
        """All that these names may lead to, or that any may. No text is loaded."""
        key, pattern = self.campaign.pk, "^" if wanted is None else key_pattern(wanted)
        pages, recaps = queries.pages_named(key, pattern), queries.recaps_named(key, pattern)
        return self._names(pages, recaps, wanted)

    def _names(
        self, pages: list[Page], recaps: list[Recap], wanted: Collection[str] | None = None
    ) -> Names:
        others = [Named(c.name, c.former_names, c.get_absolute_url()) for c in self.characters]
        others += [Named(ship.name, ship.former_names, address) for ship, address in self.ships]
        return Names(
            self.campaign,
            referee=self.referee,
            pages=_by_title(pages),
            recaps=recaps,
            others=others,
            sessions=self.episode_numbers,
            wanted=wanted,
        )
