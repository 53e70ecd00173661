"""Several hands, several cards and the squeeze, in the real window."""

import threading
from dataclasses import replace

import pytest
from deals import PAIR_OF_TWOS, WIN
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from caribstud_gui.coach.advice import Advice
from caribstud_gui.model.round import Wagers
from caribstud_gui.storage.settings import Speed
from caribstud_gui.ui.felt.sprites.cards import Mark
from caribstud_gui.ui.felt.tiers import Tier
from caribstud_gui.ui.play.router import Visit
from caribstud_gui.ui.sound.lines import Line
from caribstud_gui.ui.widgets.dialog import Dialog
from caribstud_gui.words.typed_cards import parse_deal

THREE = "9c 9h 4s 4d 2c + As Kd Jh 8c 3s + Qs Qd Qc 7h 5d / 9d Ts Tc 6h 2d"
ONE_WINS = "Jc Jh 4s 5d 2c + As Kd 7d 8c 3s + 3c 3d Qc 7h 5h / 9d Ts Tc 6h 2d"
FIVE = "2s 7d 9h Jc 4s / 2h 2c 8d Kd As / Qs Qh 5c 6c 7c"
FACE_DOWN = ["face down"] * 5


def film(player):
    """Plays the running animation out on a clock of its own, and stops at each frame."""
    timeline = player.window.presenter._timeline
    while player.busy:
        timeline._began -= 0.04
        timeline.advance()
        yield player.window.felt


def lit_rows(player):
    return {row.name for row in player["payTable"].look.rows if row.lit}


def test_t_goes_round_the_number_of_hands(sit):
    player = sit("--table", "casino")
    player.press("3", "T")
    assert (player["handsButton"].text(), player.balance) == ("2 hands", "$950")
    player.click("handsButton")
    assert player["balanceLabel"].look.aside == "$75"
    assert "3 hands" in player.announced[-1]
    player.press("T")
    assert (player["handsButton"].text(), player.balance) == ("1 hand", "$975")
    assert not player["otherHand1"].isVisible()


def test_the_bankroll_counts_the_chips_placed_on_every_hand(sit):
    player = sit("--table", "casino")
    player.press("3", "J", "T", "T")
    player.menu_item("New bankroll").trigger()
    assert "your $1,000." in player.window.findChild(Dialog).accessibleDescription()


def test_the_fee_for_several_cards_is_named_in_the_plural(sit):
    player = sit("--table", "marina", "--deal", FIVE)
    player.press("2", "Enter", "A", "D")
    assert player.result.endswith("New cards −$5.")


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("FFF", Line.FOLDED),
        ("FBF", Line.DEALER_WINS),
        ("BBB", Line.QUALIFIES),  # The first hand won, so "The dealer wins" would be untrue.
        ("BFF", Line.PAIR),
    ],
)
def test_the_dealers_last_call_is_true_of_the_round(sit, keys, line):
    player = sit("--table", "casino", "--deal", ONE_WINS)
    player.press("2", "T", "T", "Enter", *keys)
    assert player.sounds.said[-1] is line


def test_hands_are_decided_in_turn_and_stay_in_view(sit):
    player = sit("--table", "casino", "--deal", THREE, coach="show")
    player.press("3", "Enter", "B")
    assert player.cards("player")[0] == "Ace of Spades"
    assert (player.balance, player["balanceLabel"].look.aside) == ("$875", "$125")
    assert player["otherHand2"].text().startswith("Hand 3: Face down")
    lit = {str(c.look.card) for c in player.window.felt.aside[0].cards if c.look.mark is Mark.NOTED}
    assert lit == {"9c", "9h"}
    player.press("F")
    assert "Given up. Ace of Spades" in player["otherHand2"].text()
    player.press("B")
    assert player.result.startswith("You win $275.")
    assert player.result.endswith("Hand 1 +$125. Hand 2 −$25. Hand 3 +$175.")
    assert player["coachPanel"].text().startswith("Coach: Hand 2: Bet was better")
    assert lit_rows(player) == {"Two pair", "Three of a kind"}


def test_a_losing_round_is_not_celebrated_and_its_money_is_right_throughout(sit):
    player = sit("--table", "casino", "--deal", ONE_WINS, speed="normal")
    player.press("3")
    for key, balance in (("Enter", "$925"), ("B", "$875"), ("B", "$825"), ("B", "$775")):
        player.press(key)
        for felt in film(player):
            assert player.result or player.balance == balance
            assert player.result or not felt.scene.win.tier
    assert player.result.startswith("You lose $75.")
    assert player.window.felt.scene.win.tier is Tier.NONE
    assert not any(card.look.mark is Mark.WINNING for card in player.window.felt.aside[0].cards)


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_double_click_or_a_held_key_decides_one_hand(sit, speed):
    player = sit("--table", "casino", "--deal", THREE, speed=speed)
    player.press("3", "Enter", "Space")
    player.double_click("betButton")
    player.window.presenter.skip()
    player.repeat("B")
    assert player.status.startswith("Hand 2 of 3.")


def test_a_round_replays_hand_by_hand(sit):
    player = sit("--table", "casino", "--hands", "2")
    player.press("2", "Enter", "F", "B")
    result, balance, router = player.result, player.balance, player.window.router
    player.window.preferences.change(speed=Speed.FAST)
    router.replay(router.save.last_round()[1])
    seats = [felt.scene.view.hand.seat for felt in film(player) if felt.scene.view.hand]
    assert list(dict.fromkeys(seats)) == [4, 3]
    assert (player.result, player.balance) == (result, balance)


def test_five_cards_say_that_they_commit_then_play_as_buy_bet_and_showdown(sit):
    player = sit("--table", "marina", "--deal", FIVE, speed="normal")
    player.press("3", "Enter", "Space", "1", "3")
    assert player["buyButton"].text() == "Buy 2 cards $50"
    player.press("A")
    assert player["buyButton"].text() == "Buy and bet $25 + $50"
    assert player["callLabel"].text() == "Replacing 5 cards commits you to the bet."
    assert "commits you" in player.announced[-1]
    player.press("D")
    steps = [
        (player.balance, "Queen of Spades" in player.cards("player"), bool(player.result))
        for _ in film(player)
    ]
    assert list(dict.fromkeys(steps))[:4] == [
        ("$950", False, False),
        ("$950", True, False),
        ("$900", True, False),
        ("$900", True, True),
    ]


def test_a_deal_does_not_wait_for_the_coach_but_its_question_does(sit, qtbot, monkeypatch):
    go_on, prepare = threading.Event(), Advice.prepare
    monkeypatch.setattr(Advice, "prepare", lambda advice: (go_on.wait(20), prepare(advice)))
    player = sit("--table", "marina", "--deal", "6s 6d 6h Jc 4s / 2h 2c 8d Kd As", coach="warn")
    player.press("2", "Enter", "H", "F")
    assert "Counting" in player["coachPanel"].text()
    assert not (player.question or player.result)
    go_on.set()
    qtbot.waitUntil(lambda: player.question is not None)


def test_the_question_covers_no_card_and_enter_thinks_again(sit):
    player = sit("--deal", PAIR_OF_TWOS, coach="review")
    player.press("2", "Enter")
    assert not player["betButton"].look.primary
    player.double_click("foldButton")
    cards = (*player.window.felt.player.cards, *player.window.felt.dealer.cards)
    assert not any(player.question.geometry().intersects(card.geometry()) for card in cards)
    player.press("Enter")
    assert not (player.question or player.result)
    player.press("H")
    assert player["betButton"].look.primary
    player.click("coachPanel")
    assert player["coachPanel"].look.detail
    player.press("F", "F")
    assert player.result
    assert not lit_rows(player)


def test_squeezed_cards_are_not_named_until_they_are_open(sit):
    player = sit("--deal", WIN, coach="show")
    player.window.preferences.change(squeeze=True)
    player.press("2", "Enter")
    assert player.cards("player") == FACE_DOWN
    assert not (lit_rows(player) or player["coachPanel"].isVisible())
    assert "King" not in player.announced[-1] + player["playerCaption"].text()
    handle, start = player.window.windowHandle(), player.point("playerCard1")
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(handle, start + QPoint(0, 90))
    player.window.grab()
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=start + QPoint(0, 90))
    assert player.cards("player") == ["King of Spades", *FACE_DOWN[1:]]
    player.press("B")
    assert "face down" not in player.cards("player")
    assert not player.result
    assert "pair of Kings" in player.announced[-1]


def test_a_bare_visit_names_nothing_and_may_be_retold(sit):
    player = sit()
    router = player.window.router

    def richer(update):
        return replace(update, view=replace(update.view, balance=1234_00))

    visit = Visit("NIGHT", bare=True, retold=richer)
    deal = parse_deal("3c Ks 8c Kd 5h / Kh Qc As 4d 2h")
    router.visit(visit, router.own_table, [deal], Wagers(10_00))
    player.press("Enter")
    assert player.cards("player")[0] == "Three of Clubs"
    assert not (player["playerCaption"].text() or lit_rows(player))
    player.press("B")
    assert player.result == "You win $30. Ante +$10. Bet +$20."
    assert (player["dealerCaption"].text(), player.balance) == ("", "$1,234")


def test_hands_that_cancel_out_are_not_called_a_tie(sit):
    player = sit("--table", "casino", "--deal", "Jc Jh 4s 5d 2c + 3c 8d Qc 7h 5h / 9d Ts 4c 6h 2d")
    player.press("2", "Enter", "B", "F")
    assert player["callLabel"].text() == "You break even"
