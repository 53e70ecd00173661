"""A table's rules at one ante, boiled down to what the counting needs: every net, in antes."""

from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from ..model.payout import FOLD_IN_ANTES, Showdown, payout
from ..model.ranking import HandType
from ..model.rules import Rules

# A maximum payout can cut a win to part of an ante. A whole number is always an int.
Antes = int | Fraction


def antes(amount: Antes | str, parts: int = 1) -> Antes:
    exact = Fraction(amount) / parts
    return exact.numerator if exact.denominator == 1 else exact


@dataclass(frozen=True)
class Terms:
    nets: tuple[tuple[Antes, ...], ...]  # Of betting, as [HandType][Showdown].
    fee: int  # For a card; 0 where none is sold.
    commits: bool = False  # Buying it commits the player to the bet.

    def net(self, hand: HandType, showdown: Showdown | None) -> Antes:
        """With no showdown, that of a fold. A fee comes on top."""
        return (
            FOLD_IN_ANTES if showdown is None else self.nets[hand][list(Showdown).index(showdown)]
        )

    @property
    def scale(self) -> int:
        """The parts into which an ante must be split for every net to be whole."""
        return lcm(*(net.denominator for row in self.nets for net in row))

    @property
    def scaled_nets(self) -> list[list[int]]:
        scale = self.scale
        return [[int(net * scale) for net in row] for row in self.nets]


def terms_at(rules: Rules, ante: int | None = None) -> Terms:
    """With no ante given, the table's minimum."""
    stake = ante or rules.min_ante
    nets = tuple(
        tuple(antes(payout(rules, hand, outcome, stake).net, stake) for outcome in Showdown)
        for hand in HandType
    )
    return Terms(nets, rules.fee(1) if rules.sells_card else 0, rules.commits(1))


@dataclass(frozen=True)
class Offer:
    """The terms, with every size of purchase."""

    terms: Terms
    fees: tuple[int, ...]
    must_bet_after_most: bool

    @property
    def most(self) -> int:
        return len(self.fees)

    def fee(self, cards: int) -> int:
        return (0, *self.fees)[cards]

    def commits(self, cards: int) -> bool:
        return self.must_bet_after_most and 0 < cards == self.most


def offer_at(rules: Rules, ante: int | None = None) -> Offer:
    return Offer(terms_at(rules, ante), rules.exchange_fees, rules.must_bet_after_most)
