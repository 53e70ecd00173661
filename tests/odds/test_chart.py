from dataclasses import replace
from itertools import product
from random import Random

import pytest
from built_in_tables import CASINO, CLASSIC
from odds.tables import capped, paying

from caribstud_gui.coach.advice import advise
from caribstud_gui.model.cards import ACE, KING, RANKS, Card
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.ranking import HandType, Strength
from caribstud_gui.odds.chart import ChartPlay, strategy_chart

NO_PAIR_ODDS = paying(CLASSIC, high_card=0, pair=0)


def coach_says(rules, hand, up_rank):
    """The play over every way for the hand to share the face-up card's suit."""
    plays = set()
    for shared in product((False, True), repeat=len(hand.ranks)):
        cards = [
            Card(rank, "s" if spade else "hd"[rank == hand.ranks[0]])
            for rank, spade in zip(hand.ranks, shared, strict=True)
        ]
        if hand.type is HandType.PAIR:
            cards.append(Card(hand.ranks[0], "c"))
        if len({card.suit for card in cards}) > 1 and Card(up_rank, "s") not in cards:
            plays.add(advise(rules, tuple(cards), Card(up_rank, "s"), 500).best)
    return (
        ChartPlay.SUITS
        if len(plays) > 1
        else ChartPlay.BET
        if Decision.BET in plays
        else ChartPlay.FOLD
    )


def test_the_casino_chart():
    chart = strategy_chart(CASINO)
    assert chart.always_fold_below == Strength(HandType.HIGH_CARD, (ACE, KING, 4, 3, 2))
    assert chart.always_bet_from == Strength(HandType.HIGH_CARD, (ACE, KING, 12, 11, 2))
    assert chart.exceptions == ()
    rows = {row.hand.ranks[-3:]: row for row in chart.ace_king}
    assert list(rows) == sorted(rows, reverse=True)
    assert len(rows) == 164  # Queen, Jack, Ten would be a straight.
    assert (rows[11, 8, 3].against(8), rows[11, 8, 3].against(9)) == (ChartPlay.BET, ChartPlay.FOLD)


@pytest.mark.parametrize("rules", [CASINO, paying(CLASSIC, high_card=4), NO_PAIR_ODDS])
def test_the_chart_agrees_with_the_coach(rules):
    chart, random = strategy_chart(rules), Random(1)
    cells = [(row, up) for row in chart.ace_king + chart.exceptions for up in RANKS]
    for play in ChartPlay:
        for row, up in random.sample([c for c in cells if c[0].against(c[1]) is play], 12):
            assert coach_says(rules, row.hand, up) is play, (row.hand, up)


def test_the_chart_follows_the_cap():
    rules = capped(paying(CASINO, high_card=4), 100)
    assert strategy_chart(rules) == strategy_chart(paying(CASINO, high_card=4))
    assert strategy_chart(rules, 5_000) == strategy_chart(CASINO) != strategy_chart(rules)
    assert strategy_chart(rules, 50_000).exceptions


def test_low_pairs_can_fold_where_a_pair_pays_nothing():
    chart = strategy_chart(NO_PAIR_ODDS)
    assert {row.hand.type for row in chart.exceptions} == {HandType.PAIR}
    assert chart.always_bet_from > chart.exceptions[0].hand
    assert {coach_says(NO_PAIR_ODDS, chart.always_bet_from, up) for up in RANKS} == {ChartPlay.BET}


@pytest.mark.parametrize("rules", [CASINO, CLASSIC])
def test_no_odds_make_less_than_ace_king_worth_a_bet(rules):
    assert strategy_chart(replace(rules, pays=(10_000,) * 10)).always_fold_below.is_ace_king
