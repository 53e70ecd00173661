"""The sums of a long history's finished stretches, kept so that they are added up only once."""

import json
import sqlite3
from contextlib import suppress
from typing import Any
from zlib import crc32

from .database import Database
from .errors import SaveError
from .save import Save

Sums = tuple[int, list[Any]]  # A stretch's last hand, and its rows.
_KIND = "sums"


def kept_sums(db: sqlite3.Connection, name: str, cut: object) -> list[Sums]:
    """Empty if they are damaged, or were kept for another `cut` of the history."""
    query = "SELECT CAST(text AS BLOB) FROM documents WHERE kind = ? AND name = ?"
    (kept,) = db.execute(query, (_KIND, name)).fetchone() or (b"",)
    body = kept.partition(b",")[2][:-1]
    return json.loads(body) if kept == _sealed(body, cut) else []


def keep_sums(database: Database, name: str, cut: object, sums: list[Sums]) -> None:
    body = json.dumps(sums, separators=(",", ":")).encode()
    with suppress(SaveError):  # They can be added up again.
        Save(database).store_document(_KIND, name, _sealed(body, cut).decode())


def _sealed(body: bytes, cut: object) -> bytes:
    return b"[%d,%s]" % (crc32(repr(cut).encode() + body), body)
