"""Automatic backups of the save, and recovery from a damaged or missing one."""

import re
import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import chain, count
from pathlib import Path

from ...words.catalogue import tr
from ..files import DRAFTS, replacing
from ..stored import whole
from . import schema
from .database import Database
from .errors import A_BANKROLL, EMPTY, SaveDamaged, SaveError, as_save_errors, decoding
from .peek import upgraded_copy
from .rows import hands_ever, read_rules
from .save import Save, Standing
from .save_file import BACKUPS_NAME, SAVE_NAME, STAMP, companions, connect_to_read, copy_into, stamp

KEPT = 5
INTERVAL = timedelta(hours=1)
# A backup reads the whole history, so a long one is copied less often.
_GROWTH = 0.01

# Numbered, so that a clock that is put back cannot reorder them. The copy made before an upgrade
# has its format in place of a number.
_NAME = re.compile(r"(?:save-(\d+)|format-\d+)-(\d{8}T\d{6}Z)\.sqlite3")
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime  # In local time.
    number: int = 0


def back_up_if_due(data_dir: Path) -> Backup | None:
    """Check the save and copy it, unless the last copy is recent and lacks hardly any hands."""
    source, now = data_dir / SAVE_NAME, datetime.now(UTC).replace(microsecond=0)
    with _one_at_a_time, as_save_errors():
        if not source.exists():
            return None
        earlier = [backup for backup in _backups(data_dir) if backup.number]
        number = earlier[0].number + 1 if earlier else 1
        target = data_dir / BACKUPS_NAME / f"save-{number}-{now:{STAMP}}.sqlite3"
        with closing(Database(source)) as database, database.reading() as db:
            if earlier and _is_recent(earlier[0], now, hands_ever(db)):
                return None
            _check(database)
            _copy(db, target)
        for old in _surplus(earlier):
            with suppress(OSError):
                old.path.unlink()
    return Backup(target, now.astimezone(), number)


def latest_backup(data_dir: Path) -> tuple[Backup, Standing] | None:
    """The newest backup that is itself sound, and what it holds."""
    for backup in _backups(data_dir):
        with suppress(SaveError), closing(upgraded_copy(backup.path)) as save:
            _check(save.database)
            return backup, save.standing()
    return None


def is_damaged(data_dir: Path) -> bool:
    """Whether a check of the whole save finds damage. Any other trouble is raised."""
    try:
        _check_file(data_dir / SAVE_NAME)
        with closing(upgraded_copy(data_dir / SAVE_NAME)) as save:
            _check(save.database)
    except SaveDamaged:
        return True
    return False


def set_aside(data_dir: Path) -> Path:
    """Rename the closed save, with its log, and return its new path."""
    with _one_at_a_time, as_save_errors():
        save, aside = data_dir / SAVE_NAME, _unused(data_dir, "damaged", ".sqlite3")
        # The log goes first: left behind, it would be played into whatever takes the save's place.
        for old, new in zip((*companions(save), save), (*companions(aside), aside), strict=True):
            with suppress(FileNotFoundError):
                old.rename(new)
    return aside


def restore(data_dir: Path, backup: Backup) -> None:
    """Make a copy of the backup the save. A save that is still there is set aside first."""
    _check_file(backup.path)
    with as_save_errors(), replacing(data_dir / SAVE_NAME) as draft:
        shutil.copyfile(backup.path, draft)
        set_aside(data_dir)


def start_afresh(data_dir: Path) -> None:
    """Make way for a new save, whose backups would otherwise push out those of the old one."""
    set_aside(data_dir)
    with as_save_errors():
        if (folder := data_dir / BACKUPS_NAME).exists():
            folder.rename(_unused(data_dir, BACKUPS_NAME))


def _unused(folder: Path, word: str, suffix: str = "") -> Path:
    names = (f"{word}-{stamp()}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return folder / next(name for name in names if not any(folder.glob(name + "*")))


def _backups(data_dir: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in (data_dir / BACKUPS_NAME).glob("*.sqlite3"):
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                made = datetime.strptime(match[2], STAMP).replace(tzinfo=UTC).astimezone()
                found.append(Backup(path, made, int(match[1] or 0)))
    return sorted(found, key=lambda backup: (backup.number, backup.made), reverse=True)


def _is_recent(backup: Backup, now: datetime, hands: int) -> bool:
    with suppress(sqlite3.Error), closing(connect_to_read(backup.path)) as db:
        lacking = abs(hands - hands_ever(db))
        return timedelta(0) <= now - backup.made < INTERVAL and lacking <= _GROWTH * hands
    return False


def _surplus(earlier: list[Backup]) -> list[Backup]:
    """One long sitting must not push out the backups of the sittings before it."""
    kept: list[Backup] = []
    for backup in reversed(earlier):
        if not kept or backup is earlier[0] or abs(backup.made - kept[-1].made) >= INTERVAL:
            kept.append(backup)
    return [backup for backup in earlier if backup not in kept[1 - KEPT :]]


def _check(database: Database) -> None:
    """The file's structure, then everything that the game needs in order to open."""
    with database.reading() as db:
        version = schema.format_of(db)
        if not version:
            raise SaveDamaged(tr(EMPTY))
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise SaveDamaged(tr("it fails its integrity check"))
        if version < len(schema.STEPS):
            return  # Its rows are read once it has been upgraded.
        for (text,) in db.execute("SELECT text FROM rules").fetchall():
            read_rules(text)
        amounts = database.rows("SELECT meter, ante, hands FROM tables")
        amounts += database.rows("SELECT opening, balance, hands, id FROM bankrolls")
        with decoding(A_BANKROLL):
            for amount in chain.from_iterable(amounts):
                whole(amount)
        save = Save(database)
        save.resume()
        save.last_round()
        save.settings()
        for (kind,) in db.execute("SELECT DISTINCT kind FROM documents").fetchall():
            save.documents(kind)


def _check_file(path: Path) -> None:
    with as_save_errors(), closing(Database(path, connect_to_read(path))) as database:
        _check(database)


def _copy(db: sqlite3.Connection, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    for left_by_a_crash in target.parent.glob(DRAFTS):
        left_by_a_crash.unlink()
    with replacing(target) as draft:
        copy_into(draft, db)
        try:
            _check_file(draft)
        except SaveDamaged as error:
            raise SaveError(tr("The backup did not come out right, and was dropped.")) from error
