"""The stage's short cuts, none of which may leave a wrong picture."""

import numpy as np
import pytest
from deals import ACE_KING_JACK
from PySide6.QtGui import QPixmap

from caribstud_gui.ui.table.buttons import ActionButton, ChipButton
from caribstud_gui.ui.table.chips import Stack
from caribstud_gui.ui.table.labels import Balance

LARGE = (2400, 1460)


def pixels(widget):
    image = widget.grab().toImage()
    return np.frombuffer(image.constBits(), np.uint8).astype(np.int16)


@pytest.fixture
def drawn(monkeypatch):
    """Each button, stack or balance, every time that its picture is drawn."""
    pieces = []
    for kind in (ActionButton, ChipButton, Stack, Balance):

        def draw(piece, *given, usual=kind.draw):
            pieces.append(piece)
            usual(piece, *given)

        monkeypatch.setattr(kind, "draw", draw)
    return pieces


@pytest.mark.parametrize("growth", [1.5, 3])
def test_a_resized_table_ends_as_sharp_as_one_drawn_at_that_size(sit, qtbot, growth):
    player = sit("--deal", ACE_KING_JACK)
    player.press("2", "Enter")
    felt, original = player.window.felt, player.window.size()
    sharp = felt.grab().toImage()
    for size in (original * growth, original):
        player.window.resize(size)
        felt.grab()
        assert felt.stretched
        qtbot.waitUntil(lambda: not felt.stretched)
    assert felt.grab().toImage() == sharp


def test_other_pictures_do_not_crowd_out_the_buttons_and_stacks(sit, drawn):
    player = sit("--table", "casino", "--seed", "1", coach="show")
    felt = player.window.felt
    for _ in range(3):
        drawn.clear()
        for key in ("2", "Enter", "B"):
            player.press(key)
            felt.grab()
        felt.pictures.keep("more than there is room for", QPixmap(felt.size() * 2))
    assert {type(piece) for piece in drawn} == {Balance}
