from dataclasses import replace

import pytest
from built_in_tables import CASINO, LIVE, MARINA, OASIS, SALON
from learning_windows import find, opened, rows, text

from caribstud_gui.coach.counted import kept_edge
from caribstud_gui.model.side_bets.bonus import Bonus
from caribstud_gui.model.side_bets.jackpot import Prize
from caribstud_gui.ui.odds.returns import ReturnsDialog


@pytest.fixture
def returns(qtbot, disk_save, counted):
    def open_returns(rules, meter=0):
        return counted(opened(qtbot, ReturnsDialog(None, rules, meter, disk_save)))

    return open_returns


def test_the_casino_table_and_its_jackpot_at_todays_meter(returns):
    dialog = returns(CASINO, 100_000_00)
    assert text(dialog, "edgeLabel") == "5.224%"
    assert text(dialog, "swingLabel") == "2.24 antes"
    outcomes = rows(dialog, "outcomeTable")
    assert outcomes[0][:3] == ["Win: Royal flush", "+201", "16,759,740"]
    assert outcomes[-1][2] == "19,933,230,517,200"
    assert text(dialog, "jackpotReturn") == "65.48%"
    assert text(dialog, "breakEvenLabel") == "$218,047.40"


def test_later_hands_have_estimates(returns, counted):
    dialog = returns(CASINO)
    assert text(dialog, "stakesReturnLabel") == "97.44%"
    find(dialog, "tabs").setCurrentIndex(1)
    first, *later = (text(counted(dialog), f"handEdge{number}") for number in (1, 2, 3))
    assert first == "5.224%" and all("±" in each for each in later)
    assert rows(dialog, "handsTable")[0] == ["1", "5.224%", "$52.24"]


def test_several_cards_have_an_estimate_and_no_table_scrolls(qtbot, returns, counted):
    dialog = returns(MARINA)
    assert "±" in text(dialog, "edgeLabel") and "about" in text(dialog, "hundredLabel")
    qtbot.waitUntil(lambda: not find(dialog, "outcomeTable").verticalScrollBar().maximum())
    find(dialog, "tabs").setCurrentIndex(1)
    assert text(counted(dialog), "oneCardEdgeLabel") == "1.037%"
    assert [row[1] for row in rows(dialog, "purchaseTable")] == ["1", "2", "3", "2", "1"]


def test_the_jackpot_at_any_meter(returns):
    dialog = returns(SALON)
    assert text(dialog, "jackpotReturn") == "56.19%"
    find(dialog, "meter").setText(text(dialog, "breakEvenLabel"))
    assert text(dialog, "jackpotReturn") == "100.00%"
    find(dialog, "meter").setText("500")  # A casino's meter may be under this table's start.
    assert text(dialog, "jackpotReturn") == "54.68%"
    find(dialog, "meter").setText("lots")
    assert (text(dialog, "jackpotReturn"), rows(dialog, "jackpotTable")) == ("–", [])
    assert "lots" in text(dialog, "meterProblem")


def test_the_live_table_and_its_bonus(returns):
    dialog = returns(LIVE)
    assert (text(dialog, "edgeLabel"), text(dialog, "bonusReturn")) == ("3.704%", "91.44%")
    assert rows(dialog, "bonusTable")[0][:3] == ["Royal flush", "1,000:1", "188"]
    assert find(dialog, "jackpotTable") is None


def test_side_bets_that_never_pay(returns):
    jackpot = replace(CASINO.jackpot, pays=(Prize(),) * 10)
    dialog = returns(replace(CASINO, side_bets=(jackpot, Bonus(500, (0,) * 10))))
    assert (text(dialog, "breakEvenLabel"), text(dialog, "bonusReturn")) == ("None", "0.00%")


def test_under_a_cap_the_edge_follows_the_ante_and_is_charted(returns, counted):
    dialog = returns(SALON)
    assert text(dialog, "edgeLabel") == "5.199%"
    find(dialog, "ante").setText("500")
    assert text(counted(dialog), "edgeLabel") == "5.276%"
    find(dialog, "tabs").setCurrentIndex(1)
    chart = find(counted(dialog), "edgeChart").lines
    assert chart.mark == (50_00, "Full odds up to $50")
    assert dict(zip(chart.xs, chart.series[0].readings, strict=True))[100_00] == "5.220%"


def test_the_count_of_a_table_that_sells_a_card_is_kept(returns, disk_save):
    dialog = returns(OASIS)
    assert text(dialog, "edgeLabel") == "1.037%"
    assert rows(dialog, "outcomeTable")[-1][2] == "837,195,681,722,400"
    assert kept_edge(disk_save, OASIS).net == -8_683_003_637_268
