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
from ...school.rounds import Drill, count_card
from ...school.trials import OnResult, Trial, slot, trial_attempt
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
from .trial_dialog import TrialDialog

_T = TypeVar("_T")


class School(Room):
    # Takes up the lesson, challenge or night on the felt in another window's school.
    resume: "Callable[[School], object] | None" = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.router.left.connect(lambda: setattr(self, "resume", None))

    def course(self) -> None:
        if marks := self._read(bookmarks):
            CourseDialog(self, marks, self._after_lesson).open()

    def lesson(self, lesson: Lesson, place: int | None = None) -> None:
        def begin(pages: tuple[LessonPage, ...]) -> None:
            if marks := self._read(bookmarks):
                mark = marks[lesson.key]
                usual = 0 if mark.passed else mark.place
                run = LessonRun(lesson, pages, Random(), usual if place is None else place)
                LessonSitting(self, run, mark, self._after_lesson, self.course).begin()
                self.resume = lambda school: school.lesson(lesson, run.place)

        def pages() -> tuple[LessonPage, ...]:
            for rules in {self.rules_at(step.table) for step in lesson.steps}:
                if rules.sells_card:
                    count_card(self.save, rules)
            return pages_of(lesson, self.rules_at, Random())

        if any(self.rules_at(step.table).sells_card for step in lesson.steps):
            self.presenter.say(tr("Working out the figures…"))
        self.prepare(pages, begin)

    def drills(self) -> None:
        self._drills().open()

    def test(self) -> None:
        self._drills(Drill.TEST).open()

    def sprint(self) -> None:
        self._drills(Drill.SPRINT).open()

    def drill_topic(self, topic: Topic, entry: TableEntry) -> None:
        self._drills(TOPIC_DRILLS[topic], entry, topic).open()

    def casino_night(self, entry: TableEntry | None = None) -> None:
        """At the player's own table, unless given another. An unfinished one there resumes."""
        table = entry or self.router.own_table
        self._rehearse(table.key, table, None)

    def trial(
        self, trial: Trial, entry: TableEntry, done: OnResult, goal: int | None = None
    ) -> None:
        """With new hands, unless a try was left unfinished. A sprint ends at its `goal`.

        A challenge's goal is the hundredths that it must give up less than.

        `done` is called in the transaction that stores the finished try, so a kill loses neither.
        """
        if trial is Trial.CASINO_NIGHT:
            self._rehearse(slot(trial, entry), entry, done)
        elif trial is not Trial.CHALLENGE:
            self._leave_felt()
            settings, drill = self.preferences.now, Drill(trial.value)
            TrialDialog(self.window, entry, self.save, settings, drill, done, goal).open()
        elif attempt := self._read(lambda save: trial_attempt(save, entry.key, Random())):
            ChallengeSitting(self, attempt, None, done, goal).begin()

    def _rehearse(self, kept_as: str, table: TableEntry, done: OnResult | None) -> None:
        self.stop_preparing()
        fresh = partial(new_rehearsal, kept_as, table.rules, Random())
        again = None if done else partial(self.casino_night, table)

        def report(night: Rehearsal) -> None:
            self.go_over(
                night.rules,
                night.decisions,
                lambda made: NightReport(self, night, made, again).open(),
            )

        if night := self._read(lambda save: open_rehearsal(save, kept_as) or fresh()):
            NightSitting(self, night, report, done).begin()
            self.resume = None if done else lambda school: school.casino_night(table)

    def _leave_felt(self) -> None:
        self.presenter.skip()
        if self.router.guided:
            self.router.go_home()

    def _drills(
        self, start: Drill | None = None, at: TableEntry | None = None, topic: Topic | None = None
    ) -> DrillsDialog:
        self._leave_felt()
        listed = (*self.library.listing()[0], self.router.own_table, *filter(None, [at]))
        tables, key = [*{table.key: table for table in listed}.values()], at.key if at else None
        dialog = DrillsDialog(
            self.window, tables, self.save, self.preferences.now, start, key, topic
        )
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
            self.resume = lambda school: school.challenge(code)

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
