"""The panel of the drills and the test."""

import time
from functools import partial
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QWidget

from ...coach.rules import Rule
from ...model.plays import Play
from ...model.rules import Rules
from ...school import exam, open_exam
from ...school.drill_progress import Progress
from ...school.drills import Driller
from ...school.rounds import SUBJECTS, Drill, Round
from ...storage.save.save import Save, SaveError
from ...words.catalogue import tr
from ..announce import announce
from ..background import Background
from ..widgets.buttons import make_primary
from ..widgets.dialog import WorkDialog
from ..widgets.fields import named
from ..widgets.labels import problem_label, show_text
from .drill_menu import MenuPage
from .drill_question import QuestionPage
from .drill_result import ResultPage


class DrillsDialog(WorkDialog):
    def __init__(
        self,
        parent: QWidget | None,
        rules: Rules,
        save: Save,
        four_colour: bool,
        start: Drill | None = None,
    ) -> None:
        super().__init__(parent, tr("Drills – {table}").format(table=rules.name), 1060, 540)
        self._rules, self._save, self._first = rules, save, start
        self._driller = driller = Driller(rules, Random())
        self._progress = Progress(save, time.time)
        self._loading = True
        self._saving = False  # Progress that was never read must not be written over.
        self._round = Round(Drill.ACE_KING, [])
        self._open_test: Round | None = None
        self._menu = MenuPage(four_colour)
        self._question = QuestionPage(rules, four_colour)
        self._result = ResultPage(rules, four_colour)
        self._problem = problem_label()
        self.body.addWidget(self._problem)
        for page in (self._menu, self._question, self._result):
            self.body.addWidget(page, 1)
        self.footer.addWidget(self._question.buttons)
        self._back = self._button(tr("&All drills"), "menuButton")
        self._again = make_primary(self._button("", "againButton"))
        self._restart = self._button(tr("Start a &new test"), "restartButton")
        self._turn_to(self._menu)
        self._menu.chosen.connect(self._on_chosen)
        self._question.answered.connect(self._answer)
        self._question.next.clicked.connect(self._go_on)
        self._again.clicked.connect(self._start_again)
        self._restart.clicked.connect(self._restart_test)
        self._back.clicked.connect(self._show_menu)
        self._work = Background(self)
        self._work.run(
            lambda: (Progress.load(save, time.time, driller.is_fair), open_exam.load(save, rules)),
            self._on_loaded,
            self._on_unread,
        )

    def _button(self, text: str, name: str) -> QPushButton:
        button = named(QPushButton(text), name)
        button.setAutoDefault(False)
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

    def _on_loaded(self, kept: tuple[Progress, Round | None]) -> None:
        self._progress, self._open_test = kept
        self._saving = True
        self._open_first_page()

    def _on_unread(self, error: Exception) -> None:
        if not isinstance(error, SaveError):
            raise error
        self._report(tr("{0} You can still practise, but nothing will be saved.").format(error))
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

    def _report(self, problem: str) -> None:
        show_text(self._problem, problem)
        announce(self, problem)

    def _turn_to(self, page: QWidget, focus: QWidget | None = None) -> None:
        # The focus moves before the old page hides, or it would stop, and be spoken, on the way.
        page.show()
        self._again.setVisible(page is self._result or self._again.hasFocus())
        self._restart.setVisible(page is self._question and self._round is self._open_test)
        if focus:
            focus.setFocus()
        for other in (self._menu, self._question, self._result):
            other.setVisible(other is page)
        self._again.setVisible(page is self._result)
        self._question.buttons.setVisible(page is self._question)
        self._back.setVisible(page is not self._menu)

    def _show_menu(self) -> None:
        self._work.cancel()
        self._menu.show_progress(self._progress, self._open_test)
        last = self._menu.tiles[self._round.drill]
        self._turn_to(self._menu, last if last.isEnabled() else self._menu.tiles[Drill.ACE_KING])

    def _start(self, drill: Drill) -> None:
        if drill is Drill.TEST and self._open_test:
            self._begin(self._open_test)
            return
        if drill is Drill.TEST:
            make = partial(exam.exam_round, self._rules, Random())
        elif drill is Drill.MISTAKES:
            spots = self._progress.due() or self._progress.waiting()
            make = partial(self._driller.mistakes_round, spots)
        elif drill is Drill.MIXED:
            known = self._progress.subjects
            # Draws are mixed in only for a player who has a use for them.
            draws = self._rules.sells_card or known.weakest is Rule.DRAW
            weakness = {s: known.weakness(s) for s in SUBJECTS if draws or s is not Rule.DRAW}
            make = partial(self._driller.mixed_round, weakness)
        else:
            make = partial(self._driller.round, drill)
        self._work.run(make, self._begin)

    def _restart_test(self) -> None:
        self._open_test = None
        self._start(Drill.TEST)

    def _begin(self, fresh: Round) -> None:
        self._round = fresh
        self._go_on()

    def _go_on(self) -> None:
        played = self._round
        if not played.finished:
            self._turn_to(self._question, self._question)
            self._question.ask(self._menu.tiles[played.drill].title, played)
            return
        self._result.show_round(played)
        if played.drill is Drill.TEST:
            self._again.setText(tr("Another &test"))
        else:
            self._again.setText(tr("Another &round" if self._has_more() else "Another &drill"))
        self._turn_to(self._result, self._again)
        announce(self, self._result.spoken)

    def _answer(self, choice: Play | int) -> None:
        self._round.answer(choice)
        self._progress.mark(self._round)
        if self._round.drill is Drill.TEST:
            self._open_test = None if self._round.finished else self._round
            self._go_on()
        else:
            self._question.explain(self._round)
        if self._saving:
            self._store()

    def _store(self) -> None:
        save, played = self._save, self._round
        try:
            with save.database.writing():
                self._progress.store()
                if played.drill is Drill.TEST:
                    open_exam.store(save, self._rules, played)
                    if played.finished:
                        exam.record_result(save, exam.result_of(self._rules, played))
        except SaveError as error:
            self._report(tr("Your progress is not saved. {0}").format(error))
        else:
            self._report("")

    def _has_more(self) -> bool:
        return self._round.drill is not Drill.MISTAKES or bool(self._progress.due())

    def _start_again(self) -> None:
        if self._has_more():
            self._start(self._round.drill)
        else:
            self._show_menu()
