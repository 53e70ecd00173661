"""One decision: every set of hole cards that the dealer could have, counted without listing them.

It runs inside the deal, so it does without NumPy. docs/developers/mathematics.md has the method.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import comb, prod

from ..model.cards import ACE, HAND_SIZE, KING, RANKS, SUITS, Card, Cards
from ..model.payout import Showdown, payout
from ..model.ranking import SET_SIZES, HandType, Strength, strength
from ..model.rules import Rules

MAX_SEEN = 30  # Other cards known to be out of the dealer's hand: as many as six seats hold.

_Ranks = tuple[int, ...]

_ANY = ACE + 1  # A ceiling that every rank is under.
_SINGLES = (1,) * HAND_SIZE
# By top card. The low ace is written as an ace, which is how five loose ranks would read.
_RUNS = {5: (ACE, 5, 4, 3, 2)} | {top: tuple(range(top, top - 5, -1)) for top in range(6, _ANY)}
_CHOOSE = [[comb(cards, size) for cards in range(len(SUITS) + 1)] for size in range(HAND_SIZE)]

# A polynomial is packed into one integer, a coefficient to each field, so that multiplying or
# dividing two of them is a single operation. No coefficient here reaches 5**12, which is 28 bits.
_FIELD = 28
_FIELD_MASK = (1 << _FIELD) - 1


class _Unseen:
    """Counts five-card hands made of the face-up card and four out of `left`, by their ranks."""

    def __init__(self, left: list[int], up: int, largest_set: int) -> None:
        self._up = up
        # [size][rank]: the ways for the dealer to end with that many cards of that rank.
        self._sets: list[list[int]] = [[]]
        for size in range(1, largest_set + 1):
            choose = _CHOOSE[size]
            row = [choose[cards] for cards in left]
            row[up] = _CHOOSE[size - 1][left[up]]
            self._sets.append(row)
        # Multiplying (1 + cards * x) over ranks gives, at x**k, the ways to draw k unmatched cards.
        self._factors = [1 + (cards << _FIELD) for cards in left]
        self._factors[up] = product = 1
        self._under = [1]
        for factor in self._factors:
            product *= factor
            self._under.append(product)
        self._runs = [
            (top, ranks, self.exactly(_SINGLES, ranks))
            for top, ranks in _RUNS.items()
            if up in ranks
        ]

    def exactly(self, shape: _Ranks, ranks: _Ranks) -> int:
        if self._up not in ranks:
            return 0
        return prod([self._sets[size][rank] for size, rank in zip(shape, ranks, strict=True)])

    def completions(self, shape: _Ranks, ceiling: int = _ANY, used: _Ranks = ()) -> int:
        """The ways to add sets of these sizes to the ranks `used`, the first under `ceiling`."""
        size, up = shape[0], self._up
        sets = self._sets[size]
        if size > 1 and len(shape) > 1:
            rest = shape[1:]
            total = 0
            for rank in range(RANKS.start, ceiling):
                if sets[rank] and rank not in used:
                    under = rank if rest[0] == size else _ANY
                    total += sets[rank] * self.completions(rest, under, (*used, rank))
            return total
        wanted = len(shape)
        if up not in used:
            if up >= ceiling:
                return 0
            if wanted == 1:
                return sets[up]
            wanted -= 1
        if size > 1:
            return sum(sets[:ceiling]) - sum(sets[rank] for rank in used if rank < ceiling)
        product = self._under[ceiling]
        for rank in used:
            if rank < ceiling:
                product //= self._factors[rank]
        return product >> _FIELD * wanted & _FIELD_MASK

    def lower(self, shape: _Ranks, ranks: _Ranks) -> int:
        """Hands of this shape that match `ranks` up to some point, then fall short."""
        total, matching = 0, 1
        for place, rank in enumerate(ranks):
            total += matching * self.completions(shape[place:], rank, ranks[:place])
            matching *= self._sets[shape[place]][rank]
            if not matching:
                break
        return total

    def loose(self, under: _Ranks | None = None) -> int:
        """Five different ranks that make no straight, and compare lower than `under`."""
        if under is None:
            return self.completions(_SINGLES) - self.straights()
        runs = sum([ways for _, ranks, ways in self._runs if ranks < under])
        return self.lower(_SINGLES, under) - runs

    def straights(self, under: int = _ANY) -> int:
        return sum([ways for top, _, ways in self._runs if top < under])


class DealerHands:
    """The hands that the dealer can have, given the face-up card and the cards `out` of reach."""

    def __init__(self, up: Card, out: Cards) -> None:
        left = [0] * RANKS.start + [len(SUITS)] * len(RANKS)
        left_in_suit = [0] * RANKS.start + [1] * len(RANKS)
        for rank, suit in (*out, up):
            left[rank] -= 1
            if suit == up.suit:
                left_in_suit[rank] = 0
        self.holdings = comb(sum(left), HAND_SIZE - 1)
        self._unseen = _Unseen(left, up.rank, largest_set=len(SUITS))
        # A flush is in the face-up card's suit.
        self._suited = _Unseen(left_in_suit, up.rank, largest_set=1)
        self._unqualified = self._unseen.loose((ACE, KING)) - self._suited.loose((ACE, KING))
        self._by_type: dict[int, int] = {}

    def showdowns(self, hand: Strength) -> tuple[int, ...]:
        """The holdings that lead to each Showdown, in that order."""
        holdings, unqualified = self.holdings, self._unqualified
        lower, equal = self._lower_and_equal(hand)
        if hand.qualifies:
            return lower - unqualified, equal, holdings - lower - equal, unqualified, 0, 0
        return 0, 0, holdings - unqualified, lower, equal, unqualified - lower - equal

    def _lower_and_equal(self, hand: Strength) -> tuple[int, int]:
        """The holdings that rank under `hand`, and those that tie with it."""
        unseen, suited = self._unseen, self._suited
        kind, ranks = hand
        if kind is HandType.HIGH_CARD:
            equal = unseen.exactly(_SINGLES, ranks) - suited.exactly(_SINGLES, ranks)
            return unseen.loose(ranks) - suited.loose(ranks), equal
        if kind >= HandType.STRAIGHT_FLUSH:
            higher_or_equal = suited.straights() - suited.straights(ranks[0])
            return self.holdings - higher_or_equal, suited.exactly(_SINGLES, _RUNS[ranks[0]])

        if kind is HandType.STRAIGHT:
            run = _RUNS[ranks[0]]
            lower = unseen.straights(ranks[0]) - suited.straights(ranks[0])
            equal = unseen.exactly(_SINGLES, run) - suited.exactly(_SINGLES, run)
        elif kind is HandType.FLUSH:
            lower, equal = suited.loose(ranks), suited.exactly(_SINGLES, ranks)
        else:
            shape = SET_SIZES[kind]
            lower, equal = unseen.lower(shape, ranks), unseen.exactly(shape, ranks)

        if kind <= HandType.TWO_PAIR:
            return lower + sum(map(self._of_type, range(kind))), equal
        # From here up it is quicker to count down from the top.
        not_under = sum(map(self._of_type, range(kind, HandType.STRAIGHT_FLUSH)))
        return lower + self.holdings - not_under - suited.straights(), equal

    def _of_type(self, kind: int) -> int:
        if kind not in self._by_type:
            unseen, suited = self._unseen, self._suited
            if kind == HandType.HIGH_CARD:
                holdings = unseen.loose() - suited.loose()
            elif kind == HandType.STRAIGHT:
                holdings = unseen.straights() - suited.straights()
            elif kind == HandType.FLUSH:
                holdings = suited.loose()
            else:
                holdings = unseen.completions(SET_SIZES[HandType(kind)])
            self._by_type[kind] = holdings
        return self._by_type[kind]


def count_holdings(player: Cards, up: Card, seen: Cards = ()) -> dict[Showdown, int]:
    """How many of the dealer's possible hole cards lead to each showdown.

    `seen` are other cards that the dealer cannot have, such as one that the player gave up.
    """
    counts = DealerHands(up, (*player, *seen)).showdowns(strength(player))
    return dict(zip(Showdown, counts, strict=True))


def bet_value(rules: Rules, hand: HandType, counts: Mapping[Showdown, int], ante: int) -> Fraction:
    """The average net from betting, in hundredths."""
    nets = (ways * payout(rules, hand, end, ante).net for end, ways in counts.items() if ways)
    return Fraction(sum(nets), sum(counts.values()))
