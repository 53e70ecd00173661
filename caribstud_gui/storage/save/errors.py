"""How the save fails. Each error's text is for the player."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from ...words.catalogue import N_, tr
from ..stored import UNREADABLE


class SaveError(Exception):
    """The save could not be read or written, and nothing in it has changed."""


class SaveDamaged(SaveError):
    """The game cannot go on with this save, and a backup should be offered."""

    def __init__(self, cause: object) -> None:
        super().__init__(tr("The saved game is damaged ({cause}).").format(cause=cause))


class SaveMissing(SaveDamaged):
    def __init__(self) -> None:
        SaveError.__init__(self, tr("The saved game is missing from its folder."))


class SaveTooNew(SaveError):
    def __init__(self) -> None:
        problem = tr(
            "The saved game comes from a newer version of Caribbean Stud, and has been left"
            " untouched. Install the newer version to go on playing."
        )
        super().__init__(problem)


A_HAND = N_("a hand cannot be read")
A_TABLE = N_("a table cannot be read")
A_BANKROLL = N_("a bankroll cannot be read")
A_RECORD = N_("a setting or record cannot be read")
EMPTY = N_("the file is empty")
READ_ONLY = N_("The saved game or its folder is read-only, so the game cannot be saved.")
_FULL = N_("The disk is full, so the game cannot be saved. Free some space and try again.")
_LOCKED = N_("Another program has locked the saved game. Close that program and try again.")
_MESSAGES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CANTOPEN: N_("The saved game cannot be opened. Its folder may be read-only."),
    sqlite3.SQLITE_IOERR: N_("The disk could not read or write the saved game. It may be full."),
}
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
# The game's own statements are fixed, so a missing table or a broken constraint is damage too.
_DAMAGE |= {sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH}


def unchanged(message: str, **blanks: object) -> SaveError:
    """`message` is marked with N_."""
    return SaveError(" ".join((tr(message).format(**blanks), tr("Nothing has been changed."))))


@contextmanager
def as_save_errors() -> Iterator[None]:
    """Turn what SQLite and the file system raise into a SaveError."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        # Text that is not UTF-8 fails in Python, with no code from SQLite.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _DAMAGE:
            raise SaveDamaged(error) from error
        message = _MESSAGES.get(code, N_("The saved game cannot be used ({cause})."))
        raise unchanged(message, cause=error) from error
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise unchanged(_FULL) from error
        if error.errno in (errno.EROFS, errno.EACCES):
            raise unchanged(READ_ONLY) from error
        cause = f"{error.strerror}: {error.filename}" if error.filename else error
        raise unchanged(N_("The game's folder cannot be used ({cause})."), cause=cause) from error
    except (OverflowError, UnicodeEncodeError) as error:
        message = N_("The saved game cannot hold this value ({cause}).")
        raise unchanged(message, cause=error) from error


@contextmanager
def decoding(cause: str) -> Iterator[None]:
    """SQLite has no checksums, so damage can also show as a value that makes no sense."""
    try:
        yield
    except UnicodeEncodeError:  # Of something on its way in, so the save is not at fault.
        raise
    except UNREADABLE as error:
        raise SaveDamaged(tr(cause)) from error
