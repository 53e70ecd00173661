"""The computer players. Seat 1 is on the dealer's left, and the player is in the middle."""

from dataclasses import dataclass
from enum import Enum

from .cards import Card, Cards
from .payout import Decision
from .ranking import HandType, Strength, strength
from .rules import Rules
from .strategy import SIMPLE_STRATEGIES, Strategy

DEALER_SEAT = 0
PLAYER_SEAT = 4
_FILLING_ORDER = (3, 5, 2, 6, 1, 7)


class Style(Enum):
    BY_THE_BOOK = "by_the_book"
    DAREDEVIL = "daredevil"
    CAREFUL = "careful"
    HOPEFUL = "hopeful"
    TIMID = "timid"
    STEADY = "steady"


def _timid(hand: Strength, up: int) -> bool:
    return hand.type > HandType.PAIR or (hand.type is HandType.PAIR and hand.ranks[0] >= up)


_PLAY: dict[Style, Strategy] = {
    Style.BY_THE_BOOK: SIMPLE_STRATEGIES["three-rules"],
    Style.DAREDEVIL: SIMPLE_STRATEGIES["always"],
    Style.CAREFUL: SIMPLE_STRATEGIES["pair"],
    Style.HOPEFUL: SIMPLE_STRATEGIES["ace-king"],
    Style.TIMID: _timid,
    Style.STEADY: SIMPLE_STRATEGIES["akj83"],
}
# Each seat's way of playing, and its ante in table minimums.
_REGULARS = {
    1: (Style.TIMID, 1),
    2: (Style.CAREFUL, 2),
    3: (Style.BY_THE_BOOK, 5),
    5: (Style.DAREDEVIL, 10),
    6: (Style.HOPEFUL, 3),
    7: (Style.STEADY, 4),
}


@dataclass(frozen=True)
class Seat:
    number: int
    style: Style
    ante: int
    cards: Cards = ()

    def decide(self, up: Card) -> Decision:
        return Decision.BET if _PLAY[self.style](strength(self.cards), up.rank) else Decision.FOLD


def computer_players(rules: Rules, wanted: int) -> tuple[Seat, ...]:
    """Up to `wanted` players, as near the middle as the table's seats allow."""
    numbers = _FILLING_ORDER[: min(wanted, rules.seats - 1)]
    return tuple(
        Seat(number, style, min(rules.max_ante, minimums * rules.min_ante))
        for number, (style, minimums) in _REGULARS.items()
        if number in numbers
    )
