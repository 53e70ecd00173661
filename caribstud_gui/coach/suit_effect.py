"""What suits change in a hand of a pair or less.

The dealer can make a flush only in the face-up card's suit, so each card held in that suit takes
some flushes away, and no other suit matters.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations, product

from ..model.cards import HAND_SIZE, SUITS, Card, Cards
from ..model.plays import Decision
from ..model.ranking import HandType, strength
from .values import PlayValues


def suitings(values: PlayValues, count: int) -> Iterator[PlayValues]:
    """The same decision, for each choice of `count` ranks to hold in the face-up card's suit."""
    taken = {values.up, *values.out_of_play}
    ranks = {card.rank for card in values.player if Card(card.rank, values.up.suit) not in taken}
    for suited in combinations(sorted(ranks), count):
        if player := _resuited(values, suited, taken):
            yield replace(values, player=player)


def utmost_suitings(values: PlayValues, *, for_betting: bool) -> list[PlayValues]:
    """Those with the most cards in that suit, the best for betting, or with the fewest."""
    counts = reversed(range(HAND_SIZE)) if for_betting else range(HAND_SIZE)
    return next(filter(None, (list(suitings(values, count)) for count in counts)), [])


def suits_decide(values: PlayValues) -> bool:
    """Whether other suits on the same ranks would turn a bet into a fold, or the reverse."""
    if strength(values.player).type > HandType.PAIR:
        return False
    others = utmost_suitings(values, for_betting=values.bet_or_fold is Decision.FOLD)
    return any(other.bet_or_fold is not values.bet_or_fold for other in others)


def _resuited(values: PlayValues, suited: Collection[int], taken: set[Card]) -> Cards | None:
    plain = [card.rank for card in values.player]
    for rank in suited:
        plain.remove(rank)
    in_suit = tuple(Card(rank, values.up.suit) for rank in suited)
    for suits in product(SUITS.replace(values.up.suit, ""), repeat=len(plain)):
        player = (*in_suit, *map(Card, plain, suits))
        if len(set(player) - taken) == HAND_SIZE and len({card.suit for card in player}) > 1:
            return player
    return None
