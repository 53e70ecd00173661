"""What one table's rules say. Amounts are cents; odds are to 1."""

from dataclasses import dataclass
from enum import Enum

from .money import DOLLAR

MAX_SEATS = 7
BET_IN_ANTES = 2
ANTES_TO_PLAY = 1 + BET_IN_ANTES
BANKROLL_IN_ANTES = 200
CHIP_VALUES = tuple(DOLLAR * n for n in (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000))


class Unqualified(Enum):
    """What becomes of the ante when the dealer does not qualify."""

    PAYS_ANTE = "pays_ante"
    COMPARES_HANDS = "compares_hands"


@dataclass(frozen=True)
class Prize:
    """A jackpot prize: a fixed amount or a share of the meter."""

    cents: int = 0
    percent: int = 0


@dataclass(frozen=True)
class Jackpot:
    stake: int
    start: int
    contribution_percent: int
    pays: tuple[Prize, ...]  # Indexed by HandType; Prize() for no prize.


@dataclass(frozen=True)
class Bonus:
    stake: int
    pays: tuple[int, ...]  # Indexed by HandType; 0 for a loss.


@dataclass(frozen=True)
class Rules:
    name: str
    pays: tuple[int, ...]  # Indexed by HandType.
    seats: int = 1
    fold_word: str = "Fold"
    min_ante: int = 5 * DOLLAR
    max_ante: int = 100 * DOLLAR
    unqualified_dealer: Unqualified = Unqualified.PAYS_ANTE
    jackpot: Jackpot | None = None
    bonus: Bonus | None = None

    @property
    def compares_unqualified(self) -> bool:
        return self.unqualified_dealer is Unqualified.COMPARES_HANDS

    @property
    def new_bankroll(self) -> int:
        return BANKROLL_IN_ANTES * self.min_ante

    @property
    def example_ante(self) -> int:
        """The ante at which values are quoted: $10, or the nearest that the table allows."""
        return min(max(10 * DOLLAR, self.min_ante), self.max_ante)

    @property
    def chips(self) -> tuple[int, ...]:
        """Four chips: one that can make the minimum exactly, then the ones that span the limits."""
        exact = max(value for value in CHIP_VALUES if self.min_ante % value == 0)
        usable = sum(value <= self.max_ante for value in CHIP_VALUES)
        top = CHIP_VALUES[max(0, usable - 4) :][:4]
        if top[0] <= exact:
            return top
        floor = max(value for value in CHIP_VALUES if value <= self.min_ante)
        middle = [value for value in CHIP_VALUES[:usable] if value >= floor and value > exact]
        if len(middle) < 3:
            return (exact, *top[1:])
        return (exact, middle[0], middle[len(middle) // 2], middle[-1])
