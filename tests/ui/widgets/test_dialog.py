"""What holds for every dialog, on every one of its tabs."""

from contextlib import closing
from dataclasses import replace

import pytest
from learning_windows import fits_a_small_screen, opened
from played import CLOSE_BET, FOLD, RULES, play
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QLabel, QPushButton, QTabWidget, QWidget

from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.settings import Settings
from caribstud_gui.storage.tables.library import Library
from caribstud_gui.ui.background import Background
from caribstud_gui.ui.help.about import AboutDialog
from caribstud_gui.ui.help.window import HelpDialog
from caribstud_gui.ui.history.window import HistoryDialog
from caribstud_gui.ui.odds.calculator import CalculatorDialog
from caribstud_gui.ui.odds.planner import PlannerDialog
from caribstud_gui.ui.odds.returns import ReturnsDialog
from caribstud_gui.ui.odds.strategy import StrategyDialog
from caribstud_gui.ui.school.drills import DrillsDialog
from caribstud_gui.ui.settings.window import SettingsDialog
from caribstud_gui.ui.statistics.window import StatisticsDialog
from caribstud_gui.ui.tables.editor import TableEditor
from caribstud_gui.ui.tables.window import TablesDialog

AWKWARD = replace(RULES["casino"], name="<b>R&D</b> " + "W" * 49, fold_word="<i>W&W</i>WWWWWW")
DIALOGS = {
    "about": lambda save, library: AboutDialog(None),
    "calculator": lambda save, library: CalculatorDialog(None, AWKWARD, False),
    "drills": lambda save, library: DrillsDialog(None, AWKWARD, save, False),
    "editor": lambda save, library: TableEditor(None, library, AWKWARD, None),
    "help": lambda save, library: HelpDialog(None, AWKWARD, False),
    "history": lambda save, library: HistoryDialog(None, save, False),
    "planner": lambda save, library: PlannerDialog(None, AWKWARD, 100_000),
    "returns": lambda save, library: ReturnsDialog(None, AWKWARD, 0),
    "settings": lambda save, library: SettingsDialog(None, Settings()),
    "statistics": lambda save, library: StatisticsDialog(None, save, "casino", 0),
    "strategy": lambda save, library: StrategyDialog(None, AWKWARD, False),
    "tables": lambda save, library: TablesDialog(None, library, library.save(AWKWARD, None)),
}


def tab_stops(dialog):
    stops = []
    dialog.focusNextChild()
    while dialog.focusWidget() not in stops:
        stops.append(dialog.focusWidget())
        dialog.focusNextChild()
    return stops


def alt_keys(dialog):
    texts = [each.text() for each in dialog.findChildren(QAbstractButton) if each.isVisible()]
    texts += [each.text() for each in dialog.findChildren(QLabel) if each.buddy()]
    for tabs in dialog.findChildren(QTabWidget):
        texts += map(tabs.tabText, range(tabs.count()))
    return list(filter(None, (QKeySequence.mnemonic(text).toString() for text in texts)))


def check_page(dialog):
    assert fits_a_small_screen(dialog)
    assert len(alt_keys(dialog)) == len(set(alt_keys(dialog)))
    assert all(button.icon().isNull() for button in dialog.findChildren(QPushButton))
    stops = tab_stops(dialog)
    for widget in dialog.findChildren(QWidget):
        wants_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        if (
            wants_tab
            and widget.isVisible()
            and widget.isEnabled()
            and not widget.inherits("QRadioButton")
        ):
            assert widget in stops
    for widget in stops:
        assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name), widget
        widget.setFocus()
        focused = widget.grab().toImage()
        widget.clearFocus()
        assert widget.grab().toImage() != focused, widget


@pytest.mark.parametrize("name", DIALOGS)
def test_it_fits_and_each_control_has_a_tab_stop_a_name_and_a_visible_focus(qtbot, tmp_path, name):
    with closing(Save.open(tmp_path)) as save:
        play(save, "casino", CLOSE_BET, FOLD)
        dialog = opened(qtbot, DIALOGS[name](save, Library(tmp_path)))
        qtbot.waitUntil(
            lambda: not any(work.busy for work in dialog.findChildren(Background)), timeout=30_000
        )
        check_page(dialog)
        for tabs in dialog.findChildren(QTabWidget):
            for page in range(1, tabs.count()):
                tabs.setCurrentIndex(page)
                check_page(dialog)
