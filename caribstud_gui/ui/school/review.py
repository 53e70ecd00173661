"""Answers in a list, with the cards and the explanation of the one that is chosen."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from ...model.ranking import arranged, strength
from ...model.rules import Rules
from ...school.challenges import score_text
from ...school.quizzes import Quiz
from ...school.rounds import Answer
from ...words.catalogue import tr
from ...words.names import hand_name, ranks_text
from ..style import theme
from ..style.fonts import scaled
from ..widgets.figure_table import FigureTable
from ..widgets.panels import side_by_side
from ..widgets.tabs import page_column
from .answer_words import choice_name, spoken_question
from .explanation import Explanation
from .question_cards import QuestionCards


class Review(QWidget):
    def __init__(self, rules: Rules, four_colour: bool) -> None:
        super().__init__()
        self._answers: Sequence[Answer] = ()
        headers = [tr("Result"), tr("Hand"), tr("Your play"), tr("Cost")]
        self.table = FigureTable(tr("The hands"), "handsTable", headers, words=3, wide=1)
        self.table.setMinimumSize(scaled(440), scaled(150))
        self.table.currentCellChanged.connect(self._show_row)
        self._cards, self._explanation = (
            QuestionCards(rules, four_colour, one_line=True),
            Explanation(),
        )
        self._cards.setMaximumHeight(scaled(130))
        chosen = QWidget()
        chosen.setMinimumWidth(scaled(330))
        column = page_column(chosen, top=0)
        column.addWidget(self._cards, 1)
        column.addWidget(self._explanation, 1)
        page_column(self, top=0).addLayout(side_by_side(self.table, chosen))

    def show_answers(self, answers: Sequence[Answer]) -> None:
        """It opens at the first mistake."""
        self._answers = answers
        numbers = accumulate(int(not _after_buying(answer)) for answer in answers)
        self.table.fill(list(map(self._row, numbers, answers)))
        for row, answer in enumerate(answers):
            if item := self.table.item(row, 0):
                item.setForeground(QColor(theme.MINT if answer.right else theme.CORAL))
        self.table.setCurrentCell(next((n for n, a in enumerate(answers) if not a.right), 0), 0)

    @property
    def spoken(self) -> str:
        question = self._answers[self.table.currentRow()].question
        return f"{spoken_question(question)} {self._explanation.spoken_in_full}"

    def _show_row(self, row: int) -> None:
        if row >= 0:
            self._cards.show_question(self._answers[row].question, answered=True)
            self._explanation.show_answer(self._answers[row])

    def _row(self, number: int, answer: Answer) -> list[str]:
        question, cost = answer.question, ""
        if isinstance(question, Quiz):
            hand = hand_name(strength(question.player))
        else:
            advice = question.advice
            words = tr("Then {hand}") if advice.given_up else tr("{hand} v {up}")
            hand = words.format(
                hand=ranks_text(arranged(advice.player)), up=ranks_text([advice.up])
            )
            cost = score_text(advice.rules, answer.cost) if answer.cost else ""
        result = tr("Right") if answer.right else tr("Wrong")
        return [result, f"{number}.  {hand}", choice_name(answer), cost]


def _after_buying(answer: Answer) -> bool:
    return not isinstance(answer.question, Quiz) and bool(answer.question.advice.given_up)
