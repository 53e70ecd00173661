from dataclasses import replace

from built_in_tables import CASINO, CLASSIC
from learning_windows import find, fits_a_small_screen, opened, rows, text
from PySide6.QtCore import Qt

from caribstud_gui.ui.odds.strategy import StrategyDialog


def strategy(qtbot, rules):
    dialog = opened(qtbot, StrategyDialog(None, rules, False))
    qtbot.waitUntil(find(dialog, "tabs").isVisible, timeout=60_000)
    assert fits_a_small_screen(dialog)
    return dialog


def test_the_summary_and_the_costs(qtbot):
    dialog = strategy(qtbot, CASINO)
    assert text(dialog, "betRule") == "A-K-Q-J-2 or better, which includes any pair."
    assert text(dialog, "foldRule").startswith("A-Q-J-10-9 and every lower hand")
    costs = [row[3] for row in rows(dialog, "costTable")]
    assert costs == ["$52.24", "$52.25", "$53.16", "$54.70", "$56.82", "$166.07"]
    assert find(dialog, "tabs").count() == 2


def test_a_square_says_how_suits_decide(qtbot):
    dialog = strategy(qtbot, CLASSIC)
    find(dialog, "tabs").setCurrentIndex(1)
    chart = find(dialog, "aceKingChart")
    square = chart.model().index(8, 9)
    assert square.data(Qt.AccessibleTextRole) == "A-K-Q-10-9 against a Jack: Suits"
    chart.setCurrentIndex(square)
    assert text(dialog, "aceKingChartDetail").endswith(
        "2 or more: Bet. With 1 or fewer: Surrender."
    )
    qtbot.keyClick(find(dialog, "aceKingChartJump"), Qt.Key_End)
    assert text(dialog, "aceKingChartDetail").startswith("A-K-4-3-2 against a Jack")
    assert fits_a_small_screen(dialog)


def test_a_table_that_pays_nothing_charts_the_pairs_to_fold(qtbot):
    dialog = strategy(qtbot, replace(CASINO, pays=(0,) * 10))
    assert "any pair" not in text(dialog, "betRule")
    find(dialog, "tabs").setCurrentIndex(2)
    assert find(dialog, "otherChart").model().rowCount() > 0
