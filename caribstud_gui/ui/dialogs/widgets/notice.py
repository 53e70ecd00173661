"""What stands in for a table or a chart that has nothing to show."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from ...announce import announce
from .labels import heading, note


class Notice(QFrame):
    def __init__(self, title: str = "", text: str = "") -> None:
        super().__init__()
        self.title, self.text = heading(title), note(text)
        column = QVBoxLayout(self)
        column.setContentsMargins(80, 0, 80, 0)
        column.addStretch()
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        column.addStretch()

    def say(self, title: str, text: str = "") -> None:
        self.title.setText(title)
        self.text.setText(text)
        announce(self, f"{title} {text}")
