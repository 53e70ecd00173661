"""The 7,462 strengths in rising order. A hand's place among them is all that a showdown needs."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from ...model.cards import HAND_SIZE, RANKS, SUITS
from ...model.ranking import HandType, Strength, strength_of_ranks
from ...model.strategy import Strategy

Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

# Ranks are numbered from 0 here. A rank's count is one digit of a pattern's key.
RANK_DIGITS = (len(SUITS) + 1) ** np.arange(len(RANKS), dtype=np.int64)
RANK_BITS = 1 << np.arange(len(RANKS), dtype=np.int64)

# Going round the cache keeps thousands of hands from staying in memory.
_strength = strength_of_ranks.__wrapped__

_PATTERN = np.dtype(
    [
        ("ranks", np.int8, HAND_SIZE),
        ("suited", np.bool_),
        ("qualifies", np.bool_),
        ("order", np.int8, 1 + HAND_SIZE),
    ]
)


class Ladder:
    """Each array has a row for each place, weakest first."""

    def __init__(self) -> None:
        found = np.fromiter(_patterns(), _PATTERN)
        found = found[np.lexsort(found["order"].T[::-1])]
        self.size = len(found)
        self.kinds: Integers = found["order"][:, 0].astype(np.int64)
        self.telling: NDArray[np.int8] = found["order"][:, 1:]  # Strength.ranks, padded with 0.
        self.suited: Flags = found["suited"]
        self.qualifies: Flags = found["qualifies"]
        self.qualifier = int(self.qualifies.argmax())  # The place of the lowest Ace-King.
        # [place][rank]: how many cards of the rank the hand has.
        matches = found["ranks"][:, :, None] == np.array(RANKS)
        self.held: NDArray[np.int8] = matches.sum(axis=1, dtype=np.int8)
        keys = 2 * (self.held @ RANK_DIGITS) + self.suited
        self._by_key = np.argsort(keys)
        self._keys = keys[self._by_key]

    def places(self, patterns: Integers, suited: Flags) -> Integers:
        """Look hands up by the sum of their cards' RANK_DIGITS. An impossible one gets any."""
        return self._by_key.take(np.searchsorted(self._keys, 2 * patterns + suited), mode="clip")

    def hand(self, place: int) -> Strength:
        ranks = tuple(filter(None, self.telling[place].tolist()))
        return Strength(HandType(int(self.kinds[place])), ranks)


ladder = cache(Ladder)


@lru_cache(maxsize=8)
def bets_by(strategy: Strategy) -> Flags:
    """[place][face-up rank]"""
    strengths = map(ladder().hand, range(ladder().size))
    return np.array([[strategy(hand, up) for up in RANKS] for hand in strengths])


def _patterns() -> Iterator[tuple[object, ...]]:
    """A `_PATTERN` record for each strength."""
    for ranks in combinations_with_replacement(RANKS, HAND_SIZE):
        different = len(set(ranks))
        if different > 1:
            for suited in {False, different == HAND_SIZE}:
                hand = _strength(ranks, suited)
                padding = (0,) * (HAND_SIZE - different)
                yield ranks, suited, hand.qualifies, (hand.type, *hand.ranks, *padding)
