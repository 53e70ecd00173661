"""Tabbed pages, and the wait of those that must count every deal first."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QTabWidget, QVBoxLayout, QWidget

from ..announce import announce
from ..background import Background
from .fields import named
from .labels import note

T = TypeVar("T")


def page_column(page: QWidget, top: int = 10) -> QVBoxLayout:
    """`top` is the gap under the tabs."""
    column = QVBoxLayout(page)
    column.setContentsMargins(0, top, 0, 0)
    column.setSpacing(10)
    return column


def page_tabs(title: str) -> QTabWidget:
    tabs = named(QTabWidget(documentMode=True, tabBarAutoHide=True), "tabs")
    tabs.tabBar().setDrawBase(False)
    tabs.tabBar().setExpanding(False)
    tabs.tabBar().setAccessibleName(title)
    return tabs


class LaterPage(QWidget):
    """Made when it is first shown, so that it does not hold up the page in front."""

    def __init__(self, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self._make = make
        self._column = page_column(self, top=0)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._column.count():
            self._column.addWidget(page := self._make())
            page.show()


class CountedTabs(QWidget):
    """Says that it is counting, until the count is done and `tabs` have been filled."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.tabs = page_tabs(title)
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
