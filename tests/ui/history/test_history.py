from dataclasses import replace

import pytest
from learning_windows import opened
from played import (
    BET,
    CLOSE_BET,
    CLOSE_FOLD,
    FLUSH_DRAW,
    FOLD,
    RARE_EXCEPTION,
    RULES,
    SMALL_PAIR,
    play,
)
from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QMessageBox, QPushButton, QScroller

from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.ui.history import rows, window
from caribstud_gui.ui.history.window import HistoryDialog


@pytest.fixture
def save(disk_save):
    play(disk_save, "casino", CLOSE_BET, FOLD, side=["jackpot"])
    play(disk_save, "own:x", SMALL_PAIR, rules=replace(RULES["live"], name="<b>A & B"))
    play(disk_save, "classic", CLOSE_FOLD, FOLD, first=BET)
    return disk_save


@pytest.fixture
def loaded(qtbot):
    dialogs = []  # qtbot holds its widgets only weakly.

    def load(save):
        dialogs.append(dialog := opened(qtbot, HistoryDialog(None, save, False)))
        qtbot.waitUntil(lambda: not dialog.busy)
        return dialog

    return load


def ids(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.busy)
    return [getattr(entry, "id", "adjustment") for entry in dialog.rows.page.entries]


def spoken(dialog, row):
    role = Qt.ItemDataRole.AccessibleTextRole
    return [dialog.rows.index(row, column).data(role) for column in range(7)]


def test_each_hand_reads_in_full_newest_first(loaded, save):
    dialog = loaded(save)
    assert spoken(dialog, 0)[4:] == ["Surrender, Changed", "−$10", "Surrender, Put right in time"]
    assert spoken(dialog, 1)[0].startswith("<b>A & B, ")
    assert "&lt;b>" in dialog.rows.index(1, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert spoken(dialog, 2)[1].startswith("Ace-King high, Ace of Spades, King of Diamonds")
    assert spoken(dialog, 2)[2].startswith("Pair of Twos, Eight of Diamonds")
    assert spoken(dialog, 2)[3:] == [
        "Ante $10, Jackpot $1",
        "Fold",
        "−$11",
        "Bet, Mistake cost $1.38",
    ]
    assert dialog.summary.text().endswith("The dealer did not qualify.")


def test_purchases_caps_currencies_and_adjustments_are_listed(qtbot, loaded, save):
    pounds = replace(RULES["casino"], currency=currency_of("GBP"), max_payout=50_000)
    play(save, "casino", RARE_EXCEPTION)
    play(save, "oasis", FLUSH_DRAW, swap="Kc")
    play(save, "own:y", "As Ks Qs Js Ts / 2c 2d 5h 9s Kd", rules=pounds)
    save.set_meter("own:y", pounds, 2_000_000)
    dialog = loaded(save)
    assert spoken(dialog, 0)[1] == "Jackpot meter set to £20,000, In place of £10,000"
    assert not dialog.replay_button.isEnabled()
    assert spoken(dialog, 1)[3:6] == ["Ante £10", "Bet £20", "+£510, Cut by £1,500"]
    assert spoken(dialog, 2)[3:] == [
        "Ante $10, Card $10",
        "Bet $20",
        "+$100",
        "Buy, then Bet, Well played",
    ]
    assert spoken(dialog, 3)[6] == "Fold, A rare exception"
    dialog.view.selectRow(2)
    assert "gave up the King of Clubs for the Queen of Hearts" in dialog.summary.text()
    assert dialog.replay_button.isEnabled()
    dialog.filters.mistakes.click()
    assert ids(qtbot, dialog) == [3, 1]


@pytest.mark.parametrize(
    ("hand", "swap", "better"),
    [
        (FLUSH_DRAW, "2h", "Replace another"),
        ("Qh Qc 9h Jh 5h / 3d 8c 3s 5s Jc / 2c", "5h", "Bet without buying"),
    ],
)
def test_a_wrong_purchase_is_named_as_the_mistake(loaded, save, hand, swap, better):
    play(save, "oasis", hand, swap=swap)
    assert spoken(loaded(save), 0)[6].startswith(f"{better}, Mistake cost")


def test_it_fits_a_small_screen_with_every_filter_showing(qtbot, loaded, save):
    rules = replace(RULES["casino"], name="The Harbour Room, upstairs", exchange_fees=(1,))
    hand = "8c 7d 6h 4s Kd / Qc 2c 3s 5s Jc / 2h"
    play(save, "own:x", hand, swap="Kd", seen=True, rules=rules, side=["jackpot"])
    dialog = loaded(save)
    dialog.filters.dates.setCurrentIndex(4)
    dialog.resize(850, 430)
    assert ids(qtbot, dialog) == [4, 3, 2, 1]
    dialog.grab()
    assert (dialog.width(), dialog.height()) == (850, 430)
    assert dialog.view.horizontalScrollBar().maximum() == 0


def test_the_list_scrolls_by_touch(loaded, save):
    assert QScroller.hasScroller(loaded(save).view.viewport())


def test_filters(qtbot, loaded, save):
    dialog = loaded(save)
    filters = dialog.filters
    filters.mistakes.click()
    assert ids(qtbot, dialog) == [3, 1]
    filters.table.setCurrentText("Casino")
    assert ids(qtbot, dialog) == [1]
    filters.hand.setCurrentText("One pair")
    assert (ids(qtbot, dialog), dialog.notice.title.text()) == ([], "No hands match")
    filters.hand.setCurrentText("Ace-King high")
    filters.dates.setCurrentText("Last 7 days")
    assert ids(qtbot, dialog) == [1]
    filters.dates.setCurrentText("Between dates")
    filters.last_day.setDate(QDate.currentDate().addDays(-2))
    assert ids(qtbot, dialog) == []


def test_paging(qtbot, loaded, save, monkeypatch):
    for module in (rows, window):
        monkeypatch.setattr(module, "PAGE", 2)
    save.new_bankroll("casino", RULES["casino"])
    play(save)
    play(save)
    dialog = loaded(save)
    for button, page in (
        (dialog.older, ["adjustment", 3, 2]),
        (dialog.older, [1]),
        (dialog.newest, [5, 4]),
        (dialog.oldest, [1]),
        (dialog.newer, ["adjustment", 3, 2]),
    ):
        button.click()
        assert ids(qtbot, dialog) == page
        assert dialog.older.isEnabled() == (1 not in page)
    assert dialog.position.text() == "Showing 3 to 4 of 5"


def test_enter_replays_the_chosen_hand_once_and_changes_nothing(qtbot, loaded, save):
    before, replays = save.table("casino", RULES["casino"]), []
    dialog = loaded(save)
    dialog.replay.connect(lambda *replay: replays.append(replay))
    qtbot.keyClick(dialog.view, Qt.Key.Key_Down)
    qtbot.keyClick(dialog.view, Qt.Key.Key_Return)
    assert replays == [(dialog.rows.page.entries[1].round,)]
    assert replays[0][0].boxes[0].plays == (BET,)
    assert not dialog.isVisible()
    assert (save.table("casino", RULES["casino"]), save.last_hand_id()) == (before, 3)


def test_erasing_needs_a_yes(qtbot, loaded, save):
    dialog = loaded(save)

    def answer(name):
        dialog.erase_button.click()
        dialog.findChildren(QMessageBox)[-1].findChild(QPushButton, name).click()

    answer("stayButton")
    assert ids(qtbot, dialog) == [3, 2, 1]
    answer("goButton")
    assert (ids(qtbot, dialog), save.last_hand_id()) == ([], 0)
    assert dialog.notice.title.text() == "No hands yet"


def test_an_empty_practice_history_offers_nothing_to_do(loaded):
    dialog = loaded(Save.in_memory())
    assert dialog.notice.isVisible()
    assert not (dialog.replay_button.isEnabled() or dialog.erase_button.isEnabled())


def test_damage_is_explained(loaded, save):
    with save.database.writing() as db:
        db.execute("UPDATE hands SET decision = 'dither'")
    assert "damaged" in loaded(save).notice.text.text()
