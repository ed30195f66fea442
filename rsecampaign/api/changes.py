"""What every change through the API shares: its body, its tap, and its `Idempotency-Key`."""

import hashlib
import json
from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from ninja.errors import HttpError

from rsecampaign.accounts.models import hash_token
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap, tapping
from rsecampaign.rules.files import Record, check, check_text
from sheets.api import BadInput, as_bad_input

from .access import token_of
from .models import Reply
from .schemas import Output

R = TypeVar("R", bound=Record)
BODY_LIMIT = 10_000
KEY_LIMIT = 255
KEYS_KEPT = timedelta(days=7)
_KEY = {
    "in": "header",
    "name": "Idempotency-Key",
    "description": "Any text of your own. A repeat changes nothing, and gets the first answer.",
    "schema": {"type": "string", "maxLength": KEY_LIMIT},
}


def documented(*bodies: dict[str, Any]) -> dict[str, Any]:
    """The OpenAPI for a change's key and body. Ninja cannot write it, as a body varies by game."""
    if not bodies:
        return {"parameters": [_KEY]}
    schema = {"anyOf": list(bodies)} if len(bodies) > 1 else bodies[0]
    content = {"application/json": {"schema": schema}}
    return {"parameters": [_KEY], "requestBody": {"required": True, "content": content}}


def read_body(request: HttpRequest, schema: type[R]) -> R:
    if len(request.body) > BODY_LIMIT:
        raise HttpError(413, f"A body may be {BODY_LIMIT:,} bytes at most.")
    try:
        document = json.loads(request.body or "{}")
    except (ValueError, RecursionError) as error:
        raise BadInput(f"The body is not JSON: {error}") from error
    if not isinstance(document, dict):
        raise BadInput("The body should be a JSON object.")
    with as_bad_input():
        check_text(document)
        return check(schema, document)


def change(request: HttpRequest, member: Member, act: Callable[[Tap], Output]) -> HttpResponse:
    """Run `act` in a tap, once for each key. Its answer is kept in the same transaction."""
    key = request.headers.get("Idempotency-Key", "").strip()
    if len(key) > KEY_LIMIT:
        raise BadInput(f"An Idempotency-Key may have {KEY_LIMIT} characters at most.")
    asked = hashlib.sha256(f"{request.method} {request.path} ".encode() + request.body).hexdigest()
    mine = {
        "campaign": member.campaign,
        "user": token_of(request).user,
        "key_hash": hash_token(key),
    }
    with tapping(member) as tap:
        if key and (reply := Reply.objects.filter(**mine).first()):
            if reply.request_hash != asked:
                raise BadInput("That Idempotency-Key was used for a different request.")
            return _json(reply.body, headers={"Idempotent-Replayed": "true"})
        body = act(tap).model_dump_json(exclude_unset=True)
        if key:
            expired = timezone.now() - KEYS_KEPT
            Reply.objects.filter(campaign=tap.campaign, created_at__lt=expired).delete()
            Reply.objects.create(**mine, request_hash=asked, body=body)
    return _json(body)


def _json(body: str, headers: dict[str, str] | None = None) -> HttpResponse:
    return HttpResponse(body, content_type="application/json", headers=headers)
