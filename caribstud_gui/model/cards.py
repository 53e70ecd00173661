"""The deck."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = range(2, ACE + 1)
SUITS = "cdhs"
HAND_SIZE = 5

RANK_LETTERS = "23456789TJQKA"


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 2] + self.suit


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
_BY_CODE = {str(card): card for card in DECK}


def codes(cards: Iterable[Card]) -> str:
    """Return "As Kd Th": the form that is stored and exported."""
    return " ".join(map(str, cards))


def from_codes(text: str) -> Cards:
    """The quick inverse of `codes`, for text that the game wrote itself."""
    return tuple(map(_BY_CODE.__getitem__, text.split()))


@dataclass(frozen=True)
class Deal:
    """The cards of a practice deal. The dealer's first card is the face-up one."""

    hands: tuple[Cards, ...]  # The player's, in the order of play.
    dealer: Cards
    spares: tuple[Cards, ...] = ()  # What each hand would draw, in order. The deck adds the rest.

    @classmethod
    def single(cls, hand: Cards, dealer: Cards, spare: Cards = ()) -> "Deal":
        return cls((hand,), dealer, (spare,))
