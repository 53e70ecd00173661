from itertools import combinations
from random import Random

import pytest
from event_queue import drain
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from caribstud_gui.coach.advice import advise_hand
from caribstud_gui.cruise.logbook import PORTS, TASKS, Logbook, Port, ShellTask, TaskRecord
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.standings import Stage
from caribstud_gui.storage.settings import Speed
from caribstud_gui.ui.widgets.dialog import Dialog

SEED = 10  # With it, the least ante and a bet on every hand win aboard.


def open_chart(player):
    player.menu_item("The cruise").trigger()
    assert player["cruise"].isVisible()
    return player


def log(player):
    return Logbook.read(player.window.router.save)


def decide(player):
    best = advise_hand(player.window.presenter.shown.view.hand).best
    player.press("B" if best is Decision.BET else "F")


def test_a_challenge_resumes_after_a_restart_and_its_shell_is_shown_being_won(qtbot, sit):
    player = open_chart(sit())
    player.press("Down", "Enter", "Enter")
    decide(player)
    player.press("Esc")
    qtbot.waitUntil(player["cruise"].isVisible)
    assert player["cruisePlay"].text() == "Resume"
    player = sit()
    assert player.window.router.at_home and not player.window.findChild(
        QAbstractButton, "arubaStop"
    )
    open_chart(player).press("Enter")
    for _ in range(19):
        player.press("Enter")
        decide(player)
    assert log(player).of(Port.ABOARD, ShellTask.CHALLENGE) == TaskRecord(True, 1, 0)
    player.window.preferences.change(speed=Speed.NORMAL)
    player.press("Esc")
    qtbot.waitUntil(player["cruise"].isVisible)
    assert player["cruiseNews"].text() == "You have won a shell! Aruba is now open."
    assert player["cruiseNews"].flying and "0 of 3" in player["aboardStop"].accessibleDescription()
    player.press("Enter")
    assert player["cruise"].isVisible() and "1 of 3" in player["aboardStop"].accessibleDescription()
    assert player["challengeTask"].accessibleDescription().startswith("Shell won.")


@pytest.mark.parametrize("aided", [False, True])
def test_a_tournament_leads_back_to_the_chart_with_its_result(qtbot, sit, aided):
    player = open_chart(sit())
    player.window.features.tournaments.random = Random(SEED)
    player.click("cruisePlay")
    player.press("Enter")
    if aided:
        player.press("Esc")
        qtbot.waitUntil(player["cruise"].isVisible)
        player.window.features.calculator()
        player.press("Esc")
        player.click("tournamentTask")
    while (view := player.window.presenter.shown.view).tournament.stage is not Stage.FINISHED:
        player.press("B" if view.deciding else "Enter")
    assert view.tournament.own.place == 1 and log(player).shells == (not aided)
    player.press("Enter")
    player.press("Enter")
    qtbot.waitUntil(player["cruise"].isVisible)
    assert player["cruiseNews"].text().startswith("The odds were" if aided else "You have won")
    assert player.window.router.at_home and player.balance == "$1,000"


def test_a_trial_in_a_panel_ends_on_the_chart(qtbot, sit):
    player = open_chart(sit())
    player.click("trialTask")
    panel = player.window.findChildren(Dialog)[-1]
    while not log(player).of(Port.ABOARD, ShellTask.TRIAL).tries:
        bet = panel.findChild(QAbstractButton, "betButton")
        qtbot.waitUntil(lambda bet=bet: bet.isVisible() and bet.isEnabled(), timeout=30_000)
        player.press("B" if panel._round.question.advice.best is Decision.BET else "F")
    assert log(player).of(Port.ABOARD, ShellTask.TRIAL) == TaskRecord(True, 1, 15)
    player.press("Enter")
    qtbot.waitUntil(lambda: player["cruiseNews"].text().startswith("You have won a shell!"))
    assert player["aboardStop"].hasFocus()


def test_a_stop_that_is_not_open_can_be_seen_but_not_played(sit):
    player = sit()
    player.press("L")
    player.click("lobbyCruise", "arubaStop")
    assert player["arubaStop"].hasFocus() and not player["trialTask"].isEnabled()
    player.press("Down", "B", "Enter")
    assert player["cruiseNews"].text() == "Opens with one shell from: Aboard"
    assert player["cruise"].isVisible() and not player.window.presenter.shown.view.hand
    player.press("Left", "Up")
    assert player["trialTask"].hasFocus()
    player.press("Esc")
    assert player["lobby"].isVisible() and player["cruise"].isHidden()


def test_choosing_a_table_during_a_try_does_not_bring_the_chart_back(sit):
    player = open_chart(sit())
    player.click("challengeTask")
    player.press("L")
    player.click("liveCard")
    drain()
    assert player["cruise"].isHidden() and player.window.router.controller.entry.key == "live"


def test_only_a_back_that_was_won_is_offered_and_drawn(sit):
    player = sit()
    for port, task in [(Port.ARUBA, ShellTask.TRIAL), *((Port.ABOARD, task) for task in TASKS)]:
        TaskRecord(True).store(player.window.router.save, port, task)
    player.window.features.settings()
    backs = player["cardBack"]
    assert [backs.itemText(n) for n in range(backs.count())] == ["The usual", "Aboard"]
    QTest.keyClick(backs, Qt.Key_Down)
    player = sit()
    assert player.window.presenter.scene.back == "cards/backs/aboard"
    for unearned in ("aruba", "../icon"):
        player.window.preferences.change(card_back=unearned)
        player = sit()
        assert player.window.presenter.scene.back == "cards/back"


def test_every_control_is_in_view_and_every_stop_can_be_clicked_at_each_size(sit):
    player = open_chart(sit())
    window, chart = player.window, player["cruise"]
    window.setMinimumSize(0, 0)
    for size in [(720, 1280), (1000, 900), (2560, 700), (850, 430)]:
        window.resize(*size)
        drain()
        buttons = chart.findChildren(QAbstractButton)
        boxes = {b: b.rect().translated(b.mapTo(chart, b.rect().topLeft())) for b in buttons}
        plain = [box for button, box in boxes.items() if not button.objectName().endswith("Stop")]
        assert len(plain) == 5 and all(chart.rect().contains(box) for box in plain)
        assert not any(a.adjusted(1, 1, -1, -1).intersects(b) for a, b in combinations(plain, 2))
    for port in reversed(PORTS):
        player.click(f"{port}Stop")
        assert player[f"{port}Stop"].hasFocus()
