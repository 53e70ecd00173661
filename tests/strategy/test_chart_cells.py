from dataclasses import replace

import pytest
from built_in_tables import CASINO

from caribstud_gui.model.cards import RANKS, from_codes
from caribstud_gui.model.ranking import strength
from caribstud_gui.odds.chart import ChartPlay, strategy_chart
from caribstud_gui.strategy.chart_cells import example_cards, look_into, next_below, worst_cost


@pytest.mark.parametrize("rules", [CASINO, replace(CASINO, pays=(0,) * 10)])
def test_a_square_agrees_with_the_chart(rules):
    chart = strategy_chart(rules)
    seen = set()
    for row in (*chart.ace_king[::23], *chart.exceptions[::90], chart.ace_king[8]):
        assert strength(example_cards(row.hand)) == row.hand
        for rank in RANKS[1::2]:
            cell, play = look_into(rules, row.hand, rank, 1000), row.against(rank)
            assert (cell.least > -1000, cell.most > -1000) == (
                play is ChartPlay.BET,
                play is not ChartPlay.FOLD,
            )
            costs = [worst_cost(rules, row.hand, rank, 1000, betting=b) for b in (True, False)]
            assert costs == pytest.approx([max(0, -1000 - cell.least), max(0, cell.most + 1000)])
            seen.add(play)
    assert seen >= {ChartPlay.BET, ChartPlay.FOLD}


def test_the_hand_under_the_lowest_qualifier():
    lowest, highest = (strength(from_codes(c)) for c in ("As Kd 4h 3c 2s", "As Qd Jh Tc 9d"))
    assert next_below(lowest) == highest
