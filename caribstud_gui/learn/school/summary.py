"""The school in a few figures, for the lobby and the records."""

from dataclasses import dataclass

from ...storage.save.save import Save
from .challenge_code import ChallengeCode
from .challenges import attempts
from .course_progress import bookmarks, next_lesson
from .exam import best_result
from .subjects import Subjects


@dataclass(frozen=True)
class SchoolSummary:
    lessons_passed: int
    lessons: int
    next_lesson: int | None  # Its number, until every lesson is passed.
    next_title: str
    weakest: str  # A subject's title, once something has been missed.
    best_test: float | None  # Antes given up per 100 hands.
    perfect_challenges: int
    unfinished: ChallengeCode | None


def summary(save: Save) -> SchoolSummary:
    marks, tried, test = bookmarks(save), attempts(save), best_result(save)
    lesson, weakest = next_lesson(marks), Subjects.load(save).weakest
    return SchoolSummary(
        lessons_passed=sum(mark.passed for mark in marks.values()),
        lessons=len(marks),
        next_lesson=lesson.number if lesson else None,
        next_title=lesson.title if lesson else "",
        weakest=weakest.title if weakest else "",
        best_test=test.antes_per_100 if test else None,
        perfect_challenges=sum(attempt.record == 0 for attempt in tried),
        unfinished=next((attempt.code for attempt in tried if not attempt.finished), None),
    )
