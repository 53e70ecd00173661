"""What can be done with a hand. `Rules.plays` lists those on offer."""

from dataclasses import dataclass
from enum import Enum

from .cards import Card, codes, from_codes


class Decision(Enum):
    BET = "bet"
    FOLD = "fold"


@dataclass(frozen=True)
class Exchange:
    """Pay the fee, give up these cards, and take as many new ones."""

    cards: frozenset[Card]

    @classmethod
    def of(cls, *cards: Card) -> "Exchange":
        return cls(frozenset(cards))


Play = Decision | Exchange


def play_code(play: Play) -> str:
    """Return "bet", "fold" or "7h 2d": the form that is stored and exported."""
    return play.value if isinstance(play, Decision) else codes(sorted(play.cards, reverse=True))


def play_from_code(code: str) -> Play:
    return Decision(code) if code in ("bet", "fold", "") else Exchange.of(*from_codes(code))
