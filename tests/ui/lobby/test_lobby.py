import threading
from collections import Counter
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import combinations

import pytest
from built_in_tables import CASINO
from event_queue import drain, wait_for_work
from learning_windows import find, press
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow, QPushButton, QScrollArea, QScroller

from caribstud_gui.coach import counted
from caribstud_gui.model.plays import Decision
from caribstud_gui.odds.edge import table_edge
from caribstud_gui.school.challenge_code import parse_code, todays_code
from caribstud_gui.school.challenges import Attempt, Played
from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.ui.background import Background
from caribstud_gui.ui.lobby.lobby import Lobby
from caribstud_gui.ui.lobby.table_cards import TableCard
from caribstud_gui.ui.lobby.tiles import CodeTile, LobbyButton
from caribstud_gui.ui.widgets.dialog import tell

ONE_HAND = (Played((), Decision.BET, 0),)


@pytest.fixture
def long_count(monkeypatch):
    """Holds Oasis's count at 30% until it is set, and then gives it Casino's result."""
    finish = threading.Event()

    def count(rules, ante, progress):
        while rules.sells_card and not finish.wait(0.005):
            progress(0.3)
        return table_edge(CASINO if rules.sells_card else rules)

    monkeypatch.setattr(counted, "table_edge", count)
    return finish


@pytest.fixture
def lobby(qtbot, library, disk_save, long_count):
    window = QMainWindow()
    window.setCentralWidget(QPushButton("Felt"))
    window.heard = []
    for key in ("B", "Return", "M"):
        window.addAction(key, key, lambda key=key: window.heard.append(key))
    window.resize(1280, 750)
    with qtbot.waitActive(window):
        window.show()
    lobby = Lobby(window, library, disk_save)
    lobby.open(library.get("casino"), False)
    yield lobby
    for work in lobby.findChildren(Background):
        work.cancel()
    wait_for_work(qtbot, lobby)
    window.close()
    window.deleteLater()


def said(lobby, name):
    return find(lobby, name).accessibleDescription()


def test_edges_are_counted_and_kept_and_a_long_count_can_be_cancelled(
    qtbot, lobby, disk_save, long_count
):
    oasis, button = find(lobby, "oasisCard"), find(lobby, "oasisCountButton")
    qtbot.waitUntil(lambda: oasis.count.share == 0.3, timeout=30_000)
    assert said(lobby, "casinoCard").startswith("House edge: 5.224%. $5 to $100, 7 seats. Your")
    assert said(lobby, "salonCard").startswith("Edge at $25: 5.199%")
    assert counted.kept_edge(disk_save, CASINO) == table_edge(CASINO)
    button.click()
    assert "Not counted" in said(lobby, "oasisCard") and button.text() == "Count"
    button.click()
    lobby.close()
    long_count.set()
    qtbot.waitUntil(lambda: oasis.count.edge is not None)
    assert button.isHidden() and counted.kept_edge(disk_save, oasis.entry.rules)


def test_the_keyboard_chooses_a_table_and_never_plays_the_one_underneath(qtbot, lobby):
    window, chosen = lobby.window(), []
    lobby.chosen.connect(chosen.append)
    assert find(lobby, "casinoCard").hasFocus()
    press(Qt.Key_B, Qt.Key_M, Qt.Key_Right, Qt.Key_Down)
    assert find(lobby, "lobbyTournament").hasFocus()
    press(Qt.Key_Down)
    assert find(lobby, "lobbyChallenge").hasFocus()
    press(Qt.Key_Up, Qt.Key_Up, Qt.Key_Return)
    assert [entry.key for entry in chosen] == ["live"] and window.heard == ["M"]
    assert lobby.isHidden() and window.centralWidget().hasFocus()


@pytest.mark.parametrize("key", [Qt.Key_Escape, Qt.Key_L])
def test_it_returns_to_the_table(lobby, key):
    press(key)
    assert lobby.isHidden() and lobby.window().centralWidget().hasFocus()


def test_each_tile_leads_to_its_place(qtbot, lobby):
    for name, signal in [
        ("lobbyCruise", lobby.cruise),
        ("lobbyTournament", lobby.tournament),
        ("lobbyDrills", lobby.drills),
        ("lobbyRecords", lobby.records),
        ("lobbyNewTable", lobby.new_table),
        ("lobbyOwnTables", lobby.own_tables),
        ("lobbyCourse", lobby.course),
        ("lobbyChallenge", lobby.todays_challenge),
    ]:
        with qtbot.waitSignal(signal):
            find(lobby, name).click()
        assert lobby.isVisible()
    assert said(lobby, "lobbyCourse").startswith("Lesson 1 of ")


def test_a_code_is_read_or_refused_with_its_reason(qtbot, lobby):
    field, codes = find(lobby, "lobbyCode"), []
    lobby.challenge.connect(codes.append)
    lobby.window().resize(850, 380)
    drain()
    field.setFocus()
    qtbot.keyClicks(field, "blackjack-1\r")
    assert field.parent().visibleRegion().boundingRect() == field.parent().rect()
    assert "blackjack" in field.parent().problem and lobby.isVisible()
    field.clear()
    qtbot.keyClicks(field, "Oasis-Friday Lamb\r")
    assert list(map(str, codes)) == ["oasis-friday lamb"] and lobby.window().heard == []


def test_each_unfinished_challenge_is_offered_where_it_will_be_resumed(lobby, disk_save):
    other, codes = parse_code("oasis-friday"), []
    lobby.challenge.connect(codes.append)
    Attempt(other, ONE_HAND).store(disk_save)
    lobby.refresh()
    assert said(lobby, "lobbyChallenge") == "Twenty hands, and no luck"
    Attempt(todays_code("casino", date.today()), ONE_HAND).store(disk_save)
    lobby.refresh()
    assert said(lobby, "lobbyChallenge") == "Resume at hand 2 of 20"
    find(lobby, "lobbyCode").actions()[0].trigger()
    QTest.keyClicks(find(lobby, "lobbyCode"), "live-x\r")
    assert codes == [other, parse_code("live-x")]


@pytest.mark.parametrize("prompt", ["timer", "activation", "focus"])
def test_the_days_challenge_follows_the_clock(lobby, disk_save, monkeypatch, prompt):
    class Clock(datetime):
        reading = datetime(2030, 1, 15, 23, 58)

        @classmethod
        def now(cls):
            return cls.reading

    monkeypatch.setattr("caribstud_gui.ui.lobby.lobby.datetime", Clock)
    Attempt(todays_code("casino", Clock.reading.date()), ONE_HAND).store(disk_save)
    lobby.refresh()
    timer = lobby.findChild(QTimer, options=Qt.FindDirectChildrenOnly)
    assert said(lobby, "lobbyChallenge") == "Resume at hand 2 of 20"
    assert timer.isSingleShot() and timer.interval() == 120_001
    Clock.reading += timedelta(minutes=2)
    if prompt == "timer":
        timer.timeout.emit()
    elif prompt == "activation":
        QApplication.sendEvent(lobby.window(), QEvent(QEvent.WindowActivate))
    else:
        find(lobby, "lobbyChallenge").setFocus()
    assert said(lobby, "lobbyChallenge") == "Twenty hands, and no luck"
    assert timer.interval() == 86_400_001


def test_arrows_pass_through_the_code_field_until_it_has_text(lobby):
    field = find(lobby, "lobbyCode")
    field.setFocus()
    press(Qt.Key_Left)
    assert find(lobby, "lobbyChallenge").hasFocus()
    press(Qt.Key_Right, Qt.Key_Right)
    assert find(lobby, "lobbyRecords").hasFocus()
    press(Qt.Key_Left, "a", Qt.Key_Left, "b")
    assert field.text() == "ba"
    press(Qt.Key_Up, Qt.Key_Up)
    assert isinstance(QApplication.focusWidget(), TableCard)


def test_a_swipe_on_a_card_scrolls_and_only_a_tap_sits(qtbot, lobby):
    window, card, chosen = lobby.window(), find(lobby, "casinoCard"), []
    lobby.chosen.connect(chosen.append)
    window.resize(850, 300)
    drain()
    screen, handle = QTest.createTouchDevice(), window.windowHandle()
    start = card.mapTo(window, card.rect().center())
    QTest.touchEvent(handle, screen).press(0, start, handle).commit()
    for step in range(1, 9):
        QTest.touchEvent(handle, screen).move(0, start - QPoint(0, 8 * step), handle).commit()
        qtbot.wait(15)
    QTest.touchEvent(handle, screen).release(0, start - QPoint(0, 64), handle).commit()
    area = lobby.findChild(QScrollArea)
    qtbot.waitUntil(lambda: QScroller.scroller(area.viewport()).state() == QScroller.Inactive)
    assert area.verticalScrollBar().value() > 0 and not chosen
    area.verticalScrollBar().setValue(0)
    QTest.touchEvent(handle, screen).press(0, start, handle).commit()
    QTest.touchEvent(handle, screen).release(0, start, handle).commit()
    qtbot.waitUntil(lambda: [entry.key for entry in chosen] == ["casino"])


def test_changes_made_in_a_panel_show_when_it_closes(lobby, library):
    box = tell(lobby.window(), "Tables", "A panel over the lobby.")
    own = library.save(replace(CASINO, name="<b>R&D</b>", currency=currency_of("GBP")))
    (library.folder / "bad.toml").write_text("name =", encoding="utf-8")
    box.accept()
    assert find(lobby, "casinoCard").hasFocus()
    assert "£5 to £100" in said(lobby, f"{own.key}Card")
    assert "cannot be read" in said(lobby, "lobbyOwnTables")
    find(lobby, f"{own.key}Card").setFocus()
    assert "<b>R&D</b>: £1,000" in find(lobby, "lobbyBankroll").accessibleName()


def test_the_pictures_catch_up_with_a_resize_and_then_nothing_runs(qtbot, lobby):
    cards = lobby.findChildren(TableCard)
    lobby.window().resize(850, 380)
    QApplication.sendPostedEvents()
    assert all(card.needs_picture for card in cards)
    qtbot.waitUntil(lambda: not any(card.needs_picture for card in cards))
    midnight = lobby.findChild(QTimer, options=Qt.FindDirectChildrenOnly)
    qtbot.waitUntil(lambda: [t for t in lobby.findChildren(QTimer) if t.isActive()] == [midnight])
    lobby.close()
    assert not midnight.isActive()


@pytest.mark.parametrize("own", [0, 3])
def test_every_row_is_full_and_with_no_own_tables_all_are_in_view(lobby, library, own):
    for number in range(own):
        library.save(replace(CASINO, name=f"Mine {number}"))
    lobby.refresh()
    lobby.window().setUpdatesEnabled(False)
    tiles = [*lobby.findChildren(LobbyButton), lobby.findChild(CodeTile)]
    for size in [(850, 378), (1280, 745), (720, 1225), (1920, 1010)]:
        lobby.window().resize(*size)
        QApplication.sendPostedEvents()
        rows = Counter()
        for tile in tiles:
            rows[tile.y()] += tile.width()
        assert max(rows.values()) - min(rows.values()) <= 6
        assert own or max(tile.geometry().bottom() for tile in tiles) <= size[1]


def test_it_reflows_so_that_nothing_overlaps_or_is_cut_off(lobby, library):
    library.save(replace(CASINO, name="W" * 60))
    lobby.refresh()
    tiles = [*lobby.findChildren(LobbyButton), lobby.findChild(CodeTile)]
    for size in [(850, 380), (720, 1230), (3440, 1390), (3840, 2110)]:
        lobby.window().setUpdatesEnabled(False)
        lobby.window().resize(*size)
        QApplication.sendPostedEvents()
        boxes = [tile.geometry() for tile in (*tiles, find(lobby, "lobbyBankroll"))]
        assert lobby.size().toTuple() == size
        assert all(tiles[0].parent().rect().contains(box) for box in boxes)
        assert not any(a.adjusted(2, 2, -2, -2).intersects(b) for a, b in combinations(boxes, 2))
        assert all(tile.height() >= tile.height_at(tile.width()) - 1 for tile in tiles)
