"""The panel of the drills and the test."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QHBoxLayout, QPushButton, QWidget

from ...coach.rules import Rule
from ...coach.topics import Topic
from ...model.plays import Play
from ...odds.progress import stage
from ...school import exam
from ...school.drill_progress import DrillProgress
from ...school.drills import MIXED_SUBJECTS, Driller
from ...school.lessons import COURSE_TABLE
from ...school.rehearsal import Rehearsal, open_rehearsal
from ...school.rounds import Drill, DrillRound, count_card, prepared
from ...school.sprint import SECONDS, SPRINTS, SprintRound, best_sprint, new_sprint, record_sprint
from ...storage.save.save import Save, SaveError
from ...storage.settings import Settings
from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from ...words.names import table_name
from ..announce import announce
from ..background import Background, Progress
from ..widgets.buttons import make_primary
from ..widgets.dialog import WorkDialog
from ..widgets.fields import label_for, named
from ..widgets.labels import problem_label
from ..widgets.progress import CountProgress
from .controls import push_button, put, report, saving
from .drill_menu import MenuPage
from .drill_question import QuestionPage
from .review import ResultPage
from .sprint_feed import SprintFeed

_CHOSEN_TABLE = "drill", "table"  # Its kind and name in the save.
_COUNTING = 0.7  # Its share of the wait for a round at a table that sells cards.
_Kept = tuple[DrillProgress, DrillRound | None, dict[Drill, int], Rehearsal | None]


class DrillsDialog(WorkDialog):
    """It opens at the course's table, until the player chooses another of `tables`."""

    night_wanted = Signal(object)  # At this TableEntry.
    _resumable = Drill.TEST

    def __init__(
        self,
        parent: QWidget | None,
        tables: Sequence[TableEntry],
        save: Save,
        settings: Settings,
        start: Drill | None = None,
        at: str | None = None,
        topic: Topic | None = None,
    ) -> None:
        super().__init__(parent, tr("Drills"), 1120, 640)
        self._tables, self._save, self._settings, self._first = tables, save, settings, start
        self._progress, self._topic = DrillProgress(save, time.time), topic
        self._round = DrillRound(Drill.ACE_KING, [])
        self._work = Background(self)
        self._feed = SprintFeed(self)
        self._feed.caught_up.connect(self._on_caught_up)
        self._dealing = CountProgress(tr("Working out the figures…"), row=True)
        self._problem = problem_label()
        self._choice, self._chooser = named(QComboBox(), "drillTable"), QWidget()
        self._choice.addItems([table_name(table.rules) for table in tables])
        row = put(
            QHBoxLayout(self._chooser),
            label_for(self._choice, tr("By the &rules of")),
            self._choice,
        )
        row.setContentsMargins(0, 0, 0, 0)
        row.addStretch()
        self._menu, self._result = MenuPage(settings.four_colour, self._on_chosen), QWidget(self)
        put(self.body, self._problem, self._chooser, self._menu, grows=self._menu)
        self.footer.addWidget(self._dealing)
        self._menu.night.clicked.connect(self._on_night)
        self._untimed = self._button(
            tr("&No clock"), "untimedButton", partial(self._start, Drill.UNTIMED_SPRINT)
        )
        self._back = self._button(tr("&All drills"), "menuButton", self._show_menu)
        self._again = make_primary(self._button("", "againButton", self._start_again))
        self._restart = self._button(tr("Start a &new test"), "restartButton", self._restart_test)
        self._choice.setCurrentIndex(self._remembered(at))
        self._choice.currentIndexChanged.connect(self._change_table)
        self._use_table()
        self._menu.tiles[Drill.ACE_KING].setFocus()

    def _remembered(self, at: str | None) -> int:
        keys, wanted = [table.key for table in self._tables], None
        with suppress(SaveError):  # Reading the progress reports it.
            wanted = self._save.document(*_CHOSEN_TABLE)
        return next((keys.index(key) for key in (at, wanted, COURSE_TABLE) if key in keys), 0)

    def _change_table(self) -> None:
        _discard(self._question, self._question.buttons)
        self._first = None
        self._use_table()
        with saving(self._problem):
            self._save.store_document(*_CHOSEN_TABLE, self._table.key)

    def _use_table(self) -> None:
        table = self._table = self._tables[self._choice.currentIndex()]
        rules, save = table.rules, self._save
        self._driller = Driller(rules, Random(), self._topic)
        self._stop_dealing()
        self._loading = True
        self._saving = False  # Progress that was never read must not be written over.
        self._open_test: DrillRound | None = None
        self._question = QuestionPage(rules, self._settings, self._answer)
        self.body.addWidget(self._question, 1)
        self.footer.addWidget(self._question.buttons)
        self._question.next.clicked.connect(self._go_on)
        self._question.clock.expired.connect(self._on_time_up)
        self._best = dict.fromkeys(SPRINTS, 0)
        self._turn_to(self._menu)
        fair = self._driller.is_fair

        def load() -> _Kept:
            best = {drill: best_sprint(save, rules, drill) for drill in SPRINTS}
            progress, test = DrillProgress.load(save, time.time, fair), self._load_open(table)
            return progress, test, best, open_rehearsal(save, table.key)

        self._work.run(load, self._on_loaded, self._on_unread)

    def _load_open(self, table: TableEntry) -> DrillRound | None:
        return exam.load_open(self._save, table)

    def _store_open(self, played: DrillRound) -> None:
        exam.store_open(self._save, self._table, played)

    def _on_night(self) -> None:
        self.accept()
        self.night_wanted.emit(self._table)

    def _stop_dealing(self) -> None:
        self._dealing.stop()
        self._feed.stop()

    def _button(self, text: str, name: str, then: Callable[[], None]) -> QPushButton:
        button = push_button(text, name)
        button.clicked.connect(then)
        self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
        return button

    def on_enter(self) -> None:
        for button in (self._question.next, self._again):
            if button.isVisible():
                button.click()
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.on_enter()
        else:
            super().keyPressEvent(event)

    def _on_loaded(self, kept: _Kept) -> None:
        self._progress, self._open_test, self._best, night = kept
        self._menu.show_night(night)
        self._saving = True
        self._open_first_page()

    def _on_unread(self, error: Exception) -> None:
        if not isinstance(error, SaveError):
            raise error
        words = tr("{reason} You can still practise, but nothing will be saved.")
        report(self._problem, words.format(reason=error))
        self._open_first_page()

    def _open_first_page(self) -> None:
        self._loading = False
        self._show_records()
        if self._first and (self._first is not Drill.MISTAKES or self._progress.waiting()):
            self._start(self._first)
        else:
            self._show_menu()

    def _on_chosen(self, drill: Drill) -> None:
        if self._loading:
            self._first = drill
        else:
            self._start(drill)

    def _turn_to(self, page: QWidget, focus: QWidget | None = None) -> None:
        # The focus moves before the old page hides, or it would stop, and be spoken, on the way.
        page.show()
        self._dealing.stop()
        unbegun = self._round.drill is Drill.SPRINT and not self._round.answers
        self._again.setVisible(page is self._result or self._again.hasFocus())
        self._restart.setVisible(page is self._question and self._round is self._open_test)
        if focus:
            focus.setFocus()
        for other in (self._menu, self._question, self._result):
            other.setVisible(other is page)
        self._again.setVisible(page is self._result)
        self._question.buttons.setVisible(page is self._question)
        self._untimed.setVisible(page is self._question and unbegun)
        self._chooser.setVisible(page is self._menu)
        self._back.setVisible(page is not self._menu)

    def _show_records(self) -> None:
        self._menu.show_progress(self._progress, self._open_test)
        self._menu.show_sprints(self._best)

    def _show_menu(self) -> None:
        self._stop_dealing()
        self._question.clock.stop()
        self._show_records()
        last = self._menu.tiles[self._round.drill]
        focus = last if last.isEnabled() else self._menu.tiles[Drill.ACE_KING]
        self._turn_to(self._menu, None if self._choice.hasFocus() else focus)

    def _start(self, drill: Drill) -> None:
        """Where cards are sold, the table is counted first, and every purchase valued."""
        self._stop_dealing()
        rules, test = self._table.rules, self._open_test
        make: Callable[[Progress], DrillRound]
        selling = self._driller.rules_of(drill)
        if drill is self._resumable and test:
            make = partial(prepared, test)
        elif drill in SPRINTS:
            make = partial(new_sprint, rules, drill, self._best[drill])
        elif drill is Drill.TEST:
            make = partial(exam.exam_round, rules, Random())
        elif drill is Drill.MISTAKES:
            positions = self._progress.due() or self._progress.waiting()
            make = partial(self._driller.mistakes_round, positions)
        elif drill is Drill.MIXED:
            known = self._progress.subjects
            # Draws are mixed in only for a player who has a use for them.
            draws = self._table.rules.sells_card or known.weakest is Rule.DRAW
            weakness = {s: known.weakness(s) for s in MIXED_SUBJECTS if draws or s is not Rule.DRAW}
            make = partial(self._driller.mixed_round, weakness)
            selling = self._driller.rules_of(Drill.DRAWS) if draws else selling
        else:
            make = partial(self._driller.round, drill)

        def deal(progress: Progress) -> DrillRound:
            if not selling.sells_card:
                return make(progress)
            count_card(self._save, selling, stage(progress, 0, _COUNTING))
            return make(stage(progress, _COUNTING, 1))

        self._dealing.start(deal, self._begin)

    def _restart_test(self) -> None:
        self._open_test = None
        self._start(Drill.TEST)

    def _begin(self, fresh: DrillRound) -> None:
        self._round = fresh
        self._question.clock.wind(SECONDS)
        self._question.clock.setVisible(fresh.drill is Drill.SPRINT)
        if fresh.drill is self._resumable:  # Its first hand is waiting from now on.
            self._open_test = fresh
            self._store()
        self._go_on()

    def _go_on(self) -> None:
        played = self._round
        if isinstance(played, SprintRound):
            self._feed.feed(self._table.rules, played)
            if not played.finished and len(played.questions) == len(played.answers):
                self._question.clock.stop()
                self._question.wait()
                return
        if not played.finished:
            if played.drill is Drill.SPRINT and played.answers:
                self._question.clock.run()
            self._turn_to(self._question, self._question)
            title = self._menu.tiles[played.drill].title
            self._question.ask(f"{title} · {self._choice.currentText()}", played)
            return
        _discard(self._result)
        self._result = result = ResultPage(self._table.rules, self._settings.four_colour, played)
        self.body.addWidget(result, 1)
        self._again.setText(self._onward())
        self._turn_to(self._result, self._again)
        announce(self, result.spoken)

    def _onward(self) -> str:
        if self._round.drill is Drill.TEST:
            return tr("Another &test")
        return tr("Another &round") if self._has_more() else tr("Another &drill")

    def _on_caught_up(self) -> None:
        if not self._question.next.isEnabled():  # Otherwise a slip is still being read.
            self._go_on()

    def _on_time_up(self) -> None:
        assert isinstance(self._round, SprintRound)
        self._round.time_up = True
        self._feed.stop()
        self._progress.mark(self._round)
        self._go_on()
        self._store()

    def _answer(self, choice: Play | int) -> None:
        played = self._round
        right = played.answer(choice).right
        if played.drill is Drill.TEST:
            self._open_test = None if played.finished else played
        if played.finished or not right:
            self._question.clock.stop()
        self._progress.mark(played)
        if played.drill is Drill.TEST or (played.drill in SPRINTS and right):
            self._go_on()
        else:
            self._untimed.hide()
            self._question.explain(played)
        self._store()

    def _store(self) -> None:
        save, played = self._save, self._round
        if played.drill in SPRINTS and not played.aided:
            self._best[played.drill] = max(self._best[played.drill], played.score)
        if not self._saving:
            return
        with saving(self._problem), save.database.writing():
            self._progress.store()
            if played.drill in SPRINTS:
                record_sprint(save, self._table.rules, played)
            elif played.drill is Drill.TEST and played.finished:
                exam.record_result(save, exam.result_of(self._table.rules, played))
            if played.drill is self._resumable:
                self._store_open(played)

    def _has_more(self) -> bool:
        return self._round.drill is not Drill.MISTAKES or bool(self._progress.due())

    def _start_again(self) -> None:
        if self._has_more():
            self._start(self._round.drill)
        else:
            self._show_menu()


def _discard(*pages: QWidget) -> None:
    for page in pages:
        page.setParent(None)
        page.deleteLater()
