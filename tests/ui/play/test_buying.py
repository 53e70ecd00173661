"""Buying a card, by mouse and keyboard."""

import pytest

FLUSH_DRAW = "9h 7h 4h 2h Kc / 8d 8c 3s 5s Jd / Ah"


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_a_card_is_chosen_freely_then_bought_once(sit, by):
    player = sit("--table", "oasis", "--deal", FLUSH_DRAW)
    player.press("2", "2", "Enter")
    assert player.cards("player")[0] == "King of Clubs"
    assert not player["buyButton"].isEnabled()
    if by == "mouse":
        player.click("playerCard5", "playerCard1")
        assert player.balance == "$990"
        player.click("buyButton")
    else:
        player.press("5", "1", "D")
    assert (player.balance, player["buyButton"].isEnabled()) == ("$980", False)
    assert "King of Clubs" not in player.cards("player")
    player.press("2", "D", "B")
    assert player.balance == "$1,100"


def test_buying_with_no_card_chosen_says_what_to_do(sit):
    player = sit("--table", "oasis", "--deal", FLUSH_DRAW)
    player.press("2", "Enter", "D")
    assert player.balance == "$995"
    assert "choose" in player.status.lower()


def test_the_coach_asks_before_a_poor_purchase(sit):
    player = sit("--table", "oasis", "--deal", FLUSH_DRAW, coach="warn")
    player.press("2", "Enter", "5", "D")
    player.answer("stayButton")
    assert player.balance == "$995"
    player.press("1", "D")
    assert (player.question, player.balance) == (None, "$990")


def test_a_player_who_can_afford_another_table_is_not_out(sit):
    player = sit("--table", "salon", "--balance", "60")
    player.press("N")
    assert player.balance == "$60"
    assert "Classic" in player.status
