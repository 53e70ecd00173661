"""What the side bets return. Standard library only, and quick enough to call at every deal."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import ceil, comb, factorial, prod

from ..model.cards import ACE, DECK, HAND_SIZE, KING, RANKS, SUITS
from ..model.hand import Wagers
from ..model.payout import bonus_payout, jackpot_prize
from ..model.ranking import HandType, strength_of_ranks
from ..model.rules import Bonus, Jackpot, Rules
from .draws import STRAIGHTS

# Rounding a prize down can leave a fair bet short by a few parts in a billion.
_FAIR = 1 - Fraction(1, 10**8)


@dataclass(frozen=True)
class SideBetRow:
    hand: HandType
    ways: int
    pays: int  # Odds to 1 for the bonus; hundredths for the jackpot.
    share: Fraction  # Returned per unit staked. The rows' shares add up to the bet's return.


@dataclass(frozen=True)
class SideBetReturn:
    rows: tuple[SideBetRow, ...]  # The hands that pay, best first.
    ways_total: int

    @property
    def returned(self) -> Fraction:
        """What comes back for each unit staked, on average. Over 1 favours the player."""
        return sum((row.share for row in self.rows), Fraction())


def bonus_return(bonus: Bonus) -> SideBetReturn:
    counts = _best_hand_counts(HAND_SIZE + 1)
    total = sum(counts)
    rows = (
        SideBetRow(hand, counts[hand], bonus.pays[hand], Fraction(counts[hand] * back, total))
        for hand in reversed(HandType)
        if (back := bonus_payout(bonus, hand) + 1)
    )
    return SideBetReturn(tuple(rows), total)


def jackpot_return(jackpot: Jackpot, meter: int) -> SideBetReturn:
    """With prizes paid from a meter of `meter` hundredths, and none forfeited by folding."""
    counts = five_card_counts()
    total = sum(counts)
    rows = (
        SideBetRow(hand, counts[hand], prize, Fraction(counts[hand] * prize, total * jackpot.stake))
        for hand in reversed(HandType)
        if (prize := jackpot_prize(jackpot, hand, meter))
    )
    return SideBetReturn(tuple(rows), total)


def break_even_meter(jackpot: Jackpot) -> int | None:
    """The least meter, in hundredths, at which the bet returns its stake. None if no meter does."""

    def fair(coins: int) -> bool:
        return jackpot_return(jackpot, coins * jackpot.coin).returned >= _FAIR

    # Prizes are rounded, and have floors and ceilings, so search rather than solve.
    # At this meter, the smallest share for a single hand would repay every stake.
    smallest = min((prize.percent for prize in jackpot.pays if prize.percent), default=100)
    low, high = 0, ceil(100 / Fraction(smallest)) * jackpot.stake * sum(five_card_counts())
    if not fair(high):
        return None
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if fair(middle) else (middle + 1, high)
    return low * jackpot.coin


def side_bet_cost(rules: Rules, wagers: Wagers, meter: int) -> float:
    """The expected net of the side bets placed, in hundredths: negative for a loss."""
    net = Fraction()
    if wagers.jackpot and rules.jackpot:
        net += jackpot_return(rules.jackpot, meter).returned * rules.jackpot.stake - wagers.jackpot
    if wagers.bonus and rules.bonus:
        net += (bonus_return(rules.bonus).returned - 1) * wagers.bonus
    return float(net)


def five_card_counts() -> tuple[int, ...]:
    """How many five-card hands there are of each HandType."""
    return _best_hand_counts(HAND_SIZE)


def qualifying_hands() -> int:
    """How many five-card hands are Ace-King or better."""
    ace_king = sum(
        strength_of_ranks((*kickers, KING, ACE), False).is_ace_king
        for kickers in combinations(range(RANKS.start, KING), HAND_SIZE - 2)
    )
    unsuited = _suitings_without_a_flush((1,) * HAND_SIZE)
    return sum(five_card_counts()[HandType.PAIR :]) + ace_king * unsuited


@cache
def _best_hand_counts(cards: int) -> tuple[int, ...]:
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
