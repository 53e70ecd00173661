"""The panels in the wordiest language, or in those that CARIBSTUD_LANGUAGES names: "de ru"."""

import os
from contextlib import closing

import pytest
from built_in_tables import CASINO
from panels import PANELS, pages
from played import CLOSE_BET, FOLD, play
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from assets.src import messages
from caribstud_gui.coach import counted
from caribstud_gui.odds.edge import table_edge
from caribstud_gui.storage.save.save import Save
from caribstud_gui.ui.shell.language import use_language
from caribstud_gui.ui.style.application import application
from caribstud_gui.words.catalogue import language
from tests.ui.widgets.test_every_panel import barriers, misfits

WORDIEST = sorted(messages.FOLDER.glob("*.po"), key=lambda po: len(po.read_text("utf-8")))[-1:]
CODES = os.environ.get("CARIBSTUD_LANGUAGES", "").split() or [po.stem for po in WORDIEST]


@pytest.fixture(params=CODES)
def window(request, qapp, sit, tmp_path, monkeypatch):
    monkeypatch.setattr(counted, "table_edge", lambda rules, **_: table_edge(CASINO))
    with closing(Save.open(tmp_path)) as save:
        play(save, "casino", CLOSE_BET, FOLD)
    use_language(request.param)
    application()
    try:
        assert language() == request.param
        window = sit("--table", "casino").window
        window.resize(850, 430)
        yield window
    finally:
        use_language("en")
        application()


def repeated_keys(menu):
    keys = [QKeySequence.mnemonic(action.text()).toString() for action in menu.actions()]
    return [f"{key} is used twice" for key in set(keys) if key and keys.count(key) > 1]


def test_nothing_is_clipped_and_no_mnemonic_is_used_twice(qtbot, window):
    bar = window.menuBar()
    faults = [f"menu bar: {fault}" for fault in repeated_keys(bar)]
    for menu in bar.findChildren(QMenu):
        menu.aboutToShow.emit()
        faults += [f"menu {menu.title()}: {fault}" for fault in repeated_keys(menu)]
    for name in PANELS:
        for tab, dialog in enumerate(pages(qtbot, window, name)):
            found = (*misfits(dialog), *barriers(dialog))
            faults += [f"{name}, page {tab + 1}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
