from event_queue import drain
from learning_windows import rows
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from caribstud_gui.coach.rules import three_rules_play
from caribstud_gui.model.plays import Decision
from caribstud_gui.school.challenge_code import parse_code
from caribstud_gui.school.challenge_hands import challenge_deals
from caribstud_gui.school.challenges import Attempt, Played, attempt_at
from caribstud_gui.ui.school.challenges import ChallengeReview

CODE = parse_code("casino-2026-12-26")


def play(player, deals, *, wrong=()):
    for number, deal in enumerate(deals):
        player.press("Enter")
        assert player.window.presenter.shown.view.hand.cards == deal.hands[0]
        bets = three_rules_play(deal.hands[0], deal.dealer[0]) is Decision.BET
        player.press("B" if bets != (number in wrong) else "F")


def test_perfect_play_scores_nothing_across_a_restart_and_costs_no_money(qtbot, sit):
    deals = challenge_deals(CODE)
    player = sit("--challenge", str(CODE), coach="show")
    play(player, deals[:7])
    chips = player.balance
    player.press("4", "X", "J", "Enter", "H")
    assert player.name("anteSpot") == "Ante $10"
    assert not player["coachPanel"].isVisible()
    assert not player.menu_item("Hand calculator").isEnabled()
    player = sit("--challenge", str(CODE).upper())
    assert player["guideTitle"].text() == "Hand 8 of 20"
    assert int(player.balance[1:].replace(",", "")) + 10 == int(chips[1:].replace(",", ""))
    assert not player["challengeScore"].isVisible()
    play(player, deals[7:])
    assert player["challengeScore"].isVisible()
    assert player["challengeScore"].text() == "$0.00"
    assert player["challengeScore"].font().pixelSize() >= 32
    assert not player["dealButton"].isEnabled()
    player.click("copyButton")
    assert f"“{CODE}”: $0.00 given up" in QApplication.clipboard().text()
    player.press("Esc")
    assert (player.balance, player.window.router.home.save.last_hand_id()) == ("$1,000", 0)
    player.menu_item("My records").trigger()
    qtbot.waitUntil(lambda: player["challengesRecord"].text() == "1")
    assert player["handRecord"].text() == "None yet"


def test_a_mistake_is_reviewed_and_stands_against_a_second_attempt(sit):
    player = sit("--challenge", str(CODE), coach="warn")
    play(player, challenge_deals(CODE), wrong=[2])
    score = player["challengeScore"].text()
    player.press("Enter")
    (wrong,) = [row for row in rows(player.window, "handsTable") if row[0] == "Wrong"]
    assert wrong == ["Wrong", "3.  A-K-7-6-3 v K", "Bet", score]
    assert player["ruleLabel"].text().startswith("Rule 2")
    player.click("againButton")
    assert player["guideTitle"].text() == "Hand 1 of 20"
    assert player["challengeText"].text().endswith(f"counts for the record: {score}.")
    player.press("Enter", "B", "Esc")
    player.menu_item("Challenges").trigger()
    assert player["pastRecord"].text() == f"First attempt: {score} given up\nResume at hand 2 of 20"
    player["pastStart"].click()
    assert wrong in rows(player.window.findChildren(ChallengeReview)[-1], "handsTable")


def test_the_calculator_marks_a_challenge_whose_hand_is_waiting_even_after_a_restart(sit):
    sit("--challenge", str(CODE)).press("Enter", "Esc")
    sit().menu_item("Hand calculator").trigger()
    player = sit("--challenge", str(CODE))
    play(player, challenge_deals(CODE)[:1])
    assert "This attempt is aided" in player["challengeText"].text()
    assert attempt_at(player.window.router.save, CODE).aided


def test_the_odds_of_another_hand_do_not_aid_a_waiting_challenge(sit):
    player = sit("--challenge", str(CODE))
    player.press("Enter", "Esc", "2", "Enter", "H")
    assert player.window.presenter.scene.note
    attempt = attempt_at(player.window.router.save, CODE)
    assert attempt.waiting and not attempt.aided


def test_a_purchase_is_saved_before_it_is_shown_and_is_not_undone_by_leaving(sit):
    code = parse_code("oasis-friday night")
    player = sit("--challenge", str(code), speed="slow")
    player.press("Enter", "Space", "1", "D")
    assert player.busy
    assert str(*attempt_at(player.window.router.save, code).given_up) == "Ah"
    player = sit("--challenge", str(code))
    assert "Jack of Hearts" in player.cards("player")
    assert (player["buyButton"].isEnabled(), player["betButton"].isEnabled()) == (False, True)


def test_a_typed_code_is_refused_with_its_reason_or_played(sit):
    player = sit()
    player.menu_item("Challenges").trigger()
    QTest.keyClicks(player["challengeCodeField"], "Salon")
    player.press("Enter")
    assert "needs a hyphen" in player["problemLabel"].text()
    QTest.keyClicks(player["challengeCodeField"], "-<b>Hi")
    player.press("Enter")
    assert (player["challengeCode"].text(), player.name("anteSpot")) == ("salon-<b>hi", "Ante $25")


def test_todays_challenge_is_played_from_the_lobby_and_afterwards_reviewed(sit):
    player = sit()
    player.press("L")
    player["lobbyChallenge"].click()
    assert (player["guideTitle"].text(), player["lobby"].isVisible()) == ("Hand 1 of 20", False)
    hands = (Played((), Decision.BET, 10),) * 20
    Attempt(parse_code(player["challengeCode"].text()), hands).store(player.window.router.home.save)
    player.press("Esc", "L")
    assert player["lobbyChallenge"].accessibleDescription() == "First attempt: $2.00 given up"
    player["lobbyChallenge"].click()
    assert player["gistLabel"].text().startswith("$2.00 given up")
    player.window.resize(850, 430)
    drain()
    table = player["handsTable"]
    table.setCurrentCell(19, 0)
    last = table.visualItemRect(table.item(19, 0))
    assert table.viewport().visibleRegion().contains(last.center())
