"""Ways to decide that need no counting: each sees its own hand and the face-up card's rank."""

from collections.abc import Callable
from enum import Enum

from .cards import ACE, JACK, KING, QUEEN
from .ranking import HandType, Strength

Strategy = Callable[[Strength, int], bool]

_AKJ83 = Strength(HandType.HIGH_CARD, (ACE, KING, JACK, 8, 3))


def _three_rules(hand: Strength, up: int) -> bool:
    if not hand.is_ace_king:
        return hand.qualifies
    if up >= KING:
        return QUEEN in hand.ranks or JACK in hand.ranks
    return up in hand.ranks or (QUEEN in hand.ranks and up < hand.ranks[3])


SIMPLE_STRATEGIES: dict[str, Strategy] = {
    "three-rules": _three_rules,
    "akj83": lambda hand, up: hand >= _AKJ83,
    "pair": lambda hand, up: hand.type >= HandType.PAIR,
    "ace-king": lambda hand, up: hand.qualifies,
    "always": lambda hand, up: True,
}


class Style(Enum):
    """A computer player's character."""

    BY_THE_BOOK = "by_the_book"
    DAREDEVIL = "daredevil"
    CAREFUL = "careful"
    HOPEFUL = "hopeful"
    TIMID = "timid"
    STEADY = "steady"


def _timid(hand: Strength, up: int) -> bool:
    return hand.type > HandType.PAIR or (hand.type is HandType.PAIR and hand.ranks[0] >= up)


STYLES: dict[Style, Strategy] = {
    Style.BY_THE_BOOK: SIMPLE_STRATEGIES["three-rules"],
    Style.DAREDEVIL: SIMPLE_STRATEGIES["always"],
    Style.CAREFUL: SIMPLE_STRATEGIES["pair"],
    Style.HOPEFUL: SIMPLE_STRATEGIES["ace-king"],
    Style.TIMID: _timid,
    Style.STEADY: SIMPLE_STRATEGIES["akj83"],
}
