"""Where the player has got to in each lesson."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass

from ..storage.save.save import Save
from .documents import UNREADABLE, count
from .lessons import Lesson, course

_KIND = "lesson"


@dataclass(frozen=True)
class Bookmark:
    place: int = 0
    passed: bool = False


def bookmarks(save: Save) -> dict[str, Bookmark]:
    """By each lesson's key, in the course's order."""
    stored = save.documents(_KIND)
    found = {lesson.key: Bookmark() for lesson in course()}
    for key in found:
        with suppress(*UNREADABLE):
            record = json.loads(stored[key])
            found[key] = Bookmark(count(record["place"]), record["passed"] is True)
    return found


def store_bookmark(save: Save, lesson: Lesson, bookmark: Bookmark) -> None:
    save.store_document(_KIND, lesson.key, json.dumps(asdict(bookmark)))


def next_lesson(marks: dict[str, Bookmark]) -> Lesson | None:
    return next((lesson for lesson in course() if not marks[lesson.key].passed), None)
