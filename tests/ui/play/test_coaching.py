import sqlite3
from contextlib import closing

import pytest
from deals import ACE_KING_JACK, LOSS, PAIR_OF_TWOS, ROYAL

from caribstud_gui.model.plays import Decision
from caribstud_gui.words.typed_cards import parse_deal

RARE_EXCEPTION = "As Kd Qd Td 9d / Jd 2c 2h 5s 7c"
FLUSH_DRAW = "9h 7h 4h 2h Kc / 8d 8c 3s 5s Qd / Js"
QUEENS = "Qh Qc 9h Jh 5h / 3d 8c 3s 6s Kd / 2s"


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
        ("warn", RARE_EXCEPTION, "F", None),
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
    player.window.router.controller._fixed_deals.extend([parse_deal(PAIR_OF_TWOS)] * 2)
    player.press("2", "Enter", "F")
    player.answer("stayButton")
    player.press("B", "Enter", "H", "B")
    with closing(sqlite3.connect(tmp_path / "save.sqlite3")) as save:
        rows = save.execute("SELECT first_choice, decision, odds_seen FROM hands").fetchall()
    assert rows == [("fold", "bet", 0), ("bet", "bet", 1)]


def test_a_rare_exception_is_noted_with_its_exact_cost(sit):
    player = sit("--table", "casino", "--deal", RARE_EXCEPTION, coach="review")
    player.press("3", "3", "3", "3", "Enter", "F")
    advice = player.window.router.controller.state.advice
    assert player["coachPanel"].text().startswith("Coach: A rare exception.")
    assert "Rule 3 says Fold" in player["coachPanel"].text()
    assert f"${advice.cost(Decision.FOLD) / 100:.2f}" in player["coachPanel"].text()


def oasis(sit, deal, mode):
    player = sit("--table", "oasis", "--deal", deal, coach=mode)
    player.press("2", "2", "Enter")
    return player


def buy(player, code):
    held = [str(card) for card in player.window.presenter.scene.held]
    player.press(str(held.index(code) + 1), "D")


@pytest.mark.parametrize(
    ("mode", "deal", "card", "asks"),
    [
        ("warn", FLUSH_DRAW, "2h", "Replacing this card costs $13.00 on average."),
        ("warn", FLUSH_DRAW, "Kc", None),
        ("review", FLUSH_DRAW, "2h", None),
        ("review", QUEENS, "Qc", "Replacing this card costs"),
        ("review", QUEENS, "5h", None),
    ],
)
def test_when_the_coach_asks_before_a_purchase(sit, mode, deal, card, asks):
    player = oasis(sit, deal, mode)
    buy(player, card)
    assert bool(player.window.router.controller.state.view.hand.given_up) == (not asks)
    assert player.question.text().startswith(asks) if asks else not player.question


def test_the_coach_shows_each_decision_in_turn(sit):
    player = oasis(sit, FLUSH_DRAW, "show")
    for words in ("Buying is best", "Buy, for the King: −$3.58", "9 hearts make a flush."):
        assert words in player["coachPanel"].text()
    buy(player, "Kc")
    assert player["coachPanel"].text().startswith("Coach: Fold is best.")
    assert "As a rule, give up" in player["coachPanel"].text()


def test_a_wrong_purchase_is_noted_though_the_fold_after_it_was_right(sit):
    player = oasis(sit, FLUSH_DRAW, "review")
    buy(player, "2h")
    player.press("F")
    for words in ("Wrong card given up", "Replace the King of Clubs", "$13.00"):
        assert words in player["coachPanel"].text()


def test_a_needless_purchase_is_blamed_and_not_the_bet_after_it(sit):
    deal = "Qh Qc 9h Jh 5h / 3d 2c 7s 8c Kd / 4s"
    player = sit("--table", "oasis", "--deal", deal, coach="review")
    player.press("2", "Enter", "5", "D", "B")
    assert "Not buying was better" in player["coachPanel"].text()


@pytest.mark.parametrize("table", ["classic", "marina"])
def test_the_coach_joins_a_resumed_hand_and_its_odds_count_as_seen(sit, qtbot, tmp_path, table):
    sit("--table", table).press("2", "Enter")
    player = sit(coach="show")
    qtbot.waitUntil(lambda: "best" in player["coachPanel"].text())
    player.press("B")
    with closing(sqlite3.connect(tmp_path / "save.sqlite3")) as save:
        assert save.execute("SELECT odds_seen FROM hands").fetchall() == [(1,)]
