"""From a hand's ranks on the strategy chart back to real cards, and what their suits change."""

from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, cycle

from ..model.cards import HAND_SIZE, RANKS, Card, Cards
from ..model.payout import Decision
from ..model.ranking import HandType, Strength, strength_of_ranks
from ..model.rules import Rules
from .coach import advise


@dataclass(frozen=True)
class Cell:
    """Over every way that the suits can fall. Counts are of cards in the face-up card's suit."""

    least: float  # The value of betting, in cents.
    most: float
    bet_from: int | None  # With this many or more it is always a bet.
    fold_up_to: int | None  # With this many or fewer it is always a fold.


def example_cards(hand: Strength) -> Cards:
    """Five cards of this strength, which is a pair or less."""
    ranks = hand.ranks[:1] * (hand.type is HandType.PAIR) + hand.ranks
    return tuple(map(Card, ranks, cycle("shcd")))


def next_below(hand: Strength) -> Strength:
    """The best hand that loses to this one, which is a pair or less and is not the worst."""
    patterns = (r for r in combinations_with_replacement(RANKS, HAND_SIZE) if len(set(r)) >= 4)
    return max(each for ranks in patterns if (each := strength_of_ranks(ranks, False)) < hand)


def look_into(rules: Rules, hand: Strength, up_rank: int, ante: int) -> Cell:
    up = Card(up_rank, "s")
    plain = tuple(Card(c.rank, suit) for c, suit in zip(example_cards(hand), "hcdhc", strict=True))
    values: list[float] = []
    plays: dict[int, set[Decision]] = {}
    # Only a flush in the face-up card's suit is open to the dealer, so no other suit matters.
    for count in range(HAND_SIZE):
        for suited in combinations([rank for rank in hand.ranks if rank != up_rank], count):
            swapped = [next(card for card in plain if card.rank == rank) for rank in suited]
            cards = tuple(Card(c.rank, up.suit) if c in swapped else c for c in plain)
            advice = advise(rules, cards, up, ante)
            values.append(advice.bet_value)
            plays.setdefault(count, set()).add(advice.best)
    return Cell(
        min(values),
        max(values),
        min((count for count, found in plays.items() if found == {Decision.BET}), default=None),
        max((count for count, found in plays.items() if found == {Decision.FOLD}), default=None),
    )
