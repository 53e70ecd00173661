"""The way in to the school."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import TypeVar

from PySide6.QtCore import Qt

from ...school.challenge_code import ChallengeCode, todays_code
from ...school.challenges import Attempt, attempt_at, attempts
from ...school.lesson_run import LessonPage, LessonRun, pages_of
from ...school.lessons import Lesson, bookmarks, course
from ...school.rounds import Drill
from ...storage.save.save import Save, SaveError
from ...words.catalogue import tr
from ..announce import announce
from ..background import Background
from .challenge_sitting import ChallengeSitting
from .challenges import ChallengeReview, ChallengesDialog
from .course import CourseDialog, CourseOffer
from .drills import DrillsDialog
from .lesson_sitting import LessonSitting
from .records import RecordsDialog
from .sitting import Room

_T = TypeVar("_T")


@dataclass(eq=False)
class School(Room):
    def __post_init__(self) -> None:
        self._work = Background(self.window)
        self.router.left.connect(self._stop_preparing)

    def course(self) -> None:
        if marks := self._read(bookmarks):
            CourseDialog(self, marks, self.lesson).open()

    def lesson(self, lesson: Lesson) -> None:
        def begin(pages: tuple[LessonPage, ...]) -> None:
            self._stop_preparing()
            if marks := self._read(bookmarks):
                mark = marks[lesson.key]
                run = LessonRun(lesson, pages, Random(), 0 if mark.passed else mark.place)
                LessonSitting(self, run, mark, self._after_lesson, self.course).begin()

        self.window.setCursor(Qt.CursorShape.BusyCursor)
        self._work.run(lambda: pages_of(lesson, self.rules_at, Random()), begin)

    def drills(self, *, test: bool = False) -> None:
        self.presenter.skip()
        if self.router.guided:
            self.router.go_home()
        tables = {table.key: table for table in (*self.library.listing()[0], self.router.own_table)}
        start = Drill.TEST if test else None
        DrillsDialog(self.window, [*tables.values()], self.save, self.preferences.now, start).open()

    def test(self) -> None:
        self.drills(test=True)

    def challenges(self) -> None:
        if (tried := self._read(attempts)) is not None:
            ChallengesDialog(self, self._todays_code, tried, self.challenge, self._open).open()

    def challenge(self, code: ChallengeCode) -> None:
        self._stop_preparing()
        if attempt := self._read(lambda save: attempt_at(save, code)):
            attempt = attempt.again() if attempt.finished else attempt
            ChallengeSitting(self, attempt, self.challenge).begin()

    def todays_challenge(self) -> None:
        if attempt := self._read(lambda save: attempt_at(save, self._todays_code)):
            self._open(attempt)

    def records(self) -> None:
        self.presenter.skip()
        RecordsDialog(self.window, self.save, self.four_colour).open()

    def offer_course(self) -> None:
        """Once, to a player who has never been dealt a hand. It goes when they play on."""
        if self.preferences.now.course_offered or not self.router.never_played:
            return
        self.preferences.change(course_offered=True)
        offer = CourseOffer(self, lambda: self.lesson(course()[0]))
        offer.show()
        announce(offer, tr("New to the game? The course is in the Learn menu."))

    @property
    def _todays_code(self) -> ChallengeCode:
        return todays_code(self.router.own_table.key, date.today())

    def _stop_preparing(self) -> None:
        self._work.cancel()
        self.window.unsetCursor()

    def _after_lesson(self, lesson: Lesson | None) -> None:
        if lesson:
            self.lesson(lesson)
        else:
            self.test()

    def _open(self, attempt: Attempt) -> None:
        """Once its code has been played, the review opens, and offers it again."""
        if attempt.counted or attempt.finished:
            ChallengeReview(self, attempt.counted or attempt, attempt, self.challenge).open()
        else:
            self.challenge(attempt.code)

    def _read(self, read: Callable[[Save], _T]) -> _T | None:
        self.presenter.skip()
        try:
            return read(self.save)
        except SaveError as error:
            self.router.failed.emit(error)
            return None
