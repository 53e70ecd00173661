"""A trip: where the bankroll ends after a number of hands at a flat ante, without simulation."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ..model.rules import Rules
from .edge import Edge, needs_long_count, table_edge
from .progress import Progress, stage, unwatched
from .strategies import OPTIMAL
from .trip_limits import MAX_SPREAD, MAX_WORK, check_bankroll, check_plan
from .trip_limits import TripError as TripError
from .walk import Integers, Move, Walk

T = TypeVar("T")
_Chances = NDArray[np.float64]

_PROGRESS_REPORTS = 100
_COUNTING = 0.8  # The share of the work, where a card is sold and the table is not yet counted.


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
    rules: Rules,
    bankroll: int,
    ante: int,
    hands: int,
    strategy: str = OPTIMAL,
    progress: Progress | None = None,
    *,
    edge: Edge | None = None,
) -> Trip:
    """`edge` saves counting the table, if it is already known for this ante and strategy."""
    check_plan(rules, ante, hands)
    check_bankroll(rules, bankroll, ante)
    edge, progress = counted(rules, ante, strategy, progress, edge)
    start, change = divmod(bankroll, ante)
    walk, need = Walk(edge, ante, change, hands), rules.antes_to_play
    lows = np.maximum(start - walk.falls, 0)
    highs = np.maximum(start + walk.rises, lows) + 1
    work = affordable_work((highs - lows) * walk.depths)

    # chances[layer][i] is that of still playing with low + i whole antes.
    chances, low = np.eye(len(walk.changes), 1), start
    bust = np.zeros((len(chances), need))
    played = 0.0
    windows = zip(lows.tolist(), highs.tolist(), strict=True)
    for new_low, new_high in reporting(windows, work, progress):
        played += float(chances.sum())
        chances, low = _play_hand(chances, low, walk.moves, new_low, new_high), new_low
        if low < need:
            stopped = chances[:, : need - low]
            bust[:, low : low + stopped.shape[1]] += stopped
            stopped[:] = 0

    chances, low = _with_bust(chances, low, bust)
    bankrolls, chances = _in_order(chances, low, walk.changes, ante)
    return Trip(
        bust_probability=min(1.0, float(bust.sum())),
        ahead_probability=min(1.0, float(chances[bankrolls > bankroll].sum())),
        # Every hand played costs the edge, so the mean does not miss the tails that were trimmed.
        mean_bankroll=max(0.0, bankroll - edge.house_edge * ante * played),
        mean_hands=played,
        bankrolls=bankrolls,
        chances=chances,
    )


def counted(
    rules: Rules, ante: int, strategy: str, progress: Progress | None, edge: Edge | None
) -> tuple[Edge, Progress]:
    """The table's results, and the progress that is left for the trip itself."""
    progress = progress or unwatched
    if edge:
        return edge, progress
    if not needs_long_count(rules, strategy):
        return table_edge(rules, strategy, ante=ante), progress
    edge = table_edge(rules, strategy, ante=ante, progress=stage(progress, 0, _COUNTING))
    return edge, stage(progress, _COUNTING, 1)


def affordable_work(spreads: Integers) -> Integers:
    """The work done by the end of each hand, given the bankrolls that each must follow."""
    work = np.cumsum(spreads)
    beyond = np.flatnonzero((work > MAX_WORK) | (spreads > MAX_SPREAD))
    if len(beyond):
        advice = f"try {beyond[0]:,} hands or fewer" if beyond[0] else "try a larger ante"
        raise TripError(
            f"This table's odds spread the results too widely to plan so long a trip: {advice}."
        )
    return work


def reporting(hands: Iterable[T], work: Integers, progress: Progress) -> Iterator[T]:
    reported = 0.0
    for hand, done in zip(hands, (work / work[-1]).tolist(), strict=True):
        yield hand
        if done == 1 or done - reported >= 1 / _PROGRESS_REPORTS:
            progress(reported := done)


def _play_hand(
    chances: _Chances, low: int, moves: list[Move], new_low: int, new_high: int
) -> _Chances:
    after = np.zeros((len(chances), new_high - new_low))
    for move in moves:
        shift = low + move.antes - new_low
        first, last = max(0, -shift), min(chances.shape[1], after.shape[1] - shift)
        if first < last:
            moved = move.chance * chances[move.layers, first:last]
            after[move.to_layers, first + shift : last + shift] += moved
    return after


def _with_bust(chances: _Chances, low: int, bust: _Chances) -> tuple[_Chances, int]:
    """Put the trips that stopped back among the rest."""
    if not bust.any():
        return chances, low
    whole = np.zeros((len(bust), max(bust.shape[1], low + chances.shape[1])))
    whole[:, low : low + chances.shape[1]] = chances
    whole[:, : bust.shape[1]] += bust
    return whole, 0


def _in_order(
    chances: _Chances, low: int, changes: Integers, ante: int
) -> tuple[Integers, _Chances]:
    """Interleave the layers, and drop impossible endings at either end."""
    order = np.argsort(changes)
    bankrolls = (ante * np.arange(low, low + chances.shape[1])[:, None] + changes[order]).ravel()
    chances = chances[order].T.ravel()
    possible = np.flatnonzero(chances)
    kept = slice(possible[0], possible[-1] + 1)
    return bankrolls[kept], chances[kept]
