"""The coach's answer for one hand, as a panel."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from ...learn.coach import Advice
from ...model.payout import Decision
from ...model.rules import Rules
from ..style import theme
from ..text.numbers import average, percent
from .labels import recolour, styled_label
from .odds_picture import TONES, draw_chance_bar
from .panels import Panel


class _Bar(QWidget):
    """The rows beneath it say the same in words."""

    def __init__(self, advice: Advice) -> None:
        super().__init__()
        self._chances = advice.chances
        self.setFixedHeight(24)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_chance_bar(painter, QRectF(0, 6, self.width(), 12), self._chances)


class _Swatch(QWidget):
    def __init__(self, colour: QColor) -> None:
        super().__init__()
        self._colour = colour
        self.setFixedSize(10, 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._colour)
            painter.drawRoundedRect(self.rect(), 2, 2)


def _figure(text: str, colour: str = theme.CREAM) -> QLabel:
    label = styled_label(text, colour, bold=True)
    label.setWordWrap(False)
    label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return label


class AdvicePanel(Panel):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.setObjectName("advicePanel")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedWidth(max(310, self.fontMetrics().averageCharWidth() * 44))
        self._verdict = styled_label("", theme.CREAM, 2.2, bold=True)
        self._verdict.setObjectName("verdictLabel")
        self._summary = styled_label("", theme.CREAM)
        self._summary.setObjectName("summaryLabel")
        for label in (self._verdict, self._summary):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._details = QWidget()
        self.column.addStretch()
        for widget in (self._verdict, self._summary, self._details):
            self.column.addWidget(widget)
        self.column.addStretch()

    def show_message(self, title: str, text: str) -> None:
        self._show(title, theme.GOLD, text, QWidget(), [])

    def show_advice(self, advice: Advice, verdict: str, colour: str, summary: str) -> None:
        details, spoken = QWidget(), []
        column = QVBoxLayout(details)
        column.setContentsMargins(0, 16, 0, 0)
        grid = QGridLayout()
        grid.setVerticalSpacing(6)
        grid.setColumnStretch(1, 1)
        column.addLayout(grid)
        for row, (decision, name, value) in enumerate(
            (
                (Decision.BET, self.tr("Bet, on average"), advice.bet_value),
                (Decision.FOLD, self._rules.fold_word, advice.fold_value),
            )
        ):
            ink = theme.GOLD if decision is advice.best else theme.CREAM
            amount = average(value)
            grid.addWidget(styled_label(name, ink, bold=decision is advice.best), row, 0, 1, 2)
            grid.addWidget(_figure(amount, ink), row, 2)
            spoken.append(f"{name}: {amount}.")
        grid.addWidget(_Bar(advice), 2, 0, 1, 3)
        for row, chance in enumerate(advice.chances, start=3):
            grid.addWidget(_Swatch(QColor(TONES[chance.tone])), row, 0)
            grid.addWidget(styled_label(chance.label, theme.CREAM), row, 1)
            grid.addWidget(_figure(percent(chance.share)), row, 2)
            spoken.append(f"{chance.label}: {percent(chance.share)}.")
        column.addSpacing(6)
        column.addWidget(styled_label(advice.reason, theme.MUTED, 1.1))
        self._show(verdict, colour, summary, details, [*spoken[:2], advice.reason, *spoken[2:]])

    def _show(self, title: str, colour: str, text: str, details: QWidget, more: list[str]) -> None:
        self._verdict.setText(title)
        recolour(self._verdict, colour)
        self._summary.setText(text)
        self.column.replaceWidget(self._details, details)
        self._details.hide()
        self._details.deleteLater()
        self._details = details
        details.show()
        stop = "" if title.endswith("?") else "."
        self.setAccessibleName(" ".join([title + stop, text, *more]))
