"""The panel of the player's records."""

from functools import partial

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ...model.cards import HAND_SIZE
from ...model.ranking import arranged, strength
from ...school import exam
from ...school.records import Records, records
from ...storage.save.save import Save, SaveError
from ...words.catalogue import tr
from ...words.names import hand_name
from ..announce import announce
from ..background import Background
from ..widgets.cards import CardRow, FeltPatch
from ..widgets.dialog import WorkDialog
from ..widgets.labels import problem_label, show_text
from ..widgets.panels import Tile, side_by_side
from ..widgets.tabs import page_column
from .medal import MedalTile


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
        column = page_column(at_the_tables, top=0)
        column.addWidget(self._run)
        column.addWidget(self._hand)
        self.body.addLayout(side_by_side(*self._tiles[:3]))
        lower = side_by_side(at_the_tables, felt)
        lower.setStretch(0, 2)
        lower.setStretch(1, 3)
        self.body.addLayout(lower, 1)
        Background(self).run(partial(records, save), self._show, self._on_unread)

    def _show(self, found: Records) -> None:
        school = found.school
        self._lessons.show_figure(
            tr("{0} of {1}").format(school.lessons_passed, school.lessons),
            tr("Next: {0}").format(school.next_title)
            if school.next_lesson
            else tr("The whole course."),
        )
        self._lessons.award(not school.next_lesson)
        self._challenges.award(bool(school.perfect_challenges))
        if test := school.best_test:
            about = tr("{0} at {1}, giving up {2:.2f} antes per 100 hands.").format(
                tr("Passed") if test.passed else tr("Taken"),
                test.table,
                test.antes_per_100,
            )
            self._test.show_figure(tr("{0} of {1}").format(test.right, exam.HANDS), about)
            self._test.award(test.passed)
        else:
            self._test.show_figure(tr("None yet"), tr("The test is with the drills."))
        self._challenges.show_figure(
            f"{school.perfect_challenges:,}", tr("Nothing given up, at the first attempt.")
        )
        self._run.show_figure(
            f"{found.longest_run:,}",
            tr("Right decisions in a row at the tables, unaided."),
        )
        if best := found.best_hand:
            when = best.played_at
            day = QLocale().toString(QDate(when.year, when.month, when.day), "d MMMM yyyy")
            where = tr("{0}, {1}.").format(best.hand.rules.name, day)
            self._hand.show_figure(hand_name(strength(best.hand.player)), where)
            self._cards.show_cards(arranged(best.hand.player))
        else:
            self._hand.show_figure(tr("None yet"), tr("Practice hands do not count."))
        for tile in self._tiles:
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            tile.setAccessibleName(tile.spoken)
        announce(self, " ".join(f"{tile.figure.accessibleName()}." for tile in self._tiles))

    def _on_unread(self, error: Exception) -> None:
        if not isinstance(error, SaveError):
            raise error
        self.body.insertWidget(0, problem := problem_label())
        show_text(problem, str(error))
        announce(self, str(error))
