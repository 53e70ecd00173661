"""Reading a save that may belong to another copy of the game, perhaps an older one."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from . import schema
from .database import Database
from .errors import SaveError, as_save_errors
from .save import Save
from .save_file import SAVE_NAME, connect_to_read


def stored_settings(data_dir: Path) -> dict[str, str]:
    """The settings, or none if they cannot be read. The save is neither created nor changed."""
    path = data_dir / SAVE_NAME
    try:
        with as_save_errors(), closing(Database(path, connect_to_read(path))) as database:
            return Save(database).settings()
    except SaveError:
        return {}


def open_beside(data_dir: Path) -> Save:
    """The save itself or, if it is read-only or of an older format, a private copy."""
    path = data_dir / SAVE_NAME
    with as_save_errors():
        with closing(connect_to_read(path)) as connection:
            current = schema.format_of(connection) == len(schema.STEPS)
        if current and os.access(path, os.W_OK) and os.access(data_dir, os.W_OK):
            return Save(Database(path))
    return upgraded_copy(path)


def upgraded_copy(path: Path) -> Save:
    """The file stays as it is, and the copy is gone once it is closed."""
    # With no name, SQLite keeps a database in a temporary file, so memory stays flat.
    copy = sqlite3.connect("", isolation_level=None, check_same_thread=False)
    database = Database(None, copy)
    try:
        with as_save_errors(), closing(connect_to_read(path)) as source:
            source.backup(copy)
        with database.writing():
            schema.migrate(copy)
    except BaseException:
        database.close()
        raise
    return Save(database)
