"""A trip: where the bankroll ends after a number of hands at a flat ante, without simulation.

A bankroll is whole antes and some change. Only a win cut by the maximum payout alters the change,
always by the same amount, so bankrolls fall into *layers* by how many such wins there have been.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import floor, log

import numpy as np
from numpy.typing import NDArray

from ..model.rules import Rules
from ..words.catalogue import ngettext, tr
from ..words.numbers import number_text
from .counting.ladder import Integers
from .edge import Edge
from .progress import Progress, unwatched
from .trip_limits import MAX_HANDS, TripError, check_bankroll, check_plan, check_risk

TOLERANCE = 1e-10  # The most probability that trimming the tails can lose.
# Only very high odds reach these two, which bound the memory and the time.
MAX_SPREAD = 300_000  # Different bankrolls followed at once.
MAX_WORK = 1_250_000_000  # The same, summed over the hands.

_Chances = NDArray[np.float64]

_PROGRESS_REPORTS = 100


@dataclass(frozen=True, eq=False)
class Trip:
    """Amounts are hundredths."""

    bust_probability: float
    ahead_probability: float
    mean_bankroll: float
    mean_hands: float  # Fewer than planned, since a bust trip stops.
    bankrolls: Integers  # Rising. Bust endings are among them.
    chances: _Chances  # Of ending with each of `bankrolls`.


def plan_trip(
    rules: Rules, bankroll: int, ante: int, hands: int, edge: Edge, progress: Progress = unwatched
) -> Trip:
    """`edge` is that of the strategy played, at this ante."""
    check_plan(rules, ante, hands)
    check_bankroll(rules, bankroll, ante)
    start, change = divmod(bankroll, ante)
    walk, need = _Walk(edge, ante, change, hands), rules.antes_to_play
    lows = np.maximum(start - walk.falls, 0)
    highs = np.maximum(start + walk.rises, lows) + 1

    # chances[layer][i] is that of still playing with low + i whole antes.
    chances, low = np.eye(len(walk.changes), 1), start
    bust = np.zeros((len(chances), need))
    played = 0.0
    for hand in _each_hand((highs - lows) * walk.depths, progress):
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
    rules: Rules, ante: int, hands: int, risk: float, edge: Edge, progress: Progress = unwatched
) -> int:
    """The least whole number of antes, as money, that goes bust with a chance of at most `risk`.

    It works backwards from the last hand, which finds the risk of every bankroll in one pass.
    """
    check_risk(risk)
    check_plan(rules, ante, hands)
    walk, need = _Walk(edge, ante, 0, hands), rules.antes_to_play
    # With `n` hands left, a bankroll of tops[n - 1] antes or more is safe.
    tops = need + np.maximum(np.maximum.accumulate(walk.falls), 0) + 1

    ruin = np.ones((len(walk.changes), need))  # [layer][whole antes]
    for hand in _each_hand(tops * walk.depths, progress):
        top = int(tops[hand])
        before = np.zeros((len(ruin), top))
        for move in walk.moves:
            first, last = max(need, -move.antes), min(top, ruin.shape[1] - move.antes)
            if first < last:
                after = ruin[move.to_layers, first + move.antes : last + move.antes]
                before[move.layers, first:last] += move.chance * after
        before[:, :need] = 1
        ruin = before
    bankroll = int(np.count_nonzero(ruin[0] > risk)) * ante
    check_bankroll(rules, bankroll, ante)
    return bankroll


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
        nets, self._logs = np.array(list(steps), np.float64), np.log(list(steps.values()))
        self._played = np.arange(1, hands + 1)
        # After each hand, the most antes that it is worth allowing for having lost, and won.
        self.falls, self.rises = self._reach(-nets), self._reach(nets)

        (part,) = {Fraction(net % 1) for net in steps} - {0} or {Fraction()}
        cut_wins = self._reach(np.array([net % 1 > 0 for net in steps], np.float64))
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

    def _reach(self, steps: NDArray[np.float64]) -> Integers:
        """Chernoff's bound on a sum of steps, so the size of a job is known before it starts."""
        # It does not depend on `hands`, so a shorter trip is exactly the start of a longer one.
        rarity = log(2 * MAX_HANDS / TOLERANCE)
        furthest = self._played * float(steps.max())
        for tilt in np.geomspace(1e-7, 10, 120):
            growth = np.logaddexp.reduce(self._logs + tilt * steps)
            furthest = np.minimum(furthest, (self._played * growth + rarity) / tilt)
        return np.array(np.ceil(furthest), np.int64)


def _each_hand(spreads: Integers, progress: Progress) -> Iterator[int]:
    """Numbers the hands from 0, if the bankrolls that each must follow are few enough."""
    work = np.cumsum(spreads)
    beyond = np.flatnonzero((work > MAX_WORK) | (spreads > MAX_SPREAD))
    if len(beyond) and (most := int(beyond[0])):
        advice = ngettext("Try {hands} hand.", "Try {hands} hands or fewer.", most)
        spread = tr("This table's odds spread the results too widely to plan so long a trip.")
        raise TripError(f"{spread} {advice.format(hands=number_text(most))}")
    if len(beyond):
        raise TripError(tr("This table's odds spread the results too widely. Try a larger ante."))
    reported = 0.0
    for hand, done in enumerate((work / work[-1]).tolist()):
        yield hand
        if done == 1 or done - reported >= 1 / _PROGRESS_REPORTS:
            progress(reported := done)


def _play_hand(
    chances: _Chances, low: int, moves: list[_Stride], new_low: int, new_high: int
) -> _Chances:
    after = np.zeros((len(chances), new_high - new_low))
    for move in moves:
        shift = low + move.antes - new_low
        first, last = max(0, -shift), min(chances.shape[1], after.shape[1] - shift)
        if first < last:
            moved = move.chance * chances[move.layers, first:last]
            after[move.to_layers, first + shift : last + shift] += moved
    return after
