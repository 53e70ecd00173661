"""What one hand of a trip brings in, with its side bets."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import prod

import numpy as np

from ..model.cards import HAND_SIZE, RANKS
from ..model.frequencies import settled_on
from ..model.ranking import HandType
from ..model.side_bets.bonus import Bonus
from ..model.side_bets.side_bet import SideBet
from .counting.hands import FACE_UP_SUIT, hands
from .counting.ladder import RANK_DIGITS, Integers, ladder
from .edge import Edge
from .trip_limits import SideStakes


def takings(edge: Edge, ante: int, side: SideStakes) -> dict[int, float]:
    """The chance of each sum of the main game's net and the prizes. The stakes are not in it.

    Given the type of hand dealt, a side bet's hand is taken to say no more about the main game.
    """
    chances: defaultdict[int, float] = defaultdict(float)
    deals = edge.deals
    for result in edge.by_hand:
        prizes = [
            [
                (bet.prize(hand, side.meter), share)
                for hand, share in _made(bet, result.hand).items()
            ]
            for bet in side.bets
        ]
        for won in product(*prizes):
            amount = int(result.net * ante) + sum(prize for prize, _ in won)
            chances[amount] += result.deals / deals * prod(share for _, share in won)
    return dict(chances)


def _made(bet: SideBet, dealt: HandType) -> dict[HandType, float]:
    """The chance of each hand that it is settled on. The bonus's are counted, to be exact."""
    if not isinstance(bet, Bonus):
        return settled_on(bet.ways(), dealt)
    row = _with_face_up_card()[dealt]
    return {hand: ways / sum(row) for hand, ways in zip(HandType, row, strict=True) if ways}


@cache
def _with_face_up_card() -> list[list[int]]:
    """[the type dealt][the best five with that card]: in how many ways."""
    steps, dealt = ladder(), hands()
    fours = [dealt.cards.without(card) for card in range(HAND_SIZE)]
    kept = [(four.patterns, (four.suits == FACE_UP_SUIT).all(axis=1)) for four in fours]
    ways: Integers = np.zeros((len(HandType), len(HandType)), np.int64)
    for up in range(len(RANKS)):
        possible = np.flatnonzero(dealt.ways_against(up))
        best = first = dealt.places[possible]
        for patterns, suited in kept:
            made = steps.places(patterns[possible] + RANK_DIGITS[up], suited[possible])
            best = np.maximum(best, made)
        np.add.at(ways, (steps.kinds[first], steps.kinds[best]), dealt.ways_against(up)[possible])
    return list(ways.tolist())
