"""How five cards rank."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from .cards import ACE, HAND_SIZE, KING, RANKS, Card, Cards


class HandType(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def key(self) -> str:
        """The name used in table files, JSON and exports."""
        return self.name.lower()


class Strength(NamedTuple):
    """Compares as hands do. `ranks` has each rank once, most telling first; a low ace is 1."""

    type: HandType
    ranks: tuple[int, ...]

    @property
    def qualifies(self) -> bool:
        return self >= _ACE_KING

    @property
    def is_ace_king(self) -> bool:
        return self.type is HandType.HIGH_CARD and self.qualifies


_ACE_KING = Strength(HandType.HIGH_CARD, (ACE, KING))
SET_SIZES: dict[HandType, tuple[int, ...]] = {
    HandType.PAIR: (2, 1, 1, 1),
    HandType.TWO_PAIR: (2, 2, 1),
    HandType.THREE_OF_A_KIND: (3, 1, 1),
    HandType.FULL_HOUSE: (3, 2),
    HandType.FOUR_OF_A_KIND: (4, 1),
}
_BY_SHAPE = {sizes: hand for hand, sizes in SET_SIZES.items()}
# The ranks of each straight, from the lowest up to the royal.
STRAIGHTS = tuple(
    frozenset(rank if rank in RANKS else ACE for rank in range(top, top - HAND_SIZE, -1))
    for top in range(HAND_SIZE, ACE + 1)
)


@lru_cache(maxsize=2048)  # All 7,462 answers would take 2 MB, for little more speed.
def strength_of_ranks(ranks: tuple[int, ...], suited: bool) -> Strength:
    """Rank five ranks, given in rising order."""
    order = tuple(sorted(set(ranks), key=lambda rank: (ranks.count(rank), rank), reverse=True))
    if len(order) < HAND_SIZE:
        return Strength(_BY_SHAPE[tuple(map(ranks.count, order))], order)
    if order == (ACE, 5, 4, 3, 2):
        order = (5, 4, 3, 2, 1)
    if order[0] - order[-1] != 4:
        return Strength(HandType.FLUSH if suited else HandType.HIGH_CARD, order)
    if not suited:
        return Strength(HandType.STRAIGHT, order)
    return Strength(HandType.ROYAL_FLUSH if order[0] == ACE else HandType.STRAIGHT_FLUSH, order)


def strength(cards: Sequence[Card]) -> Strength:
    ranks, suits = zip(*cards, strict=True)
    return strength_of_ranks(tuple(sorted(ranks)), suits.count(suits[0]) == HAND_SIZE)


def arranged(cards: Cards) -> Cards:
    """The order in which a player would hold them: sets first, then from the top down."""
    ranks = strength(cards).ranks

    def place(card: Card) -> tuple[int, int]:
        return ranks.index(card.rank if card.rank in ranks else 1), "shcd".index(card.suit)

    return tuple(sorted(cards, key=place))


def deciding_cards(cards: Cards, against: Strength | None = None) -> frozenset[Card]:
    """The cards that make the hand, and the kicker if that is what separates it from `against`."""
    own = strength(cards)
    if HandType.STRAIGHT <= own.type <= HandType.FULL_HOUSE or own.type >= HandType.STRAIGHT_FLUSH:
        return frozenset(cards)
    telling = set(own.ranks[: 2 if own.type is HandType.TWO_PAIR or own.is_ace_king else 1])
    if against is not None and against.type is own.type:
        differing = [a for a, b in zip(own.ranks, against.ranks, strict=True) if a != b]
        telling.update(differing[:1] or own.ranks)
    return frozenset(card for card in cards if card.rank in telling)
