"""The page that offers each drill and the test, with the record so far."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...coach.rules import Rule, rule_title
from ...model.cards import from_codes
from ...school import exam
from ...school.challenges import resume_line
from ...school.drill_progress import DrillProgress, Score
from ...school.drills import ROUND_LENGTH
from ...school.rounds import Drill, DrillRound, subject_title
from ...words.catalogue import ngettext, tr
from ...words.numbers import number_text, percent
from ..style import theme
from ..widgets.tabs import page_column
from .answer_words import out_of
from .tiles import SchoolTile, TileGrid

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
        self.tiles: dict[Drill, SchoolTile] = {}
        for key, (drill, (title, about)) in zip("1234567890T", self._words().items(), strict=True):
            tile = self.tiles[drill] = SchoolTile(drill.value, title, about, key)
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
            Drill.DRAWS: (rule_title(Rule.DRAW), tr("Which draws are worth the fee.")),
            Drill.MIXED: (
                tr("Mixed practice"),
                tr("Every subject, and your weakest most of all."),
            ),
            Drill.TEST: (
                tr("The test"),
                ngettext(
                    "{count} hand with no help, and what your play costs.",
                    "{count} hands with no help, and what your play costs.",
                    exam.HANDS,
                ).format(count=number_text(exam.HANDS)),
            ),
        }

    def show_progress(self, progress: DrillProgress, open_test: DrillRound | None) -> None:
        for drill, tile in self.tiles.items():
            length = exam.HANDS if drill is Drill.TEST else ROUND_LENGTH
            tile.show_record(self._record(progress.scores[drill], length))
        self.tiles[Drill.MISTAKES].show_record(self._mistakes(progress))
        self.tiles[Drill.MISTAKES].setEnabled(bool(progress.waiting()))
        if weakest := progress.subjects.weakest:
            record = tr("Weakest subject:\n{subject}").format(subject=subject_title(weakest))
            self.tiles[Drill.MIXED].show_record(record, theme.GOLD, leading=True)
        if open_test:
            record = resume_line(len(open_test.answers), exam.HANDS)
            self.tiles[Drill.TEST].show_record(record, theme.GOLD, leading=True)

    def _mistakes(self, progress: DrillProgress) -> str:
        due, waiting = len(progress.due()), len(progress.waiting())
        lines = [
            tr("Due now: {due} · Later: {later}\nLearnt: {learnt}").format(
                due=number_text(due),
                later=number_text(waiting - due),
                learnt=number_text(progress.learnt),
            )
        ]
        if not waiting:
            lines = lines if progress.learnt else []
            lines.append(tr("No mistakes are waiting."))
        elif not due:
            days = progress.days_to_next()
            soon = {0: tr("The next is due this morning."), 1: tr("The next is due tomorrow.")}
            later = ngettext(
                "The next is due in {days} day.", "The next is due in {days} days.", days
            )
            lines.append(soon.get(days, later).format(days=number_text(days)))
        return "\n".join(lines)

    def _record(self, score: Score, length: int) -> str:
        if not score.answered:
            return tr("Not tried yet.")
        share, count = percent(score.right / score.answered, 0), out_of(score.right, score.answered)
        record = tr("{count} right ({share})").format(count=count, share=share)
        best = tr("Best round: {count}").format(count=out_of(score.best, length))
        return f"{record}\n{best}" if score.rounds else record
