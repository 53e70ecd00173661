import re
from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC, MARINA, OASIS, SALON
from learning_windows import find, fits_a_small_screen, opened, press, text
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from caribstud_gui.model.cards import SUITS, Card, from_codes
from caribstud_gui.model.money import Currency
from caribstud_gui.resources import ASSETS
from caribstud_gui.ui.odds.calculator import CalculatorDialog
from caribstud_gui.ui.odds.deck_picker import suit_colour
from caribstud_gui.ui.style.art import card_art


@pytest.fixture
def dialog(qtbot):
    return opened(qtbot, CalculatorDialog(None, CLASSIC, False))


def test_a_typed_hand_gets_its_odds_and_can_be_played(qtbot, dialog):
    for letter in "as,KD jh10c3s":
        press(letter)
        assert text(dialog, "verdictLabel") != "Check the cards"
    find(dialog, "handField").setText("A♠ Kd Jh 8c 3s")
    press(Qt.Key_Return, "8", "d", Qt.Key_Return)
    assert dialog.isVisible()
    assert text(dialog, "verdictLabel") == "Bet"
    assert "Bet: −$8.62" in find(dialog, "advicePanel").accessibleName()
    find(dialog, "ante").setText("100")
    assert text(dialog, "summaryLabel").startswith("Better by $13.82 ")
    assert fits_a_small_screen(dialog)
    with qtbot.waitSignal(dialog.practise) as signal:
        find(dialog, "practiseButton").click()
    assert signal.args == [from_codes("As Kd Jh 8c 3s"), Card(8, "d")]
    assert str(signal.args[1]) == "8d"
    assert not dialog.isVisible()


def test_several_cards_are_counted_in_the_background(qtbot):
    dialog = opened(qtbot, CalculatorDialog(None, MARINA, False))
    find(dialog, "handField").setText("2s 7d 9h Jc 4s")
    find(dialog, "upField").setText("Ah")
    find(dialog, "upField").setText("2h")
    assert text(dialog, "verdictLabel") == "Counting…"
    qtbot.waitUntil(lambda: text(dialog, "verdictLabel") == "Change 5 cards", timeout=30_000)
    spoken = find(dialog, "advicePanel").accessibleName()
    assert "Change 5 cards: −$8.84" in spoken and spoken.count("Replace the") == 1
    find(dialog, "givenUpField").setText("3s 5d 8h Qc Ks")
    assert text(dialog, "verdictLabel") == "Bet"
    assert "Fold" not in find(dialog, "advicePanel").accessibleName()


def test_the_whole_deck_is_in_view_in_a_short_window(qtbot):
    dialog = opened(qtbot, CalculatorDialog(None, MARINA, False))
    dialog.resize(830, 385)
    card = find(dialog, "pick2c")
    qtbot.waitUntil(lambda: card.visibleRegion().boundingRect() == card.rect())


def test_cards_are_picked_and_put_back(qtbot, dialog):
    for code in ("Qs", "Jd", "8h", "5c", "3s", "9d", "2d"):
        qtbot.mouseClick(find(dialog, f"pick{code}"), Qt.LeftButton)
    assert (text(dialog, "handField"), text(dialog, "upField")) == ("Qs Jd 8h 5c 3s", "2d")
    assert not find(dialog, "pick9d").isChecked()
    assert "−$17.70" in find(dialog, "advicePanel").accessibleName()
    qtbot.mouseClick(find(dialog, "pickJd"), Qt.LeftButton)
    assert text(dialog, "handField") == "Qs 8h 5c 3s"
    assert not find(dialog, "practiseButton").isEnabled()


def test_the_deck_is_one_tab_stop_with_arrow_keys(dialog):
    press(*[Qt.Key_Tab] * 5, Qt.Key_Space, Qt.Key_Right, Qt.Key_Up, Qt.Key_Return)
    assert text(dialog, "handField") == "As Kc"
    press(Qt.Key_Tab)
    assert QApplication.focusWidget().objectName() == "advicePanel"
    press(Qt.Key_Backtab)
    assert QApplication.focusWidget().accessibleName() == "King of Clubs"


@pytest.mark.parametrize(
    ("hand", "up", "fault"),
    [
        ("As Kd <b>", "8d", '"<b>" is not a card'),
        ("As Kd As", "8d", "As appears twice"),
        ("As Kd Jh 8c 3s 2s", "8d", "at most 5 cards. 6 were found"),
        ("As Kd Jh 8c 3s", "Kd", "Kd appears twice"),
        ("As Kd Jh 8c 3s", "8d 9d", "2 were found: 8d 9d"),
    ],
)
def test_bad_cards_are_named(dialog, hand, up, fault):
    find(dialog, "handField").setText(hand)
    find(dialog, "upField").setText(up)
    assert fault in text(dialog, "handFieldProblem") + text(dialog, "upFieldProblem")
    assert text(dialog, "verdictLabel") == "Check the cards"
    assert not find(dialog, "practiseButton").isEnabled()


def test_half_a_card_is_a_fault_only_once_the_field_is_left(dialog):
    press("a", "s", "k")
    assert "not a card" not in text(dialog, "handFieldProblem")
    press(Qt.Key_Tab)
    assert '"ask" is not a card' in text(dialog, "handFieldProblem")


def typed(qtbot, rules, **texts):
    dialog = opened(qtbot, CalculatorDialog(None, rules, False))
    for name, words in texts.items():
        find(dialog, name).setText(words)
    return dialog


def said(dialog):
    return find(dialog, "advicePanel").accessibleName()


@pytest.mark.parametrize(
    ("hand", "up"), [("[As Kd Jh 8c 3s]", "Eight of Diamonds"), ("♠A-Kd-Jh-8c-3s", "8♦")]
)
def test_cards_and_the_ante_are_read_as_people_type_them(qtbot, hand, up):
    dialog = typed(qtbot, CASINO, handField=hand, upField=up, ante="10.00")
    assert "Bet: −$8.62" in said(dialog)
    find(dialog, "ante").setText("150")
    assert "$100" in text(dialog, "anteProblem")
    assert "−$" not in said(dialog)


def test_seen_cards_change_the_answer_and_cannot_be_held(qtbot):
    dialog = typed(qtbot, CASINO, handField="As Kd Jh 8c 3s", upField="9d")
    assert text(dialog, "verdictLabel") == "Fold"
    find(dialog, "pickSeen").click()
    for code in ("9c", "9h", "9s"):
        find(dialog, f"pick{code}").click()
    assert (text(dialog, "seenField"), text(dialog, "verdictLabel")) == ("9c 9h 9s", "Bet")
    assert "−$4.27" in said(dialog)
    find(dialog, "seenField").setText("9c Jh")
    assert "Jh appears twice" in text(dialog, "seenFieldProblem")
    assert text(dialog, "verdictLabel") == "Check the cards"


def test_every_purchase_is_valued_until_a_card_has_been_given_up(qtbot):
    dialog = typed(qtbot, OASIS, handField="9h 7h 4h 2h Kc", upField="8d")
    assert text(dialog, "verdictLabel") == "Buy a card"
    assert "9 hearts make a flush. Replace the King of Clubs: −$3.58." in said(dialog)
    assert len(re.findall(r"Replace the [\w ]+: −", said(dialog))) == 5
    find(dialog, "givenUpField").setText("3c")
    assert text(dialog, "verdictLabel") == "Fold"
    assert "Replace" not in said(dialog)


def test_two_purchases_of_equal_worth_are_called_equal(qtbot):
    dialog = typed(qtbot, OASIS, handField="2h 2c 3s 4h 5c", upField="Kd")
    assert text(dialog, "verdictLabel") == "Buy a card"
    assert "worth the same" in text(dialog, "summaryLabel")


def test_values_are_capped_and_in_the_tables_currency(qtbot):
    rules = replace(SALON, currency=Currency("GBP", 2))
    dialog = typed(qtbot, rules, handField="As Ks Qs Js Ts", upField="2d", ante="£500")
    assert "Bet: +£14,112.00" in said(dialog)
    assert "$" not in said(dialog)


@pytest.mark.parametrize("four_colour", [False, True])
def test_the_pickers_inks_are_the_decks(four_colour):
    for suit in SUITS:
        art = (ASSETS / f"{card_art(Card(2, suit), four_colour)}.svg").read_text("utf-8")
        assert suit_colour(suit, four_colour).name() in art
