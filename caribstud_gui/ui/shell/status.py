"""The status bar: what to do next, and where things stand."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStatusBar

from ...controller import Update
from ...words.catalogue import tr
from ...words.names import table_name
from ...words.numbers import money_in, number_text
from ..text.plain import plain_label, plain_tooltip
from ..text.wording import has_bankroll

_ROOMY_LETTERS, _LONGEST_NAME_LETTERS = 150, 22
_MARGIN = 12
_ELIDE = Qt.TextElideMode.ElideRight
_BETWEEN = "  ·  "


class StatusBar(QStatusBar):
    table_shown = Signal(object)  # The Rules of the table whose standing is on show.

    def __init__(self) -> None:
        super().__init__()
        self.setSizeGripEnabled(False)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._message = self._cover = ""
        self._update: Update | None = None
        self._standing = plain_label()
        self._standing.setObjectName("standingLabel")
        self._standing.setContentsMargins(8, 0, 8, 0)
        self.addPermanentWidget(self._standing)
        self.messageChanged.connect(self._show_message)  # Pointing at a menu clears the bar.

    def say(self, message: str) -> None:
        self._message = message
        self._show_message()

    def cover(self, message: str) -> None:
        """Show this in place of the table's message, until it is called with none."""
        self._cover = message
        self._show_message()

    def show_standing(self, update: Update) -> None:
        self._update = update
        rules, letter = update.view.rules, self.fontMetrics().averageCharWidth()
        money = money_in(rules.currency)
        parts = [tr("This sitting {net}").format(net=money(update.sitting, signed=True))]
        if update.view.tournament:
            parts = [tr("Tournament")]
        elif not has_bankroll(update.view):
            parts = []
        elif self.width() >= _ROOMY_LETTERS * letter:
            balance = tr("Balance {amount}").format(amount=money(update.view.balance))
            parts = [balance, *parts, tr("Hands {count}").format(count=number_text(update.hands))]
        room = _LONGEST_NAME_LETTERS * letter
        name = self.fontMetrics().elidedText(table_name(rules), _ELIDE, room)
        self._standing.setText(_BETWEEN.join([*parts, name]))
        tip = tr("This sitting is your result since the game was opened.\nTable: {table}")
        self._standing.setToolTip(plain_tooltip(tip.format(table=table_name(rules))))
        self.table_shown.emit(rules)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._update:
            self.show_standing(self._update)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long message in the middle of a letter."""
        room = self.rect().adjusted(_MARGIN, 0, self._standing.x() - self.width(), 0)
        text = self.fontMetrics().elidedText(self.currentMessage(), _ELIDE, room.width())
        with QPainter(self) as painter:
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)

    def _show_message(self) -> None:
        message = self._cover or self._message
        if message != self.currentMessage():
            self.showMessage(message)
        self.setToolTip(plain_tooltip(message))  # A long one may not fit a small window.
