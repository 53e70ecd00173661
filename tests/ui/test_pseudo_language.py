"""In a language with no Latin letters, any that the game shows or says was left out of it."""

from contextlib import closing

import pytest
from deals import ROYAL
from event_queue import drain, wait_for_work
from panels import AT_MARINA, ENDINGS, PANELS, open_pages, pages, play_to_the_end, skip_long_counts
from played import CLOSE_BET, FLUSH_DRAW, FOLD, play
from pseudo_language import disguised, english_in, pseudo_language
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QLineEdit,
    QListWidget,
    QMenu,
    QTabWidget,
    QWidget,
)

from caribstud_gui import cli
from caribstud_gui.storage.save.save import Save
from caribstud_gui.ui.style import lettering
from caribstud_gui.ui.widgets.dialog import Dialog
from caribstud_gui.words.languages import codes, own_name

PROPERTIES = (
    *("text", "title", "windowTitle", "toolTip", "statusTip", "placeholderText", "plainText"),
    *("accessibleName", "accessibleDescription", "prefix", "suffix"),
)
ROLES = (Qt.DisplayRole, Qt.ToolTipRole, Qt.AccessibleTextRole)


class QtsOwnWords(QTranslator):
    """Qt brings its own catalogue for what it says itself, such as "Scroll Left"."""

    def isEmpty(self):
        return False

    def translate(self, context, text, *_):
        return disguised(text) if context in ("QTabBar", "QScrollBar") else None


@pytest.fixture(autouse=True)
def painted(qapp, monkeypatch):
    """The words that are drawn into pictures, all of which are measured first."""
    words, width = [], lettering._master_width
    monkeypatch.setattr(
        lettering, "_master_width", lambda text, *rest: words.append(text) or width(text, *rest)
    )
    qapp.installTranslator(qts := QtsOwnWords())
    usual = QLocale()
    QLocale.setDefault(QLocale("el_GR"))
    with pseudo_language():
        yield words
    QLocale.setDefault(usual)
    qapp.removeTranslator(qts)


def texts(root):
    drain()
    root.grab()
    for each in (root, *root.findChildren(QWidget), *root.findChildren(QAction)):
        typed = "text" if isinstance(each, QLineEdit) else None  # It is the player's own.
        yield from (each.property(name) for name in PROPERTIES if name != typed)
        if isinstance(each, QTabWidget):
            yield from map(each.tabText, range(each.count()))
        if isinstance(each, QAbstractItemView | QComboBox) and (model := each.model()):
            columns = 1 if isinstance(each, QComboBox) or each.inherits("QListView") else None
            for column in range(columns or model.columnCount()):
                yield model.headerData(column, Qt.Horizontal)
                for row in range(model.rowCount()):
                    yield from (model.index(row, column).data(role) for role in ROLES)


def assert_translated(*sources):
    said = {text for source in sources for text in source if isinstance(text, str)}
    said -= set(map(own_name, codes()))  # Each language is offered in its own words.
    assert len(said) > 5
    left_out = sorted(f"{english_in(text)} in {text[:80]!r}" for text in said if english_in(text))
    assert not left_out, "\n".join(left_out)


def test_the_check_notices_text_that_was_left_out():
    with pytest.raises(AssertionError, match="Deal"):
        assert_translated(["Deal", *"12345"])


@pytest.mark.parametrize(
    ("table", "deal", "keys"),
    [
        ("classic", CLOSE_BET, "B 3 Enter H S R"),
        ("casino", ROYAL, "3 J Enter B R 3 H"),
        ("live", ROYAL, "3 K Enter F"),
        ("salon", ROYAL, "4 4 J Enter B"),
        ("oasis", FLUSH_DRAW, "3 Enter D 1 D 1 B"),
        ("marina", CLOSE_BET, "3 Enter 1 2 W A D R"),
        ("casino", CLOSE_BET, "3 T T Enter B W F R B R"),
    ],
)
def test_a_hand_with_its_coach_and_the_menus(qtbot, sit, painted, table, deal, keys):
    player, shown = sit("--table", table, "--deal", deal, coach="show"), []
    for menu in player.window.findChildren(QMenu):
        menu.aboutToShow.emit()
    for key in keys.split():
        player.press(key)
        wait_for_work(qtbot, player.window)
        shown += [*texts(player.window), player.status]
    assert_translated(shown, painted, player.announced)


def test_every_panel_the_cruise_and_the_lobby(qtbot, sit, painted, tmp_path, monkeypatch):
    skip_long_counts(monkeypatch)
    with closing(Save.open(tmp_path)) as save:
        play(save, "casino", CLOSE_BET, FOLD, side=["jackpot"])
    window = sit("--table", "casino").window
    shown = [text for name in PANELS for page in pages(qtbot, window, name) for text in texts(page)]
    window.features.help()
    for row in range((topics := window.findChild(QListWidget, "helpTopics")).count()):
        topics.setCurrentRow(row)
        shown.append(topics.currentItem().data(Qt.AccessibleDescriptionRole))
    window.findChild(Dialog).reject()
    window.features.cruise()
    shown += texts(window)
    window.features.lobby()
    assert_translated(shown, texts(window), painted)


def test_the_panels_at_marina(qtbot, sit, painted, monkeypatch):
    skip_long_counts(monkeypatch)
    window = sit("--table", "marina").window
    panels = (page for name in AT_MARINA for page in pages(qtbot, window, name))
    assert_translated([text for page in panels for text in texts(page)], painted)


def test_a_lesson(qtbot, sit, painted):
    player, shown = sit(), []
    player.window.features.school.course()
    for key in ["Enter", "Enter", "1"] * 6:
        wait_for_work(qtbot, player.window)
        player.press(key)
        shown += texts(player.window)
    assert_translated(shown, painted, player.announced)


@pytest.mark.parametrize("name", ENDINGS)
def test_play_that_ends_in_a_panel(qtbot, sit, painted, name):
    player, shown = sit("--table", "casino"), []
    for step, _ in enumerate(play_to_the_end(qtbot, player, name)):
        shown += texts(player.window) if step < 6 else [player.status]  # The rest are much alike.
    shown += [text for _ in open_pages(qtbot, player.window) for text in texts(player.window)]
    assert_translated(shown, painted, player.announced)


@pytest.mark.parametrize(
    "command",
    [
        "hand AsKdJh8c3s 9d --seen 9c",
        "hand 9h7h4h2hKc 8d --table oasis",
        "edge --table salon",
        "compare casino live",
        "trip --bankroll 300 --ante 10 --hands 20",
        "strategy --table casino",
    ],
)
def test_the_calculator(capsys, tmp_path, monkeypatch, command):
    monkeypatch.setattr(cli, "speak_as_asked", lambda _: None)  # It would choose a real language.
    assert cli.main([*command.split(), "--data-dir", str(tmp_path)]) == 0
    assert_translated(capsys.readouterr().out.splitlines())
