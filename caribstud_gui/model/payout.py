"""What the ante and the bet pay. The table, the coach and the calculator all price from here."""

from dataclasses import dataclass
from enum import Enum
from math import comb

from .cards import DECK, HAND_SIZE
from .ranking import HandType, Strength
from .rules import BET_IN_ANTES, Rules

FOLD_IN_ANTES = -1
# The sets of hole cards that the dealer can have.
HOLDINGS = comb(len(DECK) - HAND_SIZE - 1, HAND_SIZE - 1)


class Showdown(Enum):
    """The player's hand against the dealer's, before any rule is applied."""

    WIN = (True, 1)
    TIE = (True, 0)
    LOSE = (True, -1)
    UNQUALIFIED_HIGHER = (False, 1)
    UNQUALIFIED_TIE = (False, 0)
    UNQUALIFIED_LOWER = (False, -1)

    @property
    def qualified(self) -> bool:
        return self.value[0]

    @property
    def sign(self) -> int:
        return self.value[1]


def showdown(player: Strength, dealer: Strength) -> Showdown:
    return Showdown((dealer.qualifies, (player > dealer) - (player < dealer)))


@dataclass(frozen=True)
class Payout:
    """The net on the ante and on the bet, in hundredths."""

    ante: int
    bet: int
    cut: int = 0  # What the maximum payout took off the bet's win.

    @property
    def net(self) -> int:
        return self.ante + self.bet


def payout(rules: Rules, hand: HandType, outcome: Showdown, ante: int) -> Payout:
    """What a player who bet gets, on an ante in hundredths."""
    if not outcome.qualified:
        return Payout(ante * (outcome.sign if rules.compares_unqualified else 1), 0)
    bet = BET_IN_ANTES * ante
    if outcome is not Showdown.WIN:
        return Payout(outcome.sign * ante, outcome.sign * bet)
    at_odds = bet * rules.pays[hand]
    if rules.max_payout is not None and (hand in rules.pays_max or at_odds > rules.max_payout):
        return Payout(ante, rules.max_payout, cut=max(0, at_odds - rules.max_payout))
    return Payout(ante, at_odds)
