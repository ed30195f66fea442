"""A stream's updates as bytes, gzipped if the browser asks."""

import json
import re
import struct
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby

from django.urls import get_resolver

from .rendering import Update

WINDOW = 2**zlib.MAX_WBITS
MOST_REMEMBERED = 40
SHORTEST_COMPRESSED = 100
GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"


class Secret(bytes):
    """A link's token, or its QR code."""


def event(update: Update) -> list[bytes]:
    """An update's `data:` line, in pieces. Streams that send the same HTML share its bytes."""
    if not update.regions:
        return [b'data: {"number": %d, "regions": []}\n\n' % update.number]
    regions = [piece for html in update.regions.values() for piece in (b", ", *_encoded(html))]
    return [b'data: {"number": %d, "regions": [' % update.number, *regions[1:], b"]}\n\n"]


@lru_cache(maxsize=64)
def _encoded(html: str) -> tuple[bytes, ...]:
    pieces = _secrets().split(json.dumps(html, ensure_ascii=False).encode())
    return tuple(Secret(piece) if n % 2 else piece for n, piece in enumerate(pieces))


@cache
def _secrets() -> re.Pattern[bytes]:
    """Matches a QR code, and the start of any route that takes a `token`, to the token's end."""
    routes = get_resolver().reverse_dict
    forms = (form for name in routes for options, *_ in routes.getlist(name) for form, _ in options)
    starts = {re.escape(form.partition("%(")[0]) for form in forms if "%(token)s" in form}
    # A campaign's own pages may share a word with those routes, but have nothing so long after it.
    links = rf"/(?:{'|'.join(sorted(starts))})(?:\d{{1,20}}/)?[\w:-]{{15,200}}"
    return re.compile(rf'({links}|<svg [^>]*class=\\"qr\\".*?</svg>)'.encode())


class Gzip:
    """One response's gzip stream, flushed after each event.

    Most of an event repeats the one before, which is what makes it small. But an open compressor
    takes 256 KB, so each event gets a new one, primed with the pieces that were last sent.
    """

    __slots__ = ("_checksum", "_length", "_sent")

    def __init__(self) -> None:
        self._sent: list[bytes] = []
        self._checksum = self._length = 0

    def compress(self, pieces: Sequence[bytes]) -> bytes:
        data = b"".join(pieces)
        is_short = len(data) < SHORTEST_COMPRESSED
        blocks = _stored(data) if is_short else _deflated(tuple(self._sent), tuple(pieces))
        packed = (b"" if self._length else GZIP_HEADER) + blocks
        self._checksum, self._length = zlib.crc32(data, self._checksum), self._length + len(data)
        self._sent = [*self._sent, *map(_blanked, pieces)][-MOST_REMEMBERED:]
        while sum(map(len, self._sent)) - len(self._sent[0]) >= WINDOW:
            del self._sent[0]
        return packed

    def finish(self) -> bytes:
        trailer = struct.pack("<II", self._checksum, self._length % 2**32)
        return self.compress([b""]) + _stored(b"", last=True) + trailer


@lru_cache(maxsize=8)
def _deflated(before: tuple[bytes, ...], pieces: tuple[bytes, ...]) -> bytes:
    """The compressor never sees a secret, or an event's size would tell a guess at one.

    Cached, since streams with the same history are sent the same event one after another.
    """
    packer, blocks = zlib.compressobj(4, wbits=-zlib.MAX_WBITS, zdict=b"".join(before)), []
    for kind, group in groupby(pieces, type):
        data = kind(b"".join(group))
        block = packer.compress(_blanked(data)) + packer.flush(zlib.Z_SYNC_FLUSH)
        blocks.append(_stored(data) if kind is Secret else block)
    return b"".join(blocks)


def _blanked(piece: bytes) -> bytes:
    """JSON holds no zero byte, so nothing that is sent later can refer back to a blank."""
    return bytes(len(piece)) if isinstance(piece, Secret) else piece


def _stored(data: bytes, *, last: bool = False) -> bytes:
    """A deflate block that holds its data as it is."""
    return struct.pack("<?HH", last, len(data), len(data) ^ 0xFFFF) + data
