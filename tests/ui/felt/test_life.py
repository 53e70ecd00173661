"""The room breathes only while it is watched, and leaves nothing behind."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from caribstud_gui.ui.felt.life import IDLE_TICKS


def picture(widget):
    return widget.grab().toImage()


def test_each_part_moves_and_stilling_restores_the_scene(sit):
    player = sit("--table", "casino")
    felt, life = player.window.felt, player.window.life
    player.window.resize(1280, 800)
    player.press("3", "Enter")
    parts = felt.croupier, felt.signs.meter, felt.seats[1].plate
    life.still()
    before, seen = picture(felt), [[picture(part)] for part in parts]
    life.wake()
    felt.speech.spoke.emit("Place your bets, please.")
    for _ in range(45):
        life.tick()
        for part, pictures in zip(parts, seen, strict=True):
            if (now := picture(part)) not in pictures:
                pictures.append(now)
    # At rest, blinking and two vowels; at rest and five steps of the bulbs; open and closed eyes.
    assert all(len(each) >= least for each, least in zip(seen, (4, 6, 2), strict=True))
    water = felt.plan.head.wall.toRect().adjusted(250, 0, -800, 0)
    assert picture(felt).copy(water) != before.copy(water)
    life.still()
    assert picture(felt) == before


def test_it_stops_after_a_minute_and_wakes_at_a_key(sit):
    player = sit("--table", "classic")
    life = player.window.life
    life.wake()
    for _ in range(IDLE_TICKS):
        life.tick()
    assert life.running
    life.tick()
    assert not life.running
    QTest.keyClick(player.window.windowHandle(), "1")
    assert life.running


def test_it_stops_under_reduce_motion_a_cover_or_another_window(sit, qtbot):
    player = sit("--table", "classic")
    window, life = player.window, player.window.life
    for calm in (True, False):
        window.preferences.change(reduce_motion=calm)
        assert life.running is not calm
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    qtbot.waitUntil(lambda: not life.running)
    window.activateWindow()
    qtbot.waitUntil(lambda: life.running)
    player.press("L")
    life.tick()
    life.wake()
    assert not life.running
