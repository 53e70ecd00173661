"""The panel of the drills and the test."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QHBoxLayout, QPushButton, QWidget

from ...coach.rules import Rule
from ...model.plays import Play
from ...school import exam
from ...school.drill_progress import DrillProgress
from ...school.drills import Driller
from ...school.lessons import COURSE_TABLE
from ...school.rounds import SUBJECTS, Drill, DrillRound
from ...storage.save.save import Save, SaveError
from ...storage.settings import Settings
from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from ...words.names import table_name
from ..announce import announce
from ..background import Background
from ..widgets.buttons import make_primary
from ..widgets.dialog import WorkDialog
from ..widgets.fields import label_for, named
from ..widgets.labels import problem_label
from .controls import push_button, put, report, saving
from .drill_menu import MenuPage
from .drill_question import QuestionPage
from .review import ResultPage

_CHOSEN_TABLE = "drill", "table"  # Its kind and name in the save.


class DrillsDialog(WorkDialog):
    """It opens at the course's table, until the player chooses another of `tables`."""

    def __init__(
        self,
        parent: QWidget | None,
        tables: Sequence[TableEntry],
        save: Save,
        settings: Settings,
        start: Drill | None = None,
    ) -> None:
        super().__init__(parent, tr("Drills"), 1060, 580)
        self._tables, self._save, self._settings, self._first = tables, save, settings, start
        self._progress = DrillProgress(save, time.time)
        self._round = DrillRound(Drill.ACE_KING, [])
        self._work = Background(self)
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
        self._back = self._button(tr("&All drills"), "menuButton", self._show_menu)
        self._again = make_primary(self._button("", "againButton", self._start_again))
        self._restart = self._button(tr("Start a &new test"), "restartButton", self._restart_test)
        self._choice.setCurrentIndex(self._remembered())
        self._choice.currentIndexChanged.connect(self._change_table)
        self._use_table()
        self._menu.tiles[Drill.ACE_KING].setFocus()

    def _remembered(self) -> int:
        keys, wanted = [table.key for table in self._tables], None
        with suppress(SaveError):  # Reading the progress reports it.
            wanted = self._save.document(*_CHOSEN_TABLE)
        return next((keys.index(key) for key in (wanted, COURSE_TABLE) if key in keys), 0)

    def _change_table(self) -> None:
        _discard(self._question, self._question.buttons)
        self._first = None
        self._use_table()
        with saving(self._problem):
            self._save.store_document(*_CHOSEN_TABLE, self._table.key)

    def _use_table(self) -> None:
        table = self._table = self._tables[self._choice.currentIndex()]
        rules, save = table.rules, self._save
        self._driller = Driller(rules, Random())
        self._loading = True
        self._saving = False  # Progress that was never read must not be written over.
        self._open_test: DrillRound | None = None
        self._question = QuestionPage(rules, self._settings, self._answer)
        self.body.addWidget(self._question, 1)
        self.footer.addWidget(self._question.buttons)
        self._question.next.clicked.connect(self._go_on)
        self._turn_to(self._menu)
        load = partial(DrillProgress.load, save, time.time, self._driller.is_fair)
        self._work.run(
            lambda: (load(), exam.load_open(save, table)), self._on_loaded, self._on_unread
        )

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

    def _on_loaded(self, kept: tuple[DrillProgress, DrillRound | None]) -> None:
        self._progress, self._open_test = kept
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
        self.unsetCursor()
        self._again.setVisible(page is self._result or self._again.hasFocus())
        self._restart.setVisible(page is self._question and self._round is self._open_test)
        if focus:
            focus.setFocus()
        for other in (self._menu, self._question, self._result):
            other.setVisible(other is page)
        self._again.setVisible(page is self._result)
        self._question.buttons.setVisible(page is self._question)
        self._chooser.setVisible(page is self._menu)
        self._back.setVisible(page is not self._menu)

    def _show_menu(self) -> None:
        self._work.cancel()
        self._menu.show_progress(self._progress, self._open_test)
        last = self._menu.tiles[self._round.drill]
        focus = last if last.isEnabled() else self._menu.tiles[Drill.ACE_KING]
        self._turn_to(self._menu, None if self._choice.hasFocus() else focus)

    def _start(self, drill: Drill) -> None:
        if drill is Drill.TEST and self._open_test:
            self._begin(self._open_test)
            return
        if drill is Drill.TEST:
            make = partial(exam.exam_round, self._table.rules, Random())
        elif drill is Drill.MISTAKES:
            positions = self._progress.due() or self._progress.waiting()
            make = partial(self._driller.mistakes_round, positions)
        elif drill is Drill.MIXED:
            known = self._progress.subjects
            # Draws are mixed in only for a player who has a use for them.
            draws = self._table.rules.sells_card or known.weakest is Rule.DRAW
            weakness = {s: known.weakness(s) for s in SUBJECTS if draws or s is not Rule.DRAW}
            make = partial(self._driller.mixed_round, weakness)
        else:
            make = partial(self._driller.round, drill)
        self.setCursor(Qt.CursorShape.BusyCursor)  # Where a card is sold, the table is counted.
        self._work.run(make, self._begin)

    def _restart_test(self) -> None:
        self._open_test = None
        self._start(Drill.TEST)

    def _begin(self, fresh: DrillRound) -> None:
        self._round = fresh
        if fresh.drill is Drill.TEST:  # Its first hand is waiting from now on.
            self._open_test = fresh
            self._store()
        self._go_on()

    def _go_on(self) -> None:
        played = self._round
        if not played.finished:
            self._turn_to(self._question, self._question)
            title = self._menu.tiles[played.drill].title
            self._question.ask(f"{title} · {self._choice.currentText()}", played)
            return
        _discard(self._result)
        self._result = result = ResultPage(self._table.rules, self._settings.four_colour, played)
        self.body.addWidget(result, 1)
        if played.drill is Drill.TEST:
            self._again.setText(tr("Another &test"))
        else:
            self._again.setText(tr("Another &round") if self._has_more() else tr("Another &drill"))
        self._turn_to(self._result, self._again)
        announce(self, result.spoken)

    def _answer(self, choice: Play | int) -> None:
        self._round.answer(choice)
        self._progress.mark(self._round)
        if self._round.drill is Drill.TEST:
            self._open_test = None if self._round.finished else self._round
            self._go_on()
        else:
            self._question.explain(self._round)
        self._store()

    def _store(self) -> None:
        if not self._saving:
            return
        save, played = self._save, self._round
        with saving(self._problem), save.database.writing():
            self._progress.store()
            if played.drill is Drill.TEST:
                exam.store_open(save, self._table, played)
                if played.finished:
                    exam.record_result(save, exam.result_of(self._table.rules, played))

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
