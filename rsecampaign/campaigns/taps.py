"""The one way to change a campaign: lock it, apply a rule, save, log, notify."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date
from decimal import Decimal
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet

from rsecampaign.rules.dice import ShownRoll
from rsecampaign.rules.refusal import Overridable, Refusal, Unconfirmed
from rsecampaign.web.errors import NotFound

from .live.notifications import advance_and_notify
from .models import Campaign, Entry, Kind, Member, SeenBy, UndoBy
from .prepared import prepared
from .undoable import Undoable

U = TypeVar("U", bound=Undoable)
NO_CAMPAIGN = "This campaign has been deleted, or you are not in it."
ACTION = (Kind.ROLL, Kind.FIGHT, Kind.PANEL)
"""The kinds of entry which show that play is under way."""


class AlreadyDone(Exception):
    """The tap's key has been seen before: this is a retry."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry


class Tap:
    """One change to a campaign. An action saves rows through it, then calls `log`."""

    def __init__(self, campaign: Campaign, member: Member, key: str) -> None:
        self.campaign, self.member, self.key = campaign, member, key
        self.entry: Entry | None = None
        """The log entry being written, once `log` has been called."""
        self.first_entry: Entry | None = None
        """The saved entry that has the tap's key. Any others are steps that followed from it."""
        self.overriding = False
        self.asking = False
        """Whether the page can put a question to its user, and has not had a yes."""
        self.advancing = False
        """Whether play may go on to its next steps by itself."""
        self.seen_by = SeenBy.TABLE
        """Who is to see any dice that this tap rolls."""
        self._overridden = False
        self._mentions: list[str] = []
        self._rows: list[Undoable] = []
        self._earlier: list[dict[str, Any]] = []

    def change(self, row: Undoable, **values: Any) -> None:
        """Save fields, keeping their earlier values for undo."""
        stored = {field: getattr(row, field) for field in values} | row.stored_values()
        earlier = {field: stored[field] for field in values if stored[field] != values[field]}
        if earlier:
            for field in earlier:
                setattr(row, field, values[field])
            row.save(update_fields=earlier)
            self._remember(row, {field: as_json(was) for field, was in earlier.items()})

    def create(self, row: U) -> U:
        row.save()
        self._remember(row, None)
        return row

    def _remember(self, row: Undoable, fields: dict[str, Any] | None) -> None:
        """Record a row's earlier values for undo. `fields` is None for a new row."""
        self._rows.append(row)
        self._earlier.append({"model": row._meta.label_lower, "id": row.pk, "fields": fields})

    def forbid(self, reason: str) -> None:
        """Refuse a move that breaks a rule, unless a referee has asked for it again, knowingly."""
        if not self.member.is_referee:
            raise Refusal(reason)
        if not self.overriding:
            raise Overridable(reason)
        self._overridden = True

    def confirm(self, question: str, *facts: str) -> None:
        """Ask before going on, if there are any `facts` that the person should know first."""
        if facts and self.asking:
            raise Unconfirmed(*facts, question)

    def mention(self, sentence: str) -> None:
        """Add a sentence to the end of the entry, for something that the action set off."""
        self._mentions.append(sentence)

    @property
    def allowance(self) -> str:
        """What `log` adds to its text, once a referee has overridden a rule."""
        return " (the referee allows it)" if self._overridden else ""

    @property
    def has_changes(self) -> bool:
        return bool(self._rows)

    @property
    def secret(self) -> bool:
        """Whether the outcome of this tap's dice must be kept out of what the table can see."""
        return self.seen_by != SeenBy.TABLE

    def log(
        self,
        kind: Kind,
        text: str,
        *,
        about: Iterable[Undoable] = (),
        rolls: Iterable[ShownRoll] = (),
        seen_by: SeenBy = SeenBy.TABLE,
        referee_text: str = "",
        referee_rolls: Iterable[ShownRoll] = (),
        final: bool = False,
    ) -> None:
        """Say what was done. `about` names rows that it concerned but may not have changed.

        Referees read `referee_text` and `referee_rolls`, if given, in place of the table's.
        Only a referee can undo a roll, or an entry that is `final`.
        """
        rows = [*self._rows, *about]
        for row in rows:
            _check_saved(row)
        shown = [_stored(roll) for roll in rolls]
        shown_to_referees = [_stored(roll) for roll in referee_rolls]
        # Only dice can be hidden by choice, or a player could heal unseen.
        if shown and seen_by == SeenBy.TABLE:
            seen_by = self.seen_by
        if not (rows or shown):
            undo_by = UndoBy.NOBODY
        elif final or shown or shown_to_referees or self.member.is_referee or self.first_entry:
            undo_by = UndoBy.REFEREES
        else:
            undo_by = UndoBy.ACTOR
        self.entry = Entry(
            campaign=self.campaign,
            number=self.campaign.last_number + 1,
            key=new_key() if self.first_entry else self.key,
            actor=self.member,
            actor_name=self.member.name,
            kind=kind,
            text=text + self.allowance,
            rolls=shown,
            referee_text=referee_text and referee_text + self.allowance,
            referee_rolls=shown_to_referees,
            seen_by=seen_by,
            undo_by=undo_by,
            subjects=sorted({subject for row in rows for subject in row.subjects}),
            earlier=self._earlier,
        )

    def next_entry(self) -> None:
        """Save what has been logged, and begin an entry for a step that follows from it."""
        self._save_entry()
        self.entry, self.seen_by, self._overridden = None, SeenBy.TABLE, False
        self._rows, self._earlier = [], []

    def _save_entry(self) -> None:
        if not self.entry:
            assert not self.has_changes, "A change must be logged."
            return
        more, self._mentions = "".join(f". {sentence}" for sentence in self._mentions), []
        self.entry.text += more
        self.entry.referee_text += more if self.entry.referee_text else ""
        self.entry.save()
        self.campaign.last_number = self.entry.number
        if self.entry.kind in ACTION and self.entry.seen_by == SeenBy.TABLE:
            self.campaign.shows_previously = False
        advance_and_notify(self.campaign)
        self.first_entry = self.first_entry or self.entry


@contextmanager
def tapping(member: Member, key: str = "", *, even_if_deleted: bool = False) -> Iterator[Tap]:
    """Lock the campaign and yield a `Tap`. Rows read inside the block cannot be stale."""
    with transaction.atomic():
        if not (campaign := next(iter(_locked(member.campaign_id)), None)):
            raise NotFound(NO_CAMPAIGN)
        if key and (done := _entries_with_key(campaign.pk, key)):
            raise AlreadyDone(done[0])
        if campaign.deleted_at and not even_if_deleted:
            raise NotFound(NO_CAMPAIGN)
        # Losing a place or an office is logged, so only a newer entry can mean that it happened.
        if member.pk and campaign.last_number != member.campaign.last_number:
            _check_standing(member)
        # Whatever is reached through the member must be as fresh as the lock.
        member.campaign = campaign
        tap = Tap(campaign, member, key or new_key())
        yield tap
        tap._save_entry()


def _check_standing(member: Member) -> None:
    """Refuse a member who was removed or demoted while their request waited for the lock."""
    if not (offices := _is_referee(member.pk)):
        raise NotFound(NO_CAMPAIGN)
    if member.is_referee and not offices[0]:
        raise PermissionDenied("You are no longer a referee.")


@prepared
def _is_referee(member_id: int) -> QuerySet[Member, bool]:
    return Member.objects.present().filter(pk=member_id).values_list("is_referee", flat=True)


@prepared
def _locked(campaign_id: int) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update(no_key=True).filter(pk=campaign_id)


@prepared
def _entries_with_key(campaign_id: int, key: str) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign=campaign_id, key=key)


def new_key() -> str:
    return secrets.token_hex(16)


def _check_saved(row: Undoable) -> None:
    if unsaved := [name for name, was in row.stored_values().items() if getattr(row, name) != was]:
        raise RuntimeError(f"{row._meta.label}: {unsaved} changed without `tap.change`.")


def as_json(value: object) -> object:
    """A value for a JSON column. Django's encoder would drop a time's microseconds."""
    if isinstance(value, Decimal):
        return str(value)
    return value.isoformat() if isinstance(value, date) else value


def _stored(roll: ShownRoll) -> dict[str, Any]:
    return asdict(roll) | {"dice": [asdict(die) | {"hit": die.hit} for die in roll.dice]}
