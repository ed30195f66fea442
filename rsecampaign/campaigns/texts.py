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
TYPING_WINDOW = timedelta(minutes=1)
# Half-typed names are saved too, so there must be room for many.
FORMER_NAMES_KEPT = 200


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


def with_name(former: list[str], name: str) -> list[str]:
    """A list of former names, with one more."""
    return list(dict.fromkeys(filter(None, [*former, name])))[-FORMER_NAMES_KEPT:]


def keep_name(row: Model, field: str, name: str) -> None:
    """Add to a row's list of former names, so that links to that name still lead to it."""
    setattr(row, field, with_name(getattr(row, field), name))
    row.save(update_fields=[field])


def log_rename(tap: Tap, was: str, name: str, *, seen_by: SeenBy = SeenBy.TABLE) -> None:
    """Log a new name. Each pause in typing saves, so a run of saves is shown as one line."""
    ending = f" is now called {was}"
    unfinished = tap.campaign.entries.filter(
        number__gt=tap.campaign.last_number - RECENT_ENTRIES,
        created_at__gt=timezone.now() - TYPING_WINDOW,
        actor=tap.member,
        kind=Kind.TEXT,
        seen_by=seen_by,
        text__endswith=ending,
    ).last()
    first = was
    if unfinished and unfinished.text.endswith(ending):
        first = unfinished.text.removesuffix(ending)
        unfinished.seen_by = SeenBy.NOBODY
        unfinished.save(update_fields=["seen_by"])
    wording = f"{first} is now called {name}"
    tap.log(Kind.TEXT, wording, seen_by=SeenBy.NOBODY if first == name else seen_by)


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
