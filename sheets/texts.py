"""Free text, saved as it is typed. It is outside undo, and a save names the version it edits."""

import hashlib
from datetime import timedelta

from django.utils import timezone

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.taps import Tap

from .models import Character

ONE_SITTING = timedelta(minutes=15)
RECENT_ENTRIES = 500


class Conflict(Exception):
    """Someone else has saved this field since the version that was being edited."""


def version_of(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=8).hexdigest()


def save_text(tap: Tap, *, character: Character, field: str, text: str, version: str) -> None:
    stored: str = getattr(character, field)
    if stored == text:
        return
    if version != version_of(stored):
        raise Conflict
    setattr(character, field, text)
    character.save(update_fields=[field])
    if field == "name":
        tap.log(Kind.TEXT, f"{stored} is now called {text}")
        return
    # Every pause in typing saves. The log mentions one sitting once.
    wording = f"{character.name} has {'new notes' if field == 'notes' else 'a new background'}"
    mentioned = tap.campaign.entries.filter(
        number__gt=tap.campaign.last_number - RECENT_ENTRIES,
        created_at__gt=timezone.now() - ONE_SITTING,
        actor=tap.member,
        text=wording,
        seen_by=SeenBy.TABLE,
    ).exists()
    tap.log(Kind.TEXT, wording, seen_by=SeenBy.NOBODY if mentioned else SeenBy.TABLE)
