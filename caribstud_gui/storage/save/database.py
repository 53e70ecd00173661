"""A connection to the save: opening it safely, transactions and checkpoints."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from ...words.catalogue import tr
from ..files import replacing
from . import schema
from .errors import SaveError, as_save_errors
from .save_file import BACKUPS_NAME, companions, connect, copy_into, log_of, prepare, stamp

_COMMITS_PER_CHECKPOINT = 200
# SQLite's own checkpoint stalls the commit that sets it off, so it is only a backstop.
_BACKSTOP_PAGES = 4000
# Play touches only the newest pages, and SQLite's usual 2 MB would slowly fill with the rest.
_CACHE_KILOBYTES = 256
_SYNC_EVERY_COMMIT = "PRAGMA synchronous = FULL"


class Database:
    def __init__(self, path: Path | None, connection: sqlite3.Connection | None = None) -> None:
        self.path = path
        self._connection = connection or connect(path)
        self._lock = threading.RLock()
        self._commits = 0
        self._checkpointer: threading.Thread | None = None
        # The save as it was opened, and its log. Known only to the connection that plays. The log
        # is held open, as it can be empty, and on FAT an empty file's number changes as it grows.
        self._files: tuple[os.stat_result, BinaryIO] | None = None
        self._rescued: Path | None = None

    @classmethod
    def open(cls, path: Path | None) -> "Database":
        """Open the file, creating or upgrading it as needed. With no path, it is in memory."""
        with as_save_errors():
            version = prepare(path) if path else 0
            database = cls(path, connect(path, "mode=rwc"))
            try:
                database._configure()
                if version < len(schema.STEPS):
                    database._upgrade(version)
            except BaseException:
                database.close()
                raise
        return database

    def close(self) -> None:
        if self._checkpointer:
            self._checkpointer.join()
        with self._lock:
            with suppress(SaveError):
                self.keep_on_disk()
            self._disconnect()

    def keep_on_disk(self) -> None:
        """If the save has been deleted while open, write it anew from the open connection."""
        with self._lock, as_save_errors():
            if not (self.path and self._files) or self._connection.in_transaction:
                return
            path, file, log = self.path, self._files[0], os.fstat(self._files[1].fileno())
            if path.exists() and not _is_still(path, file):
                self._rescued = self._rescued or self._give_way(path, log)
                problem = tr(
                    "The saved game has been replaced by another file while the game was open."
                    " Quit and start again to play with that one. The game that you were playing"
                    " has been kept beside it, as {file}."
                )
                raise SaveError(problem.format(file=self._rescued.name))
            if not (path.exists() and _is_still(log_of(path), log)):
                self._write_anew(path)

    @contextmanager
    def separately(self) -> Iterator["Database"]:
        """A connection for another thread, so that long work never holds up the table."""
        if self.path is None:
            yield self
            return
        self.keep_on_disk()
        with as_save_errors():
            database = Database(self.path)
        with closing(database):
            database.rows(_SYNC_EVERY_COMMIT)
            yield database

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """Everything read inside sees the same moment."""
        return self._transaction("BEGIN")

    def rows(self, query: str, *values: object) -> list[Any]:
        """Fetched whole: a cursor left in a traceback would keep a damaged file open."""
        with self._lock, as_save_errors():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of it is saved, or none."""
        self.keep_on_disk()
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection
        self._commits += 1
        due = self.path and self._commits % _COMMITS_PER_CHECKPOINT == 0
        if due and not (self._checkpointer and self._checkpointer.is_alive()):
            self._checkpointer = threading.Thread(target=self._checkpoint, daemon=True)
            self._checkpointer.start()

    def shrink(self) -> None:
        """Give free pages back to the disk, if nothing stands in the way."""
        with self._lock, suppress(sqlite3.OperationalError):
            self._connection.execute("VACUUM")
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _configure(self) -> None:
        (journal,) = self._connection.execute("PRAGMA journal_mode = WAL").fetchone()
        for statement in (
            _SYNC_EVERY_COMMIT,
            f"PRAGMA cache_size = -{_CACHE_KILOBYTES}",
            f"PRAGMA wal_autocheckpoint = {_BACKSTOP_PAGES}",
            "PRAGMA user_version",  # The first read creates the log.
        ):
            self._connection.execute(statement).fetchall()
        if self.path and journal == "wal":
            self._files = self.path.stat(), log_of(self.path).open("rb")

    def _disconnect(self) -> None:
        if self._files:
            self._files[1].close()
        self._files = None
        self._connection.close()

    def _upgrade(self, version: int) -> None:
        if self.path and version:
            folder = self.path.parent / BACKUPS_NAME
            folder.mkdir(exist_ok=True)
            with replacing(folder / f"format-{version}-{stamp()}.sqlite3") as draft:
                copy_into(draft, self._connection)
        with self.writing() as connection:
            schema.migrate(connection)
        if version:  # The old tables have left their pages free.
            self.shrink()

    def _write_anew(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            copy_into(draft, self._connection)
            _remove_companions(path)
        self._disconnect()
        self._connection = connect(path)
        self._configure()

    def _give_way(self, path: Path, log: os.stat_result) -> Path:
        """Keep the open game under another name, and return that."""
        if _is_still(log_of(path), log):  # SQLite would play it into the other file, and ruin that.
            _remove_companions(path)
        rescued = path.with_name(f"replaced-{stamp()}.sqlite3")
        with replacing(rescued) as draft:
            copy_into(draft, self._connection)
        return rescued

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock, as_save_errors():
            if self._connection.in_transaction:
                yield self._connection
                return
            self._connection.execute(begin)
            try:
                yield self._connection
                self._connection.commit()
            finally:
                self._connection.rollback()

    def _checkpoint(self) -> None:
        # A failure loses nothing: the log keeps every commit until a checkpoint succeeds.
        with suppress(sqlite3.Error), closing(connect(self.path)) as connection:
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def _is_still(path: Path, opened: os.stat_result) -> bool:
    return path.exists() and os.path.samestat(path.stat(), opened)


def _remove_companions(path: Path) -> None:
    for leftover in companions(path):
        leftover.unlink(missing_ok=True)
