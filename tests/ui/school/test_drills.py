from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC, OASIS
from event_queue import drain
from learning_windows import find, fits_a_small_screen, opened, press, repeat, rows, text
from played import FLUSH_DRAW, FOLD, SMALL_PAIR, play
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from caribstud_gui.coach.rules import Rule, stud_rule, three_rules_play
from caribstud_gui.model.ranking import arranged
from caribstud_gui.school import exam
from caribstud_gui.storage.save.save import SaveError
from caribstud_gui.storage.settings import Settings
from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.storage.tables.library import TableEntry
from caribstud_gui.ui.school.drills import DrillsDialog


def drills(qtbot, save, key=None, rules=CLASSIC, sort=True):
    dialog = opened(
        qtbot, DrillsDialog(None, [TableEntry("table", rules)], save, Settings(sort_hand=sort))
    )
    qtbot.waitUntil(lambda: text(dialog, "beginnerRecord") != "")
    if key:
        press(key)
        qtbot.waitUntil(find(dialog, "playerCards").isVisible, timeout=30_000)
    return dialog


@pytest.fixture
def spoken(monkeypatch):
    said = []
    for module in ("drills", "drill_question"):
        monkeypatch.setattr(
            f"caribstud_gui.ui.school.{module}.announce",
            lambda _, words: words and said.append(words),
        )
    return said


def refuse(*_):
    raise SaveError("The disk is full.")


def test_a_round_by_keyboard_ends_with_a_score_that_is_kept(qtbot, save, spoken):
    dialog = drills(qtbot, save, "2")
    for number, key in enumerate("fsfsfsfsfs", start=1):
        assert text(dialog, "countLabel") == f"Hand {number} of 10"
        press(key)
        question, verdict = spoken[2 * number - 2 :]
        assert question.startswith(f"Hand {number} of 10.")
        assert "The dealer shows the" in question
        assert verdict.startswith(("Right. Surrender is best", "Not this time. Bet is best"))
        assert verdict.endswith(text(dialog, "ruleLabel"))
        assert QApplication.focusWidget().accessibleName() == "Question"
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
    assert text(dialog, "mistakesRecord").endswith("The next is due tomorrow.")
    assert find(dialog, "mistakesStart").isEnabled()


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
    assert text(dialog, "foldButton") == "<b>R&&R {0}"
    assert "F for <b>R&R {0}." in text(dialog, "summaryLabel")


def test_the_verdict_names_the_rule_and_lights_its_cards(qtbot, save):
    play(save, decision=FOLD)
    dialog = drills(qtbot, save, "3", replace(CASINO, currency=currency_of("GBP")))
    assert not find(dialog, "playerCards").lit
    press("f")
    assert text(dialog, "ruleLabel").startswith("Rule 1")
    assert text(dialog, "summaryLabel") == "Bet is best. Your play gives up £1.38 on average."
    assert [card.rank for card in find(dialog, "playerCards").lit] == [8, 8]


def test_a_missed_purchase_is_put_right_by_choosing_the_card(qtbot, save):
    play(save, "oasis", FLUSH_DRAW, FOLD)
    dialog = drills(qtbot, save, "3", OASIS)
    press("d")
    assert text(dialog, "summaryLabel").startswith("First click the card")
    cards = find(dialog, "playerCards")
    press("3")
    QTest.mouseClick(cards, Qt.LeftButton, pos=cards.boxes()[0].center().toPoint())
    assert [card.rank for card in cards.chosen] == [13]
    press("d")
    assert text(dialog, "verdictLabel") == "Right"


@pytest.mark.parametrize("key", ["4", "5"])
def test_a_quiz_is_answered_by_number_and_has_no_price(qtbot, save, key):
    dialog, right = drills(qtbot, save, key), 0
    for _ in range(10):
        press("b", "5", "2", "3")
        right += text(dialog, "verdictLabel") == "Right"
        press(Qt.Key_Return)
    assert text(dialog, "scoreLabel") == f"{right} of 10"
    assert not find(dialog, "costLabel").isVisible()


def test_the_test_gives_no_help_and_then_reports_by_rule(qtbot, save, spoken):
    dialog, matches = drills(qtbot, save, "t", CASINO), 0
    for _ in range(40):
        player, up = find(dialog, "playerCards").cards, find(dialog, "dealerCards").cards[0]
        assert text(dialog, "verdictLabel") == "Your call"
        forgotten = stud_rule(player, up) is Rule.MATCH
        matches += forgotten
        press("f" if forgotten or three_rules_play(player, up) is FOLD else "b")
    report = {rule: figures for rule, *figures in rows(dialog, "rulesTable")}
    assert report["Rule 1: match the dealer's card"][0] == f"0 of {matches}"
    assert report["A pair or better"][1:] == ["$0.00", "$0.00"]
    assert report["All hands"][2] == text(dialog, "costLabel") != "$0.00"
    assert spoken[-1].endswith("at a $10 ante.")
    assert f": {40 - matches} of 40." in spoken[-1]
    assert exam.best_result(save).right == 40 - matches
    assert exam.load_open(save, TableEntry("table", CASINO)) is None
    drain()
    assert find(dialog, "againButton").hasFocus()


def test_a_test_that_is_left_resumes_at_the_same_hand_or_starts_afresh(qtbot, save):
    dialog = drills(qtbot, save, "t", CASINO)
    press("b", "f")
    third = find(dialog, "playerCards").cards
    dialog.close()
    dialog = drills(qtbot, save, rules=CASINO)
    assert text(dialog, "testRecord") == "Resume at hand 3 of 40"
    assert not find(dialog, "mistakesStart").isEnabled()
    assert text(dialog, "mixedRecord") == "Not tried yet."
    press("t")
    qtbot.waitUntil(lambda: text(dialog, "countLabel") == "Hand 3 of 40")
    assert find(dialog, "playerCards").cards == third
    find(dialog, "restartButton").click()
    qtbot.waitUntil(lambda: text(dialog, "countLabel") == "Hand 1 of 40")


def test_a_drill_chosen_before_the_progress_is_read_starts_once_it_is(qtbot, save):
    dialog = DrillsDialog(None, [TableEntry("casino", CASINO)], save, Settings())
    find(dialog, "namingStart").click()
    opened(qtbot, dialog)
    qtbot.waitUntil(find(dialog, "option1").isVisible)


def test_the_test_neither_sorts_nor_names_a_hand_unasked(qtbot, save, spoken):
    dialog, hands = drills(qtbot, save, "t", CASINO, sort=False), []
    for _ in range(10):
        hands.append(find(dialog, "playerCards").cards)
        shown = [label.text() for label in dialog.findChildren(QLabel) if label.isVisible()]
        assert not any(" high" in words or "Pair" in words for words in (*shown, spoken[-1]))
        press("b")
    assert any(tuple(hand) != arranged(hand) for hand in hands)


def test_a_triple_click_is_one_answer(qtbot, save):
    dialog = drills(qtbot, save, "t", CASINO)
    fold = find(dialog, "foldButton")
    centre = fold.rect().center().toPointF()
    once, twice = QEvent.MouseButtonPress, QEvent.MouseButtonDblClick
    for at, kind, hand in ((900, once, 2), (1100, twice, 2), (1300, once, 2), (2500, once, 3)):
        for step, held in ((kind, Qt.LeftButton), (QEvent.MouseButtonRelease, Qt.NoButton)):
            event = QMouseEvent(step, centre, centre, Qt.LeftButton, held, Qt.NoModifier)
            event.setTimestamp(at)
            QApplication.sendEvent(fold, event)
        assert text(dialog, "countLabel") == f"Hand {hand} of 40"


def test_drills_start_at_the_courses_table_and_remember_another(qtbot, sit):
    player = sit()
    player.menu_item("Drills").trigger()
    assert player["drillTable"].currentText() == "Casino"
    player["drillTable"].setCurrentText("Classic")
    player["beginnerStart"].click()
    qtbot.waitUntil(lambda: player["countLabel"].text() == "Hand 1 of 10")
    assert text(player.window.findChild(DrillsDialog), "foldButton") == "Surrender"
    player = sit()
    player.menu_item("Drills").trigger()
    assert player["drillTable"].currentText() == "Classic"
