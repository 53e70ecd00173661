import json
import threading
from contextlib import closing

import pytest
from played import play
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from caribstud_gui.storage.save.save import Save
from caribstud_gui.ui.history.export import ExportDialog, export_with_dialog


@pytest.fixture
def window(qtbot, tmp_path):
    with closing(Save.open(tmp_path / "data")) as save:
        play(save)
    qtbot.addWidget(window := QWidget())
    return window


@pytest.mark.parametrize(("typed", "made"), [("mine", "mine.json"), ("v1.2", "v1.2.json")])
def test_choosing_a_file_exports_to_it(qtbot, window, tmp_path, typed, made):
    chooser = export_with_dialog(window, tmp_path / "data")
    chooser.selectNameFilter("JSON (*.json)")
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / typed))
    chooser.accept()
    dialog = window.findChild(ExportDialog)
    qtbot.waitUntil(lambda: not dialog.busy, timeout=30_000)
    assert dialog.message.text() == f"1 hand was exported to {tmp_path / made}"
    assert len(json.loads((tmp_path / made).read_text())) == 1
    dialog.reject()
    assert QApplication.activeModalWidget() is None


def test_the_decimal_comma_export_is_offered(qtbot, window, tmp_path):
    chooser = export_with_dialog(window, tmp_path / "data")
    chooser.selectNameFilter(chooser.nameFilters()[1])
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "mine"))
    chooser.accept()
    qtbot.waitUntil(lambda: not window.findChild(ExportDialog).busy, timeout=30_000)
    assert ";-30,0;" in (tmp_path / "mine.csv").read_text("utf-8-sig")


def test_escape_cancels_and_leaves_no_file(qtbot, window, tmp_path, monkeypatch):
    pressed = threading.Event()
    report = ExportDialog._report
    monkeypatch.setattr(ExportDialog, "_report", lambda *a: pressed.wait(9) and report(*a))
    dialog = ExportDialog(window, tmp_path / "data", tmp_path / "h.csv")
    dialog.open()
    with qtbot.waitSignal(dialog.rejected):
        qtbot.keyClick(dialog, Qt.Key.Key_Escape)
        pressed.set()
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_failure_says_why(qtbot, window, tmp_path):
    dialog = ExportDialog(window, tmp_path / "data", tmp_path / "gone" / "h.csv")
    qtbot.waitUntil(lambda: not dialog.busy)
    assert "folder does not exist" in dialog.message.text()
