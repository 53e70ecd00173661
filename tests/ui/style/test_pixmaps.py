import pytest
from PySide6.QtCore import QSize

from caribstud_gui.ui.style.pixmaps import Canvas, PixmapCache

SIZE, BYTES = QSize(10, 10), 400

pytestmark = pytest.mark.usefixtures("qapp")


def draws(cache, key, size=SIZE, ratio=1, **options):
    painters = []
    cache.get(key, size, ratio, painters.append, **options)
    return bool(painters)


def test_a_picture_is_drawn_once_for_each_key_size_and_ratio():
    cache = PixmapCache(100 * BYTES)
    asked = [("navy", SIZE, 1), ("wine", SIZE, 1), ("navy", QSize(10, 11), 1), ("navy", SIZE, 2)]
    assert all(draws(cache, *each) for each in asked)
    assert not any(draws(cache, *each) for each in asked)


def test_a_picture_has_a_pixel_for_each_of_the_screen():
    pixmap = PixmapCache(BYTES).get("card", SIZE, 1.5, lambda painter: None)
    assert (pixmap.size(), pixmap.devicePixelRatio()) == (QSize(15, 15), 1.5)


def test_the_least_recently_used_goes_first():
    cache = PixmapCache(2 * BYTES)
    assert [draws(cache, key) for key in "abacab"] == [True, True, False, True, False, True]


def test_a_picture_over_the_limit_is_kept_only_until_the_next():
    cache = PixmapCache(BYTES)
    assert [draws(cache, "large", ratio=4) for _ in range(2)] == [True, False]
    assert [draws(cache, "small") for _ in range(2)] == [True, False]
    assert draws(cache, "large", ratio=4)


def test_a_slot_holds_only_its_newest_picture_and_pushes_out_nothing():
    cache = PixmapCache(BYTES)
    draws(cache, "card")
    drawn = [draws(cache, "room", QSize(width, 50), slot="backdrop") for width in (50, 50, 60, 50)]
    assert drawn == [True, False, True, True]
    assert not draws(cache, "card")


def test_an_empty_size_can_be_painted():
    assert draws(PixmapCache(BYTES), "not laid out yet", QSize(0, 0))


def test_the_room_for_pictures_follows_the_window():
    cache, window = PixmapCache(0), QSize(1280, 800)
    cache.fit(window, 2)
    assert [draws(cache, key, window) for key in "abab"] == [True, True, False, False]
    cache.fit(window, 1)
    assert [draws(cache, key, window) for key in "cac"] == [True, True, True]


def test_a_canvas_starts_clear_and_its_pixmap_shares_its_pixels():
    canvas = Canvas(SIZE, 1)
    canvas.draw(lambda painter: painter.fillRect(0, 0, 1, 1, "white"))
    assert bytes(canvas.pixels) == b"\xff" * 4 + bytes(BYTES - 4)
    pixmap = canvas.pixmap()
    canvas.pixels[-4:] = b"\xff" * 4
    del canvas
    assert pixmap.toImage().pixelColor(9, 9) == "white"
