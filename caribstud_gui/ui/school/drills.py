"""The drills window."""

import time
from collections.abc import Callable
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QStackedWidget, QWidget

from ...learn.drill_progress import Progress
from ...learn.drills import Drill, Round, ace_king_round, beginner_round, mistakes_round
from ...model.payout import Decision
from ...model.rules import Rules
from ...storage.save.save import Save, SaveError
from ..announce import announce
from ..background import Background
from ..style import theme
from ..widgets.dialog import WorkDialog
from ..widgets.fields import named
from ..widgets.labels import styled_label
from .drill_menu import MenuPage
from .drill_question import QuestionPage
from .drill_result import ResultPage


class DrillsDialog(WorkDialog):
    def __init__(self, parent: QWidget | None, rules: Rules, save: Save, four_colour: bool) -> None:
        title = self.tr("Drills – {table}").format(table=rules.name)
        super().__init__(parent, title, 880, 560)
        self._rules, self._random = rules, Random()
        self._progress = Progress(save, time.time)
        self._saving = False  # Progress that was never read must not be written over.
        self._round = Round(Drill.ACE_KING, [])
        self._menu = MenuPage(four_colour)
        self._question = QuestionPage(rules, four_colour)
        self._result = ResultPage(rules)
        self._pages = QStackedWidget()
        for page in (self._menu, self._question, self._result):
            self._pages.addWidget(page)
        self._problem = styled_label("", theme.CORAL)
        self._problem.setObjectName("problemLabel")
        self._problem.hide()
        self.body.addWidget(self._pages, 1)
        self.body.addWidget(self._problem)
        self._back = named(QPushButton(self.tr("&All drills"), autoDefault=False), "menuButton")
        self.buttons.addButton(self._back, QDialogButtonBox.ButtonRole.ResetRole)
        self._back.hide()
        self._connect()
        self._work = Background(self)
        self._work.run(lambda: Progress.load(save, time.time), self._on_loaded, self._on_unread)

    def _connect(self) -> None:
        self._menu.chosen.connect(self._start)
        self._question.bet.clicked.connect(lambda: self._answer(Decision.BET))
        self._question.fold.clicked.connect(lambda: self._answer(Decision.FOLD))
        self._question.next.clicked.connect(self._go_on)
        self._result.again.clicked.connect(self._again)
        self._back.clicked.connect(self._show_menu)
        keys = {"B": self._question.bet, "F": self._question.fold, "S": self._question.fold}
        keys |= {choice.key: choice.start for choice in self._menu.choices.values()}
        for key, button in keys.items():
            # A shortcut is live only while its button is showing and enabled.
            shortcut = QShortcut(QKeySequence(key), button)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(button.click)

    def on_enter(self) -> None:
        for button in (self._question.next, self._result.again):
            if button.isVisible():
                button.click()
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.on_enter()
        else:
            super().keyPressEvent(event)

    def _on_loaded(self, progress: Progress) -> None:
        self._progress, self._saving = progress, True
        self._show_menu()

    def _on_unread(self, error: Exception) -> None:
        if not isinstance(error, SaveError):
            raise error
        self._report(
            self.tr("{problem} You can still practise, but nothing will be saved.").format(
                problem=error
            )
        )
        self._show_menu()

    def _report(self, problem: str) -> None:
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))
        announce(self, problem)

    def _turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self._back.setVisible(page is not self._menu)

    def _show_menu(self) -> None:
        self._work.cancel()
        self._menu.show_progress(self._progress)
        self._turn_to(self._menu)
        last = self._menu.choices[self._round.drill].start
        (last if last.isEnabled() else self._menu.choices[Drill.ACE_KING].start).setFocus()

    def _start(self, drill: Drill) -> None:
        rules, random = self._rules, self._random
        spots = self._progress.due() or self._progress.waiting()
        makers: dict[Drill, Callable[[], Round]] = {
            Drill.ACE_KING: lambda: ace_king_round(rules, random),
            Drill.BEGINNER: lambda: beginner_round(rules, random),
            Drill.MISTAKES: lambda: mistakes_round(rules, spots, random),
        }
        self._work.run(makers[drill], self._begin)

    def _begin(self, fresh: Round) -> None:
        self._round = fresh
        self._go_on()

    def _go_on(self) -> None:
        title = self._menu.choices[self._round.drill].title
        if self._round.finished:
            self._turn_to(self._result)
            self._result.show_round(title, self._round, more=self._has_more())
            announce(self, self._result.spoken)
        else:
            self._turn_to(self._question)
            self._question.ask(title, self._round)
            announce(self, self._question.panel.accessibleName())

    def _answer(self, decision: Decision) -> None:
        self._round.answer(decision)
        self._progress.mark(self._round)
        self._question.explain(self._round)
        announce(self, self._question.panel.accessibleName())
        if self._saving:
            try:
                self._progress.store()
            except SaveError as error:
                self._report(self.tr("Your progress is not saved. {problem}").format(problem=error))
            else:
                self._report("")

    def _has_more(self) -> bool:
        return self._round.drill is not Drill.MISTAKES or bool(self._progress.due())

    def _again(self) -> None:
        if self._has_more():
            self._start(self._round.drill)
        else:
            self._show_menu()
