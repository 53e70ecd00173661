"""The save as files on a disk: their names, connecting to them and copying them."""

import os
import sqlite3
import stat
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from ...words.catalogue import N_, tr
from . import schema
from .errors import EMPTY, READ_ONLY, SaveDamaged, SaveMissing, unchanged

SAVE_NAME = "save.sqlite3"
BACKUPS_NAME = "backups"
STAMP = "%Y%m%dT%H%M%SZ"

_LOCK_WAIT_SECONDS = 1
_LONGEST_PATH = 1032 if os.name == "nt" else 504  # SQLite's limits, in bytes.


def stamp() -> str:
    return f"{datetime.now(UTC):{STAMP}}"


def companions(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in ("-wal", "-shm", "-journal")]


def log_of(path: Path) -> Path:
    return companions(path)[0]


def connect(path: Path | None, options: str = "mode=rw") -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"{_uri(path)}?{options}" if path else ":memory:",
        timeout=_LOCK_WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )
    # On macOS an ordinary sync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    """It leaves no file behind, and never folds the log into the save as a writer would."""
    return connect(path, "mode=ro" if log_of(path).exists() else "mode=ro&immutable=1")


def copy_into(draft: Path, source: sqlite3.Connection) -> None:
    with closing(connect(draft, "mode=rwc")) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        source.backup(copy)


def prepare(path: Path) -> int:
    """Make sure that the save can be opened for play, and return its format: 0 for a new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # SQLite would start a new save in place of a lost one, and delete its log.
    if not path.exists() or not path.stat().st_size:
        if log_of(path).exists() or any((path.parent / BACKUPS_NAME).glob("*.sqlite3")):
            raise SaveDamaged(tr(EMPTY)) if path.exists() else SaveMissing()
        return 0
    with closing(connect_to_read(path)) as connection:
        version = schema.format_of(connection)
    if not os.access(path, os.W_OK):
        raise unchanged(READ_ONLY)
    # Files made beside a save while it was read-only took its permissions, and outlast them.
    for leftover in companions(path):
        with suppress(OSError):
            leftover.chmod(leftover.stat().st_mode | stat.S_IWUSR)
    return version


def _uri(path: Path) -> str:
    if len(os.fsencode(os.path.realpath(path))) > _LONGEST_PATH:
        problem = N_("The path of the game's folder is too long. Choose one with a shorter path.")
        raise unchanged(problem)
    uri = path.absolute().as_uri()
    # SQLite refuses a host, so a Windows network path, //host/share, goes after an empty one.
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
