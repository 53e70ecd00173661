"""Tabbed pages, and the wait of those that must count every deal first."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from ..announce import announce
from ..background import Progress
from .fields import named
from .progress import CountProgress

T = TypeVar("T")


def page_column(page: QWidget, top: int = 10) -> QVBoxLayout:
    """`top` is the gap under the tabs."""
    column = QVBoxLayout(page)
    column.setContentsMargins(0, top, 0, 0)
    column.setSpacing(10)
    return column


def page_tabs(title: str) -> QTabWidget:
    """A page's accessible description is said when its tab is chosen."""
    tabs = named(QTabWidget(), "tabs")
    tabs.setDocumentMode(True)
    tabs.setTabBarAutoHide(True)
    tabs.tabBar().setDrawBase(False)
    tabs.tabBar().setExpanding(False)
    tabs.tabBar().setAccessibleName(title)

    def describe(index: int) -> None:
        if page := tabs.widget(index):
            announce(tabs, page.accessibleDescription())

    tabs.currentChanged.connect(describe)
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
        self.progress = CountProgress(self.tr("Counting every possible deal at this table…"))
        column = page_column(self, top=0)
        column.addWidget(self.progress)
        column.addWidget(self.tabs)

    def count(self, job: Callable[[], T], fill: Callable[[T], str]) -> None:
        self.count_with_progress(lambda _: job(), fill)

    def count_with_progress(self, job: Callable[[Progress], T], fill: Callable[[T], str]) -> None:
        """`fill` returns the gist, for a screen reader."""

        def done(result: T) -> None:
            with QSignalBlocker(self.tabs):  # The gist is said, and not the first page too.
                gist = fill(result)
            self.tabs.show()
            self.tabs.setFocus()
            announce(self, gist)

        self.progress.start(job, done)
