"""What every wager pays. The table, the coach and the calculator all price from here."""

from enum import Enum
from math import comb

from .cards import DECK, HAND_SIZE
from .ranking import HandType, Strength
from .rules import BET_IN_ANTES, Bonus, Jackpot, Rules

FOLD_IN_ANTES = -1
# The sets of hole cards that the dealer can have. A `bet_total` is net antes summed over them all.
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


def bet_payout(rules: Rules, hand: HandType, outcome: Showdown) -> tuple[int, int]:
    """The net on the ante and on the bet, in antes, for a player who bet."""
    if not outcome.qualified:
        return (outcome.sign if rules.compares_unqualified else 1), 0
    odds = rules.pays[hand] if outcome is Showdown.WIN else outcome.sign
    return outcome.sign, BET_IN_ANTES * odds


def mistake_cost(bet_total: int, ante: int, jackpot_prize: int, decision: Decision) -> float:
    """What `decision` gives up against the better play, in cents: zero or more."""
    margin = bet_margin(bet_total, ante, jackpot_prize)
    return max(0, margin if decision is Decision.FOLD else -margin) / HOLDINGS


def bet_margin(bet_total: int, ante: int, jackpot_prize: int) -> int:
    """Betting less folding, in cents summed over the holdings: whole, so that a tie is exact."""
    return bet_total * ante + (jackpot_prize - FOLD_IN_ANTES * ante) * HOLDINGS


def meter_after_stake(jackpot: Jackpot, meter: int) -> int:
    return meter + jackpot.stake * jackpot.contribution_percent // 100


def jackpot_prize(jackpot: Jackpot, hand: HandType, meter: int) -> int:
    """The prize in cents, if the player bets. The stake is never returned."""
    prize = jackpot.pays[hand]
    return prize.cents + meter * prize.percent // 100


def meter_after_prize(jackpot: Jackpot, hand: HandType, meter: int) -> int:
    """Only a share of the meter comes off it; the house pays fixed prizes."""
    share = jackpot_prize(jackpot, hand, meter) - jackpot.pays[hand].cents
    return max(jackpot.start, meter - share)


def bonus_payout(bonus: Bonus, hand: HandType) -> int:
    """The net in stakes, for the best five of the player's cards and the face-up card."""
    return bonus.pays[hand] or -1
