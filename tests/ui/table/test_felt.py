"""The felt's layout, focus and accessible roles."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from built_in_tables import CASINO, LIVE
from deals import ACE_KING_JACK
from PySide6.QtCore import QSize
from PySide6.QtGui import QAccessible, QTransform
from PySide6.QtWidgets import QAbstractButton, QApplication

from caribstud_gui.model.rules import CHIP_VALUES
from caribstud_gui.storage.tables.library import Library
from caribstud_gui.ui.table.chips import chips_for
from caribstud_gui.ui.table.cloth import Cloth, Print


@pytest.mark.parametrize("size", [(900, 600), (1280, 800), (1000, 1300), (3840, 2160)])
@pytest.mark.parametrize("table", ["classic", "casino", "live", "everything"])
def test_nothing_is_clipped_or_overlapping(sit, tmp_path, table, size):
    Library(tmp_path).save(replace(CASINO, name="Everything", bonus=LIVE.bonus))
    player = sit("--table", table, "--deal", ACE_KING_JACK, coach="show")
    player.window.resize(*size)
    felt = player.window.felt
    assert felt.width() == size[0]
    for keys in (("2", "Enter"), ("F",)):
        player.press(*keys)
        named = [piece for piece in felt.pieces if piece.isVisible() and piece.objectName()]
        assert all(felt.rect().adjusted(-1, -1, 1, 1).contains(piece.geometry()) for piece in named)
        # Cards have a clear margin for their shadow, and a fanned hand overlaps on purpose.
        boxes = {p.objectName(): p.home.box if "Card" in p.objectName() else p.box for p in named}
        for (one, a), (other, b) in combinations(boxes.items(), 2):
            fanned = felt.seats and one[:-1] == other[:-1] == "playerCard"
            assert fanned or not a.intersects(b), (one, other)


def test_tab_reaches_every_control_and_each_has_a_name_a_role_and_a_ring(sit):
    player = sit("--table", "casino", "--deal", ACE_KING_JACK, coach="show")
    reached = set()
    for keys in (("2",), ("Enter",), ("B",)):
        player.press(*keys)
        player["felt"].setFocus()
        for _ in range(40):
            before = QApplication.focusWidget()
            player.press("Tab")
            widget = QApplication.focusWidget()
            if widget.objectName() in reached or widget is before:
                continue
            reached.add(widget.objectName())
            face = QAccessible.queryAccessibleInterface(widget)
            role = QAccessible.Role
            assert face.text(QAccessible.Text.Name)
            assert face.role() == (
                role.Button if isinstance(widget, QAbstractButton) else role.StaticText
            )
            focused = widget.grab().toImage()
            player["felt"].setFocus()
            assert focused != widget.grab().toImage()
            widget.setFocus()
    wanted = """chip1 chip5 chip25 chip100
        anteSpot betSpot jackpotSpot dealButton betButton
        foldButton undoButton clearButton doubleButton
        playerCard1 playerCard5 dealerCard1 dealerCard5
        balanceLabel resultLabel payTable sideBetTable coachPanel seat1 seat7"""
    assert reached >= set(wanted.split())


def test_the_cloth_is_the_same_drawn_whole_or_in_bands(qapp, monkeypatch):
    cloth, pictures = Cloth(), []
    cloth.print = Print("CARIBBEAN STUD POKER", ("Dealer qualifies",), (1, 7))
    for band in (10**9, 100_000):
        monkeypatch.setattr("caribstud_gui.ui.table.cloth._BAND_PIXELS", band)
        steps = len(list(cloth.draw(QSize(1920, 1125), 1, QTransform.fromScale(1.5, 1.5))))
        image = cloth.picture.toImage()
        pictures.append((steps, np.frombuffer(image.constBits(), np.uint8).astype(int)))
    (few, whole), (many, banded) = pictures
    assert many > few
    assert abs(whole - banded).max() <= 8  # Edges are smoothed a shade differently.


def test_stacks_are_their_real_amount():
    for dollars in (*range(300), 4010, 123_456):
        chips = chips_for(dollars * 100)
        assert sum(chips) == dollars * 100
        assert set(chips) <= set(CHIP_VALUES)
    assert len(chips_for(2 * 10**11)) == 28
