"""How unusual a run of luck is. Rare big wins skew it, so no normal curve is assumed."""

import cmath
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import exp, log, log2, pi, prod, sqrt
from operator import mul

from ..model.frequencies import settled_on
from ..model.round import Wagers
from ..model.rules import Rules
from ..odds.edge import Edge
from ..storage.save.tallies import Stakes

_MOST_ANTES = 24
# Each is the logarithm of one over an error that is accepted.
_FLOOR = 16  # The chance of a total below the floor.
_DAMPING = 7  # The share of the totals above the window that wraps round into it.
# Waves are summed until the blur has faded them by this many standard deviations.
_FADE = 4.5
_FEWEST_WAVES, _MOST_WAVES = 96, 2048
_WORK = 100_000  # Waves times outcomes.
_MARGIN = 1.1  # On the window, so that the blur spills nothing out of the bottom of it.
_MOST_BLURRED = 0.05  # The chance of totals that cannot be told from the player's.


@dataclass(frozen=True)
class Gamble:
    """One ante with its side bets, played `times` times."""

    times: int
    nets: tuple[float, ...]
    chances: tuple[float, ...]


def luck_percentile(luck: float, gambles: Sequence[Gamble]) -> float | None:
    """Of 100 players who took these gambles, how many had worse luck. A tie counts as half.

    The Laplace transform of a total is the product of its hands' transforms, and a Fourier series
    turns that back into a chance. So the work does not grow with the number of hands.
    None where huge wins beside small losses make the series too coarse to place the total.
    """
    total = luck + sum(g.times * sum(map(mul, g.nets, g.chances)) for g in gambles)
    window = _MARGIN * _window(total, gambles)
    outcomes = sum(len(gamble.nets) for gamble in gambles)
    waves = min(_MOST_WAVES, max(_FEWEST_WAVES, _WORK // outcomes))
    damping, step = _DAMPING / window, 2j * pi / window
    points = [damping + wave * step for wave in range(waves)]
    # A slight blur stops the series ringing at each possible total, and splits a tie evenly.
    blur = _FADE / abs(waves * step)
    logs = [point * total + (blur * point) ** 2 / 2 for point in points]
    for gamble in gambles:
        worst, terms = min(gamble.nets), _terms(gamble, damping)
        turns = [cmath.exp(step * (worst - net)) for net in gamble.nets]
        for wave, point in enumerate(points):
            logs[wave] += gamble.times * (cmath.log(sum(terms)) - point * worst)
            terms = list(map(mul, terms, turns))
    heights = [cmath.exp(each).real for each in logs]
    blurred = (2 * sum(heights) - heights[0]) / window * blur * sqrt(2 * pi)
    if blurred > _MOST_BLURRED and blur > _gap(gambles) / 2:
        return None
    series = [(cmath.exp(each) / point).real for each, point in zip(logs, points, strict=True)]
    return min(100, max(0, 100 * (2 * sum(series) - series[0]) / window))


def _terms(gamble: Gamble, rate: float) -> list[complex]:
    """Measured from the worst outcome, so that none overflows."""
    worst, outcomes = min(gamble.nets), zip(gamble.nets, gamble.chances, strict=True)
    return [chance * exp(rate * (worst - net)) for net, chance in outcomes]


def _window(total: float, gambles: Sequence[Gamble]) -> float:
    """A span that reaches down from `total` past any likely total, by Chernoff's bound."""

    def span(rate: float) -> float:
        bound = sum(
            g.times * (log(sum(_terms(g, rate)).real) - rate * min(g.nets)) for g in gambles
        )
        return max(total + (bound + _FLOOR) / rate, (_DAMPING + 1) / rate)

    # Any rate gives a safe span, so try a wide range: down from the scale of one hand's result.
    gap = _gap(gambles)
    return min(span(16 / gap / 3**step) for step in range(16))


def _gap(gambles: Sequence[Gamble]) -> float:
    """The step up from one hand's worst result."""
    return max(second - worst for worst, second in (sorted(g.nets)[:2] for g in gambles))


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
    meters, metered = Counter[int](), Counter[int]()
    for each in stakes:
        side_bets[each.rules_id][each.side_bets] += each.hands
        if each.meters:
            metered[each.rules_id] += each.hands
            meters[each.rules_id] += each.meters
    gambles = []
    for rules_id, usual, ante, hands in _pooled(antes):
        rules = tables[rules_id]
        edge = edges[rules_id, usual if rules.max_payout else 0]
        meter = meters[rules_id] // max(1, metered[rules_id])
        for wagers, times in _take_share(side_bets[rules_id], hands):
            nets = _nets(edge, ante, wagers, meter)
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


def _nets(edge: Edge, ante: float, wagers: Wagers, meter: int) -> dict[float, float]:
    """A good hand tends to win every wager at once, so they are joined by the type of hand."""
    nets: defaultdict[float, float] = defaultdict(float)
    deals = edge.deals
    for result in edge.by_hand:
        each_bet = [
            [
                (bet.prize(made, meter) - bet.stake, chance)
                for made, chance in settled_on(bet.ways(), result.hand).items()
            ]
            for bet in wagers.side_bets
        ]
        for together in product(*each_bet):
            net = ante * float(result.net) + sum(won for won, _ in together)
            nets[net] += result.deals / deals * prod(chance for _, chance in together)
    return nets
