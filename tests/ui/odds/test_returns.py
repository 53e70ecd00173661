from dataclasses import replace

from built_in_tables import CASINO, LIVE
from learning_windows import find, fits_a_small_screen, opened, rows, text

from caribstud_gui.model.rules import Bonus, Prize
from caribstud_gui.ui.odds.returns import ReturnsDialog


def returns(qtbot, rules, meter=0):
    dialog = opened(qtbot, ReturnsDialog(None, rules, meter))
    qtbot.waitUntil(find(dialog, "tabs").isVisible, timeout=60_000)
    assert fits_a_small_screen(dialog)
    return dialog


def test_the_casino_table_and_its_jackpot_at_todays_meter(qtbot):
    dialog = returns(qtbot, CASINO, 100_000_00)
    assert text(dialog, "edgeLabel") == "5.224%"
    assert text(dialog, "swingLabel") == "2.24 antes"
    outcomes = rows(dialog, "outcomeTable")
    assert outcomes[0][:3] == ["Win: Royal flush", "+201", "16,759,740"]
    assert outcomes[-1][2] == "19,933,230,517,200"
    assert text(dialog, "jackpotReturn") == "65.48%"
    assert text(dialog, "breakEvenLabel").startswith("$218,04")


def test_the_live_table_and_its_bonus(qtbot):
    dialog = returns(qtbot, LIVE)
    assert (text(dialog, "edgeLabel"), text(dialog, "bonusReturn")) == ("3.704%", "91.44%")
    assert rows(dialog, "bonusTable")[0][:3] == ["Royal flush", "1,000:1", "188"]
    assert find(dialog, "jackpotTable") is None


def test_side_bets_that_never_pay(qtbot):
    jackpot = replace(CASINO.jackpot, pays=(Prize(),) * 10)
    dialog = returns(qtbot, replace(CASINO, jackpot=jackpot, bonus=Bonus(500, (0,) * 10)))
    assert (text(dialog, "breakEvenLabel"), text(dialog, "bonusReturn")) == ("None", "0.00%")
