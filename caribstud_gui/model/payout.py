"""What every wager pays. The table, the coach and the calculator all price from here."""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from math import comb

from .cards import DECK, HAND_SIZE
from .ranking import HandType, Strength
from .rules import BET_IN_ANTES, Bonus, Jackpot, Rules

FOLD_IN_ANTES = -1
# The sets of hole cards that the dealer can have.
HOLDINGS = comb(len(DECK) - HAND_SIZE - 1, HAND_SIZE - 1)


class Decision(Enum):
    BET = "bet"
    FOLD = "fold"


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


def meter_after_stake(jackpot: Jackpot, meter: int) -> int:
    return meter + _share(jackpot, jackpot.contribution_percent, jackpot.stake)


def jackpot_prize(jackpot: Jackpot, hand: HandType, meter: int) -> int:
    """The prize in hundredths. The stake is never returned."""
    prize = jackpot.pays[hand]
    if not prize.percent:
        return prize.cents
    share = max(prize.at_least, _share(jackpot, prize.percent, meter))
    return share if prize.at_most is None else min(share, prize.at_most)


def meter_after_prize(jackpot: Jackpot, hand: HandType, meter: int) -> int:
    """Only a share of the meter comes off it; the house pays fixed prizes."""
    share = jackpot_prize(jackpot, hand, meter) - jackpot.pays[hand].cents
    return max(jackpot.start, meter - share)


def bonus_payout(bonus: Bonus, hand: HandType) -> int:
    """The net in stakes, for the best five of the player's cards and the face-up card."""
    return bonus.pays[hand] or -1


def _share(jackpot: Jackpot, percent: Decimal, amount: int) -> int:
    """Rounded down to a coin."""
    numerator, denominator = percent.as_integer_ratio()
    return amount * numerator // (100 * denominator * jackpot.coin) * jackpot.coin
