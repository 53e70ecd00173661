"""The way in to the school."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import TypeVar

from ...coach.topics import Topic
from ...school.challenge_code import ChallengeCode, todays_code
from ...school.challenges import Attempt, attempt_at, attempts
from ...school.drills import TOPIC_DRILLS
from ...school.lesson_run import LessonPage, LessonRun, pages_of
from ...school.lessons import Lesson, bookmarks, course
from ...school.rehearsal import Rehearsal, new_rehearsal, open_rehearsal
from ...school.rounds import Drill, DrillRound
from ...school.sprint import SPRINTS
from ...school.trials import OnResult, Trial, round_result, trial_attempt
from ...storage.save.save import Save, SaveError
from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from ..announce import announce
from .challenge_sitting import ChallengeSitting
from .challenges import ChallengesDialog, open_review
from .course import CourseDialog, CourseOffer
from .drills import DrillsDialog
from .lesson_sitting import LessonSitting
from .night_report import NightReport
from .night_sitting import NightSitting
from .records import RecordsDialog
from .sitting import Room

_T = TypeVar("_T")


class School(Room):
    def course(self) -> None:
        if marks := self._read(bookmarks):
            CourseDialog(self, marks, self._after_lesson).open()

    def lesson(self, lesson: Lesson) -> None:
        def begin(pages: tuple[LessonPage, ...]) -> None:
            if marks := self._read(bookmarks):
                mark = marks[lesson.key]
                run = LessonRun(lesson, pages, Random(), 0 if mark.passed else mark.place)
                LessonSitting(self, run, mark, self._after_lesson, self.course).begin()

        self.prepare(lambda: pages_of(lesson, self.rules_at, Random()), begin)

    def drills(self) -> None:
        self._drills().open()

    def test(self) -> None:
        self._drills(Drill.TEST).open()

    def sprint(self) -> None:
        self._drills(Drill.SPRINT).open()

    def drill_topic(self, topic: Topic, entry: TableEntry) -> None:
        self._drills(TOPIC_DRILLS[topic], entry).open()

    def casino_night(self, entry: TableEntry | None = None, done: OnResult | None = None) -> None:
        """At the player's own table, unless given another. An unfinished one there resumes."""
        self.stop_preparing()
        table = entry or self.router.own_table
        fresh = partial(new_rehearsal, table.key, table.rules, Random())

        def finished(night: Rehearsal) -> None:
            again = partial(self.casino_night, table, done)
            self.go_over(
                night.rules,
                night.decisions,
                lambda made: NightReport(self, night, made, again).open(),
            )

        if night := self._read(lambda save: open_rehearsal(save, table.key) or fresh()):
            NightSitting(self, night, finished, done).begin()

    def trial(self, trial: Trial, entry: TableEntry, done: OnResult) -> None:
        """With new hands, unless a try was left unfinished. `done` gets each finished try."""
        if trial is Trial.CASINO_NIGHT:
            self.casino_night(entry, done)
        elif trial is not Trial.CHALLENGE:
            drill = Drill(trial.value)
            dialog = self._drills(drill, entry, only=True)
            same = SPRINTS if drill in SPRINTS else (drill,)

            def ended(played: DrillRound) -> None:
                if played.drill in same:
                    done(round_result(entry.rules, played))

            dialog.round_ended.connect(ended)
            dialog.open()
        elif (tried := self._read(attempts)) is not None:
            attempt = trial_attempt(entry.key, tried, Random())
            ChallengeSitting(self, attempt, self.challenge, done).begin()

    def _drills(
        self, start: Drill | None = None, at: TableEntry | None = None, *, only: bool = False
    ) -> DrillsDialog:
        self.presenter.skip()
        if self.router.guided:
            self.router.go_home()
        listed = () if only else (*self.library.listing()[0], self.router.own_table)
        tables = {table.key: table for table in (*listed, *filter(None, [at]))}
        settings, key = self.preferences.now, at.key if at else None
        dialog = DrillsDialog(self.window, [*tables.values()], self.save, settings, start, key)
        dialog.night_wanted.connect(self.casino_night)
        return dialog

    def challenges(self) -> None:
        if (tried := self._read(attempts)) is not None:
            ChallengesDialog(self, self._todays_code, tried, self.challenge, self._open).open()

    def challenge(self, code: ChallengeCode) -> None:
        self.stop_preparing()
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

    def _after_lesson(self, lesson: Lesson | None) -> None:
        if lesson:
            self.lesson(lesson)
        else:
            self.test()

    def _open(self, attempt: Attempt) -> None:
        """Once its code has been played, the review opens, and offers it again."""
        if attempt.counted or attempt.finished:
            open_review(self, attempt.counted or attempt, attempt, self.challenge)
        else:
            self.challenge(attempt.code)

    def _read(self, read: Callable[[Save], _T]) -> _T | None:
        self.presenter.skip()
        try:
            return read(self.save)
        except SaveError as error:
            self.router.failed.emit(error)
            return None
