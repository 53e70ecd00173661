from dataclasses import replace

import pytest
from built_in_tables import CASINO
from learning_windows import find, fits_a_small_screen, opened, press, rows, text
from PySide6.QtCore import Qt

from caribstud_gui.ui.odds.planner import PlannerDialog


def settle(qtbot, dialog):
    qtbot.waitUntil(lambda: "Working" not in text(dialog, "statusLabel"), timeout=60_000)
    assert fits_a_small_screen(dialog)


def planner(qtbot, balance, rules=CASINO):
    dialog = opened(qtbot, PlannerDialog(None, rules, 100 * balance))
    settle(qtbot, dialog)
    return dialog


def test_a_trip_and_its_table(qtbot):
    dialog = planner(qtbot, 300)
    figures = [text(dialog, name) for name in ("bustLabel", "aheadLabel", "lossLabel")]
    assert figures == ["47.9%", "32.0%", "$79.97"]
    table = rows(dialog, "spreadTable")
    assert table[0] == ["Bust", "47.93%", "47.93%"]
    assert table[-1][0].endswith("or more")
    assert table[-1][2] == "100.00%"


def test_a_bankroll_too_small_is_explained_and_old_figures_go(qtbot):
    dialog = planner(qtbot, 300)
    press("2", "0", Qt.Key_Return)
    settle(qtbot, dialog)
    assert dialog.isVisible()
    assert "at least $30" in text(dialog, "statusLabel")
    assert (text(dialog, "bustLabel"), rows(dialog, "spreadTable")) == ("–", [])


def test_a_bankroll_is_grouped_in_thousands_and_can_still_be_edited(qtbot):
    dialog = planner(qtbot, 14_960)
    field = find(dialog, "bankroll")
    assert field.text() == "$14,960"
    press(Qt.Key_End, Qt.Key_Backspace)
    assert field.value() == 1496


def test_only_the_latest_plan_is_shown(qtbot):
    dialog = planner(qtbot, 300)
    find(dialog, "hands").setValue(20_000)
    press(Qt.Key_Return)
    find(dialog, "hands").setValue(1)
    settle(qtbot, dialog)
    assert (text(dialog, "bustLabel"), text(dialog, "lossLabel")) == ("0.0%", "$0.52")


@pytest.mark.parametrize(("balance", "start"), [(0, (1000, 10)), (20, (20, 6))])
def test_it_opens_on_a_trip_that_can_be_played(qtbot, balance, start):
    dialog = planner(qtbot, balance)
    assert (find(dialog, "bankroll").value(), find(dialog, "ante").value()) == start
    assert text(dialog, "lossLabel").startswith("$")


def test_a_table_that_favours_the_player_shows_a_gain(qtbot):
    dialog = planner(qtbot, 300, replace(CASINO, pays=(2,) * 10))
    assert find(dialog, "lossLabel").accessibleName().startswith("Expected gain: $")
