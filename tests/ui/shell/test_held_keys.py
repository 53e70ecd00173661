import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from caribstud_gui.ui.shell.held_keys import HeldKeys


class Stroke(QKeyEvent):
    def __init__(self, kind, time):
        super().__init__(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, 36, 0, 0)
        self.timestamp = lambda: time


@pytest.mark.parametrize("kind", [QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride])
@pytest.mark.parametrize(("pressed_at", "dropped"), [(500, True), (506, False)])
def test_a_press_at_the_instant_of_its_release_is_a_repeat(qapp, kind, pressed_at, dropped):
    keys = HeldKeys(qapp)
    assert not keys.eventFilter(qapp, Stroke(QEvent.Type.KeyRelease, 500))
    assert keys.eventFilter(qapp, Stroke(kind, pressed_at)) == dropped
    keys.deleteLater()
