"""Changing the language while the game is open."""

import pytest
from built_in_tables import CASINO
from event_queue import drain
from PySide6.QtCore import QCoreApplication, QEvent, QLocale
from PySide6.QtWidgets import QApplication, QComboBox

from caribstud_gui.school.challenge_code import parse_code
from caribstud_gui.school.lessons import course
from caribstud_gui.ui.settings.window import SettingsDialog
from caribstud_gui.ui.shell.language import missing_font, use_language
from caribstud_gui.ui.shell.rebuilding import Rebuilder
from caribstud_gui.ui.style import fonts
from caribstud_gui.ui.tables.form import TableForm
from caribstud_gui.words import languages
from caribstud_gui.words.catalogue import language, locale, tr


@pytest.fixture(autouse=True)
def english_afterwards(qapp, monkeypatch):
    for module in ("words.languages", "ui.settings.window"):
        monkeypatch.setattr(f"caribstud_gui.{module}.codes", lambda: ["en", "de", "zh"])
    yield
    use_language(languages.ENGLISH)


@pytest.fixture
def in_german(qtbot, tmp_path):
    """Chooses it in Settings, and returns the new window."""
    made = []

    def choose(old):
        windows = Rebuilder(old, tmp_path)
        qtbot.waitUntil(lambda: not old.upkeep.busy)
        old.deleteLater = lambda: None  # The fixture that opened it does so.
        old.features.settings()
        old.findChild(QComboBox, "language").activated.emit(2)
        qtbot.waitUntil(lambda: windows.window is not old and windows.window.life is not None)
        made.append(windows.window)
        drain()
        return windows.window

    yield choose
    for window in made:
        qtbot.waitUntil(lambda window=window: not window.upkeep.busy)
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.mark.parametrize("flags", [(), ("--seed", "1")], ids=["own table", "practice"])
def test_the_hand_and_the_window_stay_as_they_were(sit, in_german, flags):
    old = sit(*flags).window
    old.resize(700, 600)
    old.router.home.add_chip(500)
    old.router.deal()
    view, size = old.presenter.shown.view, old.size()
    new = in_german(old)
    assert view.deciding and new.presenter.shown.view == view
    assert new.size() == size and not old.isVisible()
    assert new.findChild(SettingsDialog).findChild(QComboBox, "language").currentIndex() == 2
    assert (language(), locale(), QLocale().name()) == ("de", "de", "de_DE")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    assert new.router.save.settings()["language"] == "de"


@pytest.mark.parametrize(
    "begin",
    [
        lambda features: features.school.lesson(course()[1], 2),
        lambda features: features.school.challenge(parse_code("casino-friday")),
        lambda features: features.tournaments.start("casino"),
    ],
    ids=["lesson", "challenge", "tournament"],
)
def test_a_visit_is_taken_up_again(qtbot, sit, in_german, begin):
    old = sit().window
    begin(old.features)
    qtbot.waitUntil(lambda: old.router.guided)
    old.presenter.skip()
    view = old.router.controller.state.view
    new = in_german(old)
    qtbot.waitUntil(lambda: new.router.guided)
    now = new.router.controller.state.view
    assert (now.rules, now.hand, now.tournament) == (view.rules, view.hand, view.tournament)


def test_the_editor_shows_the_usual_word_for_folding_translated_and_keeps_the_files_own(qtbot):
    use_language("de")
    qtbot.addWidget(form := TableForm(CASINO, []))
    assert form.fields["fold_word"].text() == tr("Fold") != "Fold"
    assert form.document()["fold_word"] == "Fold"


def test_with_no_chinese_font_the_game_says_so_in_english(monkeypatch):
    monkeypatch.setattr(fonts, "_chinese_family", lambda serif: "")
    use_language("zh")
    assert language() == "en" and "no Chinese font" in missing_font("zh")
