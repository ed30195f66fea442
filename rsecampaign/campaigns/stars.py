"""Starring a log entry as a highlight. A star is on the entry, so it has the entry's secrecy."""

from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound

from .models import Kind, SeenBy
from .secrecy import NO_ENTRY
from .taps import Tap


def set_starred(tap: Tap, *, number: int, starred: bool) -> None:
    entry = tap.campaign.entries.filter(number=number).first()
    if not entry or not entry.readable_by(tap.member):
        raise NotFound(NO_ENTRY)
    if starred == bool(entry.starred_by_id):
        return
    if starred and entry.undone_at:
        raise Refusal("That has been undone, so it cannot be a highlight.")
    if not (starred or tap.member.is_referee or entry.starred_by_id == tap.member.pk):
        raise Refusal(f"{entry.starred_by} starred that. They or a referee can take the star off.")
    entry.starred_by = tap.member if starred else None
    entry.save(update_fields=["starred_by"])
    # Nobody reads this line. It is what brings open pages up to date.
    tap.log(Kind.TEXT, f"Entry {number} is {'' if starred else 'un'}starred", seen_by=SeenBy.NOBODY)
