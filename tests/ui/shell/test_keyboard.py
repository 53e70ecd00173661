import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from caribstud_gui.ui.shell.keyboard import Keyboard, us_key

PRESS, PLAIN = QEvent.Type.KeyPress, Qt.KeyboardModifier.NoModifier
TOP_ROW_2, B = 11, 56
x11_scan_codes = pytest.mark.skipif(sys.platform != "linux", reason="X11's scan codes")


class Stroke(QKeyEvent):
    def __init__(self, kind, time):
        super().__init__(kind, Qt.Key.Key_Return, PLAIN, 36, 0, 0)
        self.timestamp = lambda: time


def typed(letter, place):
    return QKeyEvent(PRESS, ord(letter.upper()), PLAIN, place, 0, 0, letter)


@pytest.fixture
def keyboard(qapp):
    keyboard = Keyboard(qapp)
    yield keyboard
    qapp.focusWindowChanged.disconnect(keyboard._watch)
    keyboard.deleteLater()


@pytest.mark.parametrize("kind", [PRESS, QEvent.Type.ShortcutOverride])
@pytest.mark.parametrize(
    ("released_at", "pressed_at", "dropped"), [(500, 500, True), (500, 506, False), (0, 0, False)]
)
def test_a_press_at_the_instant_of_its_release_is_a_repeat_unless_a_screen_reader_relayed_it(
    qapp, keyboard, kind, released_at, pressed_at, dropped
):
    assert not keyboard.eventFilter(qapp, Stroke(QEvent.Type.KeyRelease, released_at))
    assert keyboard.eventFilter(qapp, Stroke(kind, pressed_at)) == dropped


@x11_scan_codes
@pytest.mark.parametrize(
    ("letter", "place", "key"),
    [
        *((letter, TOP_ROW_2, Qt.Key.Key_2) for letter in "éě"),
        *((letter, B, Qt.Key.Key_B) for letter in "иβנ"),
        ("2", TOP_ROW_2, None),
        ("x", B, None),  # Dvorak
        ("ç", B, None),  # Turkish F
    ],
)
def test_a_key_goes_by_its_place_only_where_the_layout_lacks_it(letter, place, key):
    assert us_key(typed(letter, place)) == key


@x11_scan_codes
def test_a_french_top_row_places_a_chip_but_still_types_in_a_field(sit, keyboard):
    player = sit()
    assert keyboard.eventFilter(player.window.windowHandle(), typed("é", TOP_ROW_2))
    assert player.name("anteSpot") == "Ante $5"
    field = QLineEdit(player.window)
    field.show()
    field.setFocus()
    assert not keyboard.eventFilter(player.window.windowHandle(), typed("é", TOP_ROW_2))
