"""The dealer's holdings under three limits: a hand's place, the next one up, and Ace-King's.

Those three and the number of all holdings are a decision's *sums*, and settle every showdown.
They are counted by ranks, as if there were no flushes, and then the flushes are moved.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import comb

import numpy as np
from numpy.typing import NDArray

from ...model.cards import HAND_SIZE, RANKS, SUITS
from ..progress import Progress
from .ladder import RANK_BITS, Integers, ladder

# [whether the hand qualifies][Showdown][sum]: each showdown's holdings, from the four sums.
SHOWDOWNS: Integers = np.array(
    [
        [(0, 0, 0, 0), (0, 0, 0, 0), (0, 0, -1, 1), (1, 0, 0, 0), (-1, 1, 0, 0), (0, -1, 1, 0)],
        [(1, 0, -1, 0), (-1, 1, 0, 0), (0, -1, 0, 1), (0, 0, 1, 0), (0, 0, 0, 0), (0, 0, 0, 0)],
    ]
)

# Small steps keep the work in the processor's cache, and let a count be cancelled promptly.
_HANDS_PER_BLOCK = 32
_CHOOSE = np.array([[comb(n, k) for k in range(HAND_SIZE)] for n in range(len(SUITS) + 1)])


def limits(places: Integers) -> Integers:
    """[limit][hand]"""
    return np.stack([places, places + 1, np.full_like(places, ladder().qualifier)])


def under_by_ranks(progress: Progress) -> NDArray[np.int32]:
    """[face-up rank][limit][place]: the holdings under the limit, if flushes did not count."""
    held = ladder().held
    under = np.empty((len(RANKS), 3, len(held)), np.int32)
    for places, shown in _weighted_under(held.T, progress):
        # A hand was met once for each card that could be face up, and we want one such card.
        under[:, :, places] = shown // np.maximum(len(SUITS) - held[places].T, 1)[:, None]
    return under


def under_by_ranks_after_buying(progress: Progress) -> NDArray[np.int32]:
    """[face-up rank][limit][place][rank given up]: the same, with one more card out of play.

    A last column, for no card given up, repeats `under_by_ranks`.
    """
    held = ladder().held
    first, second = np.triu_indices(len(RANKS))
    pair = np.empty((len(RANKS), len(RANKS)), np.int64)
    pair[first, second] = pair[second, first] = np.arange(len(first))
    same = np.eye(len(RANKS), dtype=np.int32)[:, :, None, None]
    under = np.empty((len(RANKS), 3, len(held), len(RANKS) + 1), np.int32)
    for places, products in _weighted_under(held.T[first] * held.T[second], progress):
        left = (len(SUITS) - held[places].T)[:, None, :]
        both = products[pair]  # [face-up rank][rank given up][limit][place]
        shown = both.sum(axis=1, keepdims=True, dtype=np.int32) // HAND_SIZE
        # A hand is met for each card in it that could be face up, and each left out that could go.
        met = left * shown - both
        choices = np.maximum(left[:, None] * (left - same), 1)
        under[:, :, places, :-1] = np.moveaxis(met // choices, 1, -1)
        under[:, :, places, -1] = shown[:, 0] // np.maximum(left, 1)
    return under


def _weighted_under(
    weights: NDArray[np.int8], progress: Progress
) -> Iterator[tuple[slice, NDArray[np.int32]]]:
    """For each block of places, [weight][limit][place]: the dealer's five cards under the limit.

    Each counts as `weights`[weight][its own place], and none may use the player's cards.
    """
    steps = ladder()
    unsuited = np.flatnonzero(~steps.suited)
    dealer_weights = np.ascontiguousarray(weights[:, unsuited], np.float32)
    # [rank][how many of it the player holds][dealer's pattern]
    draws = [np.take(_CHOOSE[::-1].astype(np.int16), row, axis=1) for row in steps.held[unsuited].T]
    for first in range(0, steps.size, _HANDS_PER_BLOCK):
        progress((first / steps.size) ** 2)  # A higher hand has more to add up.
        block = slice(first, first + _HANDS_PER_BLOCK)
        held = steps.held[block]
        ends = np.searchsorted(unsuited, limits(first + np.arange(len(held))))
        width = ends.max()
        ways = np.ones((len(held), width), np.int16)
        for rank, draw in enumerate(draws):
            ways *= draw[held[:, rank], :width]
        # Neighbouring hands have few different ends, so add up the stretches between those.
        stops = sorted(set(ends.ravel().tolist()))
        sums = np.zeros((len(stops), len(held), len(weights)), np.float32)
        for index, (start, stop) in enumerate(pairwise([0, *stops])):
            if start == stop:
                continue  # Given nothing, einsum multiplies stray memory by 0, which can be NaN.
            # Every sum is under 2**24, so float32 is exact. Unlike `@`, einsum starts no threads.
            stretch = ways[:, start:stop].astype(np.float32)
            np.einsum("hd,wd->hw", stretch, dealer_weights[:, start:stop], out=sums[index])
        found = sums.cumsum(axis=0)[np.searchsorted(stops, ends), np.arange(len(held))]
        yield block, np.moveaxis(found, -1, 0).astype(np.int32)


class FlushMoves:
    """How the holdings under each limit change when flushes leave their unsuited places.

    A dealer's flush is in the face-up card's suit, so it needs five ranks that are not blocked.
    """

    def __init__(self, places: Integers, blocked: Integers) -> None:
        """`blocked` is [hand][case]: the ranks of that suit which the dealer cannot have."""
        self._limits = limits(places)
        occurs = np.bincount(blocked.ravel()) > 0
        self._blocked = np.flatnonzero(occurs).astype(np.int16)
        self._columns = (np.cumsum(occurs, dtype=np.int32) - 1)[blocked]

    def against(self, up: int) -> NDArray[np.int16]:
        """[limit][hand][case]"""
        climbed, passed = climbing_flushes(up, self._blocked)
        return np.stack(
            [climbed.take(passed[limit][:, None] + self._columns) for limit in self._limits]
        )


def climbing_flushes(up: int, blocked: NDArray[np.int16]) -> tuple[NDArray[np.int16], Integers]:
    """The moves, with a column for each set of blocked ranks, and where each limit's row starts."""
    steps = ladder()
    movers = np.flatnonzero((steps.held.max(axis=1) == 1) & (steps.held[:, up] == 1))
    needed = (steps.held[movers] @ RANK_BITS).astype(np.int16)
    climbed = np.zeros((len(movers) + 1, len(blocked)), np.int16)
    for step, (ranks, arrives) in enumerate(zip(needed, steps.suited[movers], strict=True)):
        move = np.add if arrives else np.subtract
        move(climbed[step], blocked & ranks == 0, out=climbed[step + 1])
    return climbed, np.searchsorted(movers, np.arange(steps.size + 1)) * len(blocked)
