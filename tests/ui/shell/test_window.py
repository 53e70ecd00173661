"""Tables, settings and the save, as the player meets them."""

from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC
from deals import ROYAL
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from caribstud_gui.model.cards import from_codes
from caribstud_gui.storage.settings import CoachMode, Speed
from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.storage.tables.library import Library


def hand_of(player):
    return player.window.router.controller._table.round


def test_it_opens_straight_onto_the_table(sit):
    player = sit()
    assert not player.window.findChildren(QDialog)
    assert player.balance == "$1,000"
    assert "Place an ante" in player.status
    assert "Classic" in player["standingLabel"].text()


def test_a_hand_resumes_with_every_seat_and_is_paid_once(sit):
    player = sit("--table", "casino")
    player.press("3", "J", "Enter")
    hand, cards = hand_of(player), player.cards("player")
    player = sit()
    assert (hand_of(player), player.cards("player"), player.balance) == (hand, cards, "$974")
    assert len(hand.boxes) == 7
    player.press("B")
    paid = (player.balance, player.result)
    player = sit()
    assert (player.balance, player.result) == paid
    assert "This sitting $0" in player["standingLabel"].text()


def test_a_saved_hand_is_finished_under_its_own_rules_before_another_table(sit):
    sit().press("2", "Enter")
    player = sit("--table", "live")
    assert player.name("foldButton") == "Surrender"
    player.press("S")
    assert player.result.startswith("You lose $5")
    assert (player.name("foldButton"), player["bonusSpot"].isVisible()) == ("Fold", True)


def test_practice_leaves_the_save_alone(sit, tmp_path):
    sit().press("3", "Enter")
    player = sit("--deal", ROYAL)
    before = (tmp_path / "save.sqlite3").read_bytes()
    assert "PRACTICE" in player["modeLabel"].text()
    player.press("2", "Enter", "B", "M")
    assert player.window.preferences.now.muted
    assert (tmp_path / "save.sqlite3").read_bytes() == before
    player = sit()
    assert (player.balance, player.window.preferences.now.muted) == ("$975", False)


def test_a_seed_repeats_the_shuffles_and_each_hand_is_new(sit):
    runs = []
    for refused in ((), ("Enter",)):
        player, hands = sit("--seed", "7"), []
        player.press(*refused, "2")
        for _ in range(3):
            player.press("Enter", "B")
            hands.append(hand_of(player).boxes[0].cards)
        runs.append(hands)
    assert runs[0] == runs[1]
    assert len(set(runs[0])) == 3


def test_practice_from_inside_the_game_leads_back_to_the_hand(sit):
    player = sit()
    player.press("3", "Enter")
    cards = player.cards("player")
    player.window.router.practise(from_codes("As Kd Jh 8c 3s"), from_codes("8d")[0])
    assert (player.cards("player")[0], player.cards("dealer")[0]) == (
        "Ace of Spades",
        "Eight of Diamonds",
    )
    player.press("B")
    player.click("backButton")
    assert (player.cards("player"), player.balance) == (cards, "$975")
    assert player.window.router.home.save.last_hand_id() == 0


@pytest.mark.parametrize("speed", ["instant", "slow"])
def test_a_replay_touches_no_money(sit, speed):
    player = sit("--table", "casino")
    player.press("3", "Enter", "B")
    result = player.result
    player = sit("--table", "classic", speed=speed)
    balance = player.balance
    player.window.router.replay(player.window.router.home.save.last_round()[1])
    for key in ("Space", "Enter", "2", "B", "N"):
        assert player.balance == balance
        player.press(key)
    assert (player.result, player["seat7"].isVisible()) == (result, True)
    player.press("Esc")
    assert (player.balance, player.result, player["seat7"].isVisible()) == (balance, "", False)


def test_a_replay_in_another_currency_shows_no_balance(sit, tmp_path):
    Library(tmp_path).save(replace(CASINO, name="Mayfair", currency=currency_of("GBP")))
    sit("--table", "Mayfair").press("2", "Enter", "F")
    player = sit("--table", "classic")
    player.window.router.replay(player.window.router.home.save.last_round()[1])
    player.press("R")
    assert not player["balanceLabel"].isVisible()
    assert "Mayfair" in player["standingLabel"].text()
    assert "£" not in player["standingLabel"].text()
    assert "Balance" not in player.announced[-1]


def test_tables_are_chosen_between_hands_and_share_a_bankroll(sit):
    player = sit()
    player.press("2", "Enter")
    assert not player.menu_item("Casino").isEnabled()
    player.press("F")
    player.menu_item("Casino  —  7 seats · Jackpot").trigger()
    assert (player.balance, player["jackpotSpot"].isVisible()) == ("$995", True)
    assert "Casino" in sit()["standingLabel"].text()


def test_an_own_table_has_its_own_chips_bankroll_and_plain_name(sit, tmp_path):
    name = "<b>R&D</b> 赌场"
    Library(tmp_path).save(replace(CLASSIC, name=name, min_ante=100_00, max_ante=5000_00))
    player = sit()
    player.menu_item(name).trigger()
    assert player.balance == "$20,000"
    assert "<b>R&D" in player["standingLabel"].text()
    assert player["standingLabel"].textFormat() == Qt.TextFormat.PlainText
    assert "&lt;b>R&amp;D" in player["standingLabel"].toolTip()
    player.click("anteSpot", "chip1000")
    assert player.name("anteSpot") == "Ante $1,100"


@pytest.mark.parametrize("deleted", [False, True])
def test_editing_or_deleting_a_table_leaves_its_hand_alone(sit, tmp_path, deleted):
    library = Library(tmp_path)
    entry = library.save(replace(CASINO, name="Harbour", fold_word="Drop"))
    player = sit("--table", "Harbour")
    player.press("2", "Enter")
    if deleted:
        library.delete(entry.key)
    else:
        library.save(replace(entry.rules, fold_word="Quit"), entry.key)
    player.window.features._reload_table()
    assert player.name("foldButton") == "Drop"
    player.press("F")
    assert player.window.router.home.save.last_round()[1].rules == entry.rules
    assert player.name("foldButton") == ("Surrender" if deleted else "Quit")


def test_a_right_to_left_name_does_not_reorder_its_summary(sit, tmp_path):
    Library(tmp_path).save(replace(CASINO, name="الميناء"))
    assert sit().menu_item("\u2068الميناء\u2069  —  7 seats")


def test_a_broken_table_file_does_not_stop_the_game(sit, tmp_path):
    Library(tmp_path).save(replace(CASINO, name="Harbour"))
    sit("--table", "Harbour")
    next((tmp_path / "tables").iterdir()).write_text("name = ")
    player = sit()
    assert "Classic" in player["standingLabel"].text()
    assert "cannot be opened" in player.status
    assert player.menu_item("1 table file has a problem")


def test_a_first_window_leaves_room_for_its_title_bar(sit):
    window = sit().window
    assert window.height() <= window.screen().availableSize().height() - 30


def test_the_menu_shows_the_keys_that_are_on_the_buttons(sit):
    player = sit()
    assert player.menu_item("Deal").shortcut().toString() == "Enter"
    assert player.menu_item("Surrender").shortcut().toString() == "S"
    player.menu_item("Casino").trigger()
    assert player.menu_item("Fold").shortcut().toString() == "F"


def test_the_game_menu_fits_the_smallest_window(sit):
    game = sit().window.menuBar().findChild(QMenu)
    assert game.title() == "&Game"
    assert game.sizeHint().height() < 430


def test_settings_and_geometry_are_remembered_but_flags_are_not(sit):
    player = sit(speed="slow", coach="warn")
    player.press("M")
    player.window.preferences.change(other_players=2)
    player.window.resize(900, 640)
    player = sit("--table", "casino", speed=None, coach=None)
    now = player.window.preferences.now
    assert (now.muted, now.speed, now.coach) == (True, Speed.NORMAL, CoachMode.REVIEW)
    assert player.sounds.volumes == (0, 0, 0, 0)
    assert player.window.height() == 640
    assert [n for n in (1, 2, 3, 5, 6, 7) if player[f"seat{n}"].isVisible()] == [3, 5]


@pytest.mark.parametrize("keys", [("2", "Enter"), ("2", "Enter", "B")])
def test_a_disk_that_cannot_be_written_changes_nothing(sit, keys):
    player = sit()
    player.press(*keys[:-1])
    before = player.window.router.controller.state
    connection = player.window.router.home.save.database._connection
    connection.execute("PRAGMA query_only = ON")
    player.press(keys[-1])
    assert "read-only" in player.question.text()
    assert player.window.router.controller.state == before
    connection.execute("PRAGMA query_only = OFF")
    player.question.accept()
    player.window.activateWindow()
    player.press(keys[-1])
    assert player.window.router.controller.state != before


@pytest.mark.parametrize(
    "item",
    [
        *("Settings", "Your own tables", "Hand calculator", "Strategy", "What the table"),
        *("Trip planner", "Drills", "History", "Statistics", "How to play", "About"),
        *("The course", "The 40-hand", "Challenges", "My records", "Strategy card", "Compare"),
        *("New bankroll", "Set the jackpot meter"),
    ],
)
def test_each_menu_item_opens_its_dialog(sit, item):
    player = sit("--table", "casino")
    player.press("2", "Enter", "B")
    player.menu_item(item).trigger()
    dialog = player.window.findChild(QDialog)
    assert dialog.isVisible()
    dialog.reject()


def test_no_timer_runs_at_rest(sit, qtbot):
    player = sit(speed="fast")
    player.press("2", "Enter", "Space", "B", "Space", "2")
    timers = player.window.findChildren(QTimer)
    assert any(timer.isActive() for timer in timers)
    player.window.life.still()  # As a minute without input does.
    qtbot.waitUntil(lambda: not any(timer.isActive() for timer in timers))


@pytest.mark.qt_log_ignore("^This plugin does not support")  # Offscreen, of any open menu.
def test_f10_opens_the_menus_unless_a_panel_is_open(sit):
    player = sit()
    player.press("F1", "F10")
    assert not QApplication.activePopupWidget()
    player.press("Esc", "F10")
    menu = QApplication.activePopupWidget()
    assert menu.title() == "&Game"
    menu.close()


def test_a_second_launch_takes_the_open_game_to_its_table_or_challenge(sit):
    player = sit()
    player.press("L", "F1")
    player.window.answer_summons({"table": "live"})
    assert player["bonusSpot"].isVisible() and not player["lobby"].isVisible()
    assert not any(panel.isVisible() for panel in player.window.findChildren(QDialog))
    player.window.answer_summons({"challenge": "casino-friday"})
    assert player.window.router.guided and "Casino" in player["standingLabel"].text()
    player.window.answer_summons({"table": "classic"})
    player.press("2", "Enter")
    player.window.answer_summons({"table": "oasis"})
    assert "finished first" in player.status
    player.press("S")
    assert "Oasis" in player["standingLabel"].text()


def test_a_first_window_on_wayland_leaves_room_for_a_panel_too(sit, monkeypatch):
    monkeypatch.setattr(QApplication, "platformName", lambda: "wayland")
    window = sit().window
    westons_panel_and_title_bar = 32 + 33
    assert window.height() <= window.screen().size().height() - westons_panel_and_title_bar
