import shutil
import sys
from contextlib import closing

import pytest
from played import CLOSE_BET, play
from PySide6.QtCore import QObject

from caribstud_gui.model.plays import Decision
from caribstud_gui.storage.save.save import Save
from caribstud_gui.ui.shell.upkeep import Upkeep


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not allow this accident")
def test_a_save_moved_in_just_before_quitting_is_left_whole(qapp, tmp_path):
    with closing(Save.open(tmp_path / "other")) as other:
        for _ in range(3):
            play(other, "casino", CLOSE_BET, Decision.BET)
    with closing(Save.open(tmp_path / "data")) as save:
        play(save, "classic", CLOSE_BET, Decision.FOLD)
        shutil.move(other.path, save.path)
        Upkeep(parent := QObject(), save, tmp_path / "data").finish()
        parent.deleteLater()
    with closing(Save.open(tmp_path / "data")) as reopened:
        assert (reopened.last_hand_id(), reopened.last_round()[0]) == (3, "casino")


def test_the_first_releases_pictures_are_cleared_away(sit, qtbot, tmp_path):
    (pictures := tmp_path / "pictures.cache").write_bytes(b"old")
    window = sit().window
    qtbot.waitUntil(lambda: not window.upkeep.busy)
    assert not pictures.exists()
