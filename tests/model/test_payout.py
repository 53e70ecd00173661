from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, dealt, paid, seated, seen
from deals import WORKED_HANDS

from caribstud_gui.model.payout import Showdown, showdown
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.ranking import HandType, strength

BET, FOLD = Decision.BET, Decision.FOLD
WIN, LOSE, TIE, UNQUALIFIED = (
    Showdown.WIN,
    Showdown.LOSE,
    Showdown.TIE,
    Showdown.UNQUALIFIED_HIGHER,
)


@pytest.mark.parametrize(("cards", "classic", "casino"), WORKED_HANDS)
def test_worked_hands(cards, classic, casino):
    for rules, net in ((CLASSIC, classic), (CASINO, casino)):
        table = dealt(seated(rules, ante=10), cards)
        assert table.balance == 99_000
        assert table.play(BET).table.balance == (1000 + net) * 100
        assert table.play(FOLD).table.balance == 99_000


def test_the_built_in_pay_tables():
    assert CLASSIC.pays == (1, 1, 2, 3, 4, 5, 7, 20, 50, 200)
    assert CASINO.pays == (1, 1, 2, 3, 4, 5, 7, 20, 50, 100)
    assert LIVE.pays == (1, 1, 2, 3, 5, 7, 10, 25, 50, 100)


def test_odds_of_nothing_return_the_bet_and_still_pay_the_ante():
    table = seated(replace(CASINO, pays=(0,) * 10), ante=10)
    settlement = paid(dealt(table, "As Ks Qs Js Ts / 2c 2d 5h 9s Kd").play(BET).table)
    assert (settlement.ante, settlement.bet) == (1000, 0)


# A royal flush cannot lose, and one deck cannot tie quads, a full house or three of a kind.
_ALWAYS_POSSIBLE = {WIN: "2c 2d 5h 8d Kd", UNQUALIFIED: "2c 3d 5h 8d Kd"}
_ROYAL = "Ah Kh Qh Jh Th"
# The player's cards, the jackpot prize in cents, the bonus odds, and what else the dealer can hold.
_PRIZES = [
    ("As Ks Qs Js Ts", 1_234_637, 1000, {TIE: _ROYAL}),
    ("9s 8s 7s 6s 5s", 123_463, 200, {LOSE: _ROYAL, TIE: "9h 8h 7h 6h 5h"}),
    ("7s 7h 7d 7c 4s", 50_000, 100, {LOSE: _ROYAL}),
    ("7s 7h 7d 4c 4s", 10_000, 20, {LOSE: _ROYAL}),
    ("Qs 9s 7s 4s 3s", 5_000, 15, {LOSE: _ROYAL, TIE: "Qh 9h 7h 4h 3h"}),
    ("Tc 9s 8s 7s 6s", 0, 10, {LOSE: _ROYAL, TIE: "Td 9h 8h 7h 6h"}),
    ("7s 7h 7d 9c 4s", 0, 7, {LOSE: _ROYAL}),
    ("7s 7h 9d 9c 4s", 0, -1, {LOSE: _ROYAL, TIE: "4h 7d 7c 9s 9h"}),
]


@pytest.mark.parametrize("decision", Decision)
@pytest.mark.parametrize(
    ("cards", "outcome", "prize", "odds"),
    [
        (f"{player} / {dealer}", outcome, prize, odds)
        for player, prize, odds, dealers in _PRIZES
        for outcome, dealer in (_ALWAYS_POSSIBLE | dealers).items()
    ],
)
def test_each_prize_against_each_outcome(cards, outcome, prize, odds, decision):
    collected = prize if decision is BET else 0
    for rules, side_bet, nets in (
        (CASINO, "jackpot", (collected - 100, 0)),
        (LIVE, "bonus", (0, 500 * odds)),
    ):
        table = seated(rules, ante=10, side_bets=[side_bet], meter=1_234_567)
        table = dealt(table, cards).play(decision).table
        without = dealt(seated(rules, ante=10), cards).play(decision).table
        assert showdown(strength(seen(table).cards), strength(seen(table).dealer)) is outcome
        assert (paid(table).nets.get("jackpot", 0), paid(table).nets.get("bonus", 0)) == nets
        assert table.balance == without.balance + sum(nets)


@pytest.mark.parametrize(
    ("dealer", "hand", "net"),
    [("Ts 2c 3d 5h 9d", HandType.ROYAL_FLUSH, 500_000), ("2c Ts 3d 5h 9d", HandType.PAIR, -500)],
)
def test_the_bonus_takes_the_face_up_card_and_no_other(dealer, hand, net):
    table = dealt(seated(LIVE, ante=5, side_bets=["bonus"]), f"As Ks Qs Js 2h / {dealer}")
    (result,) = paid(table.play(FOLD).table).side_bets
    assert (result.hand, result.net) == (hand, net)


@pytest.mark.parametrize(
    ("player", "decision", "before", "after"),
    [
        ("As Ks Qs Js Ts", BET, 2_000_000, 1_000_000),
        ("As Ks Qs Js Ts", FOLD, 2_000_000, 2_000_070),
        ("9s 8s 7s 6s 5s", BET, 2_000_009, 1_800_072),
        ("9s 8s 7s 6s 5s", BET, 1_050_000, 1_000_000),
        ("7s 7h 7d 7c 4s", BET, 2_000_000, 2_000_070),
        ("7s 7h 9d 9c 4s", BET, 1_000_000, 1_000_070),
    ],
)
def test_the_meter_gains_at_the_deal_and_loses_only_shares(player, decision, before, after):
    table = seated(ante=5, side_bets=["jackpot"], meter=before)
    assert table.meter == before
    table = dealt(table, f"{player} / 2c 2d 5h 8d Kd")
    assert table.meter == before + 70
    assert table.play(decision).table.meter == after


def test_without_a_stake_the_meter_neither_moves_nor_pays():
    table = dealt(seated(ante=5, meter=2_000_000), "As Ks Qs Js Ts / 2c 2d 5h 8d Kd")
    table = table.play(BET).table
    assert (table.meter, paid(table).nets.get("jackpot", 0)) == (2_000_000, 0)
