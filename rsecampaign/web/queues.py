"""Heavy work, such as decoding an upload, is done one piece at a time in each server process."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from django.db import connection


@contextmanager
def in_turn(lock: Lock) -> Iterator[None]:
    if not connection.in_atomic_block:
        # Or a queue of uploads would hold all of the pool's connections, which taps need.
        connection.close()
    with lock:
        yield
