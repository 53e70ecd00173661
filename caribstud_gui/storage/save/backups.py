"""Automatic backups of the save, and recovery from a damaged one."""

import os
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from . import schema
from .database import BACKUPS_NAME, SAVE_NAME, Database, connect
from .errors import SaveDamaged, SaveError, decoding, explained
from .rows import read_rules, whole
from .save import Save

KEPT = 5
INTERVAL = timedelta(hours=1)

_STAMP = "%Y%m%dT%H%M%SZ"
# Numbered, so that a clock that is put back cannot reorder them.
_NAME = re.compile(r"save-(\d+)-(\d{8}T\d{6}Z)\.sqlite3")
_COMPANIONS = ("-wal", "-shm", "-journal")


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime  # In local time.
    number: int = 0


def back_up_if_due(data_dir: Path) -> Backup | None:
    """Check the save and copy it, unless the last copy is recent. Safe beside a running game."""
    source, now = data_dir / SAVE_NAME, datetime.now(UTC).replace(microsecond=0)
    with explained():
        earlier = _backups(data_dir)
        if not source.exists() or (earlier and timedelta(0) <= now - earlier[0].made < INTERVAL):
            return None
        number = earlier[0].number + 1 if earlier else 1
        target = data_dir / BACKUPS_NAME / f"save-{number}-{now:{_STAMP}}.sqlite3"
        with closing(Database(source, connect(source))) as database, database.reading() as db:
            _check(database)
            _copy(db, target)
        for old in earlier[KEPT - 1 :]:
            with suppress(OSError):
                old.path.unlink()
    return Backup(target, now.astimezone(), number)


def latest_backup(data_dir: Path) -> Backup | None:
    """The newest backup that is itself sound."""
    for backup in _backups(data_dir):
        with suppress(SaveError):
            _check_file(backup.path)
            return backup
    return None


def set_aside(data_dir: Path) -> Path:
    """Rename the closed save, with its log, and return its new path."""
    stamp = f"{datetime.now(UTC):{_STAMP}}"
    names = (f"damaged-{stamp}{f'-{n}' if n > 1 else ''}.sqlite3" for n in count(1))
    with explained():
        name = next(name for name in names if not any(data_dir.glob(name + "*")))
        # The log goes first: left behind, it would be played into whatever takes the save's place.
        for ending in (*_COMPANIONS, ""):
            with suppress(FileNotFoundError):
                (data_dir / (SAVE_NAME + ending)).rename(data_dir / (name + ending))
    return data_dir / name


def restore(data_dir: Path, backup: Backup) -> None:
    """Make a copy of the backup the save. A save that is still there is set aside first."""
    _check_file(backup.path)
    draft = data_dir / (SAVE_NAME + ".part")
    with explained():
        try:
            shutil.copyfile(backup.path, draft)
            _flush(draft)
            set_aside(data_dir)
            draft.replace(data_dir / SAVE_NAME)
        finally:
            draft.unlink(missing_ok=True)


def _backups(data_dir: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in (data_dir / BACKUPS_NAME).glob("save-*.sqlite3"):
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                made = datetime.strptime(match[2], _STAMP).replace(tzinfo=UTC).astimezone()
                found.append(Backup(path, made, int(match[1])))
    return sorted(found, key=lambda backup: backup.number, reverse=True)


def _check(database: Database) -> None:
    """The file's structure, then everything that the game needs in order to open."""
    with database.reading() as db:
        version = schema.format_of(db)
        if not version:
            raise SaveDamaged("the file is empty")
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise SaveDamaged("it fails its integrity check")
        if version < len(schema.STEPS):
            return  # Its rows are read once it has been upgraded.
        for (text,) in db.execute("SELECT text FROM rules").fetchall():
            read_rules(text)
        amounts = db.execute(
            "SELECT meter, ante, jackpot, bonus FROM tables"
            " UNION SELECT opening, balance, hands, id FROM bankrolls"
        ).fetchall()
        with decoding("a bankroll or table"):
            for row in amounts:
                for amount in row:
                    whole(amount)
        save = Save(database)
        save.resume()
        save.last_hand()
        save.settings()


def _check_file(path: Path) -> None:
    with explained(), closing(Database(path, connect(path, "immutable=1"))) as database:
        _check(database)


def _copy(db: sqlite3.Connection, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    # One name for every draft, so that one left by a crash is cleared by the next backup.
    draft = target.with_name("backup.part")
    draft.unlink(missing_ok=True)
    try:
        with closing(connect(draft, "mode=rwc")) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            db.backup(copy)
        try:
            _check_file(draft)
        except SaveDamaged as error:
            raise SaveError("The backup did not come out right, and was dropped.") from error
        _flush(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
