import pytest
from PySide6.QtGui import QColor

from caribstud_gui.ui.table.album import ALBUM_NAME, read_album, write_album

MAGENTA = QColor("#ff00ff")


def at_rest(player, qtbot):
    qtbot.waitUntil(lambda: not player.window.felt.stretched)
    return player.window.felt.grab().toImage()


@pytest.fixture
def closed_mid_hand(sit, qtbot):
    """The felt as it looked, with a size that the offscreen platform restores unchanged."""
    sit("--table", "casino")
    player = sit()
    player.press("2", "Enter")
    looked = at_rest(player, qtbot)
    player.window.close()
    return looked


@pytest.fixture
def no_redrawing(monkeypatch):
    monkeypatch.setattr("caribstud_gui.ui.table.stage._SETTLE_MS", 60_000)


def test_the_first_frame_is_borrowed_whole(closed_mid_hand, sit, no_redrawing, monkeypatch):
    monkeypatch.delattr("caribstud_gui.ui.table.cloth.Cloth.draw")
    monkeypatch.delattr("caribstud_gui.ui.table.piece.blank_pixmap")
    assert sit().window.felt.grab().toImage() == closed_mid_hand


@pytest.mark.parametrize("lost", ["", "CardSprite"])
def test_the_easel_draws_what_cannot_be_borrowed(
    lost, closed_mid_hand, sit, no_redrawing, monkeypatch, tmp_path
):
    path = tmp_path / ALBUM_NAME
    left = {name: each.toImage() for name, each in read_album(path).items() if lost not in name}
    path.unlink()
    write_album(path, left)
    monkeypatch.delattr("caribstud_gui.ui.table.piece.draw_art")
    assert sit().window.felt.grab().toImage() == closed_mid_hand


def test_stale_pictures_are_drawn_afresh(closed_mid_hand, sit, no_redrawing, qtbot, tmp_path):
    album = read_album(tmp_path / ALBUM_NAME)
    for picture in album.values():
        picture.fill(MAGENTA)
    write_album(tmp_path / ALBUM_NAME, {name: each.toImage() for name, each in album.items()})
    player = sit()
    felt = player.window.felt
    assert felt.grab().toImage().pixelColor(player["playerCard1"].geometry().center()) == MAGENTA
    assert felt.stretched  # The redraw is waiting, and is only brought forward.
    felt.redraw()
    assert at_rest(player, qtbot) == closed_mid_hand
    assert not felt.borrowed


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[5:],
        lambda data: b"[2" + data[2:],
        lambda data: b'[1, [["huge", 100000, 100000, 1, true]]]\n',
        lambda data: b'[1, [["inside out", -2, -2, 1, true]]]\n' + bytes(16),
        lambda data: b'[1, [[{}, 1, 1, "x", true]]]\n' + bytes(16),
        lambda data: b"[" * 100_000,
    ],
)
def test_a_damaged_album_is_ignored(sit, qtbot, tmp_path, damage):
    window = sit().window
    qtbot.waitUntil(lambda: not window._background.busy)
    path = tmp_path / ALBUM_NAME
    assert read_album(path)
    path.write_bytes(damage(path.read_bytes()))
    assert read_album(path) == {}


def test_an_album_that_cannot_be_kept_troubles_nobody(sit, tmp_path):
    (tmp_path / ALBUM_NAME).mkdir()
    assert sit().window.close()
    assert sit().balance == "$1,000"


def test_a_first_run_keeps_its_pictures_without_closing(sit, qtbot, tmp_path):
    player = sit()
    qtbot.waitUntil(lambda: not player.window._background.busy)
    assert read_album(tmp_path / ALBUM_NAME).keys() == player.window.felt.album().keys()


def test_practice_leaves_no_pictures(sit, tmp_path):
    sit("--seed", "1").window.close()
    assert not (tmp_path / ALBUM_NAME).exists()
