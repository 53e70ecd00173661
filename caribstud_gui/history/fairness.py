"""What a fair deck would have dealt, beside what was dealt."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, lgamma, log, log1p, sqrt

from ..model.cards import HAND_SIZE
from ..model.frequencies import best_hand_counts, qualifying_hands
from ..model.ranking import HandType

COVERAGE = 0.99
SMALL_SAMPLE = 1_000
_FEW_EXPECTED = 5


@dataclass(frozen=True)
class Frequency:
    hand: HandType | None  # None for the dealer qualifying.
    seen: int
    expected: float
    low: int
    high: int

    @property
    def usual(self) -> bool:
        return self.low <= self.seen <= self.high

    @property
    def too_few(self) -> bool:
        return self.expected < _FEW_EXPECTED


def frequencies(hand_types: Mapping[HandType, int], dealer_qualified: int) -> list[Frequency]:
    hands, ways = sum(hand_types.values()), best_hand_counts(HAND_SIZE)
    counts = [(hand, hand_types.get(hand, 0), ways[hand] / sum(ways)) for hand in HandType]
    dealer = None, dealer_qualified, qualifying_hands() / sum(ways)
    return [
        Frequency(hand, seen, hands * chance, *usual_range(hands, chance))
        for hand, seen, chance in (*counts, dealer)
    ]


def usual_range(trials: int, chance: float) -> tuple[int, int]:
    """Exact binomial limits: a count falls beyond each at most half of 1 − COVERAGE of the time."""
    tail, mean = (1 - COVERAGE) / 2, trials * chance
    first = max(0, int(mean - 6 * sqrt(mean)))  # The chance of fewer is too small to matter.
    ways = lgamma(trials + 1) - lgamma(first + 1) - lgamma(trials - first + 1)
    exactly = exp(ways + first * log(chance) + (trials - first) * log1p(-chance))
    low, below, odds = None, 0.0, chance / (1 - chance)
    for count in range(first, trials + 1):
        below += exactly
        exactly *= odds * (trials - count) / (count + 1)
        if low is None and below > tail:
            low = count
        if below >= 1 - tail:
            break
    return low or 0, count
