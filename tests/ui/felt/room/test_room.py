from itertools import combinations

import numpy as np
import pytest
from pictures import luminance, rgba, share_changed
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor

from caribstud_gui.ui.felt.room.room import paint_panorama, paint_room
from caribstud_gui.ui.felt.room.scenery import paint_seascape, swatch_pixmap, vignette_pixmap
from caribstud_gui.ui.felt.room.table import TableShape
from caribstud_gui.ui.style.looks import DEFAULT_LOOK, LOOKS
from caribstud_gui.ui.style.pixmaps import draw_pixmap

pytestmark = pytest.mark.usefixtures("qapp")
every_look = pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)


def room(look, width, height, wall_height, ratio=1):
    area, rail = QRectF(0, 0, width, height), min(width, height) / 25
    wall = QRectF(0, 0, width, wall_height) if wall_height else None
    top = wall_height + rail / 2 if wall else 0
    shape = TableShape(QRectF(2 * rail, top, width - 4 * rail, 0.85 * height - top), rail)
    size = QSize(width, height)
    return rgba(draw_pixmap(size, ratio, lambda it: paint_room(it, look, area, shape, wall)))


@every_look
@pytest.mark.parametrize(
    "window",
    [(850, 380, 0), (640, 400, 100, 1.5), (400, 900, 220), (1700, 360, 90), (2400, 300, 60)],
    ids=["compact", "scaled", "portrait", "ultrawide", "wider than the drawing reflects"],
)
def test_the_room_covers_a_window_of_any_shape(look, window):
    assert room(look, *window)[..., 3].min() == 255


@every_look
def test_printing_and_white_read_on_the_brightest_part_of_the_cloth(look):
    cloth = luminance(rgba(swatch_pixmap(look, QSize(600, 300), 1))).max()
    for ink in (look.printing, "white"):
        assert (luminance(QColor(ink).getRgb()) + 0.05) / (cloth + 0.05) >= 4.5


def test_no_room_is_another_recoloured():
    def light_and_shade(key):
        area = QRectF(0, 0, 500, 65)
        wall = draw_pixmap(QSize(500, 65), 1, lambda it: paint_panorama(it, f"rooms/{key}", area))
        return np.diff(luminance(rgba(wall))).ravel()

    for one, other in combinations(map(light_and_shade, LOOKS), 2):
        assert abs(np.corrcoef(one, other)[0, 1]) < 0.3


def test_the_room_is_the_same_each_time():
    assert (room(DEFAULT_LOOK, 400, 250, 60) == room(DEFAULT_LOOK, 400, 250, 60)).all()


def test_each_look_has_its_own_vignette_and_swatch():
    for picture in (vignette_pixmap, swatch_pixmap):
        pictures = [rgba(picture(look, QSize(140, 120), 1)) for look in LOOKS.values()]
        assert min(share_changed(*pair) for pair in combinations(pictures, 2)) > 0.2


def test_the_seascape_keeps_to_its_area():
    area = QRectF(20, 10, 200, 100)
    covered = rgba(draw_pixmap(QSize(240, 120), 1, lambda it: paint_seascape(it, area)))[..., 3] > 0
    assert covered[10:110, 20:220].all()
    assert covered.sum() == 200 * 100


def test_the_shape_runs_from_the_left_end_past_the_player_to_the_right_end():
    shape = TableShape(QRectF(100, 50, 800, 400), rail=20)
    for share, x, y in ((0, 90, 50), (0.5, 500, 460), (1, 910, 50)):
        assert (shape.outline(10).pointAtPercent(share) - QPointF(x, y)).manhattanLength() < 0.01
    assert shape.band(0, 20).contains(shape.outline(10).pointAtPercent(0.3))
    assert not shape.band(0, 20).contains(shape.cloth.center())
