import sys

from PySide6.QtWidgets import QDialog

from caribstud_gui.ui.shell import faults


def test_an_unexpected_exception_is_logged_and_shown_once(sit, tmp_path, monkeypatch):
    player = sit()
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    faults.report_to(tmp_path)
    for _ in range(2):
        sys.excepthook(KeyError, KeyError("<b>shoe</b>"), None)
    assert len(player.window.findChildren(QDialog)) == 1
    assert "<b>shoe</b>" in player.question.text()
    assert (tmp_path / "caribstud.log").read_text().count("KeyError") == 2
