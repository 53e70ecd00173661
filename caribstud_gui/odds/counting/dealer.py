"""The dealer's holdings under three limits: a hand's place, the next one up, and Ace-King's.

Those three and the number of all holdings are a decision's *sums*, and settle every showdown.
They are counted by ranks, as if there were no flushes, and then the flushes are moved.
"""

from collections.abc import Iterator
from functools import cache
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

    def __init__(self, up: int, blocked: NDArray[np.signedinteger]) -> None:
        """For each case, `blocked` has the ranks of that suit which the dealer cannot have."""
        needed, left, arrived = _movers(up)
        occurs = np.bincount(blocked.ravel()) > 0
        sets = np.flatnonzero(occurs).astype(np.int16)
        self._columns = (np.cumsum(occurs) - 1).take(blocked)
        # [n][column]: how many of the n weakest flushes the dealer can have.
        self._possible = np.zeros((len(needed) + 1, len(sets)), np.int16)
        np.cumsum(needed[:, None] & sets == 0, axis=0, out=self._possible[1:])
        self._left, self._arrived = (rows * np.intp(len(sets)) for rows in (left, arrived))

    def under(self, limit: Integers) -> NDArray[np.int16]:
        """A move for each case."""
        arrived = self._possible.take(self._arrived.take(limit) + self._columns)
        return np.asarray(arrived - self._possible.take(self._left.take(limit) + self._columns))

    def of_hands(self, places: Integers) -> NDArray[np.int16]:
        """[limit][hand][case], where `blocked` is [hand][case]."""
        return np.stack([self.under(limit[:, None]) for limit in limits(places)])


@cache
def _movers(up: int) -> tuple[NDArray[np.int16], ...]:
    """Each flush's ranks as bits; then, for each limit, how many leave and arrive under it.

    They arrive in the order in which they leave, with the straights last.
    """
    steps = ladder()
    movers = (steps.held.max(axis=1) == 1) & (steps.held[:, up] == 1)
    left, arrived = (np.append(0, np.cumsum(movers & it)) for it in (~steps.suited, steps.suited))
    needed = steps.held[movers & steps.suited] @ RANK_BITS
    return tuple(each.astype(np.int16) for each in (needed, left, arrived))
