"""The page of the drills window that offers each drill, with the record so far."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...learn.drill_progress import DAY, Progress, Score
from ...learn.drills import ROUND_LENGTH, Drill
from ...model.cards import from_codes
from ..style import theme
from ..text.numbers import percent
from ..widgets.buttons import big_button, gild, name_button
from ..widgets.cards import CardRow
from ..widgets.labels import heading, note, styled_label
from ..widgets.panels import Panel, side_by_side
from ..widgets.tabs import page_column


class _Choice(Panel):
    def __init__(self, drill: Drill, title: str, about: str, cards: CardRow, key: str) -> None:
        super().__init__()
        self.title, self.key = title, key
        self.column.setContentsMargins(14, 14, 14, 14)
        self.column.setSpacing(8)
        self.record = styled_label("", theme.SKY)
        self.record.setObjectName(f"{drill.value}Record")
        self.start = gild(big_button(self.tr("Start"), f"{drill.value}Start", key))
        self.start.setEnabled(False)
        self._about = about
        cards.setMaximumHeight(170)
        for widget in (
            cards,
            styled_label(title, theme.GOLD, 1.4, bold=True),
            styled_label(about, theme.CREAM, 1.15),
        ):
            self.column.addWidget(widget)
        self.column.addStretch()
        self.column.addWidget(self.record)
        self.column.addWidget(self.start)

    def show_record(self, record: str, action: str, *, enabled: bool = True) -> None:
        self.record.setText(record)
        name_button(self.start, action, self.key)
        self.start.setAccessibleName(f"{action}: {self.title}")
        self.start.setAccessibleDescription(f"{self._about} {record}")
        self.start.setEnabled(enabled)


class MenuPage(QWidget):
    chosen = Signal(object)

    def __init__(self, four_colour: bool) -> None:
        super().__init__()
        words = {
            Drill.ACE_KING: (
                self.tr("Close Ace-King calls"),
                self.tr(
                    "The hands where skill counts. Your kickers and the dealer's card tip each "
                    "one a little either way."
                ),
                "As Kd Jh",
            ),
            Drill.BEGINNER: (
                self.tr("Beginners' traps"),
                self.tr(
                    "Small pairs that look weak, and near misses that look strong. These are the "
                    "costly ones to get wrong."
                ),
                "2c 2d 7s",
            ),
            Drill.MISTAKES: (
                self.tr("My mistakes"),
                self.tr(
                    "Hands that you got wrong, at the table or here. They return in new suits, "
                    "further apart each time that you get them right."
                ),
                "",
            ),
        }
        self.choices: dict[Drill, _Choice] = {}
        for number, (drill, (title, about, sample)) in enumerate(words.items(), start=1):
            cards = CardRow(self.tr("For example"), 3, four_colour, 104)
            cards.show_cards(from_codes(sample) or [None] * 3)
            choice = self.choices[drill] = _Choice(drill, title, about, cards, str(number))
            choice.start.clicked.connect(lambda _=False, drill=drill: self.chosen.emit(drill))
        column = page_column(self, top=0)
        column.addWidget(heading(self.tr("Choose a drill")))
        column.addWidget(
            note(
                self.tr(
                    "Up to {count} hands a round, with no money at stake. Every answer gets the "
                    "exact values and the reason."
                ).format(count=ROUND_LENGTH)
            )
        )
        column.addLayout(side_by_side(*self.choices.values()), 1)

    def show_progress(self, progress: Progress) -> None:
        for drill in (Drill.ACE_KING, Drill.BEGINNER):
            self.choices[drill].show_record(self._record(progress.scores[drill]), self.tr("Start"))
        due, waiting = len(progress.due()), len(progress.waiting())
        lines = [
            self.tr("Due now: {due} · Later: {later} · Learnt: {learnt}").format(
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
        action = self.tr("Practise early") if waiting and not due else self.tr("Start")
        self.choices[Drill.MISTAKES].show_record("\n".join(lines), action, enabled=waiting > 0)

    def _record(self, score: Score) -> str:
        if not score.answered:
            return self.tr("Not tried yet.")
        record = self.tr("{right:,} of {answered:,} right ({share})").format(
            right=score.right,
            answered=score.answered,
            share=percent(score.right / score.answered, 0),
        )
        if score.rounds:
            record += "\n" + self.tr("Rounds: {rounds:,} · Best: {best} of {length}").format(
                rounds=score.rounds, best=score.best, length=ROUND_LENGTH
            )
        return record
