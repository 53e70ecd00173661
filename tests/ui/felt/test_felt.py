"""What the felt shows, and its focus and accessible roles."""

from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, OASIS, SALON
from deals import ACE_KING_JACK, LOSS, ROYAL, WIN
from felt_alone import FeltAlone, play, play_round, scene_of
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from caribstud_gui.model.plays import Decision
from caribstud_gui.model.ranking import HandType
from caribstud_gui.model.rules import CHIP_VALUES
from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.ui.felt.room.people import Feeling
from caribstud_gui.ui.felt.sprites import fitting
from caribstud_gui.ui.felt.sprites.cards import CardSprite, Mark
from caribstud_gui.ui.felt.sprites.chips import chips_for
from caribstud_gui.ui.felt.sprites.sprite import Decoration, Sprite
from caribstud_gui.ui.style.lettering import measure

DRAW = "9h 7h 4h 2h Kc / 8d 8c 3s 5s Jc / Qh"
TWO_PAIRS = "Qs Qd 7h 7c 4s / Qh Qc 7d 7s 3d"
THREE = "9c 9h 4s 4d 2c + As Kd Jh 8c 3s + Qs Qd Qc 7h 5d / 9d Ts Tc 6h 2d"
EVERYTHING = replace(
    SALON,
    seats=7,
    fold_word="Throw it all in!",
    currency=currency_of("CHF"),
    max_ante=10_000_00,
    max_payout=1_000_000_00,
    side_bets=SALON.side_bets + LIVE.side_bets,
    exchange_fees=(2,),
)
HANDS = {
    "classic": lambda: play(CLASSIC, "3c 5d 7h 9s Jc / As Qd Jh Tc 9d"),
    "casino": lambda: play(CASINO, TWO_PAIRS, side=["jackpot"], decision=Decision.FOLD),
    "live": lambda: play(LIVE, ACE_KING_JACK, side=["bonus"]),
    "salon": lambda: play(SALON, ROYAL, ante=500_00, side=["jackpot"], balance=5000_00),
    "oasis": lambda: play(OASIS, DRAW, buy=4),
    "three hands": lambda: play_round(
        replace(CASINO, max_hands=3),
        THREE,
        [Decision.BET, Decision.FOLD, Decision.BET],
        side=["jackpot"],
    ),
    "five cards": lambda: play_round(
        replace(OASIS, exchange_fees=(1, 2, 3, 2, 1), must_bet_after_most=True), DRAW, [5]
    ),
    "large amounts": lambda: play(
        EVERYTHING, DRAW, ante=10_000_00, side=["jackpot", "bonus"], buy=4, balance=987_654_321_99
    ),
}


@pytest.fixture
def alone(qtbot):
    qtbot.addWidget(window := FeltAlone())
    return window


def text_of(felt, name):
    return felt.findChild(QLabel, name).text()


@pytest.mark.parametrize("hand", HANDS)
def test_no_words_are_cut_short_at_the_tightest_size_of_any_arrangement(alone, monkeypatch, hand):
    cut = set()
    monkeypatch.setattr(fitting, "elided", lambda words, *_: cut.add((words, size)) or words)
    alone.felt.show_mode("CHALLENGE · no money at stake", "Back to my table")
    updates, drawn = HANDS[hand](), set()
    for size in ((850, 370), (850, 700), (1024, 556), (850, 1080), (850, 1500)):
        for scene in (scene_of(update, coach) for update in updates for coach in (False, True)):
            felt = alone.show_scene(scene, size)
            felt.signs.button.click()
            for sprite in felt.findChildren(QWidget):
                worded = isinstance(sprite, Sprite) and not isinstance(
                    sprite, Decoration | CardSprite
                )
                if (
                    worded
                    and sprite.wanted()
                    and (key := (sprite.look, sprite.size())) not in drawn
                ):
                    drawn.add(key)
                    sprite.drawn(object(), sprite.draw, "never the same")
    assert len(drawn) > 50
    assert not cut, "\n".join(map(str, sorted(cut)))


def test_only_the_actions_of_the_phase_show(alone):
    def shown(update):
        felt = alone.show_scene(scene_of(update))
        names = (b.objectName() for b in felt.findChildren(QAbstractButton) if not b.isHidden())
        return {name.removesuffix("Button") for name in names if "Spot" not in name}

    empty, placed, dealt, chosen, bought, settled = map(shown, HANDS["oasis"]())
    wagering = {"chip1", "chip5", "chip25", "chip100", "undo", "clear", "double", "deal", "hands"}
    assert empty == placed == settled == wagering
    assert dealt == chosen == {"fold", "buy", "bet"}
    assert bought == {"fold", "bet"}


def test_a_card_bought_takes_the_place_of_the_one_chosen(alone):
    *_, chosen, bought, _ = play(OASIS, DRAW, buy=4)
    cards = alone.show_scene(scene_of(chosen)).player.cards
    assert cards[0].accessibleName() == "Your card 1, chosen: King of Clubs"
    assert cards[0].y() < cards[1].y()
    alone.show_scene(scene_of(bought))
    assert [str(card.look.card) for card in cards] == ["Qh", "9h", "7h", "4h", "2h"]
    assert cards[0].y() == cards[4].y()


@pytest.mark.parametrize(
    ("deal", "gold", "lifted"),
    [(WIN, "Ks Kd 8c", "Ks Kd 8c Kh Kc 6s"), (LOSS, "", "Ah Qs As Kd")],
)
def test_the_deciding_cards_lift_and_only_a_win_is_gold(alone, deal, gold, lifted):
    felt = alone.show_scene(scene_of(play(CLASSIC, deal)[-1]))
    cards = (*felt.player.cards, *felt.dealer.cards)
    assert {str(c.look.card) for c in cards if c.look.mark is Mark.WINNING} == set(gold.split())
    assert {str(c.look.card) for c in cards if c.y() < c.home.y()} == set(lifted.split())


def test_the_players_react_to_their_own_results(alone):
    update = play(CASINO, ACE_KING_JACK, seed=4)[-1]
    felt, feelings = alone.show_scene(scene_of(update)), set()
    for seat in update.view.others:
        feeling, played = felt.seats[seat.seat].plate.look.feeling, seat.settlement.bet != 0
        assert (feeling is Feeling.PLEASED) == (seat.settlement.net > 0)
        assert (feeling is Feeling.DISAPPOINTED) == (played and seat.settlement.net < 0)
        feelings.add(feeling)
    assert len(feelings) > 1


def test_a_maximum_is_printed_pointed_out_and_accounted_for(alone):
    _, placed, _, settled = play(SALON, ROYAL, ante=100_00)
    felt = alone.show_scene(scene_of(placed))
    assert text_of(felt, "rulesLabel").endswith("Maximum payout $25,000.")
    assert text_of(felt, "playerCaption") == "Above the full-odds ante · Wins stop at $25,000"
    alone.show_scene(scene_of(settled))
    assert "cut $25,000 from the win. Ante +$100. Bet (maximum) +$25,000." in text_of(
        felt, "resultLabel"
    )
    alone.show_scene(scene_of(play(SALON, ROYAL, ante=50_00)[1]))
    assert text_of(felt, "playerCaption") == "Deal when you are ready"


def test_a_prizes_floor_and_ceiling_are_on_the_sign(alone):
    pays = [replace(p, at_most=50_000_00) if p.at_least else p for p in SALON.jackpot.pays]
    rules = replace(SALON, side_bets=(replace(SALON.jackpot, pays=tuple(pays)),))
    rows = alone.show_scene(scene_of(play(rules, DRAW, ante=25_00)[0])).signs.side.look.rows
    assert (rows[1].pays, rows[-1].name) == (("10%*",), "* $2,500 to $50,000")


def test_a_hand_that_pays_the_maximum_says_so(alone):
    pays = (*SALON.pays[:-1], 0)
    rules = replace(SALON, pays=pays, pays_max=frozenset({HandType.ROYAL_FLUSH}))
    felt = alone.show_scene(scene_of(play(rules, ROYAL)[-1]))
    assert "Royal flush Maximum" in text_of(felt, "payTable")
    assert text_of(felt, "playerCaption") == "Royal flush · Bet pays the $25,000 maximum"


def test_another_currency_is_used_throughout(alone):
    said = ""
    for update in play(replace(SALON, currency=currency_of("GBP")), ROYAL, side=["jackpot"]):
        felt = alone.show_scene(scene_of(update, coach=True))
        said += " ".join(widget.accessibleName() for widget in felt.findChildren(QWidget))
        said += " ".join(label.text() for label in felt.findChildren(QLabel))
    assert "Jackpot £2.50" in said
    assert "$" not in said
    assert {chip.look.sign for chip in felt.controls.chips} == {"£"}


def test_a_small_window_opens_the_pay_table_from_a_button(sit):
    player = sit("--table", "live")
    assert not player["payTableButton"].isVisible()
    player.window.setMinimumSize(0, 0)
    player.window.resize(850, 430)
    for close in (lambda: player.press("Esc"), lambda: player.click("payTable")):
        assert not player["payTable"].isVisible()
        player.click("payTableButton")
        assert player["payTable"].isVisible()
        assert player["sideBetTable"].isVisible()
        close()
    assert not player["payTable"].isVisible()


def test_tab_reaches_every_control_and_each_has_a_name_a_role_and_a_ring(sit):
    player = sit("--table", "casino", "--deal", ACE_KING_JACK, coach="show")
    reached = set()
    for keys in (("2",), ("Enter",), ("B",)):
        player.press(*keys)
        player["felt"].setFocus()
        for _ in range(40):
            before = QApplication.focusWidget()
            player.press("Tab")
            widget = QApplication.focusWidget()
            if widget.objectName() in reached or widget is before:
                continue
            reached.add(widget.objectName())
            face = QAccessible.queryAccessibleInterface(widget)
            role = QAccessible.Role
            assert face.text(QAccessible.Text.Name)
            assert face.role() == (
                role.Button if isinstance(widget, QAbstractButton) else role.StaticText
            )
            focused = widget.grab().toImage()
            player["felt"].setFocus()
            assert focused != widget.grab().toImage()
            widget.setFocus()
    wanted = """chip1 chip5 chip25 chip100
        anteSpot betSpot jackpotSpot dealButton betButton
        foldButton undoButton clearButton doubleButton
        playerCard1 playerCard5 dealerCard1 dealerCard5
        balanceLabel resultLabel rulesLabel payTable sideBetTable coachPanel seat1 seat7"""
    assert reached >= set(wanted.split())


def test_a_chip_names_its_key_as_one(alone):
    chip = alone.show_scene(scene_of(play(CLASSIC)[0])).controls.chips[1]
    assert (chip.accessibleName(), chip.accessibleDescription()) == ("$5 chip", "Shortcut: 2")


def test_lines_break_where_there_are_no_spaces_but_not_in_a_hands_name(qapp):
    words = "庄家的牌更大，你输掉底注和加注。"
    lines = fitting.wrapped(words, measure(words, 12) / 2.5, 12)
    assert ("".join(lines), len(lines)) == (words, 3)
    assert fitting.wrapped("with Ace-King high", 1, 12) == ["with", "Ace-King", "high"]


def test_stacks_are_their_real_amount():
    for units in (*range(300), 4010, 123_456):
        chips = chips_for(units * 100)
        assert sum(chips) == units * 100
        assert set(chips) <= set(CHIP_VALUES)
    assert chips_for(250) == [100, 100, 50]
    assert len(chips_for(2 * 10**11)) == 28
