"""What holds for every panel of the real window, on every one of its tabs."""

from contextlib import closing
from dataclasses import replace
from itertools import permutations

import pytest
from built_in_tables import CASINO
from event_queue import drain
from panels import ENDINGS, PANELS, open_pages, pages, play_to_the_end, skip_long_counts
from played import CLOSE_BET, FOLD, play
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QFontInfo, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QLabel,
    QStackedWidget,
    QTabWidget,
    QWidget,
)

from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.library import Library
from caribstud_gui.ui.style.application import application
from caribstud_gui.ui.style.fonts import BODY, SMALLEST

AWKWARD = replace(CASINO, name="<b>R&D</b> " + "Harbour " * 5, fold_word="<i>W&W</i>WWWWWW")


def set_text_size(pixels):
    font = QApplication.font()
    font.setPixelSize(pixels)
    QApplication.setFont(font)
    application()


@pytest.fixture(params=[1, 2], ids=["usual text", "text at 200%"])
def window(request, qapp, sit, tmp_path, monkeypatch):
    skip_long_counts(monkeypatch)
    with closing(Save.open(tmp_path)) as save:
        play(save, "casino", CLOSE_BET, FOLD)
    Library(tmp_path).save(AWKWARD)
    set_text_size(BODY * request.param)
    window = sit("--table", AWKWARD.name).window
    window.resize(850, 430)
    yield window
    set_text_size(BODY)


def place(widget, within):
    return QRect(widget.mapTo(within, QPoint()), widget.size())


def shown(dialog, *kinds):
    return [each for kind in kinds for each in dialog.findChildren(kind) if each.isVisible()]


def misfits(dialog):
    window = dialog.window()
    if not window.isActiveWindow():
        yield "a widget with no parent flashed up as a window"
        window.activateWindow()
        drain()
    if not window.rect().contains(place(dialog, window)):
        yield "its buttons are out of view"
    if QApplication.font().pixelSize() == BODY and dialog.scroller.horizontalScrollBar().maximum():
        yield "it scrolls sideways"
    for widget in shown(dialog, QLabel, QAbstractButton):
        if not widget.text():
            continue
        wraps = isinstance(widget, QLabel) and widget.wordWrap()
        least = widget.minimumSizeHint()
        height = widget.heightForWidth(widget.width()) if wraps else least.height()
        inside = widget.parentWidget().rect().contains(widget.geometry())
        if widget.width() < least.width() or widget.height() < height or not inside:
            yield f"{widget.text()[:40]!r} is clipped"
        if QFontInfo(widget.font()).pixelSize() < SMALLEST:
            yield f"{widget.text()[:40]!r} is too small"


def nested_bars(dialog):
    areas = shown(dialog.window(), QAbstractScrollArea)
    scrolling = [area for area in areas if area.verticalScrollBar().isVisible()]
    for outer, inner in permutations(scrolling, 2):
        if outer.isAncestorOf(inner):
            yield f"{type(inner).__name__} scrolls inside what scrolls"


def tab_stops(dialog):
    stops = []
    dialog.focusNextChild()
    while QApplication.focusWidget() not in stops:
        stops.append(QApplication.focusWidget())
        dialog.focusNextChild()
    return stops


def barriers(dialog):
    """What would stop a player who uses the keyboard or a screen reader."""
    texts = [each.text() for each in shown(dialog, QAbstractButton)]
    texts += [each.text() for each in shown(dialog, QLabel) if each.buddy()]
    texts += [tabs.tabText(n) for tabs in shown(dialog, QTabWidget) for n in range(tabs.count())]
    keys = list(filter(None, (QKeySequence.mnemonic(text).toString() for text in texts)))
    yield from (f"{key} is used twice" for key in set(keys) if keys.count(key) > 1)
    yield from (f"{w} has no name" for w in shown(dialog, QStackedWidget) if not w.accessibleName())
    stops = tab_stops(dialog)
    for widget in shown(dialog, QWidget):
        wants_tab = widget.focusPolicy() & Qt.TabFocus and not widget.focusProxy()
        grouped = isinstance(widget, QAbstractButton) and widget.autoExclusive()
        if wants_tab and widget.isEnabled() and not grouped and widget not in stops:
            yield f"Tab misses {widget}"
    for widget in stops:
        if not (widget and dialog.isAncestorOf(widget)):
            yield f"Tab leaves it for {widget}"
            continue
        if not QAccessible.queryAccessibleInterface(widget).text(QAccessible.Name):
            yield f"{widget} has no name"
        widget.setFocus()
        focused = widget.grab().toImage()
        widget.clearFocus()
        if widget.grab().toImage() == focused:
            yield f"{widget} does not show the focus"


def test_in_the_smallest_window_each_fits_or_scrolls_and_can_be_worked_by_keyboard(qtbot, window):
    faults = []
    for name in PANELS:
        for tab, dialog in enumerate(pages(qtbot, window, name)):
            found = list(misfits(dialog))
            if QApplication.font().pixelSize() == BODY:
                found += [*nested_bars(dialog), *barriers(dialog)]
            faults += [f"{name}, page {tab + 1}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("name", ENDINGS)
def test_so_does_each_that_comes_at_the_end_of_some_play(qtbot, sit, name):
    player = sit("--table", "casino")
    player.window.resize(850, 430)
    assert list(play_to_the_end(qtbot, player, name))
    checks = misfits, nested_bars, barriers
    dialogs = open_pages(qtbot, player.window)
    assert not [fault for dialog in dialogs for check in checks for fault in check(dialog)]
