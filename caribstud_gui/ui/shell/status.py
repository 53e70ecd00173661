"""The status bar: what to do next, and where things stand."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStatusBar

from ...controller import Update
from ...model.money import dollars
from ..text.plain import plain_label, plain_tooltip
from ..text.wording import tr

_ROOMY = 1100


class StatusBar(QStatusBar):
    def __init__(self) -> None:
        super().__init__()
        self.setSizeGripEnabled(False)
        self._message = ""
        self._update: Update | None = None
        self._standing = plain_label()
        self._standing.setObjectName("standingLabel")
        self._standing.setContentsMargins(8, 0, 8, 0)
        self.addPermanentWidget(self._standing)
        self.messageChanged.connect(self._keep_message)

    def say(self, message: str) -> None:
        self._message = message
        self.showMessage(message)
        self.setToolTip(plain_tooltip(message))  # A long one may not fit a small window.

    def show_standing(self, update: Update) -> None:
        self._update = update
        roomy, name = self.width() >= _ROOMY, update.view.rules.name
        short = self.fontMetrics().elidedText(
            name, Qt.TextElideMode.ElideRight, 200 if roomy else 110
        )
        parts = [
            tr("Balance {0}").format(dollars(update.view.balance)),
            tr("This sitting {0}").format(dollars(update.sitting, signed=True)),
        ]
        if roomy:
            parts.append(tr("Hands {0:,}").format(update.hands))
        self._standing.setText("  |  ".join([*parts, short]))
        tip = tr("This sitting is your result since the game was opened.\nTable: {0}")
        self._standing.setToolTip(plain_tooltip(tip.format(name)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._update:
            self.show_standing(self._update)

    def _keep_message(self, shown: str) -> None:
        # Pointing at a menu clears the bar.
        if not shown and self._message:
            self.showMessage(self._message)
