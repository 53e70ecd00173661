"""A trip's possible endings, gathered into bands few enough to draw or read."""

from dataclasses import dataclass
from itertools import count

import numpy as np

from ..odds.trip import Trip

_MOST_BANDS = 36
_TAIL = 0.002  # This much at either end joins the last band, or a royal flush would set the scale.


@dataclass(frozen=True)
class Band:
    """Endings over `low` and up to `high` hundredths; the end bands take in the tails too."""

    low: int
    high: int
    least: int  # The lowest and highest endings that it holds.
    most: int
    chance: float


@dataclass(frozen=True)
class Spread:
    start: int
    bust: float
    bands: tuple[Band, ...]  # Of the trips that do not go bust. None straddles `start`.
    low: int  # One trip in 20 ends lower than this,
    median: int
    high: int  # and one in 20 higher than this.


def spread_of(trip: Trip, start: int, ante: int, needed: int) -> Spread:
    """A trip is bust with less than `needed`."""

    def quantiles(amounts: np.ndarray, chances: np.ndarray, *shares: float) -> list[int]:
        running = np.cumsum(chances)
        return [int(amounts[np.searchsorted(running, share * running[-1])]) for share in shares]

    usual = quantiles(trip.bankrolls, trip.chances, 0.05, 0.5, 0.95)
    playing = (trip.bankrolls >= needed) & (trip.chances > 0)
    amounts, chances = trip.bankrolls[playing], trip.chances[playing]
    if not len(amounts):
        return Spread(start, trip.bust_probability, (), *usual)
    low, high = quantiles(amounts, chances, _TAIL, 1 - _TAIL - trip.beyond / chances.sum())
    # A tail must not carry endings across the start.
    low, high = min(low, start), max(high, start + ante)
    # Nearly every hand nets an odd number of antes, so bands of an odd width would make a comb.
    widths = (ante * step * 10**power for power in count() for step in (2, 4, 10))
    width = next(width for width in widths if width * _MOST_BANDS >= high - low)
    first, last = (-((start - amount) // width) for amount in (low, high))
    places = np.clip(-((start - amounts) // width), first, last)
    bands = tuple(
        Band(
            start + (place - 1) * width,
            start + place * width,
            int(amounts[inside][0]),
            int(amounts[inside][-1]),
            float(chances[inside].sum()),
        )
        for place in range(first, last + 1)
        if (inside := places == place).any()
    )
    return Spread(start, trip.bust_probability, bands, *usual)
