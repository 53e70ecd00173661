"""The school's JSON documents, where a bad record must cost only itself."""

import json
import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from ..storage import stored
from ..storage.save.save import Save

CHALLENGE = "challenge"
OPEN_TEST = "open_test"  # By its table's key.
NAMED_TEST = "open test"  # By its table's name, as the second release kept it.
REHEARSAL = "rehearsal"  # By its table's key.

UNREADABLE = (*stored.UNREADABLE, RecursionError)
_T = TypeVar("_T")


def parsed(text: str | None, read: Callable[[Any], _T]) -> _T | None:
    """None if the document is absent or makes no sense."""
    with suppress(*UNREADABLE):
        return read(json.loads(text or ""))
    return None


def note_aid(save: Save) -> None:
    """Mark each challenge, test and rehearsal that has a hand waiting to be decided."""
    for kind in (CHALLENGE, OPEN_TEST, NAMED_TEST, REHEARSAL):
        for name, text in save.documents(kind).items():
            with suppress(*UNREADABLE):
                record = json.loads(text)
                waiting = kind != CHALLENGE or record.get("waiting") or record["discard"]
                if waiting and not record.get("aided"):
                    save.store_document(kind, name, json.dumps(record | {"aided": True}))


def count(value: object) -> int:
    if type(value) is not int or not 0 <= value < 2**63:
        raise ValueError(value)
    return value


def amount(value: object) -> float:
    if not isinstance(value, int | float) or not 0 <= value < math.inf:
        raise ValueError(value)
    return value
