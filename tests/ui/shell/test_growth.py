import pytest
from event_queue import drain
from PySide6.QtCore import QSize
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QWidget
from shiboken6 import isValid

from caribstud_gui.ui.shell.growth import growth_for
from caribstud_gui.ui.style.application import application, grow_text
from caribstud_gui.ui.style.fonts import BODY
from caribstud_gui.ui.widgets.dialog import Dialog


def resize(qtbot, window, width, height):
    with qtbot.waitSignal(window.growth.settled):
        window.resize(width, height)
    drain()


def type_sizes(*roots):
    labels = (label for root in roots for label in root.findChildren(QLabel))
    return [QFontInfo(label.font()).pixelSize() for label in labels]


@pytest.mark.parametrize("size", [(850, 430), (1280, 800), (1920, 800), (1080, 1920)])
def test_nothing_grows_unless_the_window_is_larger_both_ways(size):
    assert growth_for(QSize(*size)) == 1


def test_an_open_panel_grows_and_shrinks_with_the_window_and_keeps_what_was_typed(qtbot, sit):
    window = sit().window
    window.resize(1280, 800)
    window.features.calculator()
    drain()
    dialog = window.findChild(Dialog)
    field = dialog.findChild(QLineEdit)
    field.setText("As Kd")
    focus = next(button for button in dialog.buttons.buttons() if button.isEnabled())
    focus.setFocus()
    roots = dialog, window.menuBar(), window.statusBar()
    small, width = type_sizes(*roots), dialog.width()
    limits = {each: each.minimumSize() for each in dialog.findChildren(QWidget)}
    resize(qtbot, window, 1920, 1080)
    assert type_sizes(*roots) == pytest.approx([size * 19 / BODY for size in small], abs=0.6)
    assert focus.hasFocus()
    assert dialog.width() / 1920 == pytest.approx(width / 1280, abs=0.02)
    resize(qtbot, window, 1280, 800)
    assert (type_sizes(*roots), dialog.width(), field.text()) == (small, width, "As Kd")
    assert all(each.minimumSize() == least for each, least in limits.items() if isValid(each))


def test_growth_is_on_top_of_the_systems_size(qapp):
    usual = QApplication.font()
    large = QApplication.font()
    large.setPixelSize(2 * BODY)
    QApplication.setFont(large)
    grow_text(1.5)
    grown = QApplication.font().pixelSize()
    grow_text(1)
    back = QApplication.font().pixelSize()
    QApplication.setFont(usual)
    application()
    assert (grown, back) == (3 * BODY, 2 * BODY)
