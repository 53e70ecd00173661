"""What one table's rules say. Amounts are hundredths; odds are to 1."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from itertools import combinations

from .cards import HAND_SIZE, Cards
from .money import UNIT, USD, Currency
from .plays import Decision, Exchange, Play
from .ranking import HandType
from .side_bets.jackpot import Jackpot
from .side_bets.side_bet import SideBet

MAX_SEATS = 7
MAX_HANDS = 3
BET_IN_ANTES = 2
ANTES_TO_PLAY = 1 + BET_IN_ANTES
BANKROLL_IN_ANTES = 200
CHIP_VALUES = tuple(UNIT * n for n in (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000))


class Unqualified(Enum):
    """What becomes of the ante when the dealer does not qualify."""

    PAYS_ANTE = "pays_ante"
    COMPARES_HANDS = "compares_hands"


class Decor(StrEnum):
    """The looks that a table can have."""

    NAVY = "navy"
    EMERALD = "emerald"
    WINE = "wine"
    VIOLET = "violet"
    LAGOON = "lagoon"
    SLATE = "slate"


@dataclass(frozen=True)
class Rules:
    name: str
    pays: tuple[int, ...]  # Indexed by HandType; 0 for a hand in `pays_max`.
    seats: int = 1
    fold_word: str = "Fold"
    min_ante: int = 5 * UNIT
    max_ante: int = 100 * UNIT
    unqualified_dealer: Unqualified = Unqualified.PAYS_ANTE
    side_bets: tuple[SideBet, ...] = ()  # In the order of KINDS.
    currency: Currency = USD
    max_payout: int | None = None  # The most that the bet can win in one hand.
    pays_max: frozenset[HandType] = frozenset()  # These win `max_payout`, whatever the ante.
    exchange_fees: tuple[int, ...] = ()  # Antes to replace one card, two cards and so on.
    must_bet_after_most: bool = False  # Replacing the most cards allowed commits to the bet.
    max_hands: int = 1
    felt: Decor = Decor.EMERALD

    def side_bet(self, key: str) -> SideBet | None:
        return next((bet for bet in self.side_bets if bet.key == key), None)

    @property
    def jackpot(self) -> Jackpot | None:
        """The side bet that the table's meter belongs to."""
        return next((bet for bet in self.side_bets if isinstance(bet, Jackpot)), None)

    def plays(self, cards: Cards, exchanged: bool = False) -> tuple[Play, ...]:
        """What may be done with these cards: fold, bet, then each exchange, smallest first."""
        counts = range(1, 1 if exchanged else len(self.exchange_fees) + 1)
        exchanges = (Exchange.of(*given) for n in counts for given in combinations(cards, n))
        return (Decision.FOLD, Decision.BET, *exchanges)

    def fee(self, cards: int) -> int:
        """In antes, for replacing so many cards."""
        return (0, *self.exchange_fees)[cards]

    def commits(self, cards: int) -> bool:
        """Whether the bet must follow the replacing of so many cards."""
        return self.must_bet_after_most and cards == len(self.exchange_fees)

    @property
    def sells_card(self) -> bool:
        return bool(self.exchange_fees)

    @property
    def takes_antes(self) -> bool:
        """Whether its limits let a hand be dealt. Damaged rules' may not."""
        whole = not (self.min_ante % UNIT or self.max_ante % UNIT)
        return whole and 0 < self.min_ante <= self.max_ante

    @property
    def antes_to_play(self) -> int:
        """What a hand can take: the ante, the bet and the dearest fee."""
        return ANTES_TO_PLAY + max(self.exchange_fees, default=0)

    @property
    def most_cards(self) -> int:
        """How many one round can take from the deck, with every hand buying all that it may."""
        boxes = max(self.seats, self.max_hands)
        return HAND_SIZE * (boxes + 1) + self.max_hands * len(self.exchange_fees)

    @property
    def full_odds_ante(self) -> int | None:
        """The highest ante at which no win is cut, whatever the limits; None if none ever is."""
        if self.max_payout is None or not any(self.pays):
            return None
        return self.max_payout // (BET_IN_ANTES * max(self.pays) * UNIT) * UNIT

    @property
    def compares_unqualified(self) -> bool:
        return self.unqualified_dealer is Unqualified.COMPARES_HANDS

    @property
    def new_bankroll(self) -> int:
        return BANKROLL_IN_ANTES * self.min_ante

    @property
    def example_ante(self) -> int:
        """The ante at which values are quoted: 10, or the nearest that the table allows."""
        return min(max(10 * UNIT, self.min_ante), self.max_ante)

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
