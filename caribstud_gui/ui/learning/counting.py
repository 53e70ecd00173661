"""The frame of the windows that must count every deal before they can show anything."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QTabWidget, QVBoxLayout, QWidget

from ..announce import announce
from ..background import Background
from ..dialogs.base import note
from .frame import named

T = TypeVar("T")


def tab_page() -> tuple[QWidget, QVBoxLayout]:
    page = QWidget()
    column = QVBoxLayout(page)
    column.setContentsMargins(0, 12, 0, 0)
    column.setSpacing(10)
    return page, column


class CountedTabs(QWidget):
    """Says that it is counting, until the count is done and `tabs` have been filled."""

    def __init__(self) -> None:
        super().__init__()
        self.tabs = named(QTabWidget(documentMode=True, tabBarAutoHide=True), "tabs")
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.hide()
        message = note(self.tr("Counting every possible deal at this table…"))
        message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        bar = QProgressBar(maximum=0, textVisible=False)
        bar.setAccessibleName(message.text())
        bar.setFixedSize(240, 8)
        self._waiting = QWidget()
        centre = QVBoxLayout(self._waiting)
        centre.addStretch()
        centre.addWidget(message)
        centre.addWidget(bar, 0, Qt.AlignmentFlag.AlignCenter)
        centre.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._waiting)
        column.addWidget(self.tabs)

    def count(self, job: Callable[[], T], fill: Callable[[T], str]) -> None:
        """`fill` returns the gist, for a screen reader."""

        def done(result: T) -> None:
            gist = fill(result)
            self._waiting.hide()
            self._waiting.deleteLater()
            self.tabs.show()
            self.tabs.setFocus()
            announce(self, gist)

        Background(self).run(job, done)
