import sqlite3
from contextlib import closing

import pytest
from deals import ACE_KING_JACK, LOSS, PAIR_OF_TWOS, ROYAL

from caribstud_gui.model.cards import parse_deal


@pytest.mark.parametrize(
    ("mode", "deal", "key", "asks"),
    [
        ("review", PAIR_OF_TWOS, "F", "Folding this pair costs $3.00 on average."),
        ("review", ACE_KING_JACK, "F", None),
        ("review", LOSS, "B", None),
        ("warn", ACE_KING_JACK, "F", "Folding this hand costs $1.38 on average."),
        ("warn", LOSS, "B", "Betting this hand costs"),
        ("warn", ACE_KING_JACK, "B", None),
        ("show", PAIR_OF_TWOS, "F", None),
        ("off", ROYAL, "F", None),
    ],
)
def test_when_the_coach_asks_first(sit, mode, deal, key, asks):
    player = sit("--deal", deal, coach=mode)
    player.press("2", "2", "Enter", key)
    if not asks:
        assert player.result
        assert not player.question
        return
    assert player.question.text().startswith(asks)
    assert player.question.defaultButton().text() == "Think again"
    player.answer("stayButton")
    assert not player.result
    player.press(key)
    player.answer("goButton")
    assert player.result


@pytest.mark.parametrize("mode", ["off", "review", "show"])
def test_a_mistake_is_noted_after_the_hand_unless_the_coach_is_off(sit, mode):
    player = sit("--deal", ACE_KING_JACK, coach=mode)
    player.press("2", "2", "Enter")
    assert player["coachPanel"].isVisible() == (mode == "show")
    player.press("F")
    assert ("Bet was better" in player["coachPanel"].text()) == (mode != "off")
    assert ("$1.38" in player["coachPanel"].text()) == (mode != "off")


def test_a_right_decision_that_loses_is_no_mistake(sit):
    player = sit("--deal", ACE_KING_JACK, coach="review")
    player.press("2", "Enter", "B")
    assert player.result.startswith("You lose")
    assert not player["coachPanel"].isVisible()


def test_h_shows_the_odds_for_one_hand_in_any_mode(sit):
    player = sit("--deal", ACE_KING_JACK)
    player.press("2", "2", "Enter", "H")
    for figure in ("Bet is best", "−$8.62", "−$10.00", "49.8%", "47.7%"):
        assert figure in player["coachPanel"].text()
    player.press("B", "Enter")
    assert not player["coachPanel"].isVisible()


def test_a_forfeited_jackpot_counts_in_the_cost(sit):
    costs = []
    for keys in ("2", "2J"):
        player = sit("--table", "casino", "--deal", "2h 5h 7h 9h Jh / As Qd Jc Tc 9d", coach="warn")
        player.press(*keys, "Enter", "F")
        costs.append(float(player.question.text().split("$")[1].split()[0]))
    assert costs[1] - costs[0] == pytest.approx(50)


def test_the_first_choice_and_seen_odds_are_saved(sit, tmp_path):
    player = sit(coach="warn")
    player.window.play.controller._fixed_deals.extend([parse_deal(PAIR_OF_TWOS)] * 2)
    player.press("2", "Enter", "F")
    player.answer("stayButton")
    player.press("B", "Enter", "H", "B")
    with closing(sqlite3.connect(tmp_path / "save.sqlite3")) as save:
        rows = save.execute("SELECT first_choice, decision, odds_seen FROM hands").fetchall()
    assert rows == [("fold", "bet", 0), ("bet", "bet", 1)]
