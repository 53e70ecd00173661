"""The coach's answer for one hand, as a panel."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from ...coach.advice import Advice, Chance
from ...model.plays import Exchange, Play
from ...words.catalogue import tr
from ...words.names import card_names, decision_word
from ...words.numbers import money_text, percent
from ..play.coaching import cost_text, play_label, value_text
from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..widgets.fields import named
from ..widgets.labels import note, recolour, styled_label
from ..widgets.odds_picture import TONES, draw_chance_bar
from ..widgets.panels import Panel


class _Bar(QWidget):
    """The rows beneath it say the same in words."""

    def __init__(self, chances: Sequence[Chance]) -> None:
        super().__init__()
        self._chances = chances
        self.setFixedHeight(10)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_chance_bar(painter, QRectF(self.rect()), self._chances)


def _swatch(colour: str) -> QWidget:
    swatch = QWidget()
    swatch.setFixedSize(10, 10)
    swatch.setStyleSheet(f"background: {colour}; border-radius: 2px")
    return swatch


def _cell(text: str, colour: str = theme.CREAM, *, bold: bool = False) -> QLabel:
    label = styled_label(text, colour, bold=bold)
    label.setWordWrap(False)
    return label


class AdvicePanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("advicePanel")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumWidth(scaled(300))
        self.gist = ""
        self._verdict = named(styled_label("", theme.CREAM), "verdictLabel")
        self._verdict.setFont(text_font(Face.DISPLAY, 28))
        self._summary = named(note(""), "summaryLabel")
        for label in (self._verdict, self._summary):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._details = QWidget()
        self.column.addStretch()
        for widget in (self._verdict, self._summary, self._details):
            self.column.addWidget(widget)
        self.column.addStretch()

    def show_message(self, title: str, text: str) -> None:
        self._show(title, theme.CREAM, text, QWidget(), [])

    def show_advice(self, advice: Advice) -> None:
        plays = sorted(advice.values, key=advice.values.__getitem__, reverse=True)
        if gap := advice.cost(plays[1]):
            summary = tr("Better by {gap} on average (ante {ante}).")
        else:
            summary = tr("The two best plays are worth the same (ante {ante}).")
        ante = money_text(advice.rules.currency, advice.ante)
        summary = summary.format(gap=cost_text(advice, gap), ante=ante)
        best, rules = advice.best, advice.rules
        verdict = tr("Buy a card") if isinstance(best, Exchange) else decision_word(rules, best)
        column = QVBoxLayout(details := QWidget())
        column.setContentsMargins(0, 6, 0, 0)
        column.setSpacing(8)
        why = named(styled_label(f"{advice.rule_text} {advice.reason}", theme.CREAM), "reasonLabel")
        column.addWidget(why)
        column.addLayout(grid := QGridLayout())
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(1, 1)
        spoken = [why.text(), *(self._add_play(grid, advice, play) for play in plays)]
        betting = tr("If you bet these five cards")
        grid.setRowMinimumHeight(grid.rowCount(), 4)
        grid.addWidget(note(betting), grid.rowCount(), 0, 1, 3)
        grid.addWidget(_Bar(advice.chances), grid.rowCount(), 0, 1, 3)
        spoken += [f"{betting}:", *(self._add_chance(grid, chance) for chance in advice.chances)]
        self._show(verdict, theme.GOLD, summary, details, spoken)

    def _add_play(self, grid: QGridLayout, advice: Advice, play: Play) -> str:
        if isinstance(play, Exchange):
            cards = card_names(card for card in advice.player if card in play.cards)
            name = tr("Replace the {card}").format(card=cards)
        else:
            name = play_label(advice, play)
        best, row, amount = play == advice.best, grid.rowCount(), value_text(advice, play)
        ink = theme.GOLD if best else theme.CREAM
        grid.addWidget(styled_label(name, ink, bold=best), row, 0, 1, 2)
        grid.addWidget(_cell(amount, ink, bold=True), row, 2, Qt.AlignmentFlag.AlignRight)
        return f"{name}: {amount}."

    def _add_chance(self, grid: QGridLayout, chance: Chance) -> str:
        row, share = grid.rowCount(), percent(chance.share)
        grid.addWidget(_swatch(TONES[chance.tone]), row, 0)
        grid.addWidget(_cell(chance.label), row, 1)
        grid.addWidget(_cell(share, bold=True), row, 2, Qt.AlignmentFlag.AlignRight)
        return f"{chance.label}: {share}."

    def _show(self, title: str, colour: str, text: str, details: QWidget, more: list[str]) -> None:
        self._verdict.setText(title)
        recolour(self._verdict, colour)
        self._summary.setText(text)
        self.column.replaceWidget(self._details, details)
        self._details.hide()
        self._details.deleteLater()
        self._details = details
        details.show()
        self.gist = " ".join([f"{title}.", text, *more[:1]])
        self.setAccessibleName(" ".join([self.gist, *more[1:]]))
