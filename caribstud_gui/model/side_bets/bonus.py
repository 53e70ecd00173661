"""The 5+1 bonus: the best five of the player's cards and the dealer's face-up card."""

from itertools import combinations

from ..cards import HAND_SIZE, Card, Cards
from ..frequencies import best_hand_counts
from ..ranking import strength
from .side_bet import OddsBet


class Bonus(OddsBet):
    key = "bonus"
    usual_stake = 5

    def five(self, dealt: Cards, up: Card) -> Cards:
        return max(combinations((*dealt, up), HAND_SIZE), key=strength)

    def ways(self) -> tuple[int, ...]:
        return best_hand_counts(HAND_SIZE + 1)
