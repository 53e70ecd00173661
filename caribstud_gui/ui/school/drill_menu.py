"""The page that offers each drill and the test, with the record so far."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...coach.rules import Rule
from ...model.cards import from_codes
from ...school import exam
from ...school.drill_progress import DAY, Progress, Score
from ...school.drills import ROUND_LENGTH
from ...school.rounds import Drill, Round
from ...words.catalogue import tr
from ...words.numbers import percent
from ..style import theme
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
                tr("Close Ace-King calls"),
                tr("The hands where skill counts, with all three rules mixed."),
            ),
            Drill.BEGINNER: (
                tr("Beginners' traps"),
                tr("Small pairs that look weak, and near misses that look strong."),
            ),
            Drill.MISTAKES: (
                tr("My mistakes"),
                tr("Bets, folds and purchases that you got wrong, in new suits."),
            ),
            Drill.NAMING: (tr("Name the hand"), tr("Read five cards at a glance.")),
            Drill.SETTLING: (
                tr("Who wins what"),
                tr("Settle a showdown as a dealer would."),
            ),
            Drill.RULE_1: (tr("Rule 1"), tr("Ace-King that matches the dealer's card.")),
            Drill.RULE_2: (tr("Rule 2"), tr("Ace-King against an Ace or a King.")),
            Drill.RULE_3: (tr("Rule 3"), tr("Ace-King with a Queen and no match.")),
            Drill.DRAWS: (Rule.DRAW.title, tr("Which draws are worth the fee.")),
            Drill.MIXED: (
                tr("Mixed practice"),
                tr("Every subject, and your weakest most of all."),
            ),
            Drill.TEST: (
                tr("The test"),
                tr("{0} hands with no help, and what your play costs.").format(exam.HANDS),
            ),
        }

    def show_progress(self, progress: Progress, open_test: Round | None) -> None:
        for drill, tile in self.tiles.items():
            length = exam.HANDS if drill is Drill.TEST else ROUND_LENGTH
            tile.show_record(self._record(progress.scores[drill], length))
        self.tiles[Drill.MISTAKES].show_record(self._mistakes(progress))
        self.tiles[Drill.MISTAKES].setEnabled(bool(progress.waiting()))
        if weakest := progress.subjects.weakest:
            record = tr("Weakest subject:\n{0}").format(weakest.title)
            self.tiles[Drill.MIXED].show_record(record, theme.GOLD, leading=True)
        if open_test:
            record = tr("Resume at hand {0}").format(len(open_test.answers) + 1)
            self.tiles[Drill.TEST].show_record(record, theme.GOLD, leading=True)

    def _mistakes(self, progress: Progress) -> str:
        due, waiting = len(progress.due()), len(progress.waiting())
        lines = [
            tr("Due now: {due} · Later: {later}\nLearnt: {learnt}").format(
                due=due, later=waiting - due, learnt=progress.learnt
            )
        ]
        if not waiting:
            lines = lines if progress.learnt else []
            lines.append(tr("No mistakes are waiting."))
        elif not due:
            days = round(progress.seconds_to_next() / DAY)
            if days > 1:
                lines.append(tr("The next is due in {days} days.").format(days=days))
            elif days:
                lines.append(tr("The next is due in about a day."))
            else:
                lines.append(tr("The next is due within hours."))
        return "\n".join(lines)

    def _record(self, score: Score, length: int) -> str:
        if not score.answered:
            return tr("Not tried yet.")
        record = tr("{right:,} of {answered:,} right ({share})").format(
            right=score.right,
            answered=score.answered,
            share=percent(score.right / score.answered, 0),
        )
        if score.rounds:
            record += "\n" + tr("Best round: {best} of {length}").format(
                best=score.best, length=length
            )
        return record
