"""From a hand's ranks on the strategy chart back to real cards, and what their suits change."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, cycle

from ..coach.suit_effect import suitings, utmost_suitings
from ..coach.values import PlayValues
from ..model.cards import HAND_SIZE, RANKS, Card, Cards
from ..model.payout import FOLD_IN_ANTES
from ..model.plays import Decision
from ..model.ranking import HandType, Strength, strength_of_ranks
from ..model.rules import Rules
from ..words.names import ranks_text


@dataclass(frozen=True)
class SuitRange:
    """Over every way that the suits can fall. Counts are of cards in the face-up card's suit."""

    least: float  # The value of betting, in hundredths.
    most: float
    bet_from: int | None  # With this many or more it is always a bet.
    fold_up_to: int | None  # With this many or fewer it is always a fold.


def example_cards(hand: Strength) -> Cards:
    """Five cards of this strength, which is a pair or less."""
    ranks = hand.ranks[:1] * (hand.type is HandType.PAIR) + hand.ranks
    return tuple(map(Card, ranks, cycle("shcd")))


def hand_text(hand: Strength) -> str:
    """Return "A-K-J-8-3" or "2-2-9-7-5"."""
    return ranks_text(example_cards(hand))


@cache
def chart_hands() -> tuple[Strength, ...]:
    """Every hand of a pair or less, weakest first."""
    patterns = (r for r in combinations_with_replacement(RANKS, HAND_SIZE) if len(set(r)) >= 4)
    hands = (strength_of_ranks(ranks, False) for ranks in patterns)
    return tuple(sorted(hand for hand in hands if hand.type <= HandType.PAIR))


def next_below(hand: Strength) -> Strength:
    """The best hand that loses to this one, which is a pair or less and is not the worst."""
    return max(each for each in chart_hands() if each < hand)


def worst_cost(rules: Rules, hand: Strength, up_rank: int, ante: int, *, betting: bool) -> float:
    """The most that this play gives up on a square, however the suits fall, in hundredths."""
    worst = utmost_suitings(_example(rules, hand, up_rank, ante), for_betting=not betting)
    return max(0.0, *(float(-each.bet_margin if betting else each.bet_margin) for each in worst))


def look_into(rules: Rules, hand: Strength, up_rank: int, ante: int) -> SuitRange:
    example = _example(rules, hand, up_rank, ante)
    values: list[float] = []
    plays: dict[int, set[Decision]] = {}
    for count in range(HAND_SIZE):
        for suited in suitings(example, count):
            values.append(float(suited.bet_margin + FOLD_IN_ANTES * ante))
            plays.setdefault(count, set()).add(suited.bet_or_fold)
    return SuitRange(
        min(values),
        max(values),
        min((count for count, found in plays.items() if found == {Decision.BET}), default=None),
        max((count for count, found in plays.items() if found == {Decision.FOLD}), default=None),
    )


def _example(rules: Rules, hand: Strength, up_rank: int, ante: int) -> PlayValues:
    return PlayValues(rules, example_cards(hand), Card(up_rank, "s"), ante)
