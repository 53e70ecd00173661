from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE
from learning_windows import opened
from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox, QPushButton

from caribstud_gui.storage.tables.table_file import read_table_file
from caribstud_gui.ui.tables.editor import TableEditor
from caribstud_gui.ui.tables.window import TablesDialog

OWN = replace(CASINO, name="<b>Tom & Jerry</b> 赌场", bonus=LIVE.bonus)


@pytest.fixture
def own(library):
    return library.save(OWN)


@pytest.fixture
def dialog(qtbot, library, own):
    (library.folder / "bad.toml").write_text("nmae = 1")
    return opened(qtbot, TablesDialog(None, library, own))


@pytest.fixture
def editor(dialog):
    dialog.edit_button.click()
    return showing(dialog, TableEditor)


def showing(parent, kind):
    (child,) = [child for child in parent.findChildren(kind) if child.isVisible()]
    return child


def answer(parent, button):
    showing(parent, QMessageBox).findChild(QPushButton, button).click()


def pick(dialog, path):
    chooser = showing(dialog, QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def fill(editor, typed):
    for key, text in typed.items():
        editor.form.fields[key].setText(text)


def test_the_current_table_is_selected_and_its_name_stays_text(dialog, own):
    assert dialog.selected == own
    assert dialog.page.toPlainText().startswith(OWN.name)
    assert dialog.list.currentItem().text().startswith(OWN.name)
    assert "&lt;b>Tom &amp; Jerry" in dialog.list.currentItem().toolTip()


def test_a_bad_file_is_listed_with_its_message_and_cannot_be_played(dialog):
    dialog.list.setCurrentRow(4)
    assert "bad.toml" in dialog.list.currentItem().text()
    assert "nmae is not a known key: did you mean name?" in dialog.page.toPlainText()
    assert not dialog.play_button.isEnabled()


def test_enter_plays_the_selected_table_once(dialog, qtbot):
    chosen = []
    dialog.chosen.connect(chosen.append)
    qtbot.keyClick(dialog.list, Qt.Key.Key_Up)
    qtbot.keyClick(dialog.list, Qt.Key.Key_Return)
    assert chosen == [("live", LIVE)]
    assert not dialog.isVisible()


def test_a_built_in_table_is_copied_not_changed(dialog, library):
    changed = QSignalSpy(dialog.changed)
    dialog.list.setCurrentRow(0)
    assert not dialog.edit_button.isEnabled()
    assert not dialog.delete_button.isEnabled()
    dialog.copy_button.click()
    showing(dialog, TableEditor).save_button.click()
    assert dialog.selected == library.find("Classic 2")
    assert dialog.selected.rules == replace(CLASSIC, name="Classic 2")
    assert changed.count() == 1


def test_deleting_asks_first(dialog, library, own):
    changed = QSignalSpy(dialog.changed)
    dialog.delete_button.click()
    answer(dialog, "stayButton")
    assert own in library.listing()[0]
    dialog.delete_button.click()
    answer(dialog, "goButton")
    assert own not in library.listing()[0]
    assert (dialog.list.count(), changed.count()) == (4, 1)


def test_export_then_import(dialog, own, tmp_path):
    dialog.export_button.click()
    pick(dialog, tmp_path / "shared")
    assert read_table_file(tmp_path / "shared.toml") == OWN
    dialog.import_button.click()
    pick(dialog, tmp_path / "shared.toml")
    assert dialog.selected.key != own.key
    assert dialog.selected.rules == replace(OWN, name=OWN.name + " 2")


def test_a_bad_import_is_explained_and_adds_nothing(dialog, library):
    dialog.import_button.click()
    pick(dialog, library.folder / "bad.toml")
    assert "did you mean name?" in showing(dialog, QMessageBox).text()
    assert len(list(library.folder.iterdir())) == 2


def test_the_editor_changes_every_kind_of_field_and_keeps_the_key(editor, library, own):
    fill(editor, {"name": "Quay", "seats": "3", "fold_word": "Pass", "min_ante": "$10"})
    fill(editor, {"max_ante": "1,000", "pays.royal_flush": "200 to 1", "jackpot.stake": "2"})
    fill(editor, {"jackpot.start": "500", "jackpot.contribution_percent": "50%"})
    fill(editor, {"jackpot.pays.flush": "", "jackpot.pays.straight": "1%"})
    editor.form.unqualified.setCurrentIndex(1)
    editor.form.offers["bonus"].click()
    editor.save_button.click()
    rules = library.get(own.key).rules
    assert replace(rules, jackpot=None) == replace(
        CLASSIC, name="Quay", seats=3, fold_word="Pass", min_ante=1000, max_ante=100_000
    )
    jackpot = rules.jackpot
    assert (jackpot.stake, jackpot.start, jackpot.contribution_percent) == (200, 50_000, 50)
    assert jackpot.pays[4:7] == ((0, 1), (0, 0), (10_000, 0))


def test_a_fault_in_any_field_is_marked_named_and_blocks_saving(editor):
    for key, field in editor.form.fields.items():
        good = field.text()
        field.setText("-" * 70)
        assert [k for k, f in editor.form.fields.items() if f.property("wrong")] == [key]
        assert editor.problem_label.text().startswith(field.accessibleName())
        assert not editor.save_button.isEnabled()
        field.setText(good)
        assert editor.save_button.isEnabled()
    fill(editor, {key: "" for key in editor.form.fields if key.startswith("bonus.pays")})
    assert editor.problem_label.text().startswith("The 5+1 bonus has no prize")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"pays.flush": "70"}, "Flush pays more than full house"),
        ({"bonus.stake": "986"}, "A new bankroll of $1,000 cannot afford"),
    ],
)
def test_an_odd_table_gets_a_caution_but_can_be_saved(editor, typed, said):
    fill(editor, typed)
    assert editor.problem_label.text().startswith(said)
    assert editor.save_button.isEnabled()


def test_another_tables_name_is_refused(editor, library, own):
    fill(editor, {"name": "CASINO"})
    editor.save_button.click()
    assert "Another table has this name" in editor.problem_label.text()
    assert library.get(own.key) == own


def test_the_house_edge_follows_the_odds(editor, qtbot):
    def reads(text):
        qtbot.waitUntil(lambda: editor.edge_label.text().startswith(text), timeout=60_000)

    reads("House edge 5.224%")
    fill(editor, {"name": "", "pays.four_of_a_kind": "25", "pays.full_house": "10"})
    fill(editor, {"pays.flush": "7", "pays.straight": "5"})
    reads("House edge 3.704%")
    fill(editor, {"pays.pair": "2"})
    reads("Player's edge")
    fill(editor, {"pays.pair": ""})
    assert "%" not in editor.edge_label.text()


def test_the_side_bets_returns_follow_their_prizes(editor):
    assert "jackpot returns 39.16%. The 5+1 bonus returns 91.44%" in editor.side_bet_note.text()
    fill(editor, {"jackpot.start": "20,000"})
    assert "jackpot returns 42.09%" in editor.side_bet_note.text()


def test_tab_reaches_every_field_in_reading_order_and_enter_saves(editor, qtbot, library, own):
    fields = list(editor.form.fields.values())
    visited = []
    for _ in range(len(fields) + 6):
        visited.append(editor.focusWidget())
        qtbot.keyClick(editor.focusWidget(), Qt.Key.Key_Tab)
    assert [widget for widget in dict.fromkeys(visited) if widget in fields] == fields
    assert {editor.form.unqualified, *editor.form.offers.values(), editor.save_button} < {*visited}
    fields[0].setFocus()
    qtbot.keyClicks(fields[0], "!")
    qtbot.keyClick(fields[0], Qt.Key.Key_Return)
    assert "!" in library.get(own.key).rules.name


def test_escape_asks_before_losing_changes(editor, qtbot, library, own):
    fill(editor, {"seats": "2"})
    qtbot.keyClick(editor, Qt.Key.Key_Escape)
    answer(editor, "stayButton")
    assert editor.isVisible()
    qtbot.keyClick(editor, Qt.Key.Key_Escape)
    answer(editor, "goButton")
    assert not editor.isVisible()
    assert library.get(own.key) == own


def test_a_failed_save_keeps_what_was_typed(editor, library):
    library.folder.rename(library.folder.with_name("moved"))
    library.folder.write_text("in the way")
    fill(editor, {"seats": "2"})
    editor.save_button.click()
    assert "cannot be written" in showing(editor, QMessageBox).text()
    assert editor.isVisible()
