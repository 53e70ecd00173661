from dataclasses import replace

import pytest
from built_in_tables import CASINO, OASIS, SALON
from learning_windows import find, opened, press, rows, text
from PySide6.QtCore import Qt

from caribstud_gui.model.money import Currency
from caribstud_gui.ui.odds.planner import PlannerDialog


@pytest.fixture
def planner(qtbot, save, counted):
    def open_planner(balance, rules=CASINO):
        return counted(opened(qtbot, PlannerDialog(None, rules, 100 * balance, save)))

    return open_planner


def retype(dialog, name, words):
    find(dialog, name).setFocus()
    find(dialog, name).selectAll()
    press(*words, Qt.Key_Return)


def test_a_trip_and_its_table(planner):
    dialog = planner(300)
    figures = [text(dialog, name) for name in ("bustLabel", "aheadLabel", "lossLabel")]
    assert figures == ["47.9%", "32.0%", "$79.97"]
    table = rows(dialog, "spreadTable")
    assert table[0] == ["Bust", "47.93%", "47.93%"]
    assert table[-1][0].endswith("or more")
    assert table[-1][2] == "100.00%"


def test_a_bankroll_too_small_is_explained_and_old_figures_go(planner, counted):
    dialog = planner(300)
    press("2", "0", Qt.Key_Return)
    assert counted(dialog).isVisible()
    assert "at least $30" in dialog.trip.refusal.text()
    assert (text(dialog, "bustLabel"), rows(dialog, "spreadTable")) == ("–", [])


def test_what_is_typed_is_never_changed(planner, counted):
    dialog = planner(14_960)
    assert text(dialog, "bankroll") == "$14,960"
    for words, amount in (
        ("300.00", "$300"),
        ("$1,050.20", "$1,050.20"),
        ("250,50", "$250.50"),
        ("1.5k", "$1,500"),
    ):
        retype(dialog, "bankroll", words)
        assert text(counted(dialog), "bankroll") == words
        assert dialog._ahead.spoken.endswith(f"Left with over {amount}.")
    find(dialog, "hands").setText("2k")
    assert find(dialog, "hands").value() == 2_000


@pytest.mark.parametrize(
    ("name", "words", "limit"), [("ante", "150", "$100"), ("hands", "25000", "20,000")]
)
def test_a_number_past_its_limit_is_refused_with_the_limit(planner, counted, name, words, limit):
    dialog = planner(300)
    retype(dialog, name, words)
    counted(dialog)
    assert (text(dialog, name), text(dialog, "bustLabel")) == (words, "–")
    assert limit in text(dialog, f"{name}Problem")


def test_only_the_latest_plan_is_shown(planner, counted):
    dialog = planner(300)
    retype(dialog, "hands", "20000")
    find(dialog, "hands").setText("1")
    counted(dialog)
    assert (text(dialog, "bustLabel"), text(dialog, "lossLabel")) == ("0.0%", "$0.52")


def test_a_count_can_be_cancelled_and_started_again(planner, counted):
    dialog = planner(300)
    retype(dialog, "hands", "1")
    dialog.trip.progress.cancel()
    assert dialog.trip.progress.button.text() == "Count again"
    assert text(dialog, "lossLabel") != "$0.52"
    dialog.trip.progress.button.click()
    assert text(counted(dialog), "lossLabel") == "$0.52"


@pytest.mark.parametrize(("balance", "start"), [(0, ("$1,000", "$10")), (20, ("$20", "$6"))])
def test_it_opens_on_a_trip_that_can_be_played(planner, balance, start):
    dialog = planner(balance)
    assert (text(dialog, "bankroll"), text(dialog, "ante")) == start
    assert text(dialog, "lossLabel").startswith("$")


def test_a_table_that_favours_the_player_shows_a_gain(planner):
    dialog = planner(300, replace(CASINO, pays=(2,) * 10))
    assert find(dialog, "lossLabel").accessibleName().startswith("Expected gain: $")


def test_how_much_to_bring_and_the_trip_with_it(planner, counted):
    dialog = planner(300)
    find(dialog, "tabs").setCurrentIndex(1)
    assert text(counted(dialog), "bringLabel") == "$700"
    find(dialog, "useBankrollButton").click()
    assert text(counted(dialog), "bankroll") == "$700"
    assert 4 < float(text(dialog, "bustLabel").rstrip("%")) <= 5
    find(dialog, "tabs").setCurrentIndex(1)
    retype(dialog, "risk", "0")
    assert text(counted(dialog), "bringLabel") == "–"
    assert "The risk can be from" in dialog.bring.recount.refusal.text()


def test_a_capped_trip_is_in_the_tables_currency(planner, counted):
    dialog = planner(50_000, replace(SALON, currency=Currency("GBP", 2)))
    find(dialog, "ante").setText("£500")
    retype(dialog, "hands", "1")
    assert text(counted(dialog), "lossLabel") == "£26.38"
    assert "$" not in str(rows(dialog, "spreadTable")) + text(dialog, "statusLabel")


def test_a_trip_at_oasis_is_bust_under_four_antes(planner, counted):
    dialog = planner(300, OASIS)
    retype(dialog, "hands", "1")
    assert text(counted(dialog), "lossLabel") == "$0.10"
    assert dialog._bust.spoken.endswith("Left with under $40.")


def test_oasis_offers_the_cards_strategy_and_says_which_never_buy(planner, counted):
    dialog = planner(300, OASIS)
    retype(dialog, "hands", "1")
    choice = find(dialog, "strategy")
    choice.setCurrentIndex(choice.findData("card"))
    assert text(counted(dialog), "lossLabel") == "$0.11"
    assert "never buys" not in text(dialog, "strategyAbout").lower()
    for key in ("three-rules", "akj83", "ace-king"):
        choice.setCurrentIndex(choice.findData(key))
        assert "never buys" in text(dialog, "strategyAbout").lower()
        assert text(dialog, "strategyAbout").endswith(choice.accessibleDescription())


def test_an_evening_in_hours_with_the_jackpot(planner, counted):
    dialog = planner(300)
    retype(dialog, "hands", "100")
    assert text(dialog, "hours") == "2.5"
    retype(dialog, "pace", "80")
    assert (text(dialog, "hours"), text(dialog, "hands")) == ("2.5", "200")
    find(dialog, "jackpot").click()
    assert text(counted(dialog), "bustLabel") == "66.9%"
    costs = [(row.name, row.detail) for row in find(dialog, "tripCosts").rows]
    assert costs == [("Main game", "$0.52 a hand"), ("Jackpot", "$0.61 a hand")]
    retype(dialog, "meter", "218,047.40")
    assert find(counted(dialog), "tripCosts").rows[1].detail == "$0.00 a hand"
    assert "The meter stays at $218,047.40." in text(dialog, "simplifiedLabel")
    retype(dialog, "hours", "soon")
    assert text(counted(dialog), "bustLabel") == "–"
    assert "not a number" in text(dialog, "hoursProblem")
