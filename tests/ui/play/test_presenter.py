"""Animation: what it hides, how long it is, and where it ends."""

from pathlib import Path
from random import Random

import pytest
from deals import LOSS, ROYAL, WIN
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QWidget

from caribstud_gui.model.money import dollars
from caribstud_gui.model.seats import _PLAY, Style
from caribstud_gui.storage.settings import Speed
from caribstud_gui.storage.tables.library import BUILT_IN, Library
from caribstud_gui.ui.play.presenter import _PACE, Presenter
from caribstud_gui.ui.table.choreography import Choreography
from caribstud_gui.ui.table.piece import ArtPiece, Piece
from caribstud_gui.ui.table.timeline import Timeline


@pytest.fixture
def scripts(monkeypatch):
    """Holds every script at its start, for the test to step through."""
    held, play = [], Timeline.play
    monkeypatch.setattr(Timeline, "_advance", lambda self: None)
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


@pytest.mark.parametrize("key", ["Enter", "B", "F", "2", "X", "H", "Space"])
def test_a_playing_key_only_skips(sit, key):
    player = sit("--deal", WIN, speed="slow")
    player.press("2", "Enter")
    assert player.busy
    player.press(key)
    assert (player.busy, player.balance, player["betButton"].isEnabled()) == (False, "$995", True)
    player.press("B", key)
    assert (player.busy, player.balance, player.name("anteSpot")) == (False, "$1,015", "Ante $0")


@pytest.mark.parametrize("target", ["betButton", "chip5", "anteSpot", "payTable", "dealerCard3"])
def test_a_click_only_skips(sit, target):
    player = sit("--deal", WIN, speed="slow")
    player.press("2", "Enter")
    player.click(target)
    assert (player.busy, player.balance, player["betButton"].isEnabled()) == (False, "$995", True)


@pytest.mark.parametrize("keys", ["2", "2 C", "2 Enter", "2 Enter B", "2 Enter F"])
def test_a_card_or_chip_is_painted_on_its_way_before_the_buttons_change(sit, monkeypatch, keys):
    player = sit("--table", "casino", "--deal", WIN, speed="slow")
    *earlier, key = keys.split()
    for each in earlier:
        player.press(each, "Space")
    QApplication.processEvents()
    felt, painted, paint = player.window.felt, [], Piece.paint
    at_rest = {piece: piece.geometry() for piece in felt.pieces if isinstance(piece, ArtPiece)}

    def buttons():
        return [player[name].isEnabled() for name in ("dealButton", "betButton")]

    def note(piece, painter):
        if piece in at_rest and piece.geometry() != at_rest[piece]:
            painted.append(buttons())
        paint(piece, painter)

    before = buttons()
    monkeypatch.setattr(Piece, "paint", note)
    player.press(key)
    assert painted[0] == before != buttons()


def test_a_chip_is_heard_once(sit):
    player = sit(speed="slow")
    player.press("2", "Space")
    assert player.sounds.played == ["chips"]


@pytest.mark.parametrize("broken", ["opening", "events"])
def test_a_fault_in_the_show_does_not_hide_the_move(sit, monkeypatch, qtbot, broken):
    player = sit("--deal", WIN, speed="slow")
    player.press("2", "Space")
    monkeypatch.setattr(Choreography, broken, lambda *given: 1 / 0)
    with qtbot.captureExceptions() as faults:
        player.press("Enter", "Space")
    assert [kind for kind, *_ in faults] == [ZeroDivisionError]
    assert (player.busy, player["betButton"].isEnabled()) == (False, True)
    assert player.cards("dealer")[0] == "King of Hearts"


def test_mute_and_help_work_during_the_deal(sit, scripts):
    player = sit(speed="slow")
    player.press("2", "Enter", "M", "F1")
    assert player.busy
    assert player.sounds.volume == 0
    assert player.window.findChild(QDialog).isVisible()


def test_nothing_gives_the_result_away_before_the_cards_turn(sit, scripts):
    pictures = []
    for hole in ("2d 5h 9s Kd", "3d 5h 9s Kd"):  # The first qualifies, and pays 200:1.
        player = sit("--deal", f"As Ks Qs Js Ts / 2c {hole}", speed="normal")
        player.press("2", "2", "Enter", "Enter", "B")
        pictures.append((everything_said(player.window), player.window.grab().toImage()))
        for _ in step_through(scripts[-1]):
            assert player.balance == "$970"
            assert "Balance $970  |  This sitting $0" in player["standingLabel"].text()
            if "face down" in player.cards("dealer"):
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
            shots.append((player["felt"].grab().toImage(), player.status))
        pictures.append(shots)
    assert pictures[0] == pictures[1] == pictures[2]


def test_a_full_table_follows_the_procedure_within_its_time(sit, scripts, monkeypatch):
    for style in Style:  # The longest showdown: everyone stays in.
        monkeypatch.setitem(_PLAY, style, lambda hand, up: True)
    player = sit("--table", "casino", "--seed", "1", "--deal", WIN, speed="normal")
    player.press("2", "J", "Enter")
    assert scripts[-1].length <= 3000
    list(step_through(scripts[-1]))
    assert player.announced[-3:] == ["Shuffling", "Cutting the deck", "No more bets"]
    player.press("Space", "B")
    assert scripts[-1].length <= 5000
    settled = []
    for _ in step_through(scripts[-1]):
        for seat in (1, 2, 3, 5, 6, 7):
            if seat not in settled and " of " in player[f"seat{seat}"].text():
                settled.append(seat)
                assert "face down" not in player.cards("dealer")
    assert settled == [7, 6, 5, 3, 2, 1]
    assert player.announced[-1] == "Dealer qualifies"


def test_an_unqualified_dealer_leaves_the_other_hands_unopened(sit):
    player = sit("--table", "casino", "--deal", "2c 2d 5h 7s 9c / As Qd Jh Tc 9d")
    player.press("2", "Enter", "B")
    assert "+$50" in player["seat5"].text()
    seats = player.window.felt.seats.values()
    assert all(card.look.card is None for seat in seats for card in seat.cards)


def test_the_table_is_announced_once_it_is_on_show(sit, monkeypatch):
    heard, announce_again = [], Presenter.announce_again

    def listen(presenter):
        # Patched here, since `sit` puts in its own listener as it opens the game.
        monkeypatch.setattr(
            "caribstud_gui.ui.play.presenter.announce",
            lambda felt, words: heard.append((felt.isVisible(), words)),
        )
        announce_again(presenter)

    monkeypatch.setattr(Presenter, "announce_again", listen)
    sit()
    ((on_show, words),) = heard
    assert on_show
    assert words.startswith("Classic table. Balance $1,000.")


def test_deals_and_results_are_announced(sit):
    player = sit("--deal", WIN)
    player.press("2")
    assert player.announced[-1].startswith("Ante $5")
    player.press("Enter")
    assert "You have Pair of Kings: King of Spades" in player.announced[-1]
    assert "shows the King of Hearts" in player.announced[-1]
    player.press("B")
    assert "You win $15" in player.announced[-1]
    assert "Balance $1,015" in player.announced[-1]
    player.menu_item("Live").trigger()
    assert player.announced[-1].startswith("Live table. Balance $1,015. Place an ante")


@pytest.mark.parametrize(("dealt_in", "wanted"), [(6, 1), (1, 6), (3, 0), (0, 2)])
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
    play, preferences = player.window.play, player.window.preferences
    for _ in range(600):
        chance = random.random()
        if chance < 0.08:
            preferences.change(other_players=random.randint(0, 6), speed=random.choice(list(Speed)))
        elif chance < 0.14:
            play.choose_table(Library(Path()).get(random.choice(BUILT_IN)))
        elif chance < 0.16 and (last := play.home.save.last_hand()):
            play.replay(*last[1:])
        else:
            player.press(random.choice([*"23JKXCHNF", "Esc", "Backspace", *["Enter", "B"] * 4]))
        if player.busy:
            list(step_through(scripts[-1]))
            player.press("Space")
        assert player.balance == dollars(play.controller.state.view.balance)
    assert play.home.save.last_hand_id() > 30
