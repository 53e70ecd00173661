"""Tournaments in the real window."""

import re
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from event_queue import drain
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from caribstud_gui.model.standings import Stage
from caribstud_gui.model.strategy import Style
from caribstud_gui.storage.settings import Speed
from caribstud_gui.tournament import records
from caribstud_gui.words.names import card_name

FRIENDS = ("--tournament", "casino", "--players", "Ann,Bo")


@pytest.fixture(autouse=True)
def repeatable(monkeypatch):
    monkeypatch.setattr("caribstud_gui.ui.tournament.tournaments.SystemRandom", partial(Random, 7))


def seen(player):
    return player.window.presenter.shown.view.tournament


def played(player):
    return player.window.router.controller.tournament


def step(player):
    player.press("B" if player.window.presenter.shown.view.deciding else "Enter")


def play_until(player, reached):
    for _ in range(200):
        if reached(seen(player)):
            return
        step(player)
    raise AssertionError("never reached")


def deciding(now):
    return now.stage is Stage.DECISIONS and not now.passing


def rewrite(player, slot, **changes):
    """Leave, and change what was saved."""
    tournament = replace(played(player), **changes)
    player.press("Esc")
    records.store(player.window.router.save, slot, tournament)


def all_words(window):
    """Of hidden widgets too: a screen reader can walk to those."""
    words = [window.statusBar().currentMessage()]
    for widget in window.findChildren(QWidget):
        words += [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        words.append(widget.property("text") or "")
    return " ".join(words)


def test_alone_from_the_first_ante_to_play_again(sit):
    player = sit("--tournament", "live", "--seed", "3")
    assert player["dealButton"].text() == "Place $5"
    player.click("chip25", "dealButton")
    assert (player.name("anteSpot"), player.balance) == ("Ante $25", "$475")
    player.click("foldButton", "dealButton")
    assert player["dealButton"].text() == "Place $25"
    assert "You, $475" in player["standings"].accessibleDescription()
    assert not player["gapLabel"].isVisible()
    play_until(player, lambda now: now.hand == 12)
    now = seen(player)
    gap = now.own.chips - now.rivals[0].chips
    words = f"${abs(gap) // 100:,} {'behind' if gap < 0 else 'ahead of'}"
    assert words in player["gapLabel"].text()
    assert player["gapLabel"].isVisible()
    assert not player["handOver"].isVisible()
    play_until(player, lambda now: now.stage is Stage.FINISHED)
    leader = player["standings"].accessibleDescription().split(",")[0].removeprefix("1. ")
    assert player["tournamentResult"].isVisible()
    assert player["tournamentResult"].text().startswith(leader)
    player.press("Enter")
    assert [len(each.values) for each in player["chipsChart"].lines.series] == [13] * 4
    player.click("againButton")
    assert (seen(player).hand, seen(player).own.chips) == (1, 500_00)


def test_the_coach_is_silent_and_the_odds_are_out_of_reach(sit):
    player = sit("--tournament", "marina", "--seed", "1", coach="show")
    player.press("Enter", "H")
    assert player.status == "The coach is silent in a tournament."
    assert player.window.presenter.scene.note is None
    assert not player.menu_item("Hand calculator").isEnabled()


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_nobodys_cards_are_on_show_in_anothers_turn(sit, speed):
    player, checked = sit(*FRIENDS, "--seed", "2", speed=speed), 0
    while seen(player).hand < 3:
        player.announced.clear()
        step(player)
        for moment in ("as it starts to move", "at rest"):
            now = player.window.router.controller.state.view.tournament
            if now.stage is Stage.DECISIONS:
                others = (
                    b for b in played(player).round.boxes if now.passing or b.owner != now.turn
                )
                words = all_words(player.window) + " ".join(player.announced)
                assert not [c for box in others for c in box.cards if card_name(c) in words], moment
                checked += 1
            player.window.presenter.skip()
        if seen(player).passing and seen(player).stage is Stage.DECISIONS:
            assert player.cards("player") == ["face down"] * 5
            assert player.name("handOver") == f"Pass the computer to {now.turn.name}"
            player.press("R", "1", "B", "F")
            assert played(player).turn == now.turn
            assert "Pass the computer" in player.announced[-1]
    assert checked >= 12


def test_a_double_click_or_a_held_key_does_not_act_for_the_next_person(sit):
    player = sit(*FRIENDS, "--seed", "2")
    player.double_click("handOver")
    assert not any(each.ante for each in seen(player).people)
    player.double_click("dealButton")
    player.repeat("Enter")
    assert player["handOver"].isVisible()
    play_until(player, deciding)
    player.double_click("betButton")
    for key in ("B", "Enter", "F"):
        player.repeat(key)
    assert player["handOver"].isVisible()
    player.double_click("handOver")
    assert deciding(seen(player))
    assert [bool(each.decision) for each in seen(player).people] == [True, False]


def test_it_resumes_face_down_with_the_same_cards_and_leaves_a_waiting_hand_alone(sit):
    player = sit()
    player.press("2", "Enter")
    waiting = player.cards("player"), player.balance
    player = sit(*FRIENDS)
    play_until(player, deciding)
    cards, turn = player.cards("player"), seen(player).turn
    player = sit("--tournament", "casino")
    assert player.cards("player") == ["face down"] * 5
    assert turn.name in player.name("handOver")
    assert not [card for card in cards if card in all_words(player.window)]
    player.press("Enter")
    assert player.cards("player") == cards
    player.press("Esc")
    assert (player.cards("player"), player.balance) == waiting
    assert not player["standings"].isVisible()


def test_a_player_who_is_out_watches_or_skips_and_the_result_is_reported_once(sit):
    player, places = sit(speed="fast"), []
    tournaments = player.window.features.tournaments
    start = ("casino", [Style.TIMID, Style.CAREFUL], "port", places.append)
    tournaments.start_against(*start)
    rewrite(player, "port", history=((15_00, 500_00, 500_00),))
    tournaments.start_against(*start)
    player.press("Enter", "Space", "F", "Space", "Enter")
    QTest.qWait(30)
    player.press("Space")
    assert (seen(player).hand, places) == (2, [])
    assert "face down" not in player.cards("dealer")
    player.click("skipButton")
    player.press("R")
    assert (seen(player).stage, places) == (Stage.FINISHED, [3])
    assert records.unfinished(player.window.router.save, "port") is None


def test_the_panel_opens_at_an_unfinished_tournament_from_another_table(sit):
    player = sit("--table", "casino")
    player.menu_item("Tournament").trigger()
    assert player["tournamentTable"].currentText() == "Casino"
    player["tournamentTable"].setCurrentText("Live")
    player["startButton"].click()
    player = sit("--table", "casino")
    player.menu_item("Tournament").trigger()
    assert player["tournamentTable"].currentText() == "Live"
    assert player["resumeButton"].isVisible()


def test_the_panel_names_what_is_wrong_and_asks_before_giving_one_up(sit):
    player = sit()
    player.menu_item("Tournament").trigger()
    player["seatPlayer2"].setCurrentText("A person")
    player["tournamentTable"].setCurrentText("Marina")
    player["tournamentSeats"].setCurrentText("5")
    for names, problem in (
        (("Ann", "Bo"), "2 to 4 players, not 5"),
        (("Ann", "ann"), "called ann"),
    ):
        for number, name in enumerate(names, 1):
            player[f"seatName{number}"].setText(name)
        player["startButton"].click()
        assert problem in player["problemLabel"].text()
        player["tournamentSeats"].setCurrentText("3")
    player["seatName2"].setText("<b>李</b> & {0}")
    player["seatPortrait1"].click()
    player["tournamentLength"].setCurrentText("24")
    player["startButton"].click()
    first = played(player)
    assert (first.length, first.players[0].portrait) == (24, "palm")
    assert "<b>李</b> & {0}, $500" in player["standings"].accessibleDescription()
    drain()
    player.menu_item("Tournament").trigger()
    player["startButton"].click()
    player.answer("stayButton")
    player["resumeButton"].click()
    assert played(player) == first


def test_a_showdown_among_friends_names_everyone_and_calls_nobody_you(sit):
    player = sit(*FRIENDS)
    for _ in range(3):
        play_until(player, lambda now: now.stage is Stage.RESULT)
        assert player.result.startswith(seen(player).viewer.name)
        player.press("R")
        for said in player.announced[-2:]:
            assert re.search(r"Ann [+−]?\$", said)
            assert re.search(r"Bo [+−]?\$", said)
            assert "you" not in f"{said} {player.result} {player['callLabel'].text()}".lower()
        step(player)


def test_the_fees_that_the_standings_cover_are_listed_on_the_button_and_the_spot(sit):
    player = sit("--tournament", "marina")
    play_until(player, deciding)
    fees = player["feeSpot"].accessibleDescription()
    assert "5 cards, then bet 1 ante" in fees
    for name in ("buyButton", "feeSpot"):
        assert "5 cards, then bet" in player[name].toolTip()


def on_show(window):
    window.life.still()
    window.felt.setFocus()
    drain()
    named = [each for each in window.felt.findChildren(QWidget) if each.objectName()]
    words = [
        (w.objectName(), w.accessibleName(), w.property("text")) for w in named if w.isVisible()
    ]
    return words, window.felt.grab().toImage()


@pytest.mark.parametrize(("seed", "table", "names"), [(1, "oasis", "Ann,Bo"), (2, "salon", "Cy")])
def test_a_random_walk_ends_in_the_picture_that_a_restart_shows(sit, tmp_path, seed, table, names):
    random = Random(seed)
    flags = ("--tournament", table, "--players", names)
    moves = [*["Enter"] * 8, *"BBBF23XHE", "Space", "1 D", "5 D"]
    player = sit(*flags, speed="fast")
    for stop in range(3):
        for _ in range(24):
            player.press(*random.choice(moves).split())
            QTest.qWait(random.choice([0, 0, 10]))  # Part of the way into an animation.
            if random.random() < 0.1:
                player.window.preferences.change(speed=random.choice([Speed.INSTANT, Speed.FAST]))
        player.window.resize(*(size := random.choice([(850, 430), (1280, 800), (860, 1100)])))
        pictures, turns = [], None
        for restart in (False, True):
            player = sit(*flags, speed="fast") if restart else player
            player.window.resize(*size)
            player.window.presenter.skip()
            # Neither who has the computer nor chips not yet placed are saved.
            player.press(*["Enter"] * seen(player).passing)
            player.window.presenter.skip()
            while player["undoButton"].isEnabled():
                player.press("Backspace")
            player.press(*["1", "1", "2", "2"] * player["buyButton"].isEnabled())
            player.window.presenter.skip()
            # Nor are the dealer's wordings.
            turns = player.window.presenter.turns = turns or player.window.presenter.turns
            player.window.presenter.refresh()
            pictures.append(on_show(player.window))
        if pictures[0] != pictures[1]:
            pictures[0][1].save(str(tmp_path / "walked.png"))
            pictures[1][1].save(str(tmp_path / "started.png"))
        assert pictures[0] == pictures[1], stop
    assert seen(player).hand > 1
