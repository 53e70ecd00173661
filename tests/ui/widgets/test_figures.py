from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from caribstud_gui.ui.widgets.charts.bars import Waterfall
from caribstud_gui.ui.widgets.figure_table import FigureTable
from caribstud_gui.ui.widgets.flow import Columns
from caribstud_gui.ui.widgets.tabs import page_tabs


def test_a_narrow_table_scrolls_rather_than_cut_a_row_short(qtbot):
    table = FigureTable("Outcomes", "outcomes", ["Outcome", "Deals"])
    qtbot.addWidget(table)
    table.resize(220, 200)
    table.show()
    table.fill([["Win: Straight flush", "19,933,230,517,200"]])
    assert table.columnWidth(0) > table.fontMetrics().horizontalAdvance("Win: Straight flush")
    qtbot.waitUntil(lambda: table.horizontalScrollBar().maximum() > 0)


def test_the_arrow_keys_read_a_charts_rows_aloud(qtbot, monkeypatch):
    said = []
    monkeypatch.setattr(
        "caribstud_gui.ui.widgets.charts.bars.announce", lambda _, s: said.append(s)
    )
    chart = Waterfall("Luck", [["", "Amount"], ["Edge", "−$5"], ["Result", "−$5"]], [-5])
    qtbot.addWidget(chart)
    for _ in range(3):
        qtbot.keyClick(chart, Qt.Key_Down)
    assert said == ["Edge. Amount: −$5.", "Result. Amount: −$5.", "Result. Amount: −$5."]


def test_columns_stack_when_they_no_longer_fit_side_by_side(qtbot):
    first, second = QWidget(), QWidget()
    for part in (first, second):
        part.setMinimumSize(300, 50)
    columns = Columns(first, second)
    qtbot.addWidget(columns)
    columns.resize(700, 200)
    columns.show()
    assert second.x() > first.geometry().right() and second.y() == first.y()
    columns.resize(400, 200)
    qtbot.waitUntil(lambda: second.y() > first.geometry().bottom())
    assert second.x() == first.x()


def test_a_tab_tells_a_screen_reader_its_pages_figures(qtbot):
    tabs, page = page_tabs("Returns"), QWidget()
    tabs.addTab(QWidget(), "&Main game")
    tabs.addTab(page, "&Jackpot")
    page.setAccessibleDescription("Return: 39.16%.")
    qtbot.addWidget(tabs)
    with qtbot.waitActive(tabs):
        tabs.show()
    tabs.setFocus()
    assert tabs.tabBar().accessibleTabName(1) == "Jackpot: Return: 39.16%."
