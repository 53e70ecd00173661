"""Every panel of the real window, for the tests that visit them all."""

from operator import attrgetter

from event_queue import drain, wait_for_work
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QTabWidget

from caribstud_gui.ui.widgets.dialog import Dialog

PANELS = (
    "about",
    "calculator",
    "compare",
    "editor",
    "help",
    "history",
    "new_bankroll",
    "planner",
    "recap",
    "returns",
    "school.challenges",
    "school.course",
    "school.drills",
    "school.records",
    "set_meter",
    "settings",
    "statistics",
    "strategy",
    "tables",
)


def pages(qtbot, window, name):
    """Opens the panel, and yields it on each of its tabs."""
    if name == "editor":
        window.features.tables(new=True)
    else:
        attrgetter(name)(window.features)()
    dialogs = window.findChildren(Dialog)
    dialog = dialogs[-1]
    wait_for_work(qtbot, dialog)
    drain()
    yield dialog
    for tabs in dialog.findChildren(QTabWidget):
        for page in filter(tabs.isTabVisible, range(1, tabs.count())):
            tabs.setCurrentIndex(page)
            wait_for_work(qtbot, dialog, timeout=5_000)
            drain()
            yield dialog
    for each in reversed(dialogs):
        each.done(0)
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
