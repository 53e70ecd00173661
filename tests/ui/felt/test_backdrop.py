"""The backdrops kept on disk."""

import threading

import pytest
from PySide6.QtCore import QSize

from caribstud_gui.ui.felt import backdrop
from caribstud_gui.ui.felt.layout import layout_for
from caribstud_gui.ui.felt.plan import Needs
from caribstud_gui.ui.style.looks import LOOKS
from caribstud_gui.ui.style.pixmaps import PixmapCache


@pytest.fixture
def launch(qapp, tmp_path, monkeypatch):
    """Gives the backdrop as a new run would show it, and whether it had to be painted."""
    painted, paint_room = [], backdrop.paint_room
    monkeypatch.setattr(backdrop, "paint_room", lambda *all: painted.append(paint_room(*all)))

    def run(look="navy", width=851, ratio=1.25, folder=tmp_path / "cache", keep=True):
        monkeypatch.setattr(backdrop, "PIXMAPS", PixmapCache(0))
        painted.clear()
        backdrops, layout = backdrop.Backdrops(folder, keep=keep), layout_for(width, 371, Needs(()))
        picture = backdrops.pixmap(LOOKS[look], layout, QSize(width, 371), ratio).toImage()
        backdrops.store()
        for thread in threading.enumerate():
            if thread.name == "backdrop":
                thread.join()
        return picture, bool(painted)

    return run


def test_a_kept_backdrop_is_the_painted_one_and_a_damaged_one_is_replaced(launch, tmp_path):
    picture, _ = launch()
    assert launch() == launch(keep=False) == (picture, False)
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(kept.read_bytes()[:-5])
    assert launch() == (picture, True)
    assert launch() == (picture, False)


def test_each_look_size_ratio_and_version_has_its_own_and_few_are_kept(
    launch, tmp_path, monkeypatch
):
    for differing in ({}, {"look": "wine"}, {"width": 852}, {"ratio": 1}):
        assert launch(**differing)[1]
    monkeypatch.setattr(backdrop, "__version__", "another")
    assert launch(ratio=1)[1]
    assert len(list((tmp_path / "cache").iterdir())) == 3


def test_nothing_is_written_for_practice_or_where_it_cannot_be(launch, tmp_path):
    launch(keep=False)
    assert not list(tmp_path.iterdir())
    (tmp_path / "cache").write_text("a file")
    assert launch() == launch()
