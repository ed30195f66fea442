"""ASGI middleware that limits a request's size before Django spools all of it to disk."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]

API = "/api/v1/"
UPLOAD_LIMIT_MB, CAMPAIGN_LIMIT_MB = 12, 200
CAMPAIGN_UPLOADS = "/campaigns/import/file/"
_TOO_LARGE = "That is larger than {} MB. Choose a smaller file."
TOO_LARGE = _TOO_LARGE.format(UPLOAD_LIMIT_MB)


class BodyLimit:
    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        megabytes = CAMPAIGN_LIMIT_MB if scope.get("path") == CAMPAIGN_UPLOADS else UPLOAD_LIMIT_MB
        # With room for the rest of the form.
        limit = (megabytes + 1) * 1_000_000
        if int(dict(scope.get("headers", ())).get(b"content-length", 0)) > limit:
            return await refuse(scope, send, 413, _TOO_LARGE.format(megabytes))
        received = 0

        async def counted() -> Any:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                await refuse(scope, send, 413, _TOO_LARGE.format(megabytes))
                return {"type": "http.disconnect"}
            return message

        return await self.application(scope, counted, send)


async def refuse(
    scope: Scope, send: Send, status: int, message: str, *headers: tuple[bytes, bytes]
) -> None:
    """Send an error from outside Django."""
    kind = b"text/plain; charset=utf-8"
    if scope.get("path", "").startswith(API):
        kind, message = b"application/json", json.dumps({"detail": message})
    every = [(b"content-type", kind), *headers]
    await send({"type": "http.response.start", "status": status, "headers": every})
    await send({"type": "http.response.body", "body": message.encode()})
