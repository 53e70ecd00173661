"""The table's limits, at the far end of the menu bar."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QLabel, QMenuBar

from ...model.rules import Rules
from ...words.catalogue import tr
from ...words.numbers import money_in
from ..style.theme import GOLD

_MARGIN = 14


class Limits(QLabel):
    """It lies over the bar's empty end, so that it never takes a menu's room."""

    def __init__(self, bar: QMenuBar) -> None:
        super().__init__(bar)
        self._bar = bar
        self.setObjectName("limitsLabel")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setStyleSheet(f"color: {GOLD};")
        bar.installEventFilter(self)

    def show_rules(self, rules: Rules) -> None:
        least, most = map(money_in(rules.currency), (rules.min_ante, rules.max_ante))
        self.setText(tr("Play money  ·  Limits {0} to {1}").format(least, most))
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        width, last_menu = (
            self.sizeHint().width(),
            self._bar.actionGeometry(self._bar.actions()[-1]),
        )
        left = self._bar.width() - width - _MARGIN
        self.setGeometry(left, last_menu.top(), width, last_menu.height())
        self.setVisible(left > last_menu.right() + _MARGIN)
