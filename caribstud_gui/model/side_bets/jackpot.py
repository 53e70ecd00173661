"""The jackpot: fixed prizes and shares of a meter, on the player's five cards."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import ceil
from typing import ClassVar

from ..cards import HAND_SIZE, Card, Cards
from ..frequencies import best_hand_counts
from ..ranking import HandType
from .side_bet import SideBet


@dataclass(frozen=True)
class Prize:
    """A fixed amount, or a share of the meter between a floor and a ceiling."""

    cents: int = 0
    percent: Decimal = Decimal(0)
    at_least: int = 0
    at_most: int | None = None

    def __bool__(self) -> bool:
        return bool(self.cents or self.percent)


@dataclass(frozen=True)
class Jackpot(SideBet):
    key: ClassVar[str] = "jackpot"
    usual_stake: ClassVar[int] = 1
    stake_returned: ClassVar[bool] = False
    start: int
    contribution_percent: Decimal
    pays: tuple[Prize, ...]  # Indexed by HandType; Prize() for no prize.
    pays_after_fold: bool = False
    coin: int = 1  # The currency's smallest, to which shares are rounded down.

    def five(self, dealt: Cards, up: Card) -> Cards:
        return dealt

    def ways(self) -> tuple[int, ...]:
        return best_hand_counts(HAND_SIZE)

    def prize(self, hand: HandType, meter: int) -> int:
        prize = self.pays[hand]
        if not prize.percent:
            return prize.cents
        share = max(prize.at_least, self._share(prize.percent, meter))
        return share if prize.at_most is None else min(share, prize.at_most)

    @property
    def lost_by_folding(self) -> bool:
        return not self.pays_after_fold

    @property
    def least_meter(self) -> int:
        return self.start

    def meter_after_stake(self, meter: int) -> int:
        return meter + self._share(self.contribution_percent, self.stake)

    def meter_after_prize(self, hand: HandType, meter: int) -> int:
        """Only a share of the meter comes off it; the house pays fixed prizes."""
        return max(self.start, meter - self.prize(hand, meter) + self.pays[hand].cents)

    def break_even(self) -> int | None:
        """The least meter at which the whole stake comes back. None if there is none."""
        # Prizes are rounded, and have floors and ceilings, so search rather than solve.
        # At this meter, the smallest share for a single hand would repay every stake.
        smallest = min((prize.percent for prize in self.pays if prize.percent), default=100)
        low, high = 0, ceil(100 / Fraction(smallest)) * self.stake * sum(self.ways())
        if self.returned(high * self.coin) < 1:
            return None
        while low < high:
            middle = (low + high) // 2
            fair = self.returned(middle * self.coin) >= 1
            low, high = (low, middle) if fair else (middle + 1, high)
        return low * self.coin

    def _share(self, percent: Decimal, amount: int) -> int:
        numerator, denominator = percent.as_integer_ratio()
        return amount * numerator // (100 * denominator * self.coin) * self.coin
