"""Which file is which table, so that a table's key, and so its money, outlive a renaming."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ...model.rules import Rules
from ..files import replacing
from ..stored import UNREADABLE, rules_text


class Sighting(NamedTuple):
    """A table's file as it was last seen. All is blank for one that the game has deleted."""

    file: str = ""  # The key that a new table in that file would get.
    name: str = ""  # Blank, like the digest, if the file could not be read.
    digest: str = ""
    missing: bool = False

    @classmethod
    def of(cls, file: str, rules: Rules | None) -> "Sighting":
        if rules is None:
            return cls(file)
        from hashlib import sha256  # It loads OpenSSL, which a built-in table does without.

        return cls(file, rules.name, sha256(rules_text(rules).encode()).hexdigest())


class Register:
    """It is begun once a table is played or made. Without it, a key goes by its file's name."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / "table-files.json"
        self.known: dict[str, Sighting] = {}
        with suppress(OSError, *UNREADABLE):
            stored = json.loads(self._path.read_bytes())
            self.known = {
                key: Sighting(str(file), str(name), str(digest), bool(missing))
                for key, (file, name, digest, missing) in stored.items()
            }

    def note(self, sightings: Mapping[str, Sighting]) -> None:
        if not sightings.items() <= self.known.items():
            self.known |= sightings
            with suppress(OSError), replacing(self._path) as draft:  # A read-only folder plays on.
                draft.write_text(json.dumps(self.known, indent=1), encoding="ascii")

    def identify(self, files: list[Sighting], prefix: str) -> dict[str, str]:
        """The key of each file, given all whose keys have that prefix. Earlier ones win ties."""
        lost = {key: was for key, was in self.known.items() if key.startswith(prefix)}
        taken = {was.file for was in lost.values()}
        # Surest first. A file that stays put keeps its table, so a copy never takes it.
        likenesses: tuple[Callable[[Sighting, Sighting], bool], ...] = (
            lambda was, now: was.file == now.file and was.digest == now.digest,
            lambda was, now: now.file in taken and was.digest == now.digest != "",  # Swapped.
            lambda was, now: was.file == now.file and (was.name == now.name or not was.missing),
            lambda was, now: was.digest == now.digest != "",
            lambda was, now: was.name == now.name != "" and not was.missing,  # Edited too.
        )
        found: dict[str, Sighting] = {}
        for alike in likenesses:
            for now in files:
                if now in found.values():
                    continue
                if key := next((key for key, was in lost.items() if alike(was, now)), None):
                    found[key] = now
                    del lost[key]
        found |= {self.unused_key(now.file): now for now in files if now not in found.values()}
        if self.known:
            seen = {key: now for key, now in found.items() if now.digest}
            # A file that cannot be read may yet turn out to be a lost one.
            sure = len(seen) == len(found)
            self.note(seen | {key: was._replace(missing=True) for key, was in lost.items() if sure})
        return {now.file: key for key, now in found.items()}

    def unused_key(self, file: str) -> str:
        """No file's name has a slash, so a numbered key is never another file's."""
        keys = (file if number == 1 else f"{file}/{number}" for number in count(1))
        return next(key for key in keys if key not in self.known)
