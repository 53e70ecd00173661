from collections import Counter
from dataclasses import replace
from math import erf, sqrt
from operator import mul

import numpy as np
import pytest
from played import RULES

from caribstud_gui.history.luck import Gamble, gambles_taken, luck_percentile
from caribstud_gui.model.ranking import HandType
from caribstud_gui.model.round import Wagers
from caribstud_gui.model.side_bets.side_bet import OddsBet
from caribstud_gui.odds.edge import table_edge
from caribstud_gui.storage.save.tallies import Stakes

NONE, JACKPOT, BONUS = (Wagers(0, RULES[key].side_bets) for key in ("classic", "casino", "live"))


def gambles(key, antes, side_bets, **changes):
    """Both map to numbers of hands. The meter is $10,000."""
    rules = replace(RULES[key], **changes)
    stakes = [Stakes(1, bets, 0, hands, 0, 10**6 * hands, 0) for bets, hands in side_bets.items()]
    hands = {(1, ante): hands for ante, hands in antes.items()}
    return gambles_taken(hands, stakes, {1: rules}, {(1, 0): table_edge(rules)})


def mean(gamble):
    return sum(map(mul, gamble.nets, gamble.chances))


def variance(gamble):
    return sum(
        (n - mean(gamble)) ** 2 * c for n, c in zip(gamble.nets, gamble.chances, strict=True)
    )


@pytest.mark.parametrize("hands", [1, 2, 30])
def test_the_percentile_matches_the_exact_distribution(hands):
    edge, exact = table_edge(RULES["casino"]), {0: 1.0}
    shares = {result: deals / edge.deals for result, deals in edge.results.items()}
    for _ in range(hands):
        before, exact = exact, Counter()
        for total, chance in before.items():
            for result, share in shares.items():
                exact[total + result] += chance * share
    taken = gambles("casino", {1000: hands}, {NONE: hands})
    for net in (-3 * hands, -hands, 0, hands, 3 * hands, 201):
        worse = sum(chance for total, chance in exact.items() if total < net) + exact[net] / 2
        found = luck_percentile(1000 * (net + hands * edge.house_edge), taken)
        assert found == pytest.approx(100 * worse, abs=0.2)


@pytest.mark.parametrize("hands", [12, 600, 60_000])
@pytest.mark.parametrize(("key", "side_bet"), [("casino", JACKPOT), ("live", BONUS)])
def test_the_percentile_matches_a_simulation_with_side_bets(key, side_bet, hands):
    antes = dict.fromkeys((500, 1300, 10_000), hands // 3)
    taken = gambles(key, antes, {NONE: hands // 2, side_bet: hands // 2})
    assert sum(gamble.times for gamble in taken) == hands
    random = np.random.default_rng(0)
    lucks = sum(
        random.multinomial(g.times, g.chances, 8_000) @ (np.array(g.nets) - mean(g)) for g in taken
    )
    for percentile in (2, 30, 50, 80, 98):
        luck = np.percentile(lucks, percentile)
        assert luck_percentile(luck, taken) == pytest.approx(percentile, abs=1.5)


@pytest.mark.parametrize("hands", [1, 5, 30, 300, 3000])
def test_at_enormous_odds_the_percentile_is_right_or_withheld(hands):
    (taken,) = gambles("casino", {500: hands}, {NONE: hands}, pays=(10_000,) * 10)
    draws = np.random.default_rng(0).multinomial(hands, taken.chances, 8_000)
    lucks = draws @ np.array(taken.nets) - hands * mean(taken)
    for luck in np.percentile(lucks, (5, 30, 50, 86, 97), method="nearest"):
        simulated = 50 * ((lucks < luck).mean() + (lucks <= luck).mean())
        found = luck_percentile(luck, [taken])
        assert found == pytest.approx(simulated, abs=3) or (found is None and hands < 3000)


def test_rare_big_wins_are_not_read_off_a_normal_curve():
    # A normal curve would put no luck at the 50th percentile.
    lottery = Gamble(10, (-1, 999), (0.999, 0.001))
    assert luck_percentile(0, [lottery]) == pytest.approx(99, abs=0.2)


@pytest.mark.parametrize("nets", [(0, 100), (500, 600)])
def test_a_table_where_no_hand_can_lose(nets):
    assert luck_percentile(-100, [Gamble(2, nets, (0.5, 0.5))]) == pytest.approx(12.5, abs=0.2)


@pytest.mark.parametrize("net", [-200, 0, 100])
def test_a_vast_jackpot_that_never_came_does_not_blur_the_rest(net):
    tosses = Gamble(10_000, (-1, 1, 1e9), (0.5, 0.5 - 1e-9, 1e-9))
    normal = 50 * (1 + erf(net / 100 / sqrt(2)))
    luck = net - 10_000 * mean(tosses)
    assert luck_percentile(luck, [tosses]) == pytest.approx(normal, abs=0.3)


@pytest.mark.parametrize(("key", "side_bet"), [("casino", JACKPOT), ("live", BONUS)])
def test_a_side_bet_keeps_its_exact_average(key, side_bet):
    alone, joined = gambles(key, {1000: 2}, {NONE: 1, side_bet: 1})
    assert mean(alone) == pytest.approx(-1000 * table_edge(RULES[key]).house_edge)
    cost = side_bet.side_bets[0].expected_net(1_000_000)
    assert mean(joined) - mean(alone) == pytest.approx(cost)


def test_the_bonus_swings_with_the_main_game():
    alone, joined = gambles("live", {1000: 2}, {NONE: 1, BONUS: 1})
    (bet,) = BONUS.side_bets
    squares = sum(bet.prize(hand, 0) ** 2 * bet.ways()[hand] for hand in HandType) / sum(bet.ways())
    apart = variance(alone) + squares - (500 * bet.returned(0)) ** 2
    assert variance(joined) > 1.15 * apart


def test_a_side_bet_on_worse_cards_than_the_hand_keeps_its_average_too():
    class ThreeCards(OddsBet):
        key = "three"

        def five(self, dealt, up):
            return dealt

        def ways(self):
            return (18_304, 3_744, 0, 52, 0, 0, 0, 0, 0, 0)

    bet = ThreeCards(500, (0, 3, 0, 50, 0, 0, 0, 0, 0, 0))
    alone, joined = gambles("live", {1000: 2}, {NONE: 1, Wagers(0, (bet,)): 1})
    assert min(joined.chances) > 0
    assert mean(joined) - mean(alone) == pytest.approx(bet.expected_net(0))


def test_pooled_antes_keep_the_variance():
    antes = {100 * ante: ante for ante in range(5, 101)}
    taken = gambles("casino", antes, {NONE: sum(antes.values())})
    assert len(taken) < 12
    squares = sum(gamble.times * (min(gamble.nets) / -3) ** 2 for gamble in taken)
    assert squares == pytest.approx(sum(ante**2 * hands for ante, hands in antes.items()))
