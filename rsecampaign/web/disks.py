"""Telling when a write failed because of a disk. The words hold no path, so anyone may see them."""

import errno
import sqlite3
import tempfile

from django.conf import settings

FULL = "The server's disk is full."
DATABASE_FULL = "The disk of the Postgres server is full."
READ_ONLY = "The server's database is read-only."
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_POSTGRES_STATES = {"53100": DATABASE_FULL, "25006": READ_ONLY}


def disk_fault(error: BaseException | None) -> str | None:
    """What is wrong with a disk, if that is the cause of this error."""
    while error:
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            return FULL
        if fault := _POSTGRES_STATES.get(getattr(error, "sqlstate", "")):
            return fault
        # The low byte is SQLite's primary code.
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_FULL:
                return FULL
            case sqlite3.SQLITE_READONLY:
                return data_folder_fault() or READ_ONLY
            case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN:
                return data_folder_fault()
        error = error.__cause__ or error.__context__
    return None


def data_folder_fault() -> str | None:
    """Try a small write, since free space says nothing of quotas or permissions."""
    try:
        with tempfile.TemporaryFile(dir=settings.DATA_DIR) as file:
            file.write(bytes(64 * 1024))
    except OSError as error:
        if error.errno in _NO_ROOM:
            return FULL
        return f"The server's data folder cannot be written: {error.strerror}."
    return None
