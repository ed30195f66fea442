"""Undo for every action: restoring the earlier values that its log entry recorded."""

from collections.abc import Iterator, Sequence

from django.apps import apps
from django.core.exceptions import PermissionDenied
from django.dispatch import Signal
from django.utils import timezone

from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import count
from rsecampaign.web.errors import NotFound

from .models import Campaign, Entry, GameSession, Kind, Member, SeenBy, UndoBy
from .restoring import Fields, State, restore, state_before
from .secrecy import NO_ENTRY, withdraw
from .taps import Tap
from .undoable import Undoable

LONGEST_CHAIN = 100
PAGE = 200
ENTRY = Entry._meta.label_lower
SESSION = GameSession._meta.label_lower

session_restored = Signal()
"""Sent with `campaign` when an undo or a rewind has taken back a session's start or end."""


class Blocked(Refusal):
    """Later entries depend on the one to be undone. A referee may undo them all."""

    def __init__(self, reason: str, chain: list[Entry]) -> None:
        super().__init__(reason)
        self.chain = chain


def undo(tap: Tap, *, number: int, through: int = 0) -> None:
    """Undo an entry and, for a referee, those that depend on it up to the number `through`."""
    chain = _chain(tap, number)
    entry = chain[0]
    if len(chain) > LONGEST_CHAIN:
        raise Refusal(f"More than {LONGEST_CHAIN} entries depend on that one. Adjust by hand.")
    if len(chain) > 1 and not (tap.member.is_referee and chain[-1].number <= through):
        blocker = chain[1]
        named = f"“{blocker.text}”" if blocker.readable_by(tap.member) else "Something else"
        advice = "That must be undone first, by whoever did it or by the referee."
        raise Blocked(f"{named} came after it. {advice}", chain)
    earlier = take_back(tap.campaign, chain, state_before(chain))
    public = _undone(entry.text, [one for one in chain[1:] if one.seen_by == SeenBy.TABLE])
    whole = _undone(entry.wording_for(referee=True).text, chain[1:])
    private = whole if whole != public else ""
    tap.log(Kind.UNDO, public, seen_by=SeenBy(entry.seen_by), referee_text=private)
    assert tap.entry
    tap.entry.earlier = earlier


def take_back(campaign: Campaign, entries: Sequence[Entry], state: State) -> list[Fields]:
    """Restore `state`, and strike out the entries. Returns what a rewind needs to reverse that."""
    struck = [entry.pk for entry in entries if not entry.undone_at]
    earlier = restore(state)
    for label in {label for label, _ in state}:
        if issubclass(model := apps.get_model(label), Undoable):
            model.restored(campaign, [pk for one, pk in state if one == label])
    Entry.objects.filter(pk__in=struck).update(undone_at=timezone.now())
    withdraw(campaign, entries)
    if any(entry.kind == Kind.SESSION for entry in entries):
        campaign.shows_previously = False
    sessions = (fields for (label, _), fields in state.items() if label == SESSION)
    if any(fields is None or "ended_at" in fields for fields in sessions):
        session_restored.send(GameSession, campaign=campaign)
    return earlier + [{"model": ENTRY, "id": pk, "fields": {"undone_at": None}} for pk in struck]


def _undone(text: str, later: list[Entry]) -> str:
    more = f", and {count(len(later), 'later entry', 'later entries')}" if later else ""
    return f"Undone: “{text}”{more}"


def _chain(tap: Tap, number: int) -> list[Entry]:
    """The entry, then the later ones in force that share a subject with it or one another."""
    onward = _entries_from(tap.campaign, number)
    entry = next(onward, None)
    if not entry or entry.number != number or not entry.readable_by(tap.member):
        raise NotFound(NO_ENTRY)
    _check_undoable(tap.member, entry)
    chain, subjects = [entry], set(entry.subjects)
    enough = LONGEST_CHAIN + 1 if tap.member.is_referee else 2
    for later in onward:
        if not later.undone_at and subjects.intersection(later.subjects):
            chain.append(later)
            subjects.update(later.subjects)
            if len(chain) == enough:
                break
    return chain


def blocked_among(entries: Sequence[Entry]) -> list[int]:
    """Of entries, newest first, the numbers of players' own that a later one depends on."""
    numbers: list[int] = []
    later: set[str] = set()
    for entry in (one for one in entries if not one.undone_at):
        if entry.undo_by == UndoBy.ACTOR and later.intersection(entry.subjects):
            numbers.append(entry.number)
        later.update(entry.subjects)
    return numbers


def _entries_from(campaign: Campaign, number: int) -> Iterator[Entry]:
    """The entries from `number` on. Paged, since a rollback would orphan an `iterator()` cursor."""
    while True:
        page = list(campaign.entries.filter(number__gte=number).order_by("number")[:PAGE])
        yield from page
        if len(page) < PAGE:
            return
        number = page[-1].number + 1


def _check_undoable(member: Member, entry: Entry) -> None:
    if not member.is_referee:
        if entry.actor_id != member.pk:
            raise PermissionDenied("Only the referee can undo someone else's tap.")
        if entry.undo_by == UndoBy.REFEREES:
            raise PermissionDenied("Only the referee can undo a roll, a bid or a ruling.")
    if entry.undo_by == UndoBy.NOBODY:
        raise Refusal("That cannot be undone from the log.")
    if entry.undone_at:
        raise Refusal("That has already been undone.")
