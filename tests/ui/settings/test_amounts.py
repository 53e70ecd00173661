from dataclasses import replace

import pytest
from built_in_tables import CASINO
from learning_windows import find, opened, press, text
from PySide6.QtCore import Qt

from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.ui.settings.amounts import NewBankrollDialog, SetMeterDialog


@pytest.mark.parametrize(
    ("kind", "field", "too_little", "limit"),
    [(NewBankrollDialog, "newBankroll", "14", "$15"), (SetMeterDialog, "meter", "9k", "$10,000")],
)
def test_only_an_amount_within_the_limits_is_applied(qtbot, kind, field, too_little, limit):
    applied = []
    dialog = opened(qtbot, kind(None, CASINO, 1_000_000, applied.append))
    qtbot.keyClicks(find(dialog, field), too_little)
    press(Qt.Key_Return)
    assert limit in text(dialog, f"{field}Problem") and dialog.isVisible()
    find(dialog, field).setText("$214,036.70")
    press(Qt.Key_Return)
    assert applied == [21_403_670] and not dialog.isVisible()


@pytest.mark.parametrize(("code", "ante"), [("VND", 10**9), ("IDR", 10**9), ("KWD", 500)])
def test_a_tables_own_bankroll_is_accepted_as_it_is_shown(qtbot, code, ante):
    rules, applied = replace(CASINO, currency=currency_of(code), min_ante=ante, max_ante=ante), []
    dialog = opened(qtbot, NewBankrollDialog(None, rules, 0, applied.append))
    find(dialog, "goButton").click()
    assert applied == [200 * ante]


def test_the_games_refusal_is_shown_by_the_field(qtbot):
    def refuse(amount):
        raise ValueError("Finish the hand first.")

    dialog = opened(qtbot, NewBankrollDialog(None, CASINO, 0, refuse))
    find(dialog, "goButton").click()
    assert text(dialog, "newBankrollProblem") == "Finish the hand first." and dialog.isVisible()
