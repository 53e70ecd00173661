import sys

import pytest
from PySide6.QtWidgets import QPushButton, QWidget

from caribstud_gui.ui import announce as module
from caribstud_gui.ui.announce import announce

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="how Orca is spoken to")


@pytest.fixture
def buttons(qtbot, monkeypatch):
    monkeypatch.setattr(module, "screen_reader_on", lambda: True)
    monkeypatch.setattr(module, "_NEW_FOCUS_MS", 0)
    window = QWidget()
    qtbot.addWidget(window)
    bet, fold = QPushButton(window), QPushButton(window)
    bet.setAccessibleDescription("B")
    with qtbot.waitActive(window):
        window.show()
    bet.setFocus()
    yield bet, fold


def test_what_is_said_together_is_lent_to_the_focus_once_and_then_taken_back(qtbot, buttons):
    bet, fold = buttons
    for message in ("A pair.", "A pair.", "Your call."):
        announce(fold, message)
    qtbot.waitUntil(lambda: bet.accessibleDescription() == "A pair. Your call.")
    fold.setFocus()
    qtbot.waitUntil(lambda: bet.accessibleDescription() == "B")


def test_the_same_words_again_are_still_a_change(qtbot, buttons):
    bet, _ = buttons
    for heard in ("A pair.", "A pair. ", "A pair."):
        announce(bet, "A pair.")
        qtbot.waitUntil(lambda heard=heard: bet.accessibleDescription() == heard)
