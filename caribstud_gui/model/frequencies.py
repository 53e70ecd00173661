"""How often each type of hand comes, counted without listing the hands."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, combinations
from math import comb, factorial, prod

from .cards import ACE, DECK, HAND_SIZE, KING, RANKS, SUITS
from .ranking import STRAIGHTS, HandType, strength_of_ranks


def qualifying_hands() -> int:
    """How many five-card hands are Ace-King or better."""
    ace_king = sum(
        strength_of_ranks((*kickers, KING, ACE), False).is_ace_king
        for kickers in combinations(range(RANKS.start, KING), HAND_SIZE - 2)
    )
    unsuited = _suitings_without_a_flush((1,) * HAND_SIZE)
    return sum(best_hand_counts(HAND_SIZE)[HandType.PAIR :]) + ace_king * unsuited


@cache
def best_hand_counts(cards: int) -> tuple[int, ...]:
    """Sets of five or six cards by their best five. So few cannot hold a flush and a full house."""
    counts = [0] * len(HandType)
    for suited in range(HAND_SIZE, cards + 1):
        ways = len(SUITS) * comb(len(DECK) - len(RANKS), cards - suited)
        runs = _rank_sets_with_a_run(suited)
        royal = sum(ranks >= STRAIGHTS[-1] for ranks in runs)
        counts[HandType.ROYAL_FLUSH] += ways * royal
        counts[HandType.STRAIGHT_FLUSH] += ways * (len(runs) - royal)
        counts[HandType.FLUSH] += ways * (comb(len(RANKS), suited) - len(runs))
    for shape in _shapes(cards, len(SUITS)):
        orders = factorial(len(shape)) // prod(map(factorial, Counter(shape).values()))
        ways = orders * _suitings_without_a_flush(shape)
        straights = len(_rank_sets_with_a_run(len(shape)))
        counts[HandType.STRAIGHT] += ways * straights
        counts[_type_of_shape(shape)] += ways * (comb(len(RANKS), len(shape)) - straights)
    return tuple(counts)


@cache
def settled_on(ways: tuple[int, ...], dealt: HandType) -> dict[HandType, float]:
    """The chances of each hand that a side bet with these `ways` is settled on.

    It is taken to be the better of the hand dealt and a draw that is the same for all. Over all
    hands that gives the bet's exact chances. For one type of hand it is an estimate.
    """
    fives = best_hand_counts(HAND_SIZE)
    at_most = [
        own * sum(fives) / (five * sum(ways))
        for own, five in zip(accumulate(ways), accumulate(fives), strict=True)
    ]
    if at_most != sorted(at_most):  # No such draw exists, so the bet stands apart from the hand.
        return {hand: ways[hand] / sum(ways) for hand in HandType if ways[hand]}
    return {
        best: chance
        for best in HandType
        if best >= dealt and (chance := at_most[best] - (at_most[best - 1] if best > dealt else 0))
    }


def _shapes(cards: int, largest: int) -> Iterator[tuple[int, ...]]:
    """Every way to split the cards into sets of one rank, largest first."""
    if not cards:
        yield ()
    for size in range(min(cards, largest), 0, -1):
        yield from ((size, *rest) for rest in _shapes(cards - size, size))


def _rank_sets_with_a_run(size: int) -> set[frozenset[int]]:
    if size < HAND_SIZE:
        return set()
    return {
        run.union(extra)
        for run in STRAIGHTS
        for extra in combinations(set(RANKS) - run, size - HAND_SIZE)
    }


def _suitings_without_a_flush(shape: tuple[int, ...]) -> int:
    others, places = len(SUITS) - 1, range(len(shape))
    flushes = sum(
        prod(comb(others, size - (place in suited)) for place, size in enumerate(shape))
        for length in range(HAND_SIZE, len(shape) + 1)
        for suited in combinations(places, length)
    )
    return prod(comb(len(SUITS), size) for size in shape) - len(SUITS) * flushes


def _type_of_shape(shape: tuple[int, ...]) -> HandType:
    """Rank an example, on every other rank so that it makes no straight."""
    ranks = [rank for rank, size in zip(RANKS[::2], shape, strict=False) for _ in range(size)]
    return strength_of_ranks(tuple(ranks[:HAND_SIZE]), False).type
