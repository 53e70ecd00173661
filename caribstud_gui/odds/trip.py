"""A trip: where the bankroll ends after a number of hands at a flat ante, without simulation."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log

import numpy as np
from numpy.typing import NDArray

from ..model.money import DOLLAR, dollars
from ..model.rules import ANTES_TO_PLAY, Rules
from .edge import table_edge
from .strategies import OPTIMAL
from .trip_limits import MAX_BANKROLL, MAX_HANDS, MAX_SPREAD, MAX_WORK, TOLERANCE

_Chances = NDArray[np.float64]
_Antes = NDArray[np.int64]

_PROGRESS_REPORTS = 100


class TripError(ValueError):
    """A trip that cannot be planned. The message is for the player."""


@dataclass(frozen=True, eq=False)
class Trip:
    """Amounts are cents."""

    bust_probability: float
    ahead_probability: float
    mean_bankroll: float
    mean_hands: float  # Fewer than planned, since a bust trip stops.
    bankrolls: NDArray[np.int64]  # Rising, one ante apart. Bust endings are among them.
    chances: _Chances  # Of ending with each of `bankrolls`.


def plan_trip(
    rules: Rules,
    bankroll: int,
    ante: int,
    hands: int,
    strategy: str = OPTIMAL,
    progress: Callable[[float], None] | None = None,
) -> Trip:
    """`progress` is told the share done, up to 1. It may raise to abandon the work."""
    _check(rules, bankroll, ante, hands)
    edge = table_edge(rules, strategy)
    steps = {net: deals / edge.deals for net, deals in edge.results.items()}
    start, change = divmod(bankroll, ante)
    lows, highs = _windows(steps, start, hands)
    work = _affordable_work(highs - lows)

    # chances[i] is that of still playing with low + i antes. A bust trip has under ANTES_TO_PLAY.
    chances, low = np.ones(1), start
    bust = np.zeros(ANTES_TO_PLAY)
    played, reported = 0.0, 0.0
    for new_low, new_high, done in zip(lows.tolist(), highs.tolist(), work / work[-1], strict=True):
        played += float(chances.sum())
        chances, low = _play_hand(chances, low, steps, new_low, new_high), new_low
        if low < ANTES_TO_PLAY:
            stopped = chances[: ANTES_TO_PLAY - low]
            bust[low : low + len(stopped)] += stopped
            stopped[:] = 0
        if progress and (done == 1 or done - reported >= 1 / _PROGRESS_REPORTS):
            progress(reported := float(done))

    chances, low = _with_bust(chances, low, bust)
    antes = np.arange(low, low + len(chances))
    return Trip(
        bust_probability=min(1.0, float(bust.sum())),
        ahead_probability=min(1.0, float(chances[antes > start].sum())),
        # Every hand played costs the edge, so the mean does not miss the tails that were trimmed.
        mean_bankroll=max(0.0, bankroll - edge.house_edge * ante * played),
        mean_hands=played,
        bankrolls=antes * ante + change,
        chances=chances,
    )


def _check(rules: Rules, bankroll: int, ante: int, hands: int) -> None:
    if not rules.min_ante <= ante <= rules.max_ante or ante % DOLLAR:
        raise TripError(
            f"The ante at this table is {dollars(rules.min_ante)} to {dollars(rules.max_ante)},"
            " in whole dollars."
        )
    if bankroll < ANTES_TO_PLAY * ante:
        raise TripError(
            f"An ante of {dollars(ante)} needs a bankroll of at least"
            f" {dollars(ANTES_TO_PLAY * ante)}, to cover the bet too."
        )
    if bankroll > MAX_BANKROLL:
        raise TripError(f"The bankroll can be at most {dollars(MAX_BANKROLL)}.")
    if not 1 <= hands <= MAX_HANDS:
        raise TripError(f"A trip can be from 1 to {MAX_HANDS:,} hands.")


def _windows(steps: dict[int, float], start: int, hands: int) -> tuple[_Antes, _Antes]:
    """The bankrolls worth following after each hand, in antes: from a low to just under a high.

    Chernoff's bound sets them, so the size of the job is known before any of it is done.
    """
    nets, logs = np.array(list(steps)), np.log(list(steps.values()))
    played = np.arange(1, hands + 1)
    # It does not depend on `hands`, so a shorter trip is exactly the start of a longer one.
    rarity = log(2 * MAX_HANDS / TOLERANCE)

    def reach(moves: _Antes) -> _Antes:
        furthest = played * float(moves.max())
        for tilt in np.geomspace(1e-7, 10, 120):
            growth = np.logaddexp.reduce(logs + tilt * moves)
            furthest = np.minimum(furthest, (played * growth + rarity) / tilt)
        return np.array(np.ceil(furthest), np.int64)

    lows = np.maximum(start - reach(-nets), 0)
    return lows, np.maximum(start + reach(nets), lows) + 1


def _affordable_work(widths: _Antes) -> _Antes:
    """The work done by the end of each hand."""
    work = np.cumsum(widths)
    beyond = np.flatnonzero((work > MAX_WORK) | (widths > MAX_SPREAD))
    if len(beyond):
        raise TripError(
            "This table's odds spread the results too widely to plan so long a trip:"
            f" try {beyond[0]:,} hands or fewer."
        )
    return work


def _play_hand(
    chances: _Chances, low: int, steps: dict[int, float], new_low: int, new_high: int
) -> _Chances:
    after = np.zeros(new_high - new_low)
    for net, chance in steps.items():
        shift = low + net - new_low
        first, last = max(0, -shift), min(len(chances), len(after) - shift)
        if first < last:
            after[first + shift : last + shift] += chance * chances[first:last]
    return after


def _with_bust(chances: _Chances, low: int, bust: _Chances) -> tuple[_Chances, int]:
    """Put the trips that stopped back among the rest, and drop impossible endings at either end."""
    if bust.any():
        whole = np.zeros(max(len(bust), low + len(chances)))
        whole[low : low + len(chances)] = chances
        whole[: len(bust)] += bust
        chances, low = whole, 0
    possible = np.flatnonzero(chances)
    return chances[possible[0] : possible[-1] + 1], low + int(possible[0])
