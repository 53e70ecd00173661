"""The whole table is counted once. Other rules are checked against one face-up rank."""

import json
import threading
from dataclasses import replace
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from built_in_tables import CASINO, OASIS
from odds.tables import AWKWARD, AWKWARD_ANTE, example_cards

from caribstud_gui.cli import main
from caribstud_gui.model.cards import ACE, RANKS, Card
from caribstud_gui.model.frequencies import best_hand_counts
from caribstud_gui.model.ranking import HandType, strength
from caribstud_gui.odds import edge as edge_module
from caribstud_gui.odds.counting.hands import hands
from caribstud_gui.odds.counting.oasis import DEALS_PER_DECISION, FaceUp, prepare
from caribstud_gui.odds.counting.tallies import EndingTally, Prospects
from caribstud_gui.odds.decision import bet_value, count_holdings
from caribstud_gui.odds.draws import Draw, best_draw, draw_of
from caribstud_gui.odds.edge import edge_from_rows, edge_to_rows, table_edge
from caribstud_gui.odds.progress import unwatched
from caribstud_gui.odds.purchases import purchases
from caribstud_gui.odds.terms import terms_at
from caribstud_gui.storage.tables.table_values import ANTE, MAX_PAYOUT, ODDS

DEALS, NET = 837_195_681_722_400, -8_683_003_637_268
# Every limit of a table file at once, with an ante that shares no factor with the cap.
EXTREME = replace(
    OASIS,
    pays=(ODDS.most,) * 10,
    max_payout=100 * MAX_PAYOUT.most - 1,
    pays_max=frozenset(HandType),
    max_ante=100 * ANTE.most,
)


class Cancelled(Exception):
    pass


def cancel_after(limit, shares):
    def progress(share):
        shares.append(share)
        if share >= limit:
            raise Cancelled

    return progress


def test_the_oasis_table():
    edge = table_edge(OASIS)
    assert (edge.deals, edge.net, type(edge.net)) == (DEALS, NET, int)
    assert f"{edge.house_edge:.4%} {edge.buy_share:.2%}" == "1.0372% 8.40%"
    nets = {outcome.label(OASIS): outcome.net for outcome in edge.outcomes}
    assert (nets["Win: Royal flush"], nets["Buy a card, then win: Royal flush"]) == (201, 200)
    assert (nets["Buy a card, then fold"], nets["Buy a card, then dealer wins"]) == (-2, -4)


def test_results_by_the_hand_first_dealt():
    results = table_edge(OASIS).by_hand
    assert sum(result.net * result.deals for result in results) == NET
    dealt = [sum(result.deals for result in results if result.hand is hand) for hand in HandType]
    assert dealt == [ways * DEALS // 2_598_960 for ways in best_hand_counts(5)]
    assert {result.hand for result in results if result.net == 200} >= {HandType.HIGH_CARD}


def test_situations_account_for_every_deal_and_for_all_that_buying_gains():
    edge = table_edge(OASIS)
    assert sum(each.deals for each in edge.situations) == DEALS
    assert all(each.gain <= each.best_gain for each in edge.situations)
    never = Fraction(NET - 42 * table_edge(CASINO).net, DEALS)
    assert edge.cost_of_buying([]) == never
    assert 0 < edge.cost_of_buying(each for each in edge.situations if each.gain > 0) < never / 50
    flushes = [
        each for each in edge.situations if each.draw is Draw.FLUSH and not each.rank + each.hand
    ]
    assert {each.up for each in flushes} == set(RANKS)
    assert all(each.bought == each.deals for each in flushes)


def test_a_situation_matches_pricing_each_of_its_hands():
    """A-K-Q-J or another inside draw from Ten up, with a card that matches the dealer's Nine."""
    up, total, deals = Card(9, "c"), 0, 0
    ways = hands().ways_against(RANKS.index(up.rank))
    for index in np.flatnonzero((hands().cards.ranks[:, 0] == RANKS.index(9)) & (ways > 0)):
        player = example_cards(index)
        if strength(player).is_ace_king and best_draw(player) is Draw.INSIDE_STRAIGHT:
            assert draw_of(player[1:]) is Draw.INSIDE_STRAIGHT
            staying = max(bet_value(OASIS, HandType.HIGH_CARD, count_holdings(player, up), 1), -1)
            buying, *_ = purchases(OASIS, player, up, 1).values()
            total += (buying - staying) * int(ways[index])
            deals += int(ways[index])
    (found,) = (
        each
        for each in table_edge(OASIS).situations
        if each.outranks and each.matched and (each.rank, each.up) == (ACE, 9)
    )
    assert (found.deals, found.gain) == (deals * DEALS_PER_DECISION, total * DEALS_PER_DECISION)


def test_the_calculator_and_the_planner_use_the_count(capsys, tmp_path):
    def figures(command):
        assert main([*command.split(), "--table", "oasis", "--json", f"--data-dir={tmp_path}"]) == 0
        return json.loads(capsys.readouterr().out)

    assert [figures("edge")[key] for key in ("deals", "net")] == [DEALS, NET]
    one_hand = figures("trip --ante 10 --hands 1 --bankroll 40")
    losses = sum(deals for net, deals in table_edge(OASIS).results.items() if net < 0)
    assert one_hand["bust_probability"] == pytest.approx(losses / DEALS)  # Under four antes.
    enough = figures("trip --ante 10 --hands 100 --risk 5")
    short = figures(f"trip --ante 10 --hands 100 --bankroll {enough['bankroll'] - 10}")
    assert enough["bust_probability"] <= 0.05 < short["bust_probability"]


def test_named_strategies_never_buy():
    edge = table_edge(OASIS, "three-rules")
    assert (edge.net, edge.buy_share) == (-1_041_417_758_724, 0)


def test_a_count_survives_being_kept():
    edge = table_edge(OASIS)
    assert edge_from_rows(json.loads(json.dumps(edge_to_rows(edge), default=str))) == edge


@pytest.mark.parametrize(
    ("rules", "ante", "up"),
    [
        (AWKWARD, AWKWARD_ANTE, 9),
        (EXTREME, EXTREME.max_ante - 100, ACE),
        (replace(OASIS, must_bet_after_most=True), 500, 4),
    ],
    ids=["awkward", "extreme", "committed"],
)
def test_other_rules_match_pricing_single_hands(rules, ante, up):
    terms, random = terms_at(rules, ante), Random(up)
    face_up = FaceUp(prepare(unwatched), terms, RANKS.index(up))
    stay, buy = face_up.first_decision()
    ways, unit = hands().ways_against(RANKS.index(up)), Fraction(ante, terms.scale)
    for index in random.sample(np.flatnonzero(ways).tolist(), 100):
        player, shown = example_cards(index), Card(up, "c")
        betting = bet_value(rules, strength(player).type, count_holdings(player, shown), ante)
        values = purchases(rules, player, shown, ante).values()
        totals = [int(stay[index]), *buy[index].tolist()]
        assert [unit * each / DEALS_PER_DECISION for each in totals] == [
            max(betting, -ante),
            *values,
        ]

    # The endings and the situations each add up to what the decisions are worth.
    best = np.maximum(stay, buy.max(axis=1))
    worth, staying = (int(each.astype(object) @ ways.astype(object)) for each in (best, stay))
    endings, prospects = EndingTally(), Prospects(RANKS.index(up))
    face_up.tally(endings, best > stay, buy.argmax(axis=1))
    situations = prospects.situations(buy - stay[:, None], terms.scale, DEALS_PER_DECISION)
    found = endings.found()
    nets = (e.deals * (terms.net(e.hand, e.showdown) - terms.fee * e.bought) for e in found)
    assert sum(nets) * terms.scale == worth
    assert sum(ending.deals for ending in found) == DEALS // len(RANKS)
    assert min(ending.deals for ending in found) > 0
    assert sum(each.best_gain for each in situations) * terms.scale == worth - staying > 0


def test_a_count_reports_progress_and_can_be_cancelled():
    shares = []
    for _ in range(2):  # Nothing is left locked, or remembered as finished.
        shares.clear()
        with pytest.raises(Cancelled):
            table_edge(replace(OASIS, exchange_fees=(4,)), progress=cancel_after(0.01, shares))
        assert shares == sorted(shares)
        assert shares[-1] < 0.1


def test_waiting_for_another_threads_count_can_be_cancelled(monkeypatch):
    busy = threading.Lock()
    monkeypatch.setattr(edge_module._long_count, "_lock", busy)
    with busy, pytest.raises(Cancelled):
        table_edge(replace(OASIS, exchange_fees=(3,)), progress=cancel_after(0, []))
