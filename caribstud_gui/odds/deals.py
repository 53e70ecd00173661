"""Every decision in the game, counted in blocks by rank pattern and corrected for flushes.

Nothing here depends on a table's rules. docs/mathematics.md has the method.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model.cards import HAND_SIZE, RANKS, SUITS
from ..model.ranking import Strength, strength_of_ranks
from .decision import HOLDINGS

Integers = NDArray[np.int64]

# Small steps keep the peak memory low, and hand the interpreter back to the window often.
_HANDS_PER_BLOCK = 32

# Going round the cache keeps thousands of hands from staying in memory.
_strength = strength_of_ranks.__wrapped__

_SUITS = len(SUITS)
_CHOOSE = np.array([[comb(n, k) for k in range(HAND_SIZE + 1)] for n in range(_SUITS + 1)])
_RANK_BITS = 1 << np.arange(len(RANKS))
_SUBSETS = np.arange(1 << HAND_SIZE)[:, None] >> np.arange(HAND_SIZE) & 1
_PATTERN = np.dtype(
    [
        ("ranks", np.int8, HAND_SIZE),
        ("suited", np.bool_),
        ("qualifies", np.bool_),
        ("order", np.int8, 1 + HAND_SIZE),
    ]
)


class Block(NamedTuple):
    """The decisions for some neighbouring hands. Decisions that count alike share a column."""

    hands: list[Strength]  # Rising, from one block to the next too.
    hand: Integers  # Index into `hands`.
    up: Integers  # Index into RANKS.
    ways: Integers  # Pairs of five cards and a face-up card that the column stands for.
    counts: Integers  # A row of holdings for each Showdown.


def blocks() -> Iterator[Block]:
    ladder = _Ladder()
    for start in range(0, ladder.size, _HANDS_PER_BLOCK):
        yield ladder.block(np.arange(start, min(start + _HANDS_PER_BLOCK, ladder.size)))


def _patterns() -> Iterator[tuple[object, ...]]:
    """A `_PATTERN` record for each strength."""
    for ranks in combinations_with_replacement(RANKS, HAND_SIZE):
        different = len(set(ranks))
        if different > 1:
            for suited in {False, different == HAND_SIZE}:
                hand = _strength(ranks, suited)
                padding = (0,) * (HAND_SIZE - different)
                yield ranks, suited, hand.qualifies, (hand.type, *hand.ranks, *padding)


class _Ladder:
    """The 7,462 strengths in rising order. A hand's place on it is all that a showdown needs."""

    def __init__(self) -> None:
        found = np.fromiter(_patterns(), _PATTERN)
        found = found[np.lexsort(found["order"].T[::-1])]
        self.size = len(found)
        self._ranks, self._suited = found["ranks"], found["suited"]
        self._qualifier = int(found["qualifies"].argmax())
        self._held = (self._ranks[:, :, None] == np.array(RANKS)).sum(axis=1, dtype=np.int8)

        # The dealer's hands, as if there were no flushes.
        self._plain = np.flatnonzero(~self._suited)
        dealer = self._held[self._plain].T
        self._dealer_held = np.ascontiguousarray(dealer, np.float32)
        left = _SUITS - np.arange(_SUITS + 1)
        # [rank][how many of it the player holds][dealer's pattern]
        self._draws = [np.take(_CHOOSE[left].astype(np.int16), row, axis=1) for row in dealer]

        # Sets of five ranks come in the same order suited or not, so one list serves for both.
        self._as_flush = np.flatnonzero(self._suited)
        self._as_plain = np.flatnonzero(~self._suited & (self._held.max(axis=1) == 1))
        flush_held = self._held[self._as_flush]
        self._flush_bits = (flush_held @ _RANK_BITS).astype(np.int16)
        self._flush_held = np.ascontiguousarray(flush_held.T, np.float32)

    def block(self, places: Integers) -> Block:
        hand, blocked, ways = self._suitings(places)
        # The dealer's holdings under three places: the hand's, the next one up, and Ace-King's.
        limits = np.stack([places, places + 1, np.full_like(places, self._qualifier)])
        under = self._plain_under(places, limits)[:, hand]
        under += self._flush_change(blocked, limits[:, hand])
        # The face-up card is any one of its suit that the player does not hold.
        row, up = np.nonzero(blocked[:, None] & _RANK_BITS == 0)
        lower, not_higher, unqualified = under[:, row, up]
        beaten, matched = np.minimum(lower, unqualified), np.minimum(not_higher, unqualified)
        counts = [
            lower - beaten,
            (not_higher - matched) - (lower - beaten),
            HOLDINGS - np.maximum(not_higher, unqualified),
            beaten,
            matched - beaten,
            unqualified - matched,
        ]
        patterns = map(tuple, self._ranks[places].tolist())
        hands = list(map(_strength, patterns, self._suited[places].tolist()))
        return Block(hands, hand[row], up, _SUITS * ways[row], np.stack(counts))

    def _suitings(self, places: Integers) -> tuple[Integers, Integers, Integers]:
        """Split each hand by which of its ranks are in the face-up card's suit, given as bits."""
        held = self._held[places]
        ranks = np.argsort(-held, axis=1)[:, :HAND_SIZE]
        sizes = np.take_along_axis(held, ranks, axis=1)
        elsewhere = sizes[:, None, :] - _SUBSETS
        ways = np.where(elsewhere < 0, 0, _CHOOSE[_SUITS - 1][elsewhere]).prod(axis=2)
        flushes = np.zeros_like(ways)
        flushes[sizes[:, 0] == 1, 0] = _SUITS - 1
        flushes[sizes[:, 0] == 1, -1] = 1
        ways = np.where(self._suited[places, None], flushes, ways - flushes)
        blocked = _RANK_BITS[ranks] @ _SUBSETS.T
        hand, subset = np.nonzero(ways)
        return hand, blocked[hand, subset], ways[hand, subset]

    def _plain_under(self, places: Integers, limits: Integers) -> Integers:
        """[limit][hand][face-up rank]: holdings under the limit, if flushes did not count."""
        held = self._held[places]
        ends = np.searchsorted(self._plain, limits)
        width = ends.max()
        hands = np.ones((len(places), width), np.int16)
        for rank, draws in enumerate(self._draws):
            hands *= draws[held[:, rank], :width]
        # A hand is met once for each card that could be face up, and we want one such card.
        shown = _sums_before(ends, np.arange(len(places)), hands, self._dealer_held)
        shown //= np.maximum(_SUITS - held, 1)
        return shown

    def _flush_change(self, blocked: Integers, limits: Integers) -> Integers:
        """[limit][suiting][face-up rank]: the change as each flush moves up to its true place."""
        different, rows = np.unique(blocked.astype(np.int16), return_inverse=True)
        possible = different[:, None] & self._flush_bits == 0
        ends = np.searchsorted(self._as_flush, limits), np.searchsorted(self._as_plain, limits)
        arriving, leaving = _sums_before(np.stack(ends), rows, possible, self._flush_held)
        change: Integers = arriving - leaving
        return change


def _sums_before(
    ends: Integers,
    rows: Integers,
    ways: NDArray[np.int16] | NDArray[np.bool_],
    held: NDArray[np.float32],
) -> Integers:
    """[...][i][rank]: the sum of ways[rows[i]][c] * held[rank][c] over all c < ends[...][i]."""
    # Neighbouring hands have few different ends, so add up the stretches between those.
    stops = sorted(set(ends.ravel().tolist()))
    sums = np.zeros((len(stops), len(ways), len(RANKS)), np.float32)
    total, start = np.zeros_like(sums[0]), 0
    for index, stop in enumerate(stops):
        # Every sum is under 2**24, so float32 is exact. Unlike `@`, einsum starts no threads.
        stretch = ways[:, start:stop].astype(np.float32)
        total += np.einsum("hc,rc->hr", stretch, held[:, start:stop])
        sums[index], start = total, stop
    return sums[np.searchsorted(stops, ends), rows].astype(np.int64)
