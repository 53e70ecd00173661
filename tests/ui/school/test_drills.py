from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC
from learning_windows import find, fits_a_small_screen, opened, press, repeat, rows, text
from played import FOLD, SMALL_PAIR, play
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from caribstud_gui.storage.save.save import SaveError
from caribstud_gui.ui.school.drills import DrillsDialog


def drills(qtbot, save, key=None, rules=CLASSIC):
    dialog = opened(qtbot, DrillsDialog(None, rules, save, False))
    qtbot.waitUntil(find(dialog, "beginnerStart").isEnabled)
    if key:
        press(key)
        qtbot.waitUntil(find(dialog, "betButton").isVisible)
    return dialog


def refuse(*_):
    raise SaveError("The disk is full.")


def test_a_round_by_keyboard_ends_with_a_score_that_is_kept(qtbot, save):
    dialog = drills(qtbot, save, "2")
    for number, key in enumerate("fsfsfsfsfs", start=1):
        assert text(dialog, "countLabel") == f"Hand {number} of 10"
        assert "The dealer shows the" in QApplication.focusWidget().accessibleName()
        press(key)
        assert "Surrender: −$10.00" in QApplication.focusWidget().accessibleName()
        assert fits_a_small_screen(dialog)
        press(Qt.Key_Space if number % 2 else Qt.Key_Enter)
    assert text(dialog, "scoreLabel") == "6 of 10"
    costs = [float(row[-1][1:]) for row in rows(dialog, "handsTable") if row[0] == "Wrong"]
    shown = float(text(dialog, "costLabel")[1:].replace(",", ""))
    assert shown == pytest.approx(10 * sum(costs), abs=0.21)
    dialog.close()
    again = drills(qtbot, save)
    assert text(again, "beginnerRecord").startswith("6 of 10 right (60%)")
    assert text(again, "mistakesRecord").startswith("Due now: 4 ")


def test_held_and_stray_keys_do_nothing(qtbot, save):
    dialog = drills(qtbot, save, "1")
    for key in (Qt.Key_B, Qt.Key_F, Qt.Key_S):
        repeat(key)
    press(Qt.Key_Return, Qt.Key_Space, "2")
    assert dialog.isVisible()
    assert text(dialog, "verdictLabel") == "Your call"
    press("b", "b", "f")
    repeat(Qt.Key_Return)
    repeat(Qt.Key_Space)
    assert text(dialog, "countLabel") == "Hand 1 of 10"
    assert '"answered": 1,' in save.documents("drill")["ace_king"]


def test_a_mistake_at_the_table_comes_back_in_other_suits(qtbot, save):
    assert not find(drills(qtbot, save), "mistakesStart").isEnabled()
    play(save, hand=SMALL_PAIR, decision=FOLD)
    dialog = drills(qtbot, save, "3")
    up = find(dialog, "dealerCards").accessibleName()
    assert "Ace of" in up
    assert "Hearts" not in up
    press("b")
    assert text(dialog, "verdictLabel") == "Right"
    press(Qt.Key_Return, Qt.Key_Return)
    assert text(dialog, "mistakesRecord").endswith("The next is due in about a day.")
    assert text(dialog, "mistakesStart").startswith("Practise early")


def test_a_failed_write_is_reported_and_made_good_by_the_next(qtbot, save, monkeypatch):
    dialog = drills(qtbot, save, "2")
    with monkeypatch.context() as patch:
        patch.setattr(save, "store_document", refuse)
        press("b")
    assert "The disk is full." in text(dialog, "problemLabel")
    press(Qt.Key_Return, "b")
    assert not find(dialog, "problemLabel").isVisible()
    assert '"answered": 2,' in save.documents("drill")["beginner"]


def test_progress_that_could_not_be_read_is_not_written_over(qtbot, save, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(save, "documents", refuse)
        dialog = drills(qtbot, save, "2")
    press("b")
    assert "nothing will be saved" in text(dialog, "problemLabel")
    assert save.documents("drill") == {}


def test_a_tables_own_word_stays_text(qtbot, save):
    dialog = drills(qtbot, save, "2", replace(CASINO, fold_word="<b>R&R {0}"))
    assert text(dialog, "foldButton") == "<b>R&&R {0}  (F)"
    assert "F for <b>R&R {0}." in text(dialog, "summaryLabel")
