"""The way in to the school. Each part is imported when it is first wanted."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from ...school.challenge_code import ChallengeCode, todays_code
from ...storage.save.save import Save, SaveError
from ...storage.tables.library import Library
from ...words.catalogue import tr
from ..announce import announce
from ..background import Background
from ..felt.felt import Felt
from ..play.presenter import Presenter
from ..play.router import Router
from ..preferences import Preferences
from .room import Room

if TYPE_CHECKING:
    from ...school.challenges import Attempt
    from ...school.lessons import Lesson

_T = TypeVar("_T")


class School(QObject):
    def __init__(
        self,
        window: QWidget,
        router: Router,
        presenter: Presenter,
        felt: Felt,
        preferences: Preferences,
        library: Library,
    ) -> None:
        super().__init__(window)
        self._room = Room(window, router, presenter, felt, preferences, library)
        self._work = Background(self)
        router.left.connect(self._stop_preparing)

    def course(self) -> None:
        from ...school.lessons import bookmarks
        from .course import CourseDialog

        if marks := self._read(bookmarks):
            dialog = CourseDialog(self._room.window, marks, self._room.four_colour)
            dialog.chosen.connect(self.lesson)
            dialog.open()

    def lesson(self, lesson: "Lesson") -> None:
        from ...school.lesson_run import LessonPage, LessonRun, pages_of
        from ...school.lessons import bookmarks
        from .lesson_sitting import LessonSitting

        def begin(pages: tuple[LessonPage, ...]) -> None:
            self._stop_preparing()
            if marks := self._read(bookmarks):
                mark = marks[lesson.key]
                run = LessonRun(lesson, pages, Random(), 0 if mark.passed else mark.place)
                sitting = LessonSitting(self._room, run, mark)
                sitting.onward.connect(self._after_lesson)
                sitting.listing.connect(self.course)
                sitting.begin()

        library = self._room.library
        self._room.window.setCursor(Qt.CursorShape.BusyCursor)
        self._work.run(
            partial(pages_of, lesson, lambda key: library.get(key).rules, Random()), begin
        )

    def drills(self, *, test: bool = False) -> None:
        from ...school.rounds import Drill
        from .drills import DrillsDialog

        room, start = self._room, Drill.TEST if test else None
        room.presenter.skip()
        if room.router.guided:
            room.router.go_home()
        tables = {table.key: table for table in (*room.library.listing()[0], room.router.own_table)}
        DrillsDialog(room.window, [*tables.values()], room.save, room.preferences.now, start).open()

    def test(self) -> None:
        self.drills(test=True)

    def challenges(self) -> None:
        from ...school.challenges import attempts
        from .challenges import ChallengesDialog

        if (tried := self._read(attempts)) is not None:
            dialog = ChallengesDialog(self._room, self._todays_code, tried)
            dialog.chosen.connect(self.challenge)
            dialog.reviewed.connect(self._review)
            dialog.open()

    def challenge(self, code: ChallengeCode) -> None:
        from ...school.challenges import attempt_at
        from .challenge_sitting import ChallengeSitting

        self._stop_preparing()
        if attempt := self._read(lambda save: attempt_at(save, code)):
            sitting = ChallengeSitting(self._room, attempt.again() if attempt.finished else attempt)
            sitting.again.connect(self.challenge)
            sitting.begin()

    def todays_challenge(self) -> None:
        """Once it has been played, its review opens, and offers it again."""
        from ...school.challenges import attempt_at

        if attempt := self._read(lambda save: attempt_at(save, self._todays_code)):
            played = attempt.counted or attempt.finished
            self._review(attempt) if played else self.challenge(attempt.code)

    def records(self) -> None:
        from .records import RecordsDialog

        self._room.presenter.skip()
        RecordsDialog(self._room.window, self._room.save, self._room.four_colour).open()

    def offer_course(self) -> None:
        """Once, to a player who has never been dealt a hand. It goes when they play on."""
        from .offer import CourseOffer

        room = self._room
        if room.preferences.now.course_offered or not room.router.never_played:
            return
        room.preferences.change(course_offered=True)
        offer = CourseOffer(room)
        offer.accepted.connect(self._start_course)
        offer.show()
        announce(offer, tr("New to the game? The course is in the Learn menu."))

    @property
    def _todays_code(self) -> ChallengeCode:
        return todays_code(self._room.router.own_table.key, date.today())

    def _stop_preparing(self) -> None:
        self._work.cancel()
        self._room.window.unsetCursor()

    def _start_course(self) -> None:
        from ...school.lessons import course

        self.lesson(course()[0])

    def _after_lesson(self, lesson: "Lesson | None") -> None:
        if lesson:
            self.lesson(lesson)
        else:
            self.test()

    def _review(self, attempt: "Attempt") -> None:
        from .challenges import ChallengeReview

        review = ChallengeReview(self._room, attempt.counted or attempt, attempt)
        review.again.connect(self.challenge)
        review.open()

    def _read(self, read: Callable[[Save], _T]) -> _T | None:
        self._room.presenter.skip()
        try:
            return read(self._room.save)
        except SaveError as error:
            self._room.router.failed.emit(error)
            return None
