"""Every panel of the real window, for the tests that visit them all."""

from operator import attrgetter

from built_in_tables import CASINO
from event_queue import drain, wait_for_work
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QTabWidget

from caribstud_gui.coach import counted
from caribstud_gui.odds.counts import Gain
from caribstud_gui.odds.edge import table_edge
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
    "tournaments.set_up",
)
AT_MARINA = ("calculator", "help", "returns")  # They have more to show where five are sold.

# The panels that come at the end of some play: how it starts, and the keys that get there.
ENDINGS = {
    "drill": (lambda features: features.school.drills(), "1" + " B Enter" * 10),
    "sprint": (lambda features: features.school.sprint(), "B"),
    "challenge": (lambda features: features.go_to(None, "casino-1"), "Enter F " * 20 + "Enter"),
    "night": (lambda features: features.school.casino_night(), ""),
    "tournament": (lambda features: features.tournaments.start("live"), ""),
}


def skip_long_counts(monkeypatch):
    """Those of Oasis and Marina would add many seconds, and no words or layout."""
    edge, gain = table_edge(CASINO), Gain(0.0001, 0.003, 0.1, 0.5, (0.05,) * 5, (0.001,) * 5)
    monkeypatch.setattr(counted, "table_edge", lambda *_, **__: edge)
    monkeypatch.setattr(counted, "card_gain", lambda *_: gain)


def play_to_the_end(qtbot, player, name):
    """Yields after each key. With none given, it bets every hand until a panel opens."""
    (start, keys), window = ENDINGS[name], player.window

    def betting():
        for _ in range(200):
            if window.findChild(Dialog):
                return
            yield "B" if window.presenter.shown.view.deciding else "Enter"

    start(window.features)
    for key in keys.split() or betting():
        wait_for_work(qtbot, window)
        drain()
        player.press(key)
        yield


def pages(qtbot, window, name):
    """Opens the panel, and yields it on each of its tabs."""
    if name == "editor":
        window.features.tables(new=True)
    else:
        attrgetter(name)(window.features)()
    yield from open_pages(qtbot, window)


def open_pages(qtbot, window):
    """Yields the top panel on each of its tabs, and then closes them all."""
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
