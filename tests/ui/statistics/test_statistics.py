from dataclasses import replace

import pytest
from learning_windows import opened, text
from played import CLOSE_BET, FOLD, RULES, SMALL_PAIR, play
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from caribstud_gui.coach.topics import Topic
from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.ui.statistics.recap import RecapDialog
from caribstud_gui.ui.statistics.window import StatisticsDialog


@pytest.fixture
def save(disk_save):
    play(disk_save, "casino", SMALL_PAIR, seen=True)
    disk_save.new_bankroll("casino", RULES["casino"])
    play(disk_save, "casino", CLOSE_BET, FOLD)
    return disk_save


@pytest.fixture
def dialog(qtbot, save):
    dialog = StatisticsDialog(None, save, "casino", save.last_hand_id())
    opened(qtbot, dialog)
    dialog.resize(850, 430)
    qtbot.waitUntil(lambda: not dialog.busy, timeout=30_000)
    return dialog


def choose(qtbot, dialog, scope):
    dialog.scope.setCurrentText(scope)
    qtbot.waitUntil(lambda: not dialog.busy, timeout=30_000)


def column(page, number):
    return [page.table.item(row, number).text() for row in range(page.table.rowCount())]


def test_every_chart_is_drawn_and_has_a_table(dialog):
    for tab, page in dialog.pages.items():
        dialog.tabs.setCurrentIndex(tab)
        dialog.grab()
        assert page.chart.isVisible() and page.chart.accessibleName()
    assert (dialog.width(), dialog.height()) == (850, 430)
    assert dialog.scroller.horizontalScrollBar().maximum() == 0
    dialog.as_table.click()
    bankroll, luck, deck = dialog.pages.values()
    assert deck.table.isVisible() and not deck.chart.isVisible()
    assert column(bankroll, 1) + column(bankroll, 2) == [
        "$1,000.00",
        "$990.00",
        "$1,000.00",
        "$998.10",
    ]
    assert column(luck, 1) == ["−$0.52", "−$1.38", "$0.00", "−$8.10", "−$10.00"]
    assert "would have had worse luck" in luck.verdict.text()
    assert column(deck, 1) == ["1", *"000000000", "1"]
    assert deck.verdict.text().startswith("Small sample")


def test_the_scope_is_named_and_changes_the_figures(qtbot, dialog):
    assert "since this bankroll" in dialog.covers.text()
    choose(qtbot, dialog, "Since the game was opened")
    assert dialog.notice.isVisible() and dialog.notice.title.text() == "No hands to count yet"
    choose(qtbot, dialog, "All time")
    assert "every bankroll" in dialog.covers.text()
    assert [text(dialog.pages[0], name) for name in ("handsLabel", "netLabel")] == ["2", "+$20.00"]


def test_each_currency_is_shown_apart(qtbot, save):
    euro = currency_of("EUR")
    play(save, "own:x", rules=replace(RULES["live"], currency=euro))
    dialog = opened(qtbot, StatisticsDialog(None, save, "own:x", 0, euro))
    choose(qtbot, dialog, "All time")
    assert text(dialog.pages[0], "netLabel") == "−€30.00"
    assert dialog.currency.isVisible() and dialog.covers.text().endswith("in EUR only")
    dialog.currency.setCurrentText("USD")
    choose(qtbot, dialog, "All time")
    assert text(dialog.pages[0], "netLabel") == "+$20.00"


def test_a_tab_speaks_its_figures(dialog, monkeypatch):
    said = []
    monkeypatch.setattr("caribstud_gui.ui.statistics.window.announce", lambda _, t: said.append(t))
    dialog.tabs.setCurrentIndex(1)
    assert len(said) == 1 and said[0].startswith("Mistakes: −$1.38. Luck: −$8.10.")
    assert dialog.tabs.tabBar().accessibleTabName(1) == f"Luck and skill: {said[0]}"


def test_no_stack_of_pages_is_left_to_be_called_a_layered_pane(dialog):
    names = [stack.accessibleName() for stack in dialog.findChildren(QStackedWidget)]
    assert len(names) > len(dialog.pages) and all(names)


def test_values_are_read_by_pointer_and_by_key(qtbot, dialog):
    chart = dialog.pages[0].chart
    qtbot.mouseMove(chart, QPoint(chart.width() - 30, 60))
    qtbot.waitUntil(lambda: chart.chosen == 1)
    chart.grab()
    texts = [text for text, _ in chart.reading()]
    assert texts == ["After hand 1", "Actual balance: $990.00", "Expected balance: $998.10"]
    qtbot.keyClick(chart, Qt.Key.Key_Left)
    assert chart.reading()[0][0] == "At the start"


def test_tab_reaches_the_chart_and_the_table(dialog):
    def stops():
        return [dialog.focusNextChild() and dialog.focusWidget() for _ in range(6)]

    assert dialog.pages[0].chart in stops()
    dialog.as_table.click()
    assert dialog.pages[0].table in stops()


def test_a_leak_is_named_priced_and_drilled_by_key(qtbot, save):
    play(save, "casino", SMALL_PAIR, FOLD, side=["jackpot"])
    dialog = opened(qtbot, StatisticsDialog(None, save, "casino", 0, at_leaks=True))
    qtbot.waitUntil(lambda: not dialog.busy and dialog.isActiveWindow())
    (page,) = dialog.pages.values()
    assert page.objectName() == "leaks" and page.isVisible()
    assert page.spoken.startswith("$166.39 given up per 100 hands. Too few hands to tell: 2 ")
    pairs, rule, jackpot = (row.accessibleName() for row in page.rows)
    assert pairs.startswith("Folding small pairs: $100.03 per 100 hands, in 1 of 2 hands.")
    assert rule.endswith("against the Eight of Diamonds. Folding cost $1.38.")
    assert jackpot.endswith("$1 returns $0.39.") and not page.rows[2].button
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Down)
    with qtbot.waitSignal(dialog.drill) as drilled:
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_D)
    assert (drilled.args[0], drilled.args[1].key) == (Topic.MATCH, "casino")


def test_the_recap_has_the_sitting_s_result_and_its_best_and_worst_decisions(qtbot, save):
    play(save, "casino", CLOSE_BET)
    dialog = opened(qtbot, RecapDialog(None, save, 1))
    qtbot.waitUntil(lambda: not dialog.busy, timeout=30_000)
    assert (text(dialog, "handsLabel"), text(dialog, "netLabel")) == ("2", "−$40.00")
    said = " ".join(each.accessibleName() for each in dialog.findChildren(QWidget))
    assert "House edge: −$1.04. Mistakes: −$1.38." in said
    assert "Your best decision: Rule 1" in said and "Folding cost $1.38." in said
