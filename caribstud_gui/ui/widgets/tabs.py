"""Tabbed pages."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QVBoxLayout, QWidget

from ..style.fonts import grown
from ..text.wording import labelled


def page_column(page: QWidget, top: int = 10) -> QVBoxLayout:
    """`top` is the gap under the tabs."""
    column = QVBoxLayout(page)
    column.setContentsMargins(0, grown(top), 0, 0)
    column.setSpacing(grown(10))
    return column


class _PageTabs(QTabWidget):
    """A screen reader says each page's accessible description with the name of its tab."""

    def tabInserted(self, index: int) -> None:
        """A lone tab is hidden, and Tab would stick on trying to reach it."""
        policy = Qt.FocusPolicy.TabFocus if self.count() > 1 else Qt.FocusPolicy.NoFocus
        self.setFocusPolicy(policy)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # An announcement would go unheard: a screen reader's focus is on a tab, and not the bar.
        if event.type() == QEvent.Type.FocusIn:
            for index in range(self.count()):
                if (page := self.widget(index)) and (gist := page.accessibleDescription()):
                    name = self.tabText(index).replace("&", "")
                    self.tabBar().setAccessibleTabName(index, labelled(name, gist))
        return False


def page_tabs(title: str) -> QTabWidget:
    tabs = _PageTabs()
    tabs.setObjectName("tabs")
    tabs.setDocumentMode(True)
    tabs.setTabBarAutoHide(True)
    bar = tabs.tabBar()
    bar.setDrawBase(False)
    bar.setExpanding(False)
    bar.installEventFilter(tabs)
    for part in (tabs, bar, *tabs.findChildren(QStackedWidget)):
        part.setAccessibleName(title)  # Or the pages are read out as "layered pane".
    return tabs
