"""Requests and streams over real sockets, with a client quick enough to add little to them."""

import asyncio
import json
import zlib
from contextlib import asynccontextmanager
from time import perf_counter

import aiohttp

from rsecampaign.campaigns.taps import new_key

CSRF_TOKEN = "b" * 32


@asynccontextmanager
async def wire_to(server):
    async with aiohttp.ClientSession(
        server.url,
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(sock_read=30),
        raise_for_status=True,
        read_bufsize=2**20,
    ) as session:
        wire = Wire(session)
        try:
            yield wire
        finally:
            for viewer in wire.viewers:
                viewer.reading.cancel()


class Wire:
    def __init__(self, session):
        self.session, self.viewers = session, []

    def request(self, method, person, path, **options):
        cookies = f"sessionid={person.client.cookies['sessionid'].value}; csrftoken={CSRF_TOKEN}"
        headers = {"Cookie": cookies, "X-CSRFToken": CSRF_TOKEN, "HX-Request": "true"}
        return self.session.request(method, path, headers=headers, **options)

    async def get(self, person, path):
        async with self.request("GET", person, path) as response:
            await response.read()

    async def tap(self, person, path, **data):
        """Gives the number of its entry."""
        async with self.request("POST", person, path, data={"key": new_key(), **data}) as response:
            await response.read()
            return int(response.headers.get("X-Entry", 0))

    async def watch(self, person, path):
        viewer = Viewer(
            await self.request("GET", person, path, params={"live": 0}, auto_decompress=False)
        )
        self.viewers.append(viewer)
        await viewer.reaches(1)
        return viewer


class Viewer:
    """An open stream, and the last update that it brought."""

    def __init__(self, response):
        self.number, self.markup, self.arrived = 0, "", 0
        self.received = 0
        """Bytes of the body, as they came over the wire."""
        self._moved = asyncio.Event()
        self.reading = asyncio.create_task(self._read(response))

    async def _read(self, response):
        gzip, unfinished = zlib.decompressobj(wbits=31), b""
        async with response:
            async for chunk in response.content.iter_any():
                self.received += len(chunk)
                *events, unfinished = (unfinished + gzip.decompress(chunk)).split(b"\n\n")
                for event in events:
                    update = json.loads(event.removeprefix(b"data: "))
                    self.number, self.markup = update["number"], "".join(update["regions"])
                    self.arrived = perf_counter()
                    self._moved.set()

    async def reaches(self, number):
        async with asyncio.timeout(30):
            while self.number < number:
                self._moved.clear()
                await self._moved.wait()
