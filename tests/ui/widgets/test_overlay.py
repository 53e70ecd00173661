"""A dialog as a panel over a main window."""

import pytest
from event_queue import drain
from learning_windows import press
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QLineEdit,
    QMainWindow,
    QPushButton,
    QScroller,
    QSlider,
)

from caribstud_gui.ui.widgets.dialog import Dialog, ask, tell
from caribstud_gui.ui.widgets.overlay import panels_of


class Window(QMainWindow):
    """Notes whatever gets through to it."""

    def __init__(self):
        super().__init__()
        self.heard = []
        self.setCentralWidget(QPushButton("Table"))
        self.centralWidget().clicked.connect(lambda: self.heard.append("click"))
        QShortcut("G", self.centralWidget(), lambda: self.heard.append("G"))
        self.listen(self, "B")
        self.listen(self.menuBar().addMenu("&Game"), "F2")
        self.listen(self, "F11").setShortcutContext(Qt.ApplicationShortcut)

    def listen(self, holder, key):
        action = holder.addAction(key, lambda: self.heard.append(key))
        action.setShortcut(key)
        return action

    def keyPressEvent(self, event):
        self.heard.append("key")


@pytest.fixture
def window(qtbot):
    window = Window()
    qtbot.addWidget(window)
    window.resize(850, 430)
    with qtbot.waitActive(window):
        window.show()
    window.centralWidget().setFocus()
    return window


def panel_open(window):
    return bool(panels_of(window).overlays)


def panel(parent, fields=1):
    dialog = Dialog(parent, "R&D [*]", 400, 200)
    dialog.fields = [QLineEdit() for _ in range(fields)]
    for field in dialog.fields:
        dialog.body.addWidget(field)
    dialog.open()
    drain()
    return dialog


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def test_it_opens_inside_the_window_and_escape_gives_the_focus_back(window):
    dialog = panel(window)
    assert dialog.window() is window and panel_open(window)
    assert dialog.accessibleName() == "R&D [*]"
    assert dialog.fields[0].hasFocus()
    press(Qt.Key_Escape)
    assert not panel_open(window) and window.centralWidget().hasFocus()
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    assert not window.findChildren(Dialog) and window.heard == []


def test_with_no_main_window_it_is_a_window(qtbot):
    dialog = panel(None)
    assert dialog.isWindow() and dialog.isVisible()
    dialog.close()


def test_the_table_is_inert_until_it_closes(window):
    dialog = panel(window, fields=0)
    window.listen(window, "X")
    window.centralWidget().setFocus()
    keys = (Qt.Key_G, Qt.Key_B, Qt.Key_F2, Qt.Key_X, Qt.Key_Z, Qt.Key_F11)
    press(*keys)
    QTest.mouseClick(window.windowHandle(), Qt.LeftButton, pos=QPoint(5, 200))
    assert window.heard == ["F11"]
    dialog.accept()
    press(*keys)
    assert window.heard[1:] == ["G", "B", "F2", "X", "key", "F11"]


def test_a_panel_may_use_one_of_the_tables_keys(window):
    QShortcut("B", panel(window, fields=0), lambda: window.heard.append("panel"))
    press(Qt.Key_B)
    assert window.heard == ["panel"]


def test_tab_goes_round_the_panel_with_close_last(window):
    dialog, stops = panel(window, fields=2), []
    for _ in range(3):
        press(Qt.Key_Tab)
        stops.append(QApplication.focusWidget())
    assert stops == [dialog.fields[1], dialog.close_button, dialog.fields[0]]


def test_tab_leaves_the_window_whole_once_the_panel_has_gone(window):
    """Before PySide 6.12, walking the focus chain made a panel the owner of the menu bar."""
    bar, dialog = window.menuBar(), panel(window, fields=0)
    press(Qt.Key_Tab, Qt.Key_Backtab)
    assert dialog.isAncestorOf(QApplication.focusWidget())
    press(Qt.Key_Escape)
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    assert bar.isEnabled() and window.heard == []


def test_a_swipe_scrolls_without_clicking_and_a_tap_clicks(window, qtbot):
    dialog, button = Dialog(window, "Lobby", 400, 200), QPushButton("Casino")
    button.setFixedHeight(900)
    button.clicked.connect(lambda: window.heard.append("seated"))
    dialog.body.addWidget(button)
    dialog.open()
    drain()
    screen, handle = QTest.createTouchDevice(), window.windowHandle()
    start = place(dialog.scroller).center()

    def touch(*rises):
        QTest.touchEvent(handle, screen, False).press(0, start, handle).commit()
        for rise in rises:
            qtbot.wait(5)
            QTest.touchEvent(handle, screen, False).move(
                0, start - QPoint(0, rise), handle
            ).commit()
        end = start - QPoint(0, max(rises, default=0))
        QTest.touchEvent(handle, screen, False).release(0, end, handle).commit()

    bar = dialog.scroller.verticalScrollBar()
    bar.setValue(0)
    touch(*range(10, 130, 10))
    qtbot.waitUntil(lambda: bar.value() > 0)
    assert window.heard == [] and not (button.isDown() or QApplication.mouseButtons())
    QScroller.scroller(dialog.scroller.viewport()).stop()
    dialog.close_button.setFocus()
    bar.setValue(0)
    touch()
    assert (window.heard, bar.value()) == (["seated"], 0)


def test_questions_stack_and_are_answered_once_they_have_gone(window):
    dialog, seen = panel(window, fields=2), []
    dialog.fields[1].setFocus()

    def question():
        then = lambda: seen.append(QApplication.focusWidget())  # noqa: E731
        return ask(dialog, "Erase", "Sure?", go="Erase", stay="Keep", then=then)

    for key in (Qt.Key_Escape, Qt.Key_Return):
        assert question().window() is window and not dialog.isEnabled()
        press(key)
        assert dialog.fields[1].hasFocus() and seen == []
    question().findChild(QPushButton, "goButton").click()
    assert seen == [dialog.fields[1]]


def test_a_message_goes_with_the_panel_that_opened_it(window):
    dialog = panel(window)
    tell(dialog, "Saved", "Done.")
    dialog.accept()
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    assert not panel_open(window) and window.centralWidget().hasFocus()


def test_a_tall_panel_fits_and_scrolls_to_the_focus(window):
    dialog = panel(window, fields=30)
    assert window.rect().contains(place(dialog.close_button))
    dialog.fields[-1].setFocus()
    assert place(dialog.scroller).contains(place(dialog.fields[-1]))
    window.resize(900, 1600)
    drain()
    assert dialog.scroller.verticalScrollBar().maximum() == 0


def test_closing_the_window_waits_for_a_panel_that_asks_first(window):
    class Editor(Dialog):
        def reject(self):
            ask(self, "Editor", "Discard?", go="Discard", stay="Keep", then=self.accept)

    Editor(window, "Editor", 300, 200).open()
    assert not window.close()
    window.findChild(QPushButton, "goButton").click()
    panel(window)
    assert window.close()


def test_a_footer_that_wraps_stays_in_view(window):
    dialog = panel(window, fields=30)
    words = QLabel("The edge is counted as you type. " * 3)
    words.setWordWrap(True)
    dialog.footer.addWidget(words)
    drain()
    assert window.rect().contains(place(words) | place(dialog.close_button))


def test_the_wheel_scrolls_past_a_slider_without_moving_it(window):
    dialog, slider = Dialog(window, "Settings", 400, 200), QSlider(Qt.Horizontal)
    slider.setValue(60)
    dialog.body.addWidget(slider)
    dialog.body.addSpacing(900)
    dialog.open()
    drain()
    QTest.wheelEvent(window.windowHandle(), place(slider).center().toPointF(), QPoint(0, -120))
    assert slider.value() == 60 and dialog.scroller.verticalScrollBar().value() > 0
