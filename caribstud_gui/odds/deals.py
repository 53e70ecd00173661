"""Every decision in the game, counted in blocks by rank pattern and corrected for flushes.

Nothing here depends on a table's rules. docs/mathematics.md has the method.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement, pairwise
from math import comb

import numpy as np
from numpy.typing import NDArray

from ..model.cards import HAND_SIZE, RANKS, SUITS
from ..model.payout import HOLDINGS
from ..model.ranking import Strength, strength_of_ranks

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


@dataclass(frozen=True)
class Block:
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

        self._flush_moves = _FlushMoves(self._ranks, self._suited)
        self._moves_to_qualify = _FlushMoves(self._ranks, self._suited).under(self._qualifier)

    def block(self, places: Integers) -> Block:
        """Blocks must be asked for in rising order."""
        hand, blocked, ways = self._suitings(places)
        # The dealer's holdings under three places: the hand's, the next one up, and Ace-King's.
        limits = np.stack([places, places + 1, np.full_like(places, self._qualifier)])
        under = self._plain_under(places, limits)[:, hand]
        under[2] += self._moves_to_qualify[blocked]
        starts = np.searchsorted(hand, np.arange(len(places) + 1)).tolist()
        for place, start, stop in zip(places.tolist(), starts, starts[1:], strict=False):
            for step in 0, 1:
                moves = self._flush_moves.under(place + step)
                under[step, start:stop] += moves[blocked[start:stop]]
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
        # Neighbouring hands have few different ends, so add up the stretches between those.
        stops = sorted(set(ends.ravel().tolist()))
        sums = np.zeros((len(stops), len(places), len(RANKS)), np.float32)
        for index, (start, stop) in enumerate(pairwise([0, *stops])):
            if start == stop:
                continue  # Given nothing, einsum multiplies stray memory by 0, which can be NaN.
            # Every sum is under 2**24, so float32 is exact. Unlike `@`, einsum starts no threads.
            stretch = hands[:, start:stop].astype(np.float32)
            np.einsum("hd,rd->hr", stretch, self._dealer_held[:, start:stop], out=sums[index])
        shown = sums.cumsum(axis=0)[np.searchsorted(stops, ends), np.arange(len(places))]
        # A hand was met once for each card that could be face up, and we want one such card.
        return np.array(shown // np.maximum(_SUITS - held, 1), np.int64)


class _FlushMoves:
    """Climbs the ladder, taking each flush from its unsuited place and adding it at its own."""

    def __init__(self, ranks: NDArray[np.int8], suited: NDArray[np.bool_]) -> None:
        self._ranks, self._suited = ranks, suited
        self._place = 0
        self._blocked = np.arange(1 << len(RANKS), dtype=np.int16)
        self._change = np.zeros((len(RANKS), len(self._blocked)), np.int16)

    def under(self, limit: int) -> NDArray[np.int16]:
        """[blocked ranks][face-up rank]: the change in holdings under `limit`, until next asked."""
        for place in range(self._place, limit):
            ranks = {rank - RANKS.start for rank in self._ranks[place].tolist()}
            if len(ranks) == HAND_SIZE:
                possible = self._blocked & sum(1 << rank for rank in ranks) == 0
                move = possible * np.int16(1 if self._suited[place] else -1)
                for up in ranks:
                    self._change[up] += move
        self._place = limit
        return self._change.T
