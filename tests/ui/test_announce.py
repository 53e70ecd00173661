import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QPushButton, QWidget

from caribstud_gui.ui import announce as module
from caribstud_gui.ui.announce import announce, screen_reader_on, withdraw

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="how Orca is spoken to")


@pytest.fixture
def buttons(qtbot, monkeypatch):
    monkeypatch.setattr(module, "QAccessible", SimpleNamespace(isActive=lambda: True))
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


def test_words_wait_while_the_focus_is_new(qtbot, buttons, monkeypatch):
    bet, fold = buttons
    announce(bet, "A pair.")
    monkeypatch.setattr(module, "_NEW_FOCUS_MS", 60_000)
    fold.setFocus()
    qtbot.wait(20)
    assert (bet.accessibleDescription(), fold.accessibleDescription()) == ("B", "")


def test_a_running_orca_counts_as_a_screen_reader(buttons, tmp_path):
    (tmp_path / "orca").symlink_to(shutil.which("cat"))
    with subprocess.Popen(["cat"], executable=tmp_path / "orca", stdin=subprocess.PIPE):
        assert screen_reader_on()


def test_words_that_are_withdrawn_can_be_neither_read_again_nor_heard_late(qtbot, buttons):
    bet, _ = buttons
    announce(bet, "A pair.")
    qtbot.waitUntil(lambda: bet.accessibleDescription() == "A pair.")
    announce(bet, "A flush.")
    withdraw(bet)
    assert bet.accessibleDescription() == "B"
    announce(bet, "Pass the computer.")
    qtbot.waitUntil(lambda: bet.accessibleDescription() == "Pass the computer.")
