"""Playing by mouse and keyboard."""

import pytest
from deals import LOSS, PAIR_OF_TWOS, ROYAL, TIE, WIN, WORKED_HANDS
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
@pytest.mark.parametrize(("table", "column"), [("classic", 1), ("casino", 2)])
def test_every_worked_hand(sit, table, column, by):
    player = sit("--table", table, *(f"--deal={hand[0]}" for hand in WORKED_HANDS))
    balance = 1000
    for hand in WORKED_HANDS:
        if by == "mouse":
            player.click("chip5", "anteSpot", "dealButton", "betButton")
        else:
            player.press("2", "2", "Enter", "B")
        net = hand[column]
        balance += net
        assert player.balance == f"${balance:,}", hand
        verdict = f"You win ${net:,}." if net > 0 else f"You lose ${-net}." if net else "Push."
        assert player.result.startswith(verdict)
    assert f"This sitting +${balance - 1000:,}" in player["standingLabel"].text()


@pytest.mark.parametrize(
    ("table", "deal", "words"),
    [
        ("classic", WIN, "Your kicker wins: Eight against Six. Ante +$10. Bet (1:1) +$20."),
        ("classic", TIE, "a tie. Ante pushes. Bet pushes."),
        ("classic", LOSS, "You lose to Ace-King with a high card. Ante −$10. Bet −$20."),
        ("classic", WORKED_HANDS[3][0], "takes the ante: the dealer's. Ante −$10. Bet returned."),
        ("casino", WORKED_HANDS[3][0], "does not qualify. At this table that pays the ante"),
        ("casino", WORKED_HANDS[6][0], "You beat three of a kind with a straight."),
        ("casino", WORKED_HANDS[7][0], "The dealer's hand is higher."),
    ],
)
def test_the_result_says_why_and_itemises(sit, table, deal, words):
    player = sit("--table", table, "--deal", deal)
    player.press("2", "2", "Enter", "B")
    assert words in player.result


def test_the_showdown_lights_the_pair_and_the_kicker_that_decided(sit):
    player = sit("--deal", WIN)
    player.press("2", "Enter", "B")
    lit = {str(card.look.card) for card in player.window.felt.player.cards if card.glow.isVisible()}
    assert lit == {"Ks", "Kd", "8c"}
    assert [row.name for row in player["payTable"].look.rows if row.lit] == ["One pair"]


@pytest.mark.parametrize("key", ["S", "F"])
def test_giving_up_loses_the_ante_and_shows_the_dealers_cards(sit, key):
    player = sit("--deal", LOSS)
    player.press("2", "2", "Keypad Enter", key)
    assert player.balance == "$990"
    assert "face down" not in player.cards("dealer")


def test_wagers_can_be_built_undone_and_cleared(sit):
    player = sit()
    for do, ante in [
        (lambda: player.click("anteSpot"), 5),
        (lambda: player.click("chip25", "anteSpot"), 55),
        (lambda: player.press("X"), 100),
        (lambda: player.press("Backspace"), 55),
        (lambda: player.click("anteSpot", button=Qt.MouseButton.RightButton), 30),
        (lambda: player.click("clearButton"), 0),
        (lambda: player.click("undoButton"), 30),
        (lambda: player.press("C", "1"), 1),
    ]:
        do()
        assert player.name("anteSpot") == f"Ante ${ante}"
        assert player.balance == f"${1000 - ante:,}"
    assert not player["dealButton"].isEnabled()
    player.press("Enter")
    assert "minimum ante is $5" in player.status


def test_a_cap_is_applied_and_explained(sit):
    player = sit("--balance", "100")
    player.click("chip100")
    assert player.name("anteSpot") == "Ante $33"
    assert "one third" in player.status


@pytest.mark.parametrize(("target", "ante"), [("anteSpot", 25), ("payTable", 0)])
def test_a_dragged_chip_counts_only_on_the_ante(sit, target, ante):
    player, left = sit(), Qt.MouseButton.LeftButton
    handle = player.window.windowHandle()
    QTest.mousePress(handle, left, pos=player.point("chip25"))
    QTest.mouseMove(handle, player.point("chip25") - QPoint(0, 20))
    QTest.mouseMove(handle, player.point(target))
    QTest.mouseRelease(handle, left, pos=player.point(target))
    assert player.name("anteSpot") == f"Ante ${ante}"


def test_quick_chip_clicks_all_count(sit):
    player = sit(speed="slow")
    player.double_click("chip5")
    player.double_click("anteSpot")
    player.press("1", "1", "1")
    assert player.name("anteSpot") == "Ante $23"


def test_enter_repeats_the_last_wagers_and_a_chip_starts_afresh(sit):
    player = sit("--table", "casino", "--deal", TIE, "--deal", TIE)
    player.press("3", "J", "Enter", "B", "Enter")
    assert (player.name("anteSpot"), player.name("jackpotSpot")) == ("Ante $25", "Jackpot $1")
    player.press("B", "2")
    assert (player.name("anteSpot"), player.name("jackpotSpot")) == ("Ante $5", "Jackpot $0")


def test_enter_never_bets_or_folds_whatever_has_the_focus(sit):
    player = sit("--deal", WIN)
    player.press("2", "Enter")
    for name in ("betButton", "foldButton", "playerCard1", "felt"):
        player[name].setFocus()
        player.press("Enter", "Keypad Enter")
        assert player["betButton"].isEnabled()
    assert player.balance == "$995"


def test_a_held_key_acts_once(sit):
    player = sit("--deal", WIN)
    player.press("2", "Enter")
    player.repeat("B")
    assert player["betButton"].isEnabled()
    player.press("B")
    for key in ("Enter", "B", "F", "2"):
        player.repeat(key)
    assert player.balance == "$1,015"


def test_a_double_click_that_skips_does_not_also_play(sit):
    player = sit("--deal", WIN, speed="slow")
    player.press("2", "Enter")
    player.double_click("foldButton")
    assert player["betButton"].isEnabled()
    player.press("B")
    player.double_click("dealButton")
    assert (player.busy, player.balance) == (False, "$1,015")


def test_space_twice_on_deal_does_not_fold(sit):
    player = sit("--deal", WIN)
    player.press("2")
    player["dealButton"].setFocus()
    player.press("Space", "Space")
    assert player["foldButton"].isEnabled()


def test_shortcuts_work_after_a_dialog(sit, qtbot):
    player = sit()
    player.press("F1")
    player.window.findChild(QDialog).reject()
    player.window.activateWindow()
    qtbot.waitUntil(player.window.isActiveWindow)
    player.press("2")
    assert player.name("anteSpot") == "Ante $5"


def test_going_broke_offers_a_new_bankroll_and_never_tops_up_unasked(sit):
    player = sit("--balance", "20", "--deal", LOSS)
    player.press("N")
    assert player.balance == "$20"
    player.press("2", "Enter", "B", "Enter", "2", "B")
    assert player.balance == "$5"
    assert "You are out" in player.status
    player.click("newBankrollButton")
    assert (player.balance, player["dealButton"].isEnabled()) == ("$1,000", False)


def test_a_bankroll_and_a_meter_are_set_from_the_menus(sit):
    player = sit("--table", "casino")
    for key, balance in (("Esc", "$1,000"), ("Enter", "$2,500")):
        player.menu_item("New bankroll").trigger()
        player["newBankroll"].setText("2.5k")
        player.press(key)
        assert player.balance == balance
        QTest.qWait(1)
    player.menu_item("Set the jackpot meter").trigger()
    player["meter"].setText("$123,456.78")
    player.press("Enter")
    assert "$123,456.78" in sit()["jackpotMeter"].text()


def test_the_hand_is_sorted_unless_the_player_says_not(sit):
    player = sit("--deal", "5h 2c 9c 2d 7s / Ah Qd Jh Tc 9d")
    player.press("2", "Enter")
    assert [name.split()[0] for name in player.cards("player")] == [
        "Two",
        "Two",
        "Nine",
        "Seven",
        "Five",
    ]
    player.menu_item("Sort my hand").trigger()
    assert player.cards("player")[:2] == ["Five of Hearts", "Two of Clubs"]


@pytest.mark.parametrize(
    ("table", "keys", "deal", "line", "balance"),
    [
        ("casino", "JB", ROYAL, "Jackpot ($10,000.70) +$9,999.70", "$13,009.70"),
        ("casino", "JF", ROYAL, "Jackpot ($10,000.70 forfeited) −$1", "$989"),
        ("live", "KF", "2c 2d 5h 7s 9c / 2h Qd Jh Tc 9d", "5+1 bonus (7:1) +$35", "$1,025"),
        ("live", "KB", PAIR_OF_TWOS, "5+1 bonus −$5", "$1,005"),
    ],
)
def test_a_side_bet_has_its_own_line(sit, table, keys, deal, line, balance):
    player = sit("--table", table, "--deal", deal)
    player.press(keys[0], "2", "2", "Enter", keys[1])
    assert line in player.result
    assert player.balance == balance


@pytest.mark.parametrize(
    ("deal", "keys", "cheers"),
    [(WIN, "2", True), (LOSS, "2", False), (TIE, "2", False), (PAIR_OF_TWOS, "2K", False)],
)
def test_only_a_net_win_is_cheered(sit, deal, keys, cheers):
    player = sit("--table", "live", "--deal", deal)
    player.press(*keys, "Enter", "B")
    assert ("win" in player.sounds.played) == ("You win" in player.result) == cheers
