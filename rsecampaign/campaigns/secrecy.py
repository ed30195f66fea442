"""Who sees a roll: choosing it, and revealing the roll later."""

from collections.abc import Mapping
from typing import Any

from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound

from .models import Kind, SeenBy
from .taps import Tap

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
