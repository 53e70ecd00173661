from contextlib import closing

import pytest
from played import play
from PySide6.QtWidgets import QMessageBox, QPushButton

from caribstud_gui.storage.save.backups import back_up_if_due
from caribstud_gui.storage.save.save import Save, SaveDamaged
from caribstud_gui.ui.shell.recovery import recover


@pytest.fixture
def folder(qapp, disk_save, tmp_path):
    for _ in range(20):
        play(disk_save)
    back_up_if_due(tmp_path)
    disk_save.close()
    return tmp_path


def answer(monkeypatch, button):
    asked = []

    def press(box):
        asked.append(box.text())
        (box.findChild(QPushButton, button) or box.buttons()[0]).click()

    monkeypatch.setattr(QMessageBox, "exec", press)
    return asked


def hands_after_recovery(folder):
    with pytest.raises(SaveDamaged) as error:
        Save.open(folder)
    assert recover(folder, error.value)
    with closing(Save.open(folder)) as save:
        return save.last_hand_id()


@pytest.mark.parametrize("missing", [False, True])
@pytest.mark.parametrize(("button", "hands"), [("stayButton", 20), ("goButton", 0)])
def test_a_backup_is_offered_by_its_hands_and_balance(folder, monkeypatch, missing, button, hands):
    asked, path = answer(monkeypatch, button), folder / "save.sqlite3"
    path.unlink() if missing else path.write_text("no database" * 99)
    assert hands_after_recovery(folder) == hands
    assert "has 20 hands. Its balance is $400." in asked[0]
    assert ("damaged" in asked[0]) == any(folder.glob("damaged-*")) == (not missing)
    # After a fresh start, the old backups are out of the way of the new ones.
    assert len(list(folder.glob("backups/*" if hands else "backups-*/*"))) == 1


def test_with_no_sound_backup_the_game_starts_afresh(folder, monkeypatch):
    asked = answer(monkeypatch, "none")
    for path in folder.rglob("*.sqlite3"):
        path.write_text("no database" * 99)
    assert hands_after_recovery(folder) == 0
    assert "There is no backup" in asked[0]


def test_a_sound_save_is_never_set_aside(folder, monkeypatch):
    asked = answer(monkeypatch, "stayButton")
    assert recover(folder, SaveDamaged("a fault of the game's own"))
    assert "finds no damage" in asked[0]
    assert (folder / "save.sqlite3").exists() and not any(folder.glob("damaged-*"))
