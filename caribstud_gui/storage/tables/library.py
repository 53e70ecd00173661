"""Every table that can be played: the built-in ones, the player's own, and loose files."""

import os
import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from unicodedata import normalize

from ...model.money import UNIT
from ...model.rules import Rules
from ...resources import ASSETS
from ..files import is_saved_game, replacing
from .table_file import FOREIGN_NAME, TableFileError, parse_table, read_table_file, table_text
from .table_values import MAX_NAME

# A player's own table that has one of the later names keeps it.
_RESERVED = ("classic", "casino", "live")
BUILT_IN = (*_RESERVED, "salon", "oasis")
SHARED_BANKROLL = 1000 * UNIT
SUFFIX = ".toml"
_OWN = "own:"
_FILE = "file:"


@dataclass(frozen=True)
class TableEntry:
    key: str  # Owns the bankroll and the meter, so it outlives edits and renaming.
    rules: Rules

    @property
    def built_in(self) -> bool:
        return self.key in BUILT_IN

    @property
    def own(self) -> bool:
        return self.key.startswith(_OWN)


class Library:
    """Reads the disk afresh on every call. Every failure is a TableFileError."""

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "tables"

    def get(self, key: str) -> TableEntry:
        return TableEntry(key, read_table_file(self._path(key)))

    def find(self, name_or_file: str) -> TableEntry:
        """A built-in table, else an own one by file stem or name, else a file's path."""
        wanted = _folded(name_or_file)
        if wanted in _RESERVED:
            return self.get(wanted)
        path = Path(os.path.expanduser(name_or_file))  # noqa: PTH111 (Path's own raises on ~typo)
        exists = bool(wanted) and os.path.lexists(path)
        entries = self.listing()[0]
        # "harbour.toml" in the current folder is that file, even if an own table's is so named.
        if not (exists and path.suffix) and (entry := self._find_own(name_or_file, entries)):
            return entry
        if wanted in BUILT_IN:
            return self.get(wanted)
        if exists or path.suffix or len(path.parts) > 1:
            rules = read_table_file(path)
            return TableEntry(self._key(path), rules)
        names = ", ".join(e.key if e.built_in else e.rules.name for e in entries)
        raise TableFileError(
            name_or_file or '""', f"there is no such table: choose {names} or a table file's path"
        )

    def listing(self) -> tuple[list[TableEntry], list[TableFileError]]:
        """The built-in tables, then the player's own by name; and what could not be read."""
        own: list[TableEntry] = []
        errors: list[TableFileError] = []
        try:
            paths = self._files()
        except TableFileError as error:
            paths, errors = [], [error]
        for path in paths:
            try:
                if path.suffix.lower() == SUFFIX:
                    own.append(TableEntry(_own_key(path), read_table_file(path)))
                elif path.name.lower().endswith(SUFFIX + ".txt"):  # Notepad adds this unasked.
                    raise TableFileError(path, f"ends in .txt: rename it to {path.stem}")
            except TableFileError as error:
                errors.append(error)
        own.sort(key=lambda entry: _folded(entry.rules.name))
        return [*map(self.get, BUILT_IN), *own], errors

    def save(self, rules: Rules, key: str | None = None) -> TableEntry:
        """Replace the own table `key`, or add a new one."""
        key = key or _new_key(rules.name)
        path = self._own_path(key)
        _write(rules, path, make_folder=True)
        return TableEntry(key, rules)

    def import_file(self, path: Path) -> TableEntry:
        """Add a copy as a new own table, under a name that no other has."""
        rules = read_table_file(path)
        return self.save(replace(rules, name=self.unused_name(rules.name)))

    def export(self, rules: Rules, path: Path) -> None:
        _write(rules, path)

    def delete(self, key: str) -> None:
        path = self._own_path(key)
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            problem = f"cannot be deleted ({error.strerror}): check the folder's permissions"
            raise TableFileError(path, problem) from None

    def unused_name(self, name: str, key: str | None = None) -> str:
        """`name` if no table but `key` has it, else "name 2", "name 3" and so on."""
        taken = {_folded(entry.rules.name) for entry in self.listing()[0] if entry.key != key}
        free, number = name, 1
        while _folded(free) in taken:
            number += 1
            free = f"{name[: MAX_NAME - len(str(number)) - 1].rstrip()} {number}"
        return free

    def _find_own(self, typed: str, entries: list[TableEntry]) -> TableEntry | None:
        wanted = _folded(typed)
        named = [e for e in entries if e.own and _folded(e.rules.name) == wanted]
        if len(named) == 1:
            return named[0]
        for path in self._files(quietly=True):
            if path.suffix.lower() == SUFFIX and wanted in map(_folded, (path.stem, path.name)):
                return self.get(_own_key(path))
        if named:
            stems = " or ".join(entry.key.removeprefix(_OWN) for entry in named)
            raise TableFileError(typed, f"several tables have this name: choose {stems}")
        return None

    def _files(self, *, quietly: bool = False) -> list[Path]:
        try:
            return sorted(path for path in self.folder.iterdir() if not path.name.startswith("."))
        except OSError as error:
            if quietly or isinstance(error, FileNotFoundError):
                return []
            problem = f"cannot be opened as a folder ({error.strerror}): check its permissions"
            raise TableFileError(self.folder, problem) from None

    def _key(self, path: Path) -> str:
        resolved = path.resolve()
        for own in self._files(quietly=True):
            if own.suffix.lower() == SUFFIX and Path(os.path.realpath(own)) == resolved:
                return _own_key(own)
        return f"{_FILE}{resolved}"

    def _path(self, key: str) -> Path:
        if key in BUILT_IN:
            return ASSETS / "tables" / (key + SUFFIX)
        if key.startswith(_FILE):
            return Path(key.removeprefix(_FILE))
        return self._own_path(key)

    def _own_path(self, key: str) -> Path:
        stem = key.removeprefix(_OWN)
        if stem == key or Path(stem).name != stem:
            raise TableFileError(key, "is not one of your own tables: copy it, and change the copy")
        for path in self._files(quietly=True):
            if _own_key(path) == key and path.suffix.lower() == SUFFIX:
                return path
        return self.folder / (stem + SUFFIX)


def new_bankroll(key: str, rules: Rules) -> int:
    """The built-in tables share one, so theirs cannot follow any one table's limits."""
    return SHARED_BANKROLL if key in BUILT_IN else rules.new_bankroll


def file_stem(name: str) -> str:
    """A table's name as something that any file system accepts, in this locale."""
    words = normalize("NFC", name).lower().encode(sys.getfilesystemencoding(), "ignore")
    return "-".join(re.findall(r"\w+", os.fsdecode(words)))[:40].strip("-") or "table"


def _own_key(path: Path) -> str:
    """The same in any locale, or a table would lose its bankroll when the locale changed."""
    try:
        return _OWN + os.fsencode(path.stem).decode("utf-8")
    except UnicodeDecodeError:
        return _OWN + path.stem


def _new_key(name: str) -> str:
    # The random part keeps a new table from inheriting a deleted one's bankroll.
    return f"{_OWN}{file_stem(name)}-{os.urandom(4).hex()}"


def _folded(name: str) -> str:
    return " ".join(normalize("NFKC", name).casefold().split())


def _write(rules: Rules, path: Path, *, make_folder: bool = False) -> None:
    text = table_text(rules)
    parse_table(text, str(path))  # Never replace a good file with one that cannot be read.
    try:
        if is_saved_game(path):
            raise TableFileError(path, "is a saved game: export the table under another name")
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as temporary:
            temporary.write_text(text, encoding="utf-8")
    except OSError as error:
        problem = f"cannot be written ({error.strerror}): check the folder and its free space"
        raise TableFileError(path, problem) from None
    except UnicodeEncodeError:
        raise TableFileError(path, FOREIGN_NAME) from None
