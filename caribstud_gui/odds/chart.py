"""Optimal play at one table, laid out for a player to read. Jackpot prizes are left out."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from ..model.cards import ACE, KING, RANKS
from ..model.ranking import HandType, Strength
from ..model.rules import Rules
from .census import census, win_nets


class Play(Enum):
    BET = "bet"
    FOLD = "fold"
    SUITS = "suits"  # It depends on which of the player's cards share the face-up card's suit.


@dataclass(frozen=True)
class ChartRow:
    hand: Strength
    plays: tuple[Play, ...]  # One for each of the dealer's ranks, Two to Ace.

    @property
    def kickers(self) -> tuple[int, ...]:
        """The ranks after the Ace-King or the pair, highest first."""
        return self.hand.ranks[-3:]

    def against(self, up_rank: int) -> Play:
        return self.plays[RANKS.index(up_rank)]


@dataclass(frozen=True)
class Chart:
    always_bet_from: Strength  # This hand and every better one is a bet, whatever the dealer shows.
    always_fold_below: Strength  # The weakest hand that is ever a bet.
    ace_king: tuple[ChartRow, ...]  # Every Ace-King, strongest first.
    # Hands that break "bet a pair or better, and fold less than Ace-King", strongest first.
    # A table has some only if it pays nothing on the bet for a pair: they are its low pairs.
    exceptions: tuple[ChartRow, ...]


def strategy_chart(rules: Rules) -> Chart:
    """The first call in a process counts every deal, so keep it off the GUI thread."""
    counted = census()
    prices = counted.prices[rules.unqualified_dealer]
    paid = win_nets(rules)[counted.kinds, None]
    ever, always = paid >= prices.lowest, paid >= prices.highest
    ever_bet, ever_folded = ever.any(axis=1), ~always.all(axis=1)

    made = counted.kinds > HandType.HIGH_CARD
    ace_king = ~made & (counted.ranks[:, :2] == (ACE, KING)).all(axis=1)
    unusual = ~ace_king & np.where(made, ever_folded, ever_bet)

    def row(place: int) -> ChartRow:
        plays = (
            Play.BET if bet else Play.SUITS if sometimes else Play.FOLD
            for bet, sometimes in zip(always[place].tolist(), ever[place].tolist(), strict=True)
        )
        return ChartRow(counted.hand(place), tuple(plays))

    return Chart(
        always_bet_from=counted.hand(int(np.flatnonzero(ever_folded)[-1]) + 1),
        always_fold_below=counted.hand(int(np.flatnonzero(ever_bet)[0])),
        ace_king=tuple(map(row, np.flatnonzero(ace_king)[::-1].tolist())),
        exceptions=tuple(map(row, np.flatnonzero(unusual)[::-1].tolist())),
    )
