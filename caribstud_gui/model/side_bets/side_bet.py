"""What every side bet has: a key, a stake, a settlement and a return."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from ..cards import Card, Cards
from ..ranking import HandType


@dataclass(frozen=True)
class SideBet(ABC):
    """Amounts are hundredths. Only a bet that has a meter takes notice of `meter`."""

    key: ClassVar[str]  # Its section in a table file, and its name in the save and the export.
    usual_stake: ClassVar[int]  # In units, where a table file gives none.
    stake_returned: ClassVar[bool] = True  # Whether a prize includes the stake.
    stake: int

    @abstractmethod
    def five(self, dealt: Cards, up: Card) -> Cards:
        """The cards that it is settled on, given the five first dealt."""

    @abstractmethod
    def ways(self) -> tuple[int, ...]:
        """How many equally likely deals make each HandType of those."""

    @abstractmethod
    def prize(self, hand: HandType, meter: int) -> int:
        """All that comes back."""

    @property
    def lost_by_folding(self) -> bool:
        return False

    @property
    def least_meter(self) -> int:
        return 0

    def meter_after_stake(self, meter: int) -> int:
        return meter

    def meter_after_prize(self, hand: HandType, meter: int) -> int:
        return meter

    def shares(self, meter: int) -> dict[HandType, Fraction]:
        """What each hand that pays adds to the return, best first."""
        ways = self.ways()
        return {
            hand: Fraction(ways[hand] * prize, sum(ways) * self.stake)
            for hand in reversed(HandType)
            if (prize := self.prize(hand, meter))
        }

    def returned(self, meter: int) -> Fraction:
        """What comes back for each unit staked, on average, with nothing lost by folding."""
        return sum(self.shares(meter).values(), Fraction())

    def expected_net(self, *meters: int) -> Fraction:
        """Over one hand at each of these meters."""
        ways, low, high, won = self.ways(), min(meters), max(meters), 0
        for hand in HandType:
            # No prize falls as the meter rises, so most need not be priced at every meter.
            if self.prize(hand, low) == self.prize(hand, high):
                won += ways[hand] * self.prize(hand, low) * len(meters)
            else:
                won += ways[hand] * sum(self.prize(hand, meter) for meter in meters)
        return Fraction(won, sum(ways)) - self.stake * len(meters)


@dataclass(frozen=True)
class OddsBet(SideBet):
    """A side bet that pays fixed odds. A table file gives every such bet in the same form."""

    pays: tuple[int, ...]  # Odds to 1, indexed by HandType; 0 for a loss.

    def prize(self, hand: HandType, meter: int) -> int:
        return self.stake * (self.pays[hand] + 1) if self.pays[hand] else 0
