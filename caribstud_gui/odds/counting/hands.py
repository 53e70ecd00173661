"""The player's possible cards, with one example standing for all those that count alike.

The face-up card is taken to be of suit 0. Other suits matter only where four cards share one.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from ...model.cards import HAND_SIZE, RANKS, SUITS
from .ladder import RANK_BITS, RANK_DIGITS, Flags, Integers, ladder

FACE_UP_SUIT = 0
KEPT = HAND_SIZE - 1  # Cards, when one is replaced.

_Small = NDArray[np.int8]
_Suits = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class CardSets:
    """A row for each set of cards."""

    ranks: _Small  # [set][card], rising, numbered from 0.
    suits: _Small

    @property
    def patterns(self) -> Integers:
        return np.asarray(RANK_DIGITS[self.ranks].sum(axis=1))

    @property
    def suited(self) -> Flags:
        return np.asarray((self.suits == self.suits[:, :1]).all(axis=1))

    @property
    def blocked(self) -> Integers:
        """The ranks held in the face-up card's suit, as bits. No dealer's flush can use them."""
        return np.asarray((RANK_BITS[self.ranks] * (self.suits == FACE_UP_SUIT)).sum(axis=1))

    @property
    def keys(self) -> Integers:
        return set_keys(self.patterns, self.suited, self.blocked)

    def without(self, card: int) -> "CardSets":
        return CardSets(np.delete(self.ranks, card, axis=1), np.delete(self.suits, card, axis=1))


def set_keys(patterns: Integers, suited: Flags, blocked: Integers) -> Integers:
    """Equal for sets of cards that fare alike in a showdown."""
    return (2 * patterns + suited) << len(RANKS) | blocked


@dataclass(frozen=True, eq=False)
class Hands:
    """Every five cards, in the order of their keys."""

    cards: CardSets
    ways: Integers  # The hands that each stands for.
    places: Integers  # On the ladder.
    blocked: Integers

    def ways_against(self, up: int) -> Integers:
        """The pairs of a hand and a face-up card of this rank that each stands for."""
        return np.where(self.blocked & RANK_BITS[up], 0, len(SUITS) * self.ways)


@cache
def hands() -> Hands:
    ranks, suits, ways = map(np.concatenate, zip(*_examples(), strict=True))
    order = np.argsort(CardSets(ranks, suits).keys, kind="stable")
    cards = CardSets(ranks[order], suits[order])
    return Hands(cards, ways[order], ladder().places(cards.patterns, cards.suited), cards.blocked)


def _examples() -> Iterator[tuple[_Small, _Small, Integers]]:
    """Ranks, suits and ways, for each way to split five cards into sets of one rank."""
    for different in range(2, HAND_SIZE + 1):
        ranks = np.array(list(combinations(range(len(RANKS)), different)), np.int8)
        for sizes in product(range(1, len(SUITS) + 1), repeat=different):
            if sum(sizes) == HAND_SIZE:
                groups = _suitings(sizes)
                yield (
                    np.repeat(ranks, sizes, axis=1).repeat(len(groups), axis=0),
                    np.tile(np.array([group[0] for group in groups], np.int8), (len(ranks), 1)),
                    np.tile(np.array(list(map(len, groups)), np.int64), len(ranks)),
                )


def _suitings(sizes: tuple[int, ...]) -> list[list[_Suits]]:
    """The ways to give suits to sets of these sizes, grouped where they count alike."""
    groups: defaultdict[object, list[_Suits]] = defaultdict(list)
    for sets in product(*(combinations(range(len(SUITS)), size) for size in sizes)):
        suits = sum(sets, ())
        draws = [suit for suit in set(suits) if suits.count(suit) >= KEPT]
        blocks = tuple(FACE_UP_SUIT in each for each in sets)
        outside = tuple(sum(suit != draw for suit in each) for draw in draws for each in sets)
        groups[blocks, outside].append(suits)
    return list(groups.values())
