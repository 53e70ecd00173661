"""The page that offers each drill and the test, with the record so far."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...learn.coach_rules import Rule
from ...learn.school import exam
from ...learn.school.drill_progress import DAY, Progress, Score
from ...learn.school.drills import ROUND_LENGTH
from ...learn.school.rounds import Drill, Round
from ...model.cards import from_codes
from ..style import theme
from ..text.numbers import percent
from ..widgets.tabs import page_column
from .tiles import TileButton, TileGrid

_PICTURES = {
    Drill.ACE_KING: "As Kd Jh",
    Drill.BEGINNER: "2c 2d 7s",
    Drill.MISTAKES: "Ah Qs 9d",
    Drill.NAMING: "8s 8d 8c",
    Drill.SETTLING: "Ks Kh Td",
    Drill.RULE_1: "Ac Kh 8d",
    Drill.RULE_2: "Ad Ks Jc",
    Drill.RULE_3: "Ah Kc Qd",
    Drill.DRAWS: "9h 7h 4h",
    Drill.MIXED: "Jd 6c 3h",
    Drill.TEST: "As Ks Qs",
}


class MenuPage(QWidget):
    chosen = Signal(object)

    def __init__(self, four_colour: bool) -> None:
        super().__init__()
        self.tiles: dict[Drill, TileButton] = {}
        for key, (drill, (title, about)) in zip("1234567890T", self._words().items(), strict=True):
            tile = self.tiles[drill] = TileButton(drill.value, title, about, key)
            tile.decorate(from_codes(_PICTURES[drill]), four_colour)
            tile.clicked.connect(lambda _=False, drill=drill: self.chosen.emit(drill))
        page_column(self, top=0).addWidget(TileGrid(list(self.tiles.values()), 4))

    def _words(self) -> dict[Drill, tuple[str, str]]:
        return {
            Drill.ACE_KING: (
                self.tr("Close Ace-King calls"),
                self.tr("The hands where skill counts, with all three rules mixed."),
            ),
            Drill.BEGINNER: (
                self.tr("Beginners' traps"),
                self.tr("Small pairs that look weak, and near misses that look strong."),
            ),
            Drill.MISTAKES: (
                self.tr("My mistakes"),
                self.tr("Bets, folds and purchases that you got wrong, in new suits."),
            ),
            Drill.NAMING: (self.tr("Name the hand"), self.tr("Read five cards at a glance.")),
            Drill.SETTLING: (
                self.tr("Who wins what"),
                self.tr("Settle a showdown as a dealer would."),
            ),
            Drill.RULE_1: (self.tr("Rule 1"), self.tr("Ace-King that matches the dealer's card.")),
            Drill.RULE_2: (self.tr("Rule 2"), self.tr("Ace-King against an Ace or a King.")),
            Drill.RULE_3: (self.tr("Rule 3"), self.tr("Ace-King with a Queen and no match.")),
            Drill.DRAWS: (Rule.DRAW.title, self.tr("Which draws are worth the fee.")),
            Drill.MIXED: (
                self.tr("Mixed practice"),
                self.tr("Every subject, and your weakest most of all."),
            ),
            Drill.TEST: (
                self.tr("The test"),
                self.tr("{0} hands with no help, and what your play costs.").format(exam.HANDS),
            ),
        }

    def show_progress(self, progress: Progress, open_test: Round | None) -> None:
        for drill, tile in self.tiles.items():
            length = exam.HANDS if drill is Drill.TEST else ROUND_LENGTH
            tile.show_record(self._record(progress.scores[drill], length))
        self.tiles[Drill.MISTAKES].show_record(self._mistakes(progress))
        self.tiles[Drill.MISTAKES].setEnabled(bool(progress.waiting()))
        if weakest := progress.subjects.weakest:
            record = self.tr("Weakest subject:\n{0}").format(weakest.title)
            self.tiles[Drill.MIXED].show_record(record, theme.GOLD, leading=True)
        if open_test:
            record = self.tr("Resume at hand {0}").format(len(open_test.answers) + 1)
            self.tiles[Drill.TEST].show_record(record, theme.GOLD, leading=True)

    def _mistakes(self, progress: Progress) -> str:
        due, waiting = len(progress.due()), len(progress.waiting())
        lines = [
            self.tr("Due now: {due} · Later: {later}\nLearnt: {learnt}").format(
                due=due, later=waiting - due, learnt=progress.learnt
            )
        ]
        if not waiting:
            lines = lines if progress.learnt else []
            lines.append(self.tr("No mistakes are waiting."))
        elif not due:
            days = round(progress.seconds_to_next() / DAY)
            if days > 1:
                lines.append(self.tr("The next is due in {days} days.").format(days=days))
            elif days:
                lines.append(self.tr("The next is due in about a day."))
            else:
                lines.append(self.tr("The next is due within hours."))
        return "\n".join(lines)

    def _record(self, score: Score, length: int) -> str:
        if not score.answered:
            return self.tr("Not tried yet.")
        record = self.tr("{right:,} of {answered:,} right ({share})").format(
            right=score.right,
            answered=score.answered,
            share=percent(score.right / score.answered, 0),
        )
        if score.rounds:
            record += "\n" + self.tr("Best round: {best} of {length}").format(
                best=score.best, length=length
            )
        return record
