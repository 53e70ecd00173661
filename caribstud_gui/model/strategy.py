"""Ways to decide that need no counting: each sees its own hand and the face-up card's rank."""

from collections.abc import Callable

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
