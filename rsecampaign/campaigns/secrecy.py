"""Who sees an entry: hiding a roll, revealing it later, and withdrawing undone story."""

from collections.abc import Mapping, Sequence
from typing import Any

from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound

from .models import Campaign, Entry, Kind, SeenBy
from .taps import Tap
from .undoable import Undoable

NO_ENTRY = "There is no such entry in the log."
CHOICES = (SeenBy.TABLE, SeenBy.ROLLER, SeenBy.REFEREES)


def chosen_secrecy(data: Mapping[str, Any]) -> SeenBy:
    """Who may see a roll, from the form's `seen` field. A bad value is refused, never public."""
    seen = data.get("seen") or SeenBy.TABLE
    if seen not in CHOICES:
        raise Refusal("Choose who sees this roll, and try again.")
    return SeenBy(seen)


def reveal(tap: Tap, *, number: int) -> None:
    """Show a secret roll to everyone. Anyone who can read it may, and there is no undo."""
    entry = tap.campaign.entries.filter(number=number).first()
    if not entry or not entry.readable_by(tap.member):
        raise NotFound(NO_ENTRY)
    if not entry.is_secret_roll:
        raise Refusal("That is not a secret roll, or has already been revealed.")
    if entry.undone_at:
        raise Refusal("That roll has been undone.")
    entry.seen_by = SeenBy.TABLE
    entry.save(update_fields=["seen_by"])
    # Said again, dice and all, since the roll itself may be far down the log by now.
    tap.log(Kind.REVEAL, f"Revealed: {entry.text}")
    assert tap.entry
    tap.entry.rolls = entry.rolls


def depends_on(tap: Tap, row: Undoable) -> None:
    """Mark the entry just logged as one that is withdrawn if the showing of `row` is undone."""
    assert tap.entry
    tap.entry.subjects += [_dependence(tap.entry, subject) for subject in row.subjects]


def _dependence(entry: Entry, subject: str) -> str:
    # With the entry's number in it, no two entries share it, so it blocks no undo.
    return f"after:{entry.number}:{subject}"


def withdraw(campaign: Campaign, undone: Sequence[Entry]) -> None:
    """Leave undone story to the referees, with the later lines that depend on it.

    Showing a page is often undone because it was a slip, which a struck-out line would repeat.
    Call this before wording the undo: it sets `seen_by` on the given entries too.
    """
    story = [one for one in undone if one.kind == Kind.STORY and one.seen_by == SeenBy.TABLE]
    if not story:
        return
    shown = {subject for one in story for subject in one.subjects}
    later = campaign.entries.filter(
        number__gt=min(one.number for one in story),
        kind__in=(Kind.STORY, Kind.TEXT),
        seen_by=SeenBy.TABLE,
    ).only("campaign", "number", "subjects")
    dependents = [
        one for one in later if any(_dependence(one, key) in one.subjects for key in shown)
    ]
    for entry in story:
        entry.seen_by = SeenBy.REFEREES
    withdrawn = [one.pk for one in (*story, *dependents)]
    campaign.entries.filter(pk__in=withdrawn).update(seen_by=SeenBy.REFEREES)
