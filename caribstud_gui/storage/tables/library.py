"""Every table that can be played: the built-in ones, the player's own, and loose files."""

import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from unicodedata import normalize

from ...model.money import UNIT
from ...model.rules import Rules
from ...resources import ASSETS
from ...words.catalogue import tr
from ...words.numbers import listed
from .register import Register, Sighting
from .table_file import TableFileError, read_table_file, write_table_file
from .table_values import MAX_NAME

# A player's own table that has one of the later names keeps it.
_RESERVED = ("classic", "casino", "live")
BUILT_IN = (*_RESERVED, "salon", "oasis", "marina")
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
        self._data_dir = data_dir
        self.folder = data_dir / "tables"

    def get(self, key: str) -> TableEntry:
        """The entry has another key if `key` only named the file of a table known otherwise."""
        key, path = self._place(key)
        if key.startswith(_FILE):
            return self._loose(path)
        return TableEntry(key, read_table_file(path))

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
            return self._at(path)
        names = listed((e.key if e.built_in else e.rules.name for e in entries), "unit")
        problem = tr("There is no such table. Choose {tables} or a table file's path.")
        raise TableFileError(name_or_file or '""', problem.format(tables=names))

    def listing(self) -> tuple[list[TableEntry], list[TableFileError]]:
        """The built-in tables, then the player's own by name; and what could not be read."""
        files, errors = self._own_files()
        own = [TableEntry(key, rules) for key, (_, rules) in files.items() if rules]
        own.sort(key=lambda entry: _folded(entry.rules.name))
        return [*map(self.get, BUILT_IN), *own], errors

    def save(self, rules: Rules, key: str | None = None, *, like: Path | None = None) -> TableEntry:
        """Replace the own table `key`, or add a new one, with the comments of the file `like`."""
        # The random part keeps a new table from inheriting a deleted one's bankroll.
        key, path = self._own_place(key or f"{_OWN}{file_stem(rules.name)}-{os.urandom(4).hex()}")
        with suppress(OSError):  # Writing there will say what is wrong.
            self.folder.mkdir(parents=True, exist_ok=True)
        write_table_file(rules, path, like=like)
        Register(self._data_dir).note({key: Sighting.of(_own_key(path), rules)})
        return TableEntry(key, rules)

    def import_file(self, path: Path) -> TableEntry:
        """Add a copy as a new own table, under a name that no other has."""
        rules = read_table_file(path)
        return self.save(replace(rules, name=self.unused_name(rules.name)), like=path)

    def export(self, entry: TableEntry, path: Path) -> None:
        """With the comments of the table's own file."""
        write_table_file(entry.rules, path, like=self._place(entry.key)[1])

    def delete(self, key: str) -> None:
        key, path = self._own_place(key)
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            problem = tr("The file cannot be deleted ({cause}). Check the folder's permissions.")
            raise TableFileError(path, problem.format(cause=error.strerror)) from None
        Register(self._data_dir).note({key: Sighting()})

    def remember(self, played: Mapping[str, Rules]) -> None:
        """These keys have money in the save, so their files must be known again if renamed."""
        if not (keys := played.keys() - BUILT_IN):
            return
        register = Register(self._data_dir)
        for key in sorted(keys - register.known.keys()):
            gone = key.startswith(_OWN) and key not in map(_own_key, self.folder.glob("*"))
            register.note({key: Sighting.of(key, played[key])._replace(missing=gone)})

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
        paths = {key: path for key, (path, _) in self._own_files()[0].items()}
        for key, path in paths.items():
            if wanted in map(_folded, (path.stem, path.name)):
                return self.get(key)
        if named:
            stems = listed((paths[e.key].stem for e in named if e.key in paths), "or")
            problem = tr("Several tables have this name. Choose {tables}.")
            raise TableFileError(typed, problem.format(tables=stems))
        return None

    def _own_files(self) -> tuple[dict[str, tuple[Path, Rules | None]], list[TableFileError]]:
        """By key, with no rules where a file cannot be read; and what is wrong."""
        try:
            paths = sorted(path for path in self.folder.iterdir() if not path.name.startswith("."))
        except FileNotFoundError:
            return {}, []
        except OSError as error:
            problem = tr("The folder cannot be opened ({cause}). Check its permissions.")
            return {}, [TableFileError(self.folder, problem.format(cause=error.strerror))]
        files: dict[Path, Rules | None] = {}
        errors = []
        for path in paths:
            try:
                if path.suffix.lower() == SUFFIX:
                    files[path] = None
                    files[path] = read_table_file(path)
                elif path.name.lower().endswith(SUFFIX + ".txt"):  # Notepad adds this unasked.
                    problem = tr("The file's name ends in .txt. Rename it to {name}.")
                    raise TableFileError(path, problem.format(name=path.stem))
            except TableFileError as error:
                errors.append(error)
        # Renaming a file keeps its date, and a copy is newer.
        seen = [Sighting.of(_own_key(path), files[path]) for path in sorted(files, key=_changed_at)]
        keys = Register(self._data_dir).identify(seen, _OWN)
        return {keys[_own_key(path)]: (path, rules) for path, rules in files.items()}, errors

    def _place(self, key: str) -> tuple[str, Path]:
        """The table's key and its file, which need not exist."""
        if key in BUILT_IN:
            return key, ASSETS / "tables" / (key + SUFFIX)
        return (key, self._loose_path(key)) if key.startswith(_FILE) else self._own_place(key)

    def _own_place(self, key: str) -> tuple[str, Path]:
        files = self._own_files()[0]
        if key in files:
            return key, files[key][0]
        stem = re.sub(r"/\d+$", "", key.removeprefix(_OWN))
        if not key.startswith(_OWN) or Path(stem).name != stem:
            problem = tr("This is not one of your own tables. Copy it, and change the copy.")
            raise TableFileError(key, problem)
        for other, (path, _) in files.items():
            if _own_key(path) == _OWN + stem:
                return other, path
        return key, self.folder / (stem + SUFFIX)

    def _at(self, path: Path) -> TableEntry:
        rules = read_table_file(path)
        for key, (own, _) in self._own_files()[0].items():
            if Path(os.path.realpath(own)) == path.resolve():
                return TableEntry(key, rules)
        return self._loose(path.resolve())

    def _loose(self, path: Path) -> TableEntry:
        """It is the table last seen there, or else one with its very rules whose file has gone."""
        rules, register = read_table_file(path), Register(self._data_dir)
        now, known = Sighting.of(f"{_FILE}{path}", rules), register.known.items()
        here = [key for key, was in known if was.file == now.file]
        moved = [key for key, was in known if was.digest == now.digest and _has_gone(was)]
        key = next(iter(here + moved), register.unused_key(now.file))
        if here or key != now.file:
            register.note({key: now})
        return TableEntry(key, rules)

    def _loose_path(self, key: str) -> Path:
        """Where it was last seen or, if it has been renamed since, a file beside that."""
        was = Register(self._data_dir).known.get(key, Sighting(key))
        path = Path(was.file.removeprefix(_FILE))
        if was.digest and _has_gone(was):
            for other in sorted(path.parent.glob("*" + SUFFIX), key=_changed_at):
                with suppress(TableFileError):
                    if self._loose(other).key == key:
                        return other
        return path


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


def _has_gone(was: Sighting) -> bool:
    """Of a loose file. Where a disk ignores case, the name's own letters decide."""
    path = Path(was.file.removeprefix(_FILE))
    with suppress(OSError, ValueError):
        return was.file.startswith(_FILE) and str(path) not in map(str, path.parent.iterdir())
    return was.file.startswith(_FILE)


def _changed_at(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0


def _folded(name: str) -> str:
    return " ".join(normalize("NFKC", name).casefold().split())
