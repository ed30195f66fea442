"""Server-Sent Events, outside Django, so that an open stream holds no thread or connection."""

import asyncio
import signal
from contextlib import suppress
from types import FrameType
from typing import Any

from django.middleware.gzip import re_accepts_gzip

from rsecampaign.web.limits import Application, Receive, Scope, Send

from . import notifications
from .events import Gzip, event
from .hub import Connection, Hub
from .pages import SUBSCRIPTION_KEY

HEARTBEAT_SECONDS = 10
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"vary", b"Accept-Encoding"),
    (b"x-accel-buffering", b"no"),
]


class LiveStreams:
    """ASGI middleware that streams a page's updates once a Django view has authorized them."""

    def __init__(self, django: Application) -> None:
        self.django = django
        self.hub = Hub()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._lifespan(receive, send)
        # In a task, whose context goes when it does, taking the request's own state with it.
        if opened := await asyncio.ensure_future(self._answer(scope, receive, send)):
            await self._stream(*opened, receive, send)
        return None

    async def _answer(
        self, scope: Scope, receive: Receive, send: Send
    ) -> tuple[Connection, Gzip | None] | None:
        """Have Django answer. If it has authorized a stream, send only that stream's headers."""
        headers = list(HEADERS)

        async def send_unless_live(message: Any) -> None:
            if SUBSCRIPTION_KEY not in scope:
                await send(message)
            else:
                headers.extend(h for h in message.get("headers", ()) if h[0] == b"Set-Cookie")

        await self.django(scope, receive, send_unless_live)
        if SUBSCRIPTION_KEY not in scope:
            return None
        subscription, seen = scope.pop(SUBSCRIPTION_KEY)
        number = int(seen) if seen.isdecimal() and len(seen) < 19 else -1
        accepted = dict(scope["headers"]).get(b"accept-encoding", b"").decode("latin-1")
        gzip = Gzip() if re_accepts_gzip.search(accepted) else None
        headers += [(b"content-encoding", b"gzip")] if gzip else []
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        # The server would keep the request's own for as long as the stream is open.
        scope["headers"].clear()
        return Connection(subscription, number), gzip

    async def _stream(
        self, connection: Connection, gzip: Gzip | None, receive: Receive, send: Send
    ) -> None:
        # Django has read the request, so all that `receive` can bring is the disconnect.
        leaving = asyncio.ensure_future(receive())
        leaving.add_done_callback(lambda _: connection.end())
        try:
            # As a timeout, the end also cuts short a write to a reader who has stalled.
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as limit:
                    connection.on_end = lambda: limit.reschedule(0)
                    self.hub.add(connection)
                    await _pump(connection, gzip, send)
        finally:
            connection.on_end = None
            self.hub.discard(connection)
            leaving.cancel()
        with suppress(TimeoutError):
            last = {"type": "http.response.body", "body": gzip.finish() if gzip else b""}
            await asyncio.wait_for(send(last), 0.2)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        loop = asyncio.get_running_loop()

        def wake(campaign_id: int | None) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self.hub.wake, campaign_id)

        notifications.listen(wake)
        # The server waits for open responses before it stops, so streams must end first.
        stop_server = {one: signal.getsignal(one) for one in (signal.SIGINT, signal.SIGTERM)}

        def stop(number: int, frame: FrameType | None) -> None:
            loop.call_soon_threadsafe(self.hub.close)
            if callable(handler := stop_server[signal.Signals(number)]):
                handler(number, frame)

        for one in stop_server:
            signal.signal(one, stop)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await send({"type": "lifespan.shutdown.complete"})


async def _pump(connection: Connection, gzip: Gzip | None, send: Send) -> None:
    """Send updates until the connection ends. An empty update serves as the heartbeat."""
    await connection.ready.wait()
    while not connection.has_ended:
        await send(_message(connection, gzip))
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await connection.ready.wait()


def _message(connection: Connection, gzip: Gzip | None) -> dict[str, Any]:
    """The next update as an ASGI message. Built here so that a waiting stream holds no copy."""
    pieces = event(connection.take())
    body = gzip.compress(pieces) if gzip else b"".join(pieces)
    return {"type": "http.response.body", "body": body, "more_body": True}
