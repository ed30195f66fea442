"""ASGI middleware that has a second process answer the slow routes, such as imports.

Python runs one thread at a time, so in this process they would hold up every table's taps.
"""

import asyncio
import logging
import multiprocessing
import os
import re
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from django.conf import settings
from django.urls import get_resolver
from django.utils.module_loading import import_string

from .limits import Application, Receive, Scope, Send, refuse

PROCESSES, IDLE_SECONDS = 2, 120
SMALL_UPLOAD = 10_000
"""A body of fewer bytes is dealt with sooner than a process starts."""
CHUNK = 2**18
STOPPED = "The server stopped partway through that, perhaps for want of memory. Try again."
logger = logging.getLogger(__name__)


class Offload:
    """The other process imports `application` by `name`. `after` is called once it has answered."""

    def __init__(self, application: Application, name: str, after: Callable[[], None]) -> None:
        self.application, self.name, self.after = application, name, after
        self._pool: ProcessPoolExecutor | None = None
        self._users = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not _is_slow(scope):
            return await self.application(scope, receive, send)
        with TemporaryDirectory() as folder:
            request, response = Path(folder, "request"), Path(folder, "response")
            with request.open("wb") as file:
                if not await _spool(receive, file):
                    return None
            try:
                start = await self._run(scope, request, response)
            except BrokenExecutor:
                logger.error("The process that imports and exports was killed.")
                self._stop()
                return await refuse(scope, send, 503, STOPPED)
            self.after()
            await send(start)
            with response.open("rb") as file:
                while chunk := file.read(CHUNK):
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
            return await send({"type": "http.response.body"})

    async def _run(self, *arguments: Any) -> Any:
        spawn, loop = multiprocessing.get_context("spawn"), asyncio.get_running_loop()
        self._pool = self._pool or ProcessPoolExecutor(PROCESSES, spawn, _prepare_process)
        self._users += 1
        try:
            return await loop.run_in_executor(self._pool, _answer, self.name, *arguments)
        finally:
            loop.call_later(IDLE_SECONDS, self._release)

    def _release(self) -> None:
        self._users -= 1
        if not self._users:
            self._stop()

    def _stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False)
        self._pool = None


def _is_slow(scope: Scope) -> bool:
    if not _slow_paths().match(scope["path"], 1):
        return False
    length = int(dict(scope["headers"]).get(b"content-length", SMALL_UPLOAD))
    return scope["method"] == "GET" or length >= SMALL_UPLOAD


@cache
def _slow_paths() -> re.Pattern[str]:
    patterns = (str(get_resolver().reverse_dict[name][1]) for name in settings.SLOW_ROUTES)
    return re.compile(re.sub(r"\?P<\w+>", "?:", "|".join(patterns)))


async def _spool(receive: Receive, file: IO[bytes]) -> bool:
    """Write a request's body, and say whether all of it came."""
    while (message := await receive())["type"] == "http.request":
        file.write(message.get("body", b""))
        if not message.get("more_body"):
            return True
    return False


def _prepare_process() -> None:
    """Leave Ctrl-C to the server, and the processor to taps."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)


def _answer(application: str, scope: Scope, request: Path, response: Path) -> Any:
    """In the other process: write the response's body, and return its start."""
    starts = []
    with request.open("rb") as body, response.open("wb") as answer:

        async def receive() -> Any:
            if body.closed:
                # Django now listens for a disconnect, until it has answered.
                await asyncio.Event().wait()
            if not (chunk := body.read(CHUNK)):
                body.close()
            return {"type": "http.request", "body": chunk, "more_body": bool(chunk)}

        async def send(message: Any) -> None:
            if "status" in message:
                starts.append(message)
            answer.write(message.get("body", b""))

        asyncio.run(import_string(application)(scope, receive, send))
    return starts[0]
