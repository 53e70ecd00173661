"""The panel of the player's records."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ...model.cards import HAND_SIZE
from ...model.ranking import arranged, strength
from ...model.rules import Rules
from ...school import exam
from ...school.summary import SchoolSummary, summary
from ...storage.save.history import Record, best_hand_held, longest_right_run
from ...storage.save.save import Save, SaveError
from ...words.catalogue import tr
from ...words.names import hand_name, table_name
from ...words.numbers import date_text, number_text
from ..announce import announce
from ..background import Background
from ..text.wording import read_out
from ..widgets.cards import CardRow, FeltPatch
from ..widgets.dialog import WorkDialog
from ..widgets.labels import problem_label
from ..widgets.panels import Tile, side_by_side
from ..widgets.tabs import page_column
from .answer_words import out_of
from .controls import put, report
from .marks import MedalTile


class RecordsDialog(WorkDialog):
    def __init__(self, parent: QWidget | None, save: Save, four_colour: bool) -> None:
        super().__init__(parent, tr("Records"), 900, 370)
        self._lessons = MedalTile(tr("Lessons passed"), "lessonsRecord")
        self._test = MedalTile(tr("Best test"), "testRecord")
        self._challenges = MedalTile(tr("Perfect challenges"), "challengesRecord")
        self._run = Tile(tr("Longest run"), "runRecord")
        self._hand = Tile(tr("Best hand held"), "handRecord")
        self._tiles = (self._lessons, self._test, self._challenges, self._run, self._hand)
        self._cards = CardRow(tr("Best hand held"), HAND_SIZE, four_colour, 60)
        felt, at_the_tables = FeltPatch(), QWidget()
        QVBoxLayout(felt).addWidget(self._cards)
        put(page_column(at_the_tables, top=0), self._run, self._hand)
        self.body.addLayout(side_by_side(*self._tiles[:3]))
        lower = side_by_side(at_the_tables, felt)
        lower.setStretch(0, 2)
        lower.setStretch(1, 3)
        self.body.addLayout(lower, 1)
        Background(self).run(
            lambda: (summary(save), longest_right_run(save), best_hand_held(save)),
            self._show,
            self._on_unread,
        )

    def _show(self, found: tuple[SchoolSummary, int, Record | None]) -> None:
        school, longest_run, best = found
        coming = tr("Next: {lesson}") if school.next_lesson else tr("The whole course.")
        passed = out_of(school.lessons_passed, school.lessons)
        self._lessons.show_figure(passed, coming.format(lesson=school.next_title))
        self._lessons.award(not school.next_lesson)
        self._challenges.award(bool(school.perfect_challenges))
        if test := school.best_test:
            about = tr("Taken at {table}. Antes given up per 100 hands: {antes}.")
            if test.passed:
                about = tr("Passed at {table}. Antes given up per 100 hands: {antes}.")
            elif test.aided:
                about = tr("Taken at {table}, aided. Antes given up per 100 hands: {antes}.")
            table = table_name(Rules(test.table, ()))
            about = about.format(table=table, antes=number_text(test.antes_per_100, 2))
            self._test.show_figure(out_of(test.right, exam.HANDS), about)
            self._test.award(test.passed)
        else:
            self._test.show_figure(tr("None yet"), tr("The test is with the drills."))
        about = tr("Nothing given up at the first attempt, unaided.")
        self._challenges.show_figure(number_text(school.perfect_challenges), about)
        about = tr("Right decisions in a row at the tables, unaided.")
        self._run.show_figure(number_text(longest_run), about)
        if best:
            table, day = table_name(best.hand.rules), date_text(best.played_at.date())
            where = tr("{table}, {day}.").format(table=table, day=day)
            self._hand.show_figure(hand_name(strength(best.hand.cards)), where)
            self._cards.show_cards(arranged(best.hand.cards))
        else:
            self._hand.show_figure(tr("None yet"), tr("Practice hands do not count."))
        for tile in self._tiles:
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            tile.setAccessibleName(tile.spoken)
        announce(self, read_out(*(tile.figure.accessibleName() for tile in self._tiles)))

    def _on_unread(self, error: Exception) -> None:
        if not isinstance(error, SaveError):
            raise error
        self.body.insertWidget(0, problem := problem_label())
        report(problem, str(error))
