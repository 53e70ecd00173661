import pytest
from event_queue import drain
from PySide6.QtWidgets import QLineEdit, QMessageBox, QPushButton, QWidget

from caribstud_gui.ui.widgets.file_chooser import FileKind, choose_file_to_open, choose_file_to_save

CSV, SEMICOLONS, JSON = KINDS = [
    FileKind("Commas", ".csv"),
    FileKind("Semicolons", ".csv"),
    FileKind("JSON", ".json"),
]


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def enter(chooser, path):
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def save_as(parent, path, kind=CSV):
    chosen = []
    chooser = choose_file_to_save(parent, "Export", "name", KINDS, lambda *a: chosen.append(a))
    chooser.selectNameFilter(kind.name_filter)  # With no signal, as a desktop portal does it.
    enter(chooser, path)
    return chosen


@pytest.mark.parametrize(
    ("typed", "selected", "name", "kind"),
    [
        ("a", CSV, "a.csv", CSV),
        ("a", JSON, "a.json", JSON),
        ("a 2.50", JSON, "a 2.50.json", JSON),
        ("a.JSON", CSV, "a.JSON", JSON),
        ("a.csv", SEMICOLONS, "a.csv", SEMICOLONS),
        ("a.csv", JSON, "a.csv", CSV),
    ],
)
def test_the_suffix_and_the_kind_agree(parent, tmp_path, typed, selected, name, kind):
    assert save_as(parent, tmp_path / typed, selected) == [(tmp_path / name, kind)]


@pytest.mark.parametrize("typed", ["a", "a.csv"])
@pytest.mark.parametrize(("button", "writes"), [("goButton", 1), ("stayButton", 0)])
def test_replacing_is_asked_about_once(parent, tmp_path, typed, button, writes):
    (tmp_path / "a.csv").touch()
    chosen = save_as(parent, tmp_path / typed)
    (question,) = parent.findChildren(QMessageBox)
    assert (question.text(), chosen) == ("a.csv already exists. Replace it?", [])
    question.findChild(QPushButton, button).click()
    drain()
    assert len(chosen) == writes


@pytest.mark.parametrize(
    "name", ["save.sqlite3", "SAVE.sqlite3-wal", "save-1-20260101T000000Z.sqlite3"]
)
def test_the_save_and_its_backups_are_refused(parent, tmp_path, name):
    (tmp_path / name).touch()
    assert save_as(parent, tmp_path / name) == []
    assert "is a saved game" in parent.findChild(QMessageBox).text()


def test_a_file_is_chosen_to_open(parent, tmp_path):
    (tmp_path / "é.json").touch()
    chosen = []
    enter(choose_file_to_open(parent, "Import", [JSON], chosen.append), tmp_path / "é.json")
    assert chosen == [tmp_path / "é.json"]
