"""However a state was reached, the window looks as it does when started in that state."""

from random import Random

import pytest
from event_queue import drain, wait_for_work
from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from caribstud_gui.storage.settings import CoachMode, Speed
from caribstud_gui.storage.tables.library import Library
from caribstud_gui.ui.shell.window import MainWindow

TABLES = ("Classic", "Casino", "Live", "Salon", "Oasis", "Marina")
SIZES = ((850, 430), (1280, 800), (860, 1100), (1500, 600))
KEYS = (*"1235CXJKDHNTAW", "Backspace", "Space")


def play_on(player, random):
    view = player.window.presenter.shown.view
    if view.deciding:
        buying = (
            (*random.sample("12345A", random.randint(1, 2)), "D")
            if view.rules.sells_card
            else ("B",)
        )
        player.press(*random.choice([("B",), ("B",), ("F",), buying, buying]))
    else:
        player.press(*random.choice(["3", "3J", "3K", "33", "T2"]), "Enter")


def press_anything(player, random):
    player.press(random.choice(KEYS))


def change_table(player, random):
    player.press(*("Space", "F") * 3, "Space")
    player.menu_item(random.choice(TABLES)).trigger()


def replay(player, random):
    router = player.window.router
    if last := router.home.save.last_round():
        router.replay(last[1])
        QTest.qWait(random.randrange(60))
        player.press(*random.choice([(), ("Space",)]), "Esc")


def resize(player, random):
    player.window.resize(*random.choice(SIZES))


def change_settings(player, random):
    player.window.preferences.change(
        speed=random.choice([Speed.INSTANT, Speed.FAST, Speed.FAST]),
        coach=random.choice([CoachMode.OFF, CoachMode.SHOW]),
        other_players=random.choice([0, 3, 6, 6]),
        **{name: random.random() < 0.4 for name in ("four_colour", "sort_hand", "reduce_motion")},
    )


def on_show(window):
    window.felt.setFocus()
    drain()
    if window.life:
        window.life.still()
        drain()
    widgets = [widget for widget in window.findChildren(QWidget) if widget.isVisible()]
    words = [
        (widget.objectName(), widget.accessibleName(), widget.property("text"), widget.isEnabled())
        for widget in widgets
        if widget.objectName()
    ]
    return words, window.felt.grab().toImage()


def started_like(window, data_dir):
    fresh = MainWindow(window.router.home, window.preferences, Library(data_dir), data_dir)
    fresh.resize(window.size())
    for asked in ("odds_asked", "detail_open", "turns"):
        setattr(fresh.presenter, asked, getattr(window.presenter, asked))
    fresh.presenter.refresh()
    fresh.show()
    shown = on_show(fresh)
    fresh.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    return shown


@pytest.mark.parametrize(
    ("seed", "table"), [(1, "casino"), (2, "oasis"), (3, "salon"), (4, "marina")]
)
def test_the_window_shows_the_game(qtbot, sit, tmp_path, seed, table):
    random, player = Random(seed), sit("--table", table, speed="fast")
    window = player.window
    window.router.home._random = Random(seed)
    steps = [*[play_on] * 7, *[press_anything] * 3, change_table, replay, resize, change_settings]
    for stop in range(8):
        for _ in range(8):
            random.choice(steps)(player, random)
            QTest.qWait(random.choice([0, 0, 20]))  # Part of the way into an animation.
        window.presenter.skip()
        wait_for_work(qtbot, window.presenter)
        (words, picture), (fresh_words, fresh_picture) = (
            on_show(window),
            started_like(window, tmp_path),
        )
        if picture != fresh_picture:
            picture.save(str(tmp_path / "walked.png"))
            fresh_picture.save(str(tmp_path / "started.png"))
        assert words == fresh_words, stop
        assert picture == fresh_picture, stop
    assert window.router.home.save.last_hand_id() > 2
