"""Django spools a whole request to disk before any view can object. This objects first."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]

UPLOAD_LIMIT_MB = 12
BODY_LIMIT = (UPLOAD_LIMIT_MB + 1) * 1_000_000
TOO_LARGE = f"That is larger than {UPLOAD_LIMIT_MB} MB. Choose a smaller file."


class BodyLimit:
    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if int(dict(scope.get("headers", ())).get(b"content-length", 0)) > BODY_LIMIT:
            return await _refuse(send)
        received = 0

        async def counted() -> Any:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > BODY_LIMIT:
                await _refuse(send)
                return {"type": "http.disconnect"}
            return message

        return await self.application(scope, counted, send)


async def _refuse(send: Send) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": TOO_LARGE.encode()})
