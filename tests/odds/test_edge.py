import json
import threading
from dataclasses import replace
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, OASIS, SALON
from odds.tables import AWKWARD, AWKWARD_ANTE, capped, example_cards, paying

from caribstud_gui.model.cards import RANKS, Card
from caribstud_gui.model.frequencies import best_hand_counts
from caribstud_gui.model.payout import HOLDINGS, Showdown, payout
from caribstud_gui.model.ranking import HandType
from caribstud_gui.model.strategy import SIMPLE_STRATEGIES
from caribstud_gui.odds.counting import stud
from caribstud_gui.odds.counting.dealer import under_by_ranks
from caribstud_gui.odds.counting.hands import hands
from caribstud_gui.odds.counting.ladder import ladder
from caribstud_gui.odds.decision import count_holdings
from caribstud_gui.odds.edge import edge_from_rows, edge_key, edge_to_rows, table_edge
from caribstud_gui.odds.progress import SharedCount, unwatched
from caribstud_gui.odds.terms import terms_at
from caribstud_gui.strategy.strategies import edge_by_ante, strategies_at

DEALS = 19_933_230_517_200
ANTES_LOST = {
    "optimal": (1_041_372_912_372, 1_038_020_964_372),
    "three-rules": (1_041_417_758_724, 1_038_065_810_724),
    "akj83": (1_059_715_400_580, 1_056_363_452_580),
    "pair": (1_090_272_101_460, 1_086_920_153_460),
    "ace-king": (1_132_600_203_540, 1_129_248_255_540),
    "always": (3_310_360_338_060, 7_116_117_329_280),
}


def test_the_count_does_not_depend_on_stray_memory(monkeypatch):
    clean, einsum = under_by_ranks(unwatched), np.einsum

    def beside_nans(subscripts, first, *rest, **options):
        if not first.size:
            first = np.lib.stride_tricks.as_strided(np.float32([np.nan]), first.shape, (0, 0))
        return einsum(subscripts, first, *rest, **options)

    monkeypatch.setattr(np, "einsum", beside_nans)
    assert (under_by_ranks(unwatched) == clean).all()


def test_the_published_casino_table():
    edge = table_edge(CASINO)
    assert edge.results == {
        201: 16_759_740,
        101: 156_929_720,
        41: 2_832_435_800,
        15: 16_624_475_280,
        11: 21_856_990_280,
        9: 43_805_516_100,
        7: 234_242_908_320,
        5: 488_012_139_360,
        3: 2_343_248_003_808,
        1: 4_532_514_033_720,
        0: 321_623_100,
        -1: 9_523_005_974_460,
        -3: 2_726_592_727_512,
    }
    assert f"{edge.house_edge:.3%} {edge.standard_deviation:.2f}" == "5.224% 2.24"


@pytest.mark.parametrize("strategy", ANTES_LOST)
def test_antes_lost_by_each_strategy(strategy):
    edges = table_edge(CASINO, strategy), table_edge(CLASSIC, strategy)
    assert tuple(-edge.net for edge in edges) == ANTES_LOST[strategy]
    assert [edge.deals for edge in edges] == [DEALS, DEALS]


def test_the_three_rules_are_seldom_wrong_and_never_by_much():
    strengths, terms = map(ladder().hand, range(ladder().size)), terms_at(CASINO)
    rule = np.array([SIMPLE_STRATEGIES["three-rules"](h, up) for h in strengths for up in RANKS])
    ways, worst = 0, 0
    for decisions in stud.every_decision():
        wrong = decisions.where(decisions.bets(terms) != rule[decisions.cells])
        margins = np.array(terms.nets[HandType.HIGH_CARD]) @ wrong.holdings / HOLDINGS + 1
        ways, worst = ways + wrong.ways.sum(), abs(margins).max(initial=worst)
    assert f"{ways * HOLDINGS / DEALS:.3%}" == "0.072%"
    assert 0.010 < worst <= 0.011


def test_strategies_are_named():
    assert tuple(ANTES_LOST) == strategies_at(CASINO)
    with pytest.raises(ValueError, match="'lucky': choose optimal"):
        table_edge(CASINO, "lucky")


def test_the_live_table():
    assert f"{table_edge(LIVE).house_edge:.4%}" == "3.7037%"


@pytest.mark.parametrize(
    ("rules", "full_odds_ante", "edges"),
    [
        (capped(CASINO, 5_000), 25, {25: 5.224306, 50: 5.232714, 100: 5.276282, 500: 6.071028}),
        (SALON, 50, {25: 5.199082, 100: 5.220102, 500: 5.276282}),
        (
            capped(paying(CASINO, royal_flush=0), 10_000, pays_max={HandType.ROYAL_FLUSH}),
            100,
            {10: 5.157042},
        ),
    ],
)
def test_edges_under_a_maximum_payout(rules, full_odds_ante, edges):
    found = {ante: table_edge(rules, ante=100 * ante).house_edge for ante in edges}
    assert {ante: round(100 * edge, 6) for ante, edge in found.items()} == edges
    assert rules.full_odds_ante == 100 * full_odds_ante


def test_a_cut_win_can_be_a_fraction_of_an_ante():
    edge = table_edge(capped(CASINO, 5_000), ante=30_000)
    assert list(edge.results)[:2] == [1 + Fraction(5_000, 300), 15]
    assert edge.results[1 + Fraction(50, 3)] == 16_759_740 + 156_929_720 + 2_832_435_800


def test_the_edge_by_ante_spans_the_limits_and_has_the_full_odds_ante():
    rules, shares = capped(CASINO, 5_000), []
    edges = dict(edge_by_ante(rules, steps=5, progress=shares.append))
    assert list(edges) == [500, 2_500, *range(10_000, 50_001, 10_000)]
    assert edges[500] == edges[2_500] < edges[10_000] < edges[50_000]
    assert (shares, shares[-1]) == (sorted(shares), 1)
    assert edge_by_ante(replace(CASINO, max_ante=500)) == [(500, edges[500])]


def test_a_key_changes_with_whatever_changes_the_edge():
    assert edge_key(CASINO) == edge_key(
        replace(CASINO, name="Mine", fold_word="Pass", side_bets=()), 10_000
    )
    assert edge_key(SALON) == edge_key(SALON, 5_000)
    tables = CASINO, CLASSIC, OASIS, SALON
    keys = {*map(edge_key, tables), edge_key(SALON, 5_100), edge_key(CASINO, strategy="pair")}
    assert len(keys) == len(tables) + 2


def test_an_edge_survives_being_kept():
    edge = table_edge(capped(CASINO, 5_000), ante=30_000)
    text = json.dumps(edge_to_rows(edge), default=str)
    assert "53/3" in text
    assert edge_from_rows(json.loads(text)) == edge


def test_results_by_hand():
    results = table_edge(CASINO).by_hand
    dealt = [sum(result.deals for result in results if result.hand is hand) for hand in HandType]
    assert dealt == [ways * DEALS // 2_598_960 for ways in best_hand_counts(5)]
    assert sum(result.net * result.deals for result in results) == -ANTES_LOST["optimal"][0]


def test_outcomes_use_the_tables_own_terms():
    nets = {outcome.label(CASINO): outcome.net for outcome in table_edge(CASINO).outcomes}
    assert (nets["Win: Royal flush"], nets["Win: Ace-King"]) == (201, 3)
    assert list(nets)[-4:] == ["Dealer does not qualify", "Tie", "Fold", "Dealer wins"]
    nets = {
        outcome.label(CLASSIC): outcome.net for outcome in table_edge(CLASSIC, "always").outcomes
    }
    assert nets["Unqualified dealer: ante loses"] == -1
    assert "Surrender" not in nets
    assert "Surrender" in [outcome.label(CLASSIC) for outcome in table_edge(CLASSIC).outcomes]


def test_odd_tables_match_pricing_every_decision_on_its_own():
    """Also checks the decisions against the count of a single one, which works differently."""
    random, ante = Random(3), AWKWARD_ANTE
    tables = [
        paying(CASINO, high_card=10_000),
        paying(CLASSIC, high_card=7, pair=0, flush=0, two_pair=9_999),
        paying(CASINO, high_card=0, pair=0),
        capped(CASINO, 30),  # Even a pair is cut.
        replace(AWKWARD, exchange_fees=()),
    ]
    payouts = [
        np.array([[payout(rules, kind, end, ante).net for end in Showdown] for kind in HandType])
        for rules in tables
    ]
    nets = [0] * len(tables)
    holdings = [[] for _ in RANKS]
    for decisions in stud.every_decision():
        for table, paid in enumerate(payouts):
            totals = (paid[decisions.kinds].T * decisions.holdings).sum(axis=0)
            nets[table] += int(np.maximum(totals, -ante * HOLDINGS) @ decisions.ways)
        holdings[decisions.cells[0] % len(RANKS)].append(decisions.holdings)
    for up, columns in enumerate(map(np.hstack, holdings)):
        examples = np.flatnonzero(hands().ways_against(up))
        for column in random.sample(range(len(examples)), 100):
            counts = count_holdings(example_cards(examples[column]), Card(RANKS[up], "c"))
            assert list(counts.values()) == columns[:, column].tolist()
    assert ladder().size == 7_462
    assert [table_edge(rules, ante=ante).net * ante for rules in tables] == nets
    assert table_edge(tables[0]).house_edge < 0


def test_threads_share_one_count(monkeypatch):
    counted, calls, nets = stud.census(), [], []
    ready = threading.Barrier(4)

    def count(_):
        calls.append(1)
        threading.Event().wait(0.05)  # Long enough for the others to arrive.
        return counted

    def ask():
        ready.wait()
        nets.append(table_edge(CASINO).net)

    monkeypatch.setattr(stud, "census", SharedCount(count))
    threads = [threading.Thread(target=ask) for _ in range(ready.parties)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert calls == [1]
    assert nets == [-ANTES_LOST["optimal"][0]] * 4
