"""A trip with side bets, whose prizes are not whole antes and can dwarf the bankroll.

Every hand pays the same stakes, so only its takings need following, on a grid of equal steps; the
level at which a trip is bust rises by the stakes each hand. A trip that wins so much that it must
end above `top` is not followed any further.
"""

from collections import defaultdict
from dataclasses import dataclass
from math import isqrt

import numpy as np

from .counting.ladder import Integers
from .progress import Progress
from .trip_bounds import MAX_SPREAD, Floats, each_hand, reach

# Takings are rounded only where an exact grid would need more additions than this.
_AFFORDABLE = 1_200_000_000
# Together under 5%, so that the 95th percentile is among the endings that are followed.
_RARE_PRIZES, _LONG_RUNS = 0.025, 0.02


@dataclass(frozen=True, eq=False)
class Endings:
    amounts: Integers  # Gains and losses, rising.
    chances: Floats
    played: float  # Hands, on average.
    beyond: float  # The chance of ending with the last of `amounts` or more.


class Grid:
    """Amounts are hundredths. `takings` gives the chance of each, before the `stakes`."""

    def __init__(self, takings: dict[int, float], stakes: int, ante: int, hands: int) -> None:
        self._stakes, self._ante, self._hands = stakes, ante, hands
        self._paid = stakes * np.arange(1, hands + 1)  # After each hand.
        self._bound(takings)
        span = int((self._highs + self._falls[1:]).max())
        # A prize that takes any trip out of sight may as well be a round one.
        near = {amount: chance for amount, chance in takings.items() if amount <= span}
        self.step = _best_step(near, ante, span, hands * len(near))
        self.exact = not any(amount % self.step for amount in near)
        self._moves = _rounded(takings, self.step)
        self._bound({steps * self.step: chance for steps, chance in self._moves.items()})

    def endings(self, spare: int, progress: Progress) -> Endings:
        """It is bust on losing more than `spare`."""
        step, paid = self.step, self._paid
        bust_under = -((spare - paid) // step)
        lows = np.maximum((paid - self._falls[1:]) // step, bust_under + min(self._moves) - 1)
        lows -= self._stakes // step  # One hand can lose the stakes too.
        highs = np.maximum((paid + self._highs) // step + 2, lows + 1)
        chances, low, played, away = np.ones(1), 0, 0.0, 0.0
        amounts, shares = [], []
        for hand in each_hand(highs - lows, progress):
            playing = float(chances.sum())
            played += playing + away
            chances = _moved(chances, low, self._moves, int(lows[hand]), int(highs[hand]))
            low = int(lows[hand])
            away += max(0.0, playing - float(chances.sum()))
            stopped = np.flatnonzero(chances[: max(0, bust_under[hand] - low)])
            amounts.append((low + stopped) * step - paid[hand])
            shares.append(chances[stopped])
            chances[stopped] = 0
        ends = (low + np.arange(len(chances))) * step - paid[-1]
        every = np.concatenate([*amounts, np.minimum(ends, self._top), [self._top]])
        found, places = np.unique(every, return_inverse=True)
        totals = np.bincount(places, np.concatenate([*shares, chances, [away]])).astype(np.float64)
        return Endings(found[totals > 0], totals[totals > 0], played, float(totals[-1]))

    def least_antes(self, need: int, risk: float, progress: Progress) -> int:
        """The fewest that fall under `need` with a chance of at most `risk`, found backwards."""
        step, backwards = self.step, {-steps: chance for steps, chance in self._moves.items()}
        # After so many hands, a bankroll plus the stakes paid is bust under the first, and safe
        # from the second.
        bust_under = -(-(need + np.append(0, self._paid)) // step)
        safe_from = bust_under + self._falls[::-1] // step + 2
        margin = self._stakes // step + 1 + max(0, max(backwards))
        ruin = np.zeros(0)
        for done in each_hand((safe_from - bust_under)[-2::-1] + margin, progress):
            hand = self._hands - 1 - done
            after, low = np.append(np.ones(margin), ruin), int(bust_under[hand + 1]) - margin
            ruin = _moved(after, low, backwards, int(bust_under[hand]), int(safe_from[hand]))
        least = int(bust_under[0] + np.count_nonzero(ruin > risk)) * step
        return -(-least // self._ante)

    def _bound(self, takings: dict[int, float]) -> None:
        ante, hands = self._ante, self._hands
        amounts, chances = map(np.array, zip(*sorted(takings.items()), strict=True))
        nets = (amounts - self._stakes) / ante
        # The most that is lost within so many hands, from none.
        self._falls: Integers = ante * np.maximum.accumulate(
            np.append(0, reach(-nets, chances, hands))
        )
        usual = hands * np.cumsum(chances[::-1])[::-1] > _RARE_PRIZES
        self._top = ante * (
            max(0, int(reach(nets[usual], chances[usual], hands, _LONG_RUNS)[-1])) + 1
        )
        self._highs: Integers = self._top + self._falls[-2::-1]  # After each hand.


def _best_step(takings: dict[int, float], ante: int, span: int, passes: int) -> int:
    """Of the parts of an ante that can be afforded, the largest that blurs the takings least."""
    parts = [part for part in range(1, isqrt(ante) + 1) if ante % part == 0]
    most = min(_AFFORDABLE / passes, MAX_SPREAD / 2)
    steps = [step for step in {*parts, *(ante // part for part in parts)} if span / step <= most]

    def blur(step: int) -> tuple[float, int]:
        return sum(chance * (won % step) * (-won % step) for won, chance in takings.items()), -step

    return min(steps, key=blur, default=ante)


def _rounded(takings: dict[int, float], step: int) -> dict[int, float]:
    """In steps. An amount between two is shared between them, so the average stays exact."""
    moves: defaultdict[int, float] = defaultdict(float)
    for amount, chance in takings.items():
        steps, rest = divmod(amount, step)
        moves[steps] += chance * (1 - rest / step)
        if rest:
            moves[steps + 1] += chance * rest / step
    return dict(moves)


def _moved(before: Floats, low: int, moves: dict[int, float], start: int, stop: int) -> Floats:
    """`before` begins at step `low`, and what is returned at `start`."""
    after = np.zeros(stop - start)
    for steps, chance in moves.items():
        shift = low + steps - start
        first, last = max(0, -shift), min(len(before), len(after) - shift)
        if first < last:
            after[first + shift : last + shift] += chance * before[first:last]
    return after
