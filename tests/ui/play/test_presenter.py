"""Animation: what it hides, how long it is, and where it ends."""

from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random

import pytest
from deals import LOSS, PAIR_OF_TWOS, ROYAL, WIN
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from caribstud_gui.model.money import USD
from caribstud_gui.storage.settings import Speed
from caribstud_gui.storage.tables.library import BUILT_IN, Library
from caribstud_gui.ui.felt.animation import dealing
from caribstud_gui.ui.felt.animation.timeline import Timeline
from caribstud_gui.ui.play.presenter import _PACE
from caribstud_gui.ui.sound.cues import Cue
from caribstud_gui.ui.sound.lines import Line
from caribstud_gui.words.numbers import money_text


@pytest.fixture
def scripts(monkeypatch):
    """Holds every script at its start, for the test to step through."""
    held, play = [], Timeline.play
    monkeypatch.setattr(Timeline, "advance", lambda self: None)
    monkeypatch.setattr(Timeline, "play", lambda *given: (held.append(given[1]), play(*given)))
    return held


def step_through(script):
    for tween in sorted(script.tweens, key=lambda tween: tween.start + tween.length):
        tween.apply(1)
        yield tween.start + tween.length


def everything_said(window):
    said = [window.statusBar().currentMessage()]
    for widget in window.findChildren(QWidget):
        said += [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        said += [widget.text()] if isinstance(widget, QLabel) else []
    return " ".join(said)


def test_a_key_a_click_or_a_resize_only_skips(sit):
    player = sit(*["--deal", WIN] * 14, speed="slow")
    keys = (partial(player.press, key) for key in ("Enter", "B", "F", "2", "X", "H", "Space", "Q"))
    targets = ("betButton", "chip5", "anteSpot", "payTable", "dealerCard3")
    sizes = cycle([(1100, 700), (1280, 800)])
    skips = [*keys, *(partial(player.click, name) for name in targets)]
    for hands, skip in enumerate([*skips, lambda: player.window.resize(*next(sizes))]):
        player.press("2", "Enter")
        assert player.busy
        skip()
        assert (player.busy, player["betButton"].isEnabled()) == (False, True)
        assert player.balance == f"${995 + 15 * hands:,}"
        player.press("B")
        assert player.busy
        skip()
        assert (player.busy, player.name("anteSpot")) == (False, "Ante $0")
        assert player.balance == f"${1015 + 15 * hands:,}"


def test_the_bet_circle_bets_and_a_double_click_on_bet_places_no_chip(sit):
    player = sit("--deal", WIN, "--deal", WIN)
    player.press("2", "Enter")
    player.click("betSpot")
    assert player.balance == "$1,015"
    for under in ("chip100", "doubleButton"):
        player.press("Enter")
        decisions = (player[name].geometry() for name in ("betButton", "foldButton"))
        shared = next(filter(None, (box & player[under].geometry() for box in decisions)))
        at = player["felt"].mapTo(player.window, shared.center())
        QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
        assert player.result
        assert player.name("anteSpot") == "Ante $0"


@pytest.mark.parametrize("speed", ["instant", "slow"])
def test_a_chip_and_a_result_are_each_heard_once(sit, speed):
    player = sit("--deal", ROYAL, speed=speed)
    player.press("2", "Space")
    assert player.sounds.played == [Cue.CHIP]
    player.press("Enter", "Space", "B", "Space")
    assert player.sounds.played.count(Cue.GRAND_WIN) == 1
    assert player.sounds.said == [Line.TWO_SHOWING, Line.ROYAL_FLUSH]


def test_a_call_that_comes_back_four_hands_later_is_worded_afresh(sit):
    deals = [LOSS, WIN, WIN, WIN] * 2 + [LOSS]
    player, losses = sit(*(flag for deal in deals for flag in ("--deal", deal))), []
    for deal in deals:
        player.press("2", "Enter", "B")
        line, bubble = player.sounds.said[-1], player["callLabel"].text()
        assert bubble == line.words(player.sounds.turns[-1])
        losses += [bubble] * (deal == LOSS)
    assert losses == ["The dealer wins.", "The house wins.", "This one goes to the house."]


def test_a_fault_in_the_show_does_not_hide_the_move(sit, monkeypatch, qtbot):
    player = sit("--deal", WIN, speed="slow")
    player.press("2", "Space")
    monkeypatch.setattr(dealing, "deal", lambda *given: 1 / 0)
    with qtbot.captureExceptions() as faults:
        player.press("Enter", "Space")
    assert [kind for kind, *_ in faults] == [ZeroDivisionError]
    assert (player.busy, player["betButton"].isEnabled()) == (False, True)
    assert player.cards("dealer")[0] == "King of Hearts"


def test_mute_and_help_work_during_the_deal(sit, scripts):
    player = sit(speed="slow")
    player.press("2", "Enter", "M")
    assert player.busy
    player.press("F1")
    assert not any(player.sounds.volumes)
    assert player.window.findChild(QDialog).isVisible()


def test_nothing_gives_the_result_away_before_the_cards_turn(sit, scripts):
    pictures = []
    for hole in ("2d 5h 9s Kd", "3d 5h 9s Kd"):  # The first qualifies, and pays 200:1.
        player = sit("--deal", f"As Ks Qs Js Ts / 2c {hole}", speed="normal")
        player.press("2", "2", "Enter", "Enter", "B")
        player.window.life.still()
        pictures.append((everything_said(player.window), player.window.grab().toImage()))
        for _ in step_through(scripts[-1]):
            assert "This sitting $0" in player["standingLabel"].text()
            if "face down" in player.cards("dealer"):
                assert player.balance == "$970"
                assert not {Cue.WIN, Cue.GRAND_WIN} & set(player.sounds.played)
                assert not player.result
                assert "qualif" not in player["dealerCaption"].text() + player["callLabel"].text()
    assert pictures[0] == pictures[1]


def test_the_jackpot_meter_waits_for_the_cards(sit):
    player = sit("--table", "casino", "--deal", ROYAL, speed="slow")
    player.press("2", "J", "Enter", "Enter", "B")
    assert "$10,000.70" in player["sideBetTable"].text()
    player.press("Enter")
    assert "$10,000.00" in player["sideBetTable"].text()


def test_face_down_cards_leak_through_no_name_or_tooltip(sit):
    player = sit("--table", "casino", "--seed", "3", "--deal", LOSS)
    player.press("2", "Enter")
    said = everything_said(player.window) + " ".join(player.announced)
    seen = {*player.cards("player"), "Ace of Spades"}
    assert player.cards("dealer") == ["Ace of Spades", *["face down"] * 4]
    suits = ("Clubs", "Diamonds", "Hearts", "Spades")
    assert sum(map(said.count, seen)) == sum(map(said.count, suits)) > 0


@pytest.mark.parametrize("choice", ["B", "F"])
def test_played_skipped_and_instant_end_in_the_same_picture(sit, qtbot, monkeypatch, choice):
    monkeypatch.setitem(_PACE, Speed.FAST, 0.05)
    pictures = []
    for speed in ("fast", "slow", "instant"):
        player = sit("--table", "casino", "--seed", "4", speed=speed)
        shots = []
        for keys in (("2", "J", "Enter"), (choice,), ("Enter",)):
            player.press(*keys, *(["Space"] if speed == "slow" else []))
            qtbot.waitUntil(lambda player=player: not player.busy)
            player.window.life.still()
            shots.append((player["felt"].grab().toImage(), player.status))
        pictures.append(shots)
    assert pictures[0] == pictures[1] == pictures[2]


def test_an_unqualified_dealer_leaves_the_other_hands_unopened(sit):
    player = sit("--table", "casino", "--deal", "2c 2d 5h 7s 9c / As Qd Jh Tc 9d")
    player.press("2", "Enter", "B")
    assert "+$50" in player["seat5"].text()
    seats = player.window.felt.seats.values()
    assert all(card.look.card is None for seat in seats for card in seat.cards if card.look)


def test_the_table_is_said_once_by_its_description_as_the_focus_comes_to_it(sit):
    player = sit("--seed", "1")
    assert player["felt"].accessibleDescription().startswith("Classic table. Balance $1,000.")
    player.press("L", "Right", "Enter")
    assert player["felt"].hasFocus()
    assert player["felt"].accessibleDescription().startswith("Casino table. Balance $1,000.")
    assert not player.announced
    player.press("2")
    assert (player["felt"].accessibleDescription(), player.announced) == ("", ["Ante $5."])


def test_deals_and_results_are_announced(sit):
    player = sit("--deal", WIN)
    player.press("2")
    assert player.announced[-1].startswith("Ante $5")
    player.press("Enter")
    assert "You have a pair of Kings: King of Spades" in player.announced[-1]
    assert "shows the King of Hearts" in player.announced[-1]
    player.press("B")
    assert "You win $15" in player.announced[-1]
    assert "Balance $1,015" in player.announced[-1]
    player.menu_item("Live").trigger()
    assert player.announced[-1].startswith("Live table. Balance $1,015. Place an ante")


@pytest.mark.parametrize(
    ("deal", "key", "said"),
    [
        (LOSS, "B", "You had Ace high; the dealer had Ace-King high. You lose $15."),
        (LOSS, "F", "You gave up the hand. You lose $5."),
        (
            WIN,
            "B",
            "You had a pair of Kings; the dealer had a pair of Kings."
            " Your kicker wins: Eight against Six. You win $15.",
        ),
        (
            PAIR_OF_TWOS,
            "B",
            "You had a pair of Twos; the dealer had Ace high."
            " The dealer does not qualify. You win $5.",
        ),
    ],
)
def test_a_finished_hand_is_said_briefly_and_r_says_it_in_full(sit, deal, key, said):
    player = sit("--deal", deal)
    player.press("2", "Enter", key, "R")
    brief, full = player.announced[-2:]
    assert brief == f"{said} Balance {player.balance}."
    assert full.endswith(f"{player.result} Balance {player.balance}.")
    assert all(card in full for card in player.cards("dealer"))


def test_a_purchase_is_announced_step_by_step_and_r_says_it_all_again(sit):
    player = sit("--table", "oasis", "--deal", "9h 7h 4h 2h Kc / 8d 8c 3s 5s Jc / Qh")
    player.press("2", "Enter")
    del player.announced[:]
    player.click("playerCard1")
    player.press("1", "1")
    player.click("buyButton")
    player.press("R")
    chosen = "The King of Clubs is chosen. Press D to buy a card for $5, or choose another."
    assert player.announced[:3] == [chosen, "No card is chosen.", chosen]
    bought, again = player.announced[3:]
    assert bought.startswith("The Queen of Hearts replaces the King of Clubs. You have a flush")
    assert again.startswith("You have a flush, Queen high: Queen of Hearts, Nine of Hearts")
    assert again.endswith("The dealer shows the Eight of Diamonds. Balance $990.")
    player.press("B")
    assert player.result.endswith("Ante +$5. Bet (5:1) +$50. New card −$5.")


def test_a_lesson_can_withhold_the_hands_name_and_give_its_own_hint(sit):
    player = sit("--deal", WIN)
    player.window.presenter.hand_unnamed, player.window.presenter.hint = True, "Name it."
    player.press("2", "Enter")
    assert player.status == "Name it."
    assert not any(row.lit for row in player["payTable"].look.rows)
    player.press("R")
    assert "pair of" not in (everything_said(player.window) + "".join(player.announced)).lower()
    assert not any("Name it" in words or "to play on" in words for words in player.announced)


def test_a_replay_begun_with_chips_placed_plays_to_its_end(sit):
    player = sit("--deal", WIN, speed="slow")
    player.press("2", "Enter", "Space", "B", "Space")
    router = player.window.router
    _, played = router.home.save.last_round()
    router.home.new_bankroll()
    player.press("2")
    router.replay(played)
    player.press("Space")
    assert not player.busy
    assert player.result.startswith("You win $15")


def test_a_jackpot_left_off_is_pointed_out_once(sit):
    player = sit("--table", "casino", "--deal", WIN)
    player.press("2")
    assert "Jackpot" not in player.status
    player.press("J", "Enter", "B", "2", "2")
    assert player.status == "Jackpot is off: J places it."
    assert player["playerCaption"].text().startswith("Jackpot is off")
    assert player.announced[-2:] == [f"Ante $5. {player.status}", "Ante $10."]
    player.press("J")
    assert "Jackpot" not in player.status + player["playerCaption"].text()


def test_a_player_who_can_afford_another_table_is_not_told_that_they_are_out(sit):
    player = sit("--table", "salon", "--balance", "50")
    assert player.status.startswith("A hand here takes $75. You can still afford")
    assert player["lobbyButton"].isVisible()
    assert not player["newBankrollButton"].isVisible()


@pytest.mark.parametrize(("dealt_in", "wanted"), [(6, 1), (0, 2)])
def test_players_come_and_go_only_after_the_hand(sit, scripts, dealt_in, wanted):
    player = sit("--table", "casino", "--deal", WIN, speed="normal")

    def seated():
        return sum(seat.plate.isVisible() for seat in player.window.felt.seats.values())

    player.window.preferences.change(other_players=dealt_in)
    player.press("2", "J", "Enter", "Space")
    player.window.preferences.change(other_players=wanted)
    player.press("B")
    assert all(seated() == dealt_in for _ in step_through(scripts[-1]))
    player.press("Space")
    assert (seated(), player.balance) == (wanted, "$1,014")
    player.press("Enter", "Space")
    assert seated() == wanted


def test_any_mix_of_keys_settings_tables_and_replays_keeps_the_felt_true(sit, scripts):
    player, random = sit("--seed", "1", speed="normal"), Random(2)
    play, preferences = player.window.router, player.window.preferences
    for _ in range(250):
        chance = random.random()
        if chance < 0.08:
            preferences.change(other_players=random.randint(0, 6), speed=random.choice(list(Speed)))
        elif chance < 0.14:
            play.choose_table(Library(Path()).get(random.choice(BUILT_IN)))
        elif chance < 0.16 and (last := play.home.save.last_round()):
            play.replay(last[1])
        else:
            player.press(random.choice([*"23JKXCHNF", "Esc", "Backspace", *["Enter", "B"] * 4]))
        if player.busy:
            list(step_through(scripts[-1]))
            player.press("Space")
        assert player.balance == money_text(USD, play.controller.state.view.balance)
    assert play.home.save.last_hand_id() > 10
