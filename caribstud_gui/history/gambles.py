"""The wagers in a history, as the chances of each net result that they could have had."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from math import log2, sqrt

from ..model.payout import bonus_payout, jackpot_prize
from ..model.ranking import HandType
from ..model.round import Wagers
from ..model.rules import Rules
from ..model.side_bets.bonus import Bonus
from ..odds.edge import Edge
from ..odds.side_bets import bonus_return, five_card_counts
from ..storage.save.tallies import Stakes

_MOST_ANTES = 24


@dataclass(frozen=True)
class Gamble:
    """One ante with its side bets, played `times` times."""

    times: int
    nets: tuple[float, ...]
    chances: tuple[float, ...]


def gambles_taken(
    antes: Mapping[tuple[int, int], int],
    stakes: Iterable[Stakes],
    tables: Mapping[int, Rules],
    edges: Mapping[tuple[int, int], Edge],
) -> list[Gamble]:
    """A table's side bets are shared evenly among its antes, at its average meter.

    `antes` counts hands by their rules' id and ante. In `edges` the ante is 0 if there is no cap.
    """
    side_bets: defaultdict[int, Counter[Wagers]] = defaultdict(Counter)
    meters, jackpots = Counter[int](), Counter[int]()
    for each in stakes:
        side_bets[each.rules_id][each.side_bets] += each.hands
        if each.side_bets.jackpot:
            jackpots[each.rules_id] += each.hands
            meters[each.rules_id] += each.meters
    gambles = []
    for rules_id, usual, ante, hands in _pooled(antes):
        rules = tables[rules_id]
        edge = edges[rules_id, usual if rules.max_payout else 0]
        meter = meters[rules_id] // max(1, jackpots[rules_id])
        for wagers, times in _take_share(side_bets[rules_id], hands):
            nets = _nets(rules, edge, ante, wagers, meter)
            gambles.append(Gamble(times, tuple(nets), tuple(nets.values())))
    return gambles


def _pooled(antes: Mapping[tuple[int, int], int]) -> Iterator[tuple[int, int, float, int]]:
    """Where there are many sizes of ante, neighbours are pooled at a size with their variance.

    Each pool is its rules' id, its commonest ante, that size and its hands.
    """
    many = len(antes) > _MOST_ANTES
    pools: defaultdict[tuple[int, int], Counter[int]] = defaultdict(Counter)
    for (rules_id, ante), hands in sorted(antes.items()):
        pools[rules_id, int(2 * log2(ante)) if many else ante][ante] = hands
    for (rules_id, _), pool in pools.items():
        squares = sum(ante**2 * hands for ante, hands in pool.items())
        yield rules_id, pool.most_common(1)[0][0], sqrt(squares / pool.total()), pool.total()


def _take_share(left: Counter[Wagers], hands: int) -> Iterator[tuple[Wagers, int]]:
    """Remove `hands` hands from `left`, in proportion."""
    among = left.total()
    for wagers, count in (+left).items():
        taken = round(hands * count / among)
        hands, among = hands - taken, among - count
        left[wagers] -= taken
        if taken:
            yield wagers, taken


def _nets(rules: Rules, edge: Edge, ante: float, wagers: Wagers, meter: int) -> dict[float, float]:
    """A good hand tends to win every wager at once, so they are joined by the type of hand."""
    jackpot, bonus, deals = rules.jackpot, rules.bonus, edge.deals
    nets: defaultdict[float, float] = defaultdict(float)
    for result in edge.by_hand:
        net, likelihood = ante * float(result.net), result.deals / deals
        if jackpot and wagers.jackpot:
            net += jackpot_prize(jackpot, result.hand, meter) - wagers.jackpot
        if bonus and wagers.bonus:
            for six, chance in _with_the_sixth_card(result.hand).items():
                nets[net + wagers.bonus * bonus_payout(bonus, six)] += chance * likelihood
        else:
            nets[net] += likelihood
    return nets


@cache
def _with_the_sixth_card(hand: HandType) -> dict[HandType, float]:
    """The chances of each best five: the better of `hand` and a draw that is the same for all.

    Over all hands these are the exact six-card chances. For one type of hand they are an estimate.
    """
    every_type = bonus_return(Bonus(stake=1, pays=(1,) * len(HandType)))
    sixes = accumulate(row.ways / every_type.ways_total for row in reversed(every_type.rows))
    fives = accumulate(ways / sum(five_card_counts()) for ways in five_card_counts())
    at_most = [six / five for six, five in zip(sixes, fives, strict=True)]
    return {
        best: at_most[best] - (at_most[best - 1] if best > hand else 0)
        for best in HandType
        if best >= hand
    }
