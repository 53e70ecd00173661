"""How unusual a run of luck is. Rare big wins skew it, so it is simulated."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import log2, sqrt
from typing import NamedTuple

from ..model.money import DOLLAR
from ..model.payout import bonus_payout, jackpot_prize
from ..model.ranking import HandType
from ..odds.side_bets import bonus_return, five_card_counts
from ..storage.tallies import Stakes
from .expectation import Expectation

PLAYERS = 10_000
_MOST_GAMBLES = 24
_SAME = 0.005  # Cents.


class Gamble(NamedTuple):
    """One wager, made `times` times."""

    times: int
    nets: tuple[float, ...]
    ways: tuple[int, ...]


class Standing(NamedTuple):
    """The shares of players whose luck would have been worse, and better. The rest tie."""

    worse: float
    better: float

    @property
    def percentile(self) -> float:
        return 50 * (1 + self.worse - self.better)


def standing(luck: float, gambles: Iterable[Gamble]) -> Standing:
    import numpy as np

    random = np.random.default_rng(0)  # The same history always gets the same answer.
    lucks = np.zeros(PLAYERS)
    for gamble in gambles:
        chances = np.array(gamble.ways) / sum(gamble.ways)
        nets = np.array(gamble.nets)
        lucks += random.multinomial(gamble.times, chances, PLAYERS) @ (nets - chances @ nets)
    return Standing(float(np.mean(lucks < luck - _SAME)), float(np.mean(lucks > luck + _SAME)))


def main_gambles(
    antes: Mapping[tuple[int, int], int], tables: Mapping[int, Expectation]
) -> list[Gamble]:
    """Where there are many sizes of ante, neighbours are pooled at a size with their variance."""
    pooled = len(antes) > _MOST_GAMBLES
    pools: defaultdict[tuple[int, int], Counter[int]] = defaultdict(Counter)
    for (rules_id, ante), hands in sorted(antes.items()):
        pools[rules_id, int(2 * log2(ante)) if pooled else ante][ante] = hands
    gambles = []
    for (rules_id, _), pool in pools.items():
        size = sqrt(sum(ante**2 * hands for ante, hands in pool.items()) / pool.total())
        results = tables[rules_id].results
        nets = tuple(size * net for net in results)
        gambles.append(Gamble(pool.total(), nets, tuple(results.values())))
    return gambles


def side_gambles(stakes: Iterable[Stakes], tables: Mapping[int, Expectation]) -> list[Gamble]:
    jackpots, meters, bonuses = Counter[int](), Counter[int](), Counter[int]()
    for each in stakes:
        if each.side_bets.jackpot:
            jackpots[each.rules_id] += each.hands
            meters[each.rules_id] += each.meter_dollars * DOLLAR + each.meter_cents * each.hands
        if each.side_bets.bonus:
            bonuses[each.rules_id] += each.hands
    gambles = []
    for rules_id, hands in jackpots.items():
        if jackpot := tables[rules_id].rules.jackpot:
            meter = meters[rules_id] // hands
            nets = tuple(jackpot_prize(jackpot, hand, meter) - jackpot.stake for hand in HandType)
            gambles.append(Gamble(hands, nets, five_card_counts()))
    for rules_id, hands in bonuses.items():
        if bonus := tables[rules_id].rules.bonus:
            odds = bonus_return(bonus)
            wins = tuple(bonus.stake * bonus_payout(bonus, row.hand) for row in odds.rows)
            ways = tuple(row.ways for row in odds.rows)
            gambles.append(
                Gamble(hands, (*wins, -bonus.stake), (*ways, odds.ways_total - sum(ways)))
            )
    return gambles
