"""Free text, saved as it is typed. It is outside undo, and a save names the version it edits."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any, Concatenate

from django import forms
from django.db.models import Model
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from rsecampaign.web.forms import read

from .access import member_of
from .models import Kind, SeenBy
from .taps import Tap, tapping

REPEAT_WINDOW = timedelta(minutes=15)
RECENT_ENTRIES = 500


class Conflict(Exception):
    """Someone else has saved this field since the version that was being edited."""

    def __init__(self, stored: str) -> None:
        self.stored = stored


def version_of(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=8).hexdigest()


def rewrite(row: Model, field: str, *, text: str, version: str) -> bool:
    """Save a text field, and the row too if it is new. Returns whether anything changed."""
    stored: str = getattr(row, field)
    if stored == text:
        return False
    if version != version_of(stored):
        raise Conflict(stored)
    setattr(row, field, text)
    row.save(update_fields=[field] if row.pk else None)
    return True


def mention(tap: Tap, wording: str, *, quietly: bool = False) -> None:
    """Log a text edit. Each pause in typing saves, so recent repeats are hidden from the log."""
    mentions = tap.campaign.entries.filter(
        number__gt=tap.campaign.last_number - RECENT_ENTRIES,
        created_at__gt=timezone.now() - REPEAT_WINDOW,
        actor=tap.member,
        text=wording,
        seen_by=SeenBy.TABLE,
    )
    unseen = quietly or mentions.exists()
    tap.log(Kind.TEXT, wording, seen_by=SeenBy.NOBODY if unseen else SeenBy.TABLE)


def typed(request: HttpRequest, field: forms.Field) -> tuple[str, str]:
    """The text that was sent, and the version that it edits."""
    return read(request.POST, text=field)["text"], request.POST.get("version", "")


def text_view(
    view: Callable[Concatenate[HttpRequest, Tap, ...], str],
) -> Callable[..., HttpResponse]:
    """Run a view that saves a text and returns it. A conflict is answered with the other text."""

    @require_POST
    @wraps(view)
    def answer(request: HttpRequest, campaign_id: int, **arguments: Any) -> HttpResponse:
        with tapping(member_of(request, campaign_id)) as tap:
            try:
                stored, status = view(request, tap, **arguments), 200
            except Conflict as conflict:
                stored, status = conflict.stored, 409
        state = {"text": stored, "version": version_of(stored), "number": tap.campaign.last_number}
        return JsonResponse(state, status=status)

    return answer
