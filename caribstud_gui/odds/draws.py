"""What four cards could become with a fifth."""

from collections.abc import Collection
from enum import IntEnum

from ..model.cards import HAND_SIZE, Card, Cards
from ..model.ranking import STRAIGHTS, HandType

# These hold no draw, but can be bettered by replacing their lowest odd card.
SETS = (HandType.TWO_PAIR, HandType.THREE_OF_A_KIND)


class Draw(IntEnum):
    """Weakest first. Two ranks complete an open straight, and only one an inside straight."""

    NONE = 0
    INSIDE_STRAIGHT = 1
    OPEN_STRAIGHT = 2
    FLUSH = 3
    INSIDE_STRAIGHT_FLUSH = 4
    OPEN_STRAIGHT_FLUSH = 5
    ROYAL_FLUSH = 6


def draw_of_ranks(ranks: frozenset[int], suited: bool, gone: int = 0) -> Draw:
    """No card of the rank `gone` can complete a straight."""
    if len(ranks) != HAND_SIZE - 1:
        return Draw.NONE
    straights = [each for each in STRAIGHTS if ranks < each and gone not in each - ranks]
    if not suited:
        return (Draw.NONE, Draw.INSIDE_STRAIGHT, Draw.OPEN_STRAIGHT)[len(straights)]
    if STRAIGHTS[-1] in straights:
        return Draw.ROYAL_FLUSH
    return (Draw.FLUSH, Draw.INSIDE_STRAIGHT_FLUSH, Draw.OPEN_STRAIGHT_FLUSH)[len(straights)]


def draw_of(kept: Collection[Card], up: Card | None = None) -> Draw:
    """Given the dealer's card, it leaves out a straight flush that needs that card."""
    suits = {card.suit for card in kept}
    gone = up.rank if up and suits == {up.suit} else 0
    return draw_of_ranks(frozenset(card.rank for card in kept), len(suits) == 1, gone)


def best_draw(hand: Cards) -> Draw:
    """The best that any four of the five cards make."""
    return max(draw_of(set(hand) - {card}) for card in hand)
