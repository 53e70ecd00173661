import threading
from random import Random

import numpy as np
import pytest
from built_in_tables import CASINO, CLASSIC, LIVE
from odds.tables import paying, with_suits

from caribstud_gui.model.cards import RANKS, Card
from caribstud_gui.model.payout import HOLDINGS, Showdown, bet_payout
from caribstud_gui.model.ranking import HandType, strength
from caribstud_gui.odds import census
from caribstud_gui.odds.deals import blocks
from caribstud_gui.odds.decision import count_holdings
from caribstud_gui.odds.edge import table_edge
from caribstud_gui.odds.strategies import STRATEGIES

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
    clean, einsum = next(blocks()).counts, np.einsum

    def beside_nans(subscripts, first, *rest, **options):
        if not first.size:
            first = np.lib.stride_tricks.as_strided(np.float32([np.nan]), first.shape, (0, 0))
        return einsum(subscripts, first, *rest, **options)

    monkeypatch.setattr(np, "einsum", beside_nans)
    assert (next(blocks()).counts == clean).all()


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


def test_strategies_are_named():
    assert tuple(ANTES_LOST) == STRATEGIES
    with pytest.raises(ValueError, match="'lucky': choose optimal"):
        table_edge(CASINO, "lucky")


def test_the_live_table():
    assert f"{table_edge(LIVE).house_edge:.4%}" == "3.7037%"


def test_outcomes_use_the_tables_own_terms():
    nets = {label: net for label, net, _ in table_edge(CASINO).outcomes}
    assert (nets["Win: Royal flush"], nets["Win: Ace-King"]) == (201, 3)
    assert list(nets)[-4:] == ["Dealer does not qualify", "Tie", "Fold", "Dealer wins"]
    nets = {label: net for label, net, _ in table_edge(CLASSIC, "always").outcomes}
    assert nets["Unqualified dealer: ante loses"] == -1
    assert "Surrender" not in nets
    assert "Surrender" in [label for label, *_ in table_edge(CLASSIC).outcomes]


def test_odd_tables_match_pricing_every_decision_on_its_own():
    """Also checks the blocks against the count of one decision, which works differently."""
    random = Random(3)
    tables = [
        paying(CASINO, high_card=10_000),
        paying(CLASSIC, high_card=7, pair=0, flush=0, two_pair=9_999),
        paying(CASINO, high_card=0, pair=0),
    ]
    payouts = [
        np.array([[sum(bet_payout(rules, kind, end)) for end in Showdown] for kind in HandType])
        for rules in tables
    ]
    nets, strengths = np.zeros(len(tables), np.int64), 0
    for block in blocks():
        strengths += len(block.hands)
        kinds = np.array([hand.type for hand in block.hands])[block.hand]
        for table, payout in enumerate(payouts):
            totals = (payout[kinds].T * block.counts).sum(axis=0)
            nets[table] += np.maximum(totals, -HOLDINGS) @ block.ways
        for index in random.sample(range(len(block.hands)), 5):
            player = example_of(block.hands[index], random)
            up = Card(random.choice(RANKS), random.choice(player).suit)
            if up not in player:
                columns = block.counts[:, (block.hand == index) & (block.up == up.rank - 2)]
                assert list(count_holdings(player, up).values()) in columns.T.tolist()
    assert strengths == 7_462
    assert [table_edge(rules).net for rules in tables] == nets.tolist()
    assert table_edge(tables[0]).house_edge < 0


def example_of(hand, random):
    sizes = {
        HandType.PAIR: (2, 1, 1, 1),
        HandType.TWO_PAIR: (2, 2, 1),
        HandType.THREE_OF_A_KIND: (3, 1, 1),
        HandType.FULL_HOUSE: (3, 2),
        HandType.FOUR_OF_A_KIND: (4, 1),
    }.get(hand.type, (1,) * 5)
    ranks = np.repeat([14 if rank == 1 else rank for rank in hand.ranks], sizes).tolist()
    cards = with_suits(ranks, random, suited="FLUSH" in hand.type.name)
    assert strength(cards) == hand
    return cards


def test_threads_share_one_count(monkeypatch):
    counted, calls, nets = census.census(), [], []
    ready = threading.Barrier(4)

    def count():
        calls.append(1)
        threading.Event().wait(0.05)  # Long enough for the others to arrive.
        return counted

    def ask():
        ready.wait()
        nets.append(table_edge(CASINO).net)

    monkeypatch.setattr(census, "_census", None)
    monkeypatch.setattr(census, "_count", count)
    threads = [threading.Thread(target=ask) for _ in range(ready.parties)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert calls == [1]
    assert nets == [-ANTES_LOST["optimal"][0]] * 4
