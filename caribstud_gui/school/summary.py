"""The school in a few figures, for the lobby and the records."""

from dataclasses import dataclass

from ..storage.save.save import Save
from .challenges import Attempt, attempts
from .drill_progress import Subjects
from .exam import ExamResult, best_result
from .lessons import bookmarks, next_lesson
from .rounds import subject_title


@dataclass(frozen=True)
class SchoolSummary:
    lessons_passed: int
    lessons: int
    next_lesson: int | None  # Its number, until every lesson is passed.
    next_title: str
    weakest: str  # A subject's title, once something has been missed.
    best_test: ExamResult | None
    attempts: tuple[Attempt, ...]

    @property
    def perfect_challenges(self) -> int:
        return sum(attempt.record == 0 and not attempt.record_aided for attempt in self.attempts)


def summary(save: Save) -> SchoolSummary:
    marks = bookmarks(save)
    lesson, weakest = next_lesson(marks), Subjects.load(save).weakest
    return SchoolSummary(
        lessons_passed=sum(mark.passed for mark in marks.values()),
        lessons=len(marks),
        next_lesson=lesson.number if lesson else None,
        next_title=lesson.title if lesson else "",
        weakest=subject_title(weakest) if weakest else "",
        best_test=best_result(save),
        attempts=tuple(attempts(save)),
    )
