"""Keeping the process small. Only glibc's allocator needs to be asked."""

import ctypes
import gc
import platform

M_ARENA_MAX = -8
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """Each request has a thread, and glibc would give each a heap that it never shrinks."""
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, 1)


def release_unused() -> None:
    """Give back to the system what migrating, building the demo or a backup has finished with."""
    gc.collect()
    if _glibc:
        _glibc.malloc_trim(0)
