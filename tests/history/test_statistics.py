from collections import Counter
from contextlib import closing
from dataclasses import astuple, replace

import pytest
from built_in_tables import seen
from played import CLOSE_BET, FLUSH_DRAW, FOLD, RULES, SMALL_PAIR, play

from benchmarks.history import build_save
from caribstud_gui.history.statistics import MOST_POINTS, statistics
from caribstud_gui.model.ranking import HandType, strength
from caribstud_gui.odds import edge
from caribstud_gui.storage.save.history import EVERY_HAND, hands_after
from caribstud_gui.storage.save.save import Save, SaveDamaged
from caribstud_gui.storage.save.tallies import Scope
from caribstud_gui.storage.tables.currencies import currency_of


def side_bet_cost(hand):
    return sum(bet.expected_net(hand.meter) for bet in hand.wagers.side_bets)


def test_the_worked_fold_splits_as_published(save):
    assert statistics(save, Scope()) is None
    play(save, "casino", CLOSE_BET, FOLD)
    figures = statistics(save, Scope())
    assert astuple(figures.parts.rounded()) == (-52, -138, 0, -810)
    assert figures.parts.luck == pytest.approx(-809.5, abs=0.05)
    assert list(map(astuple, figures.points)) == [
        (0, 0, 0),
        (1, -1000, pytest.approx(-190.5, abs=0.05)),
    ]


def test_each_scope_counts_its_own_hands(save):
    play(save, "casino")
    save.new_bankroll("casino", RULES["casino"])
    play(save, "live", ante=20)
    play(save, "own:x", rules=RULES["live"], ante=40)
    play(save, "classic", ante=80)
    scopes = Scope(), Scope(bankroll_of="casino"), Scope(bankroll_of="own:x"), Scope(after_id=2)
    assert [statistics(save, scope).net // -300 for scope in scopes] == [150, 100, 40, 120]
    assert statistics(save, scopes[1]).opening_balance == 100_000
    assert statistics(save, Scope(bankroll_of="own:new")) is None


def test_a_forfeited_jackpot_is_a_mistake_and_not_a_side_bet_cost(save):
    flush = "2h 5h 7h 9h Jh / 8d 2c 3s 5s 9c"
    play(save, hand=flush, decision=FOLD)
    without = statistics(save, Scope()).parts.mistakes
    play(save, hand=flush, decision=FOLD, side=["jackpot"])
    parts = statistics(save, Scope(after_id=1)).parts
    assert parts.mistakes == pytest.approx(without - 5000)
    assert parts.side_bets == pytest.approx(36.24 + 2.924 - 100, abs=0.01)


def test_side_bet_cost_is_exact_where_prizes_are_rounded(save):
    jackpot = RULES["casino"].jackpot
    pays = (replace(jackpot.pays[-2], percent=3), *jackpot.pays[1:])
    rules = replace(
        RULES["casino"], side_bets=(replace(jackpot, contribution_percent=37, pays=pays),)
    )
    hands = [seen(play(save, "own:x", SMALL_PAIR, rules=rules, side=["jackpot"])) for _ in "abc"]
    exact = sum(map(side_bet_cost, hands))
    assert statistics(save, Scope()).parts.side_bets == pytest.approx(exact, abs=1e-6)


def test_the_house_edge_follows_the_cap_at_each_ante(save):
    save.new_bankroll("salon", RULES["salon"], 1_000_000)
    for ante in (25, 100, 500, 500):
        play(save, "salon", ante=ante)
    exact = -(25 * 5.199082 + 100 * 5.220102 + 1000 * 5.276282)
    assert statistics(save, Scope()).parts.house_edge == pytest.approx(exact, abs=0.001)


def test_a_purchase_is_in_the_result_and_the_edge(save):
    play(save, "oasis", FLUSH_DRAW, swap="Kc")
    figures = statistics(save, Scope())
    assert (figures.net, figures.parts.mistakes) == (10_000, 0)
    assert figures.parts.house_edge == pytest.approx(
        -1000 * 8_683_003_637_268 / 837_195_681_722_400
    )
    assert figures.luck_percentile > 98


def test_each_currency_is_counted_apart(save):
    yen = currency_of("JPY")
    play(save, "casino")
    play(save, "own:x", rules=replace(RULES["live"], currency=yen), ante=20)
    scopes = Scope(), Scope(currency=yen), Scope(bankroll_of="own:x", currency=yen)
    assert [statistics(save, scope).net for scope in scopes] == [-3000, -6000, -6000]
    assert statistics(save, Scope(bankroll_of="own:x")) is None


def test_a_long_history_agrees_with_adding_it_up_hand_by_hand(tmp_path):
    build_save(tmp_path, 701)
    with closing(Save.open(tmp_path)) as save:
        records = hands_after(save.database, 0, 999, EVERY_HAND)
        figures = statistics(save, Scope(bankroll_of="live"))
        balance = save.table("live", RULES["live"]).balance
    hands = [record.hand for record in records]
    edges = {rules: edge.table_edge(rules).house_edge for rules in {h.rules for h in hands}}
    assert astuple(figures.parts)[:3] == pytest.approx(
        (
            -sum(hand.wagers.ante * edges[hand.rules] for hand in hands),
            sum(record.mistake for record in records),
            sum(map(side_bet_cost, hands)),
        )
    )
    assert figures.opening_balance + figures.net == balance
    assert 100 < len(figures.points) <= MOST_POINTS + 1
    assert all(p.actual == sum(r.net for r in records[: p.hands]) for p in figures.points)
    types = Counter(strength(hand.dealt).type for hand in hands)
    qualified = sum(strength(hand.dealer).qualifies for hand in hands)
    assert [row.seen for row in figures.frequencies] == [*(types[t] for t in HandType), qualified]
    assert figures.frequencies[-1].expected == pytest.approx(701 * 1_463_700 / 2_598_960)


def test_nonsense_in_the_history_is_damage(save):
    play(save)
    with save.database.writing() as db:
        db.execute("UPDATE hands SET hand_type = 77")
    with pytest.raises(SaveDamaged):
        statistics(save, Scope())
