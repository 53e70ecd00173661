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
from ..draws import draw_of_ranks
from .ladder import RANK_BITS, RANK_DIGITS, Flags, Integers, ladder

FACE_UP_SUIT = 0
KEPT = HAND_SIZE - 1  # Cards, when one is replaced.
NO_HAND = -1  # What four cards make with one of themselves.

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
        return _set_keys(self.patterns, self.suited, self.blocked)

    def without(self, card: int) -> "CardSets":
        return CardSets(np.delete(self.ranks, card, axis=1), np.delete(self.suits, card, axis=1))


def _set_keys(patterns: Integers, suited: Flags, blocked: Integers) -> Integers:
    """Equal for sets of cards that fare alike in a showdown."""
    return (2 * patterns + suited) << len(RANKS) | blocked


class Hands:
    """Every five cards, in the order of their keys."""

    def __init__(self) -> None:
        ranks, suits, ways = map(np.concatenate, zip(*_examples(), strict=True))
        order = np.argsort(CardSets(ranks, suits).keys, kind="stable")
        self.cards = CardSets(ranks[order], suits[order])
        self.ways: Integers = ways[order]  # The hands that each stands for.
        self.places = ladder().places(self.cards.patterns, self.cards.suited)
        self.blocked = self.cards.blocked

    def ways_against(self, up: int) -> Integers:
        """The pairs of a hand and a face-up card of this rank that each stands for."""
        return np.where(self.blocked & RANK_BITS[up], 0, len(SUITS) * self.ways)


hands = cache(Hands)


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


class Kept:
    """The four cards left when one is replaced, and what each card of the deck makes of them."""

    def __init__(self) -> None:
        fives = hands().cards
        fours = [fives.without(card) for card in range(HAND_SIZE)]
        keys = np.concatenate([each.keys for each in fours])
        _, examples, rows = np.unique(keys, return_index=True, return_inverse=True)
        cards = CardSets(
            np.concatenate([each.ranks for each in fours])[examples],
            np.concatenate([each.suits for each in fours])[examples],
        )
        # [hand][card given up]: a row of the arrays below.
        self.of_hand: Integers = rows.reshape(HAND_SIZE, -1).T.copy()
        # [kept][card of the deck]: an index into `hands()`, or NO_HAND.
        self.makes = _makes(cards, fives.keys)
        # The same, with each hand listed once: how many cards make it, and 0 where it is repeated.
        self.times = _times(self.makes)
        self.draws = _draws(cards)  # [face-up rank][kept]: as `draw_of` gives it against that card.


kept = cache(Kept)


def _makes(cards: CardSets, hand_keys: Integers) -> NDArray[np.int32]:
    patterns, suited, blocked = cards.patterns, cards.suited, cards.blocked
    columns = []
    for rank in range(len(RANKS)):
        for suit in range(len(SUITS)):
            keys = _set_keys(
                patterns + RANK_DIGITS[rank],
                suited & (cards.suits[:, 0] == suit),
                blocked | RANK_BITS[rank] * (suit == FACE_UP_SUIT),
            )
            held = ((cards.ranks == rank) & (cards.suits == suit)).any(axis=1)
            columns.append(np.where(held, NO_HAND, np.searchsorted(hand_keys, keys)))
    return np.stack(columns, axis=1, dtype=np.int32)


def _times(makes: NDArray[np.int32]) -> _Small:
    by_suit = makes.reshape(-1, len(SUITS)).T  # Only cards of one rank can make the same hand.
    times: _Small = (by_suit != NO_HAND).astype(np.int8)
    for earlier, later in combinations(range(len(SUITS)), 2):
        repeats = times[later] * (by_suit[earlier] == by_suit[later])
        times[earlier] += repeats
        times[later] -= repeats
    return times.T.reshape(makes.shape)


def _draws(cards: CardSets) -> _Small:
    # [face-up rank][ranks, as bits][unsuited, of another suit, or of the face-up card's]
    by_ranks = np.zeros((len(RANKS), 1 << len(RANKS), 3), np.int8)
    for ranks in map(frozenset, combinations(RANKS, KEPT)):
        bits = sum(1 << rank - RANKS.start for rank in ranks)
        by_ranks[:, bits, :2] = [draw_of_ranks(ranks, suited) for suited in (False, True)]
        by_ranks[:, bits, 2] = [draw_of_ranks(ranks, True, up) for up in RANKS]
    present = np.bitwise_or.reduce(RANK_BITS[cards.ranks], axis=1)
    suiting = cards.suited * (1 + (cards.suits[:, 0] == FACE_UP_SUIT))
    return np.asarray(by_ranks[:, present, suiting])
