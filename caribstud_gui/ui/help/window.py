"""The help window: a list of topics beside the page."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from ...model.rules import Rules
from ..widgets.dialog import Dialog
from ..widgets.side_list import read_with_current_row, side_list
from .help_page import HelpPage


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget | None, rules: Rules, four_colour: bool) -> None:
        super().__init__(parent, self.tr("Help"), 880, 620)
        self.setObjectName("helpDialog")
        self.page = HelpPage(rules, four_colour)
        self.topics = side_list(self.tr("Topics"))
        self.topics.setObjectName("helpTopics")
        self.topics.addItems(list(self.page.topics))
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
            read_with_current_row(self.topics, self.page)
