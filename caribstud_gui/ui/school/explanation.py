"""The plate beside a question: what is asked and then the verdict, the rule and the values."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from ...coach.advice import Advice
from ...model.plays import Decision, Play
from ...school.quizzes import Quiz
from ...school.rounds import Answer
from ...words.numbers import money_in
from ..style import theme
from ..style.fonts import BODY, Face, text_font
from ..widgets.fields import named
from ..widgets.labels import heading, note, recolour, show_text, styled_label
from ..widgets.panels import Panel
from .answer_words import judgement, play_name, quiz_judgement, verdict_word

_MOST_PLAYS = 4  # Fold, bet, the best card to replace, and the card that the player chose.


class Explanation(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._verdict = named(heading(""), "verdictLabel")
        self._summary = named(styled_label("", theme.CREAM), "summaryLabel")
        self._rule = named(styled_label("", theme.GOLD), "ruleLabel")
        self._reason = named(note(""), "reasonLabel")
        self._values = [(note(""), note("")) for _ in range(_MOST_PLAYS)]
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        for row, (play, value) in enumerate(self._values):
            value.setAlignment(Qt.AlignmentFlag.AlignRight)
            value.setWordWrap(False)
            grid.addWidget(play, row, 0)
            grid.addWidget(value, row, 1)
        for label in (self._verdict, self._rule, self._summary):
            self.column.addWidget(label)
        self.column.addLayout(grid)
        self.column.addWidget(self._reason)
        self.column.addStretch()
        self.size_words(1)

    def size_words(self, growth: float) -> None:
        small = (self._reason, *(label for row in self._values for label in row))
        for labels, face, size in (
            ([self._verdict], Face.SERIF, 19),
            ([self._summary], Face.SANS, 1.1 * BODY),
            ([self._rule], Face.BOLD, 1.1 * BODY),
            (small, Face.SANS, 13),
        ):
            for label in labels:
                label.setFont(text_font(face, size * growth))
        self.column.setSpacing(round(4 + 30 * (growth - 1)))

    @property
    def spoken(self) -> str:
        """The point alone. The values and the reason are there to be read."""
        parts = (f"{self._verdict.text()}.", self._summary.text(), self._rule.text())
        return " ".join(filter(None, parts))

    @property
    def spoken_in_full(self) -> str:
        values = (f"{play.text()}: {value.text()}." for play, value in self._values if play.text())
        return " ".join((self.spoken, *values, self._reason.text()))

    def show_prompt(self, title: str, text: str, reminder: str = "", aside: str = "") -> None:
        self._show(title, theme.GOLD, text, reminder, aside)

    def show_answer(self, answer: Answer) -> None:
        question, choice = answer.question, answer.choice
        verdict = verdict_word(answer.right), theme.MINT if answer.right else theme.CORAL
        if isinstance(question, Quiz):
            assert isinstance(choice, int)
            self._show(
                *verdict, f"{quiz_judgement(question, choice)} {question.explanation}".strip()
            )
            return
        assert not isinstance(choice, int)
        advice = question.advice
        self._show(*verdict, judgement(advice, choice), advice.rule_text, advice.reason)
        self._show_values(advice, choice)

    def _show(
        self, title: str, colour: str, summary: str, rule: str = "", reason: str = ""
    ) -> None:
        self._verdict.setText(title)
        recolour(self._verdict, colour)
        blanks = [(label, "") for row in self._values for label in row]
        for label, text in (
            (self._summary, summary),
            (self._rule, rule),
            (self._reason, reason),
            *blanks,
        ):
            show_text(label, text)

    def _show_values(self, advice: Advice, choice: Play) -> None:
        shown: set[Play] = {*Decision, choice}
        if advice.best_exchange:
            shown.add(advice.best_exchange)
        money = money_in(advice.rules.currency)
        plays = sorted((play for play in advice.values if play in shown), key=advice.cost)
        for play, labels in zip(plays, self._values, strict=False):
            value = money(advice.values[play], signed=True, always_cents=True)
            for label, text in zip(labels, (play_name(advice.rules, play), value), strict=True):
                label.setText(text)
                recolour(label, theme.MUTED if advice.cost(play) else theme.MINT)
                label.show()
