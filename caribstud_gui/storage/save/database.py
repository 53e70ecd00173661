"""A connection to the save: opening it safely, transactions and checkpoints."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from . import schema
from .errors import SaveDamaged, explained

SAVE_NAME = "save.sqlite3"
BACKUPS_NAME = "backups"

_LOCK_WAIT_SECONDS = 1
_COMMITS_PER_CHECKPOINT = 200
# SQLite's own checkpoint stalls the commit that sets it off, so it is only a backstop.
_BACKSTOP_PAGES = 4000
# Play touches only the newest pages, and SQLite's usual 2 MB would slowly fill with the rest.
_CACHE_KILOBYTES = 256


def _uri(path: Path) -> str:
    uri = path.absolute().as_uri()
    # SQLite refuses a host, so a Windows network path, //host/share, goes after an empty one.
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect(path: Path | None, options: str = "mode=rw") -> sqlite3.Connection:
    address = f"{_uri(path)}?{options}" if path else ":memory:"
    return sqlite3.connect(
        address, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def log_of(path: Path) -> Path:
    return path.with_name(path.name + "-wal")


def peek_at_format(path: Path) -> int:
    """Closing a connection that can write folds the log into the file, so use one that cannot."""
    options = "mode=ro" if log_of(path).exists() else "immutable=1"
    with closing(connect(path, options)) as connection:
        return schema.format_of(connection)


class Database:
    def __init__(self, path: Path | None, connection: sqlite3.Connection) -> None:
        self.path = path
        self._connection = connection
        self._lock = threading.RLock()
        self._commits = 0
        self._checkpointer: threading.Thread | None = None

    @classmethod
    def open(cls, path: Path | None) -> "Database":
        """Open the file, creating or upgrading it as needed. With no path, it is in memory."""
        with explained():
            version = _prepare(path) if path else 0
            database = cls(path, connect(path, "mode=rwc"))
            try:
                database._configure()
                if version < len(schema.STEPS):
                    with database.writing() as connection:
                        schema.migrate(connection)
            except BaseException:
                database.close()
                raise
        return database

    def _configure(self) -> None:
        for pragma in (
            "journal_mode = WAL",
            "synchronous = NORMAL",
            f"cache_size = -{_CACHE_KILOBYTES}",
            f"wal_autocheckpoint = {_BACKSTOP_PAGES}",
        ):
            self._connection.execute(f"PRAGMA {pragma}")

    def close(self) -> None:
        if self._checkpointer:
            self._checkpointer.join()
        with self._lock:
            self._connection.close()

    @contextmanager
    def separately(self) -> Iterator["Database"]:
        """A connection for another thread, so that long work never holds up the table."""
        if self.path is None:
            yield self
            return
        with explained():
            connection = connect(self.path)
        with closing(Database(self.path, connection)) as database:
            yield database

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Everything read inside sees the same moment."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of it is saved, or none."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection
        self._commits += 1
        if self.path and self._commits % _COMMITS_PER_CHECKPOINT == 0:
            self._start_checkpoint()

    def shrink(self) -> None:
        """Give free pages back to the disk, if nothing stands in the way."""
        with self._lock, suppress(sqlite3.OperationalError):
            self._connection.execute("VACUUM")
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock, explained():
            if self._connection.in_transaction:
                yield self._connection
                return
            self._connection.execute(begin)
            try:
                yield self._connection
                self._connection.commit()
            finally:
                self._connection.rollback()

    def _start_checkpoint(self) -> None:
        if not (self._checkpointer and self._checkpointer.is_alive()):
            self._checkpointer = threading.Thread(target=self._checkpoint, daemon=True)
            self._checkpointer.start()

    def _checkpoint(self) -> None:
        # A failure loses nothing: the log keeps every commit until a checkpoint succeeds.
        with suppress(sqlite3.Error), closing(connect(self.path)) as connection:
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def _prepare(path: Path) -> int:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        return 0
    # SQLite would take a file cut to nothing for a new one, and delete its log.
    emptied = path.stat().st_size == 0
    if emptied and (log_of(path).exists() or any((path.parent / BACKUPS_NAME).glob("*.sqlite3"))):
        raise SaveDamaged("the file is empty")
    return peek_at_format(path)
