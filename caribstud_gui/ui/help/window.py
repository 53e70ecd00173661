"""The help window: a list of topics beside the page."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QListWidgetItem, QWidget

from ...model.rules import Rules
from ...words.catalogue import tr
from ..widgets.dialog import Dialog
from ..widgets.side_list import side_list
from .help_page import HelpPage


class _Topic(QListWidgetItem):
    """The focus stays in the list, so a screen reader has the page as the topic's description."""

    def __init__(self, title: str, page: HelpPage) -> None:
        super().__init__(title)
        self._page = page

    def data(self, role: int) -> Any:
        # Answered when asked: setting it would be announced as well, and so read twice.
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self._page.spoken() if self.listWidget().currentItem() is self else ""
        return super().data(role)


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget | None, rules: Rules, four_colour: bool) -> None:
        super().__init__(parent, tr("Help"), 880, 620)
        self.setObjectName("helpDialog")
        self.page = HelpPage(rules, four_colour)
        self.topics = side_list(tr("Topics"))
        self.topics.setObjectName("helpTopics")
        for title in self.page.topics:
            self.topics.addItem(_Topic(title, self.page))
        self.topics.setFixedWidth(
            max(map(self.fontMetrics().horizontalAdvance, self.page.topics)) * 5 // 4 + 44
        )
        self.page.setObjectName("helpPage")
        row = QHBoxLayout()
        row.setSpacing(10)
        row.addWidget(self.topics)
        row.addWidget(self.page, 1)
        self.body.addLayout(row)
        self.topics.currentTextChanged.connect(self._turn_to)
        self.topics.setCurrentRow(0)
        self.topics.setFocus()

    def _turn_to(self, topic: str) -> None:
        if topic:
            self.page.turn_to(topic)
