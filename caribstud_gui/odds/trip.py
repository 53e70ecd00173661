"""A trip: where the bankroll ends after a number of hands at a flat ante, without simulation.

A bankroll is whole antes and some change. Only a win cut by the maximum payout alters the change,
always by the same amount, so bankrolls fall into *layers* by how many such wins there have been.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import floor

import numpy as np

from ..model.rules import Rules
from .counting.ladder import Integers
from .edge import Edge
from .progress import Progress, unwatched
from .trip_bounds import Floats, each_hand, reach
from .trip_grid import Grid
from .trip_hand import takings
from .trip_limits import NO_STAKES, SideStakes, check_bankroll, check_plan, check_risk, needed


@dataclass(frozen=True, eq=False)
class Trip:
    """Amounts are hundredths."""

    bust_probability: float
    ahead_probability: float
    mean_bankroll: float
    mean_hands: float  # Fewer than planned, since a bust trip stops.
    bankrolls: Integers  # Rising. Bust endings are among them.
    chances: Floats  # Of ending with each of `bankrolls`.
    beyond: float = 0  # With side bets, the chance of the last of `bankrolls` *or more*.
    rounded_to: int = 0  # Where the chances are estimates, the step that prizes were rounded to.


def plan_trip(
    rules: Rules,
    bankroll: int,
    ante: int,
    hands: int,
    edge: Edge,
    progress: Progress = unwatched,
    side: SideStakes = NO_STAKES,
) -> Trip:
    """`edge` is that of the strategy played, at this ante."""
    check_plan(rules, ante, hands)
    check_bankroll(rules, bankroll, ante, side)
    if not side.bets:
        return _main_game_trip(rules, bankroll, ante, hands, edge, progress)
    grid = Grid(takings(edge, ante, side), side.total, ante, hands)
    spare = bankroll - needed(rules, ante, side)
    ends, cost = grid.endings(spare, progress), edge.house_edge * ante + sum(side.costs.values())
    return Trip(
        bust_probability=min(1.0, float(ends.chances[ends.amounts < -spare].sum())),
        ahead_probability=min(1.0, float(ends.chances[ends.amounts > 0].sum())),
        mean_bankroll=max(0.0, bankroll - cost * ends.played),
        mean_hands=ends.played,
        bankrolls=np.maximum(bankroll + ends.amounts, 0),
        chances=ends.chances,
        beyond=ends.beyond,
        rounded_to=0 if grid.exact else grid.step,
    )


def _main_game_trip(
    rules: Rules, bankroll: int, ante: int, hands: int, edge: Edge, progress: Progress
) -> Trip:
    start, change = divmod(bankroll, ante)
    walk, need = _Walk(edge, ante, change, hands), rules.antes_to_play
    lows = np.maximum(start - walk.falls, 0)
    highs = np.maximum(start + walk.rises, lows) + 1

    # chances[layer][i] is that of still playing with low + i whole antes.
    chances, low = np.eye(len(walk.changes), 1), start
    bust = np.zeros((len(chances), need))
    played = 0.0
    for hand in each_hand((highs - lows) * walk.depths, progress):
        new_low, new_high = int(lows[hand]), int(highs[hand])
        played += float(chances.sum())
        chances, low = _play_hand(chances, low, walk.moves, new_low, new_high), new_low
        if low < need:
            stopped = chances[:, : need - low]
            bust[:, low : low + stopped.shape[1]] += stopped
            stopped[:] = 0

    if bust.any():  # Put the trips that stopped back among the rest.
        chances = np.pad(chances, ((0, 0), (low, max(0, need - low - chances.shape[1]))))
        chances[:, :need] += bust
        low = 0
    # Interleave the layers, and drop impossible endings at either end.
    order, whole = np.argsort(walk.changes), ante * np.arange(low, low + chances.shape[1])
    bankrolls, endings = (whole[:, None] + walk.changes[order]).ravel(), chances[order].T.ravel()
    first, last = np.flatnonzero(endings)[[0, -1]]
    bankrolls, endings = bankrolls[first : last + 1], endings[first : last + 1]
    return Trip(
        bust_probability=min(1.0, float(bust.sum())),
        ahead_probability=min(1.0, float(endings[bankrolls > bankroll].sum())),
        # Every hand played costs the edge, so the mean does not miss the tails that were trimmed.
        mean_bankroll=max(0.0, bankroll - edge.house_edge * ante * played),
        mean_hands=played,
        bankrolls=bankrolls,
        chances=endings,
    )


def least_bankroll(
    rules: Rules,
    ante: int,
    hands: int,
    risk: float,
    edge: Edge,
    progress: Progress = unwatched,
    side: SideStakes = NO_STAKES,
) -> int:
    """The least whole number of antes, as money, that goes bust with a chance of at most `risk`."""
    check_risk(risk)
    check_plan(rules, ante, hands)
    if side.bets:
        grid = Grid(takings(edge, ante, side), side.total, ante, hands)
        antes = grid.least_antes(needed(rules, ante, side), risk, progress)
    else:
        antes = _least_antes(rules, ante, hands, risk, edge, progress)
    check_bankroll(rules, antes * ante, ante, side)
    return antes * ante


def _least_antes(
    rules: Rules, ante: int, hands: int, risk: float, edge: Edge, progress: Progress
) -> int:
    """It works backwards from the last hand, which finds the risk of every bankroll in one pass."""
    walk, need = _Walk(edge, ante, 0, hands), rules.antes_to_play
    # With `n` hands left, a bankroll of tops[n - 1] antes or more is safe.
    tops = need + np.maximum(np.maximum.accumulate(walk.falls), 0) + 1

    ruin = np.ones((len(walk.changes), need))  # [layer][whole antes]
    for hand in each_hand(tops * walk.depths, progress):
        top = int(tops[hand])
        before = np.zeros((len(ruin), top))
        for move in walk.moves:
            first, last = max(need, -move.antes), min(top, ruin.shape[1] - move.antes)
            if first < last:
                after = ruin[move.to_layers, first + move.antes : last + move.antes]
                before[move.layers, first:last] += move.chance * after
        before[:, :need] = 1
        ruin = before
    return int(np.count_nonzero(ruin[0] > risk))


@dataclass(frozen=True, eq=False)
class _Stride:
    chance: float
    antes: int  # The rise in the whole antes.
    layers: slice | Integers
    to_layers: slice | Integers


class _Walk:
    """A bankroll's steps, and how far they can plausibly take it."""

    def __init__(self, edge: Edge, ante: int, change: int, hands: int) -> None:
        deals = edge.deals
        steps = {net: count / deals for net, count in edge.results.items()}
        nets, chances = np.array(list(steps), np.float64), np.array(list(steps.values()))
        # After each hand, the most antes that it is worth allowing for having lost, and won.
        self.falls, self.rises = reach(-nets, chances, hands), reach(nets, chances, hands)

        (part,) = {Fraction(net % 1) for net in steps} - {0} or {Fraction()}
        cut_wins = reach(np.array([net % 1 > 0 for net in steps], np.float64), chances, hands)
        # After each hand, the layers in use. They come round again when the parts add up to antes.
        self.depths: Integers = np.minimum(cut_wins + 1, part.denominator)
        self._wraps = self.depths[-1] == part.denominator
        self._ante, self._extra = ante, int(part * ante)
        self.changes: Integers = (change + self._extra * np.arange(self.depths[-1])) % ante
        self.moves = [move for net, chance in steps.items() for move in self._moves(net, chance)]

    def _moves(self, net: int | Fraction, chance: float) -> Iterator[_Stride]:
        if net % 1 == 0:
            yield _Stride(chance, floor(net), slice(None), slice(None))
            return
        layers = np.arange(len(self.changes) if self._wraps else len(self.changes) - 1)
        carried = (self.changes[layers] + self._extra) // self._ante
        for carry in set(carried.tolist()):
            these = layers[carried == carry]
            yield _Stride(chance, floor(net) + carry, these, (these + 1) % len(self.changes))


def _play_hand(
    chances: Floats, low: int, moves: list[_Stride], new_low: int, new_high: int
) -> Floats:
    after = np.zeros((len(chances), new_high - new_low))
    for move in moves:
        shift = low + move.antes - new_low
        first, last = max(0, -shift), min(chances.shape[1], after.shape[1] - shift)
        if first < last:
            moved = move.chance * chances[move.layers, first:last]
            after[move.to_layers, first + shift : last + shift] += moved
    return after
