"""Optimal play at one table, laid out for a player to read. Jackpot prizes are left out."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from ..model.cards import RANKS
from ..model.ranking import HandType, Strength
from ..model.rules import Rules
from .counting.ladder import ladder
from .counting.stud import census
from .terms import terms_at


class ChartPlay(Enum):
    BET = "bet"
    FOLD = "fold"
    SUITS = "suits"  # It depends on which of the player's cards share the face-up card's suit.


@dataclass(frozen=True)
class ChartRow:
    hand: Strength
    plays: tuple[ChartPlay, ...]  # One for each of the dealer's ranks, Two to Ace.

    def against(self, up_rank: int) -> ChartPlay:
        return self.plays[RANKS.index(up_rank)]


@dataclass(frozen=True)
class Chart:
    always_bet_from: Strength  # This hand and every better one is a bet, whatever the dealer shows.
    always_fold_below: Strength  # The weakest hand that is ever a bet.
    ace_king: tuple[ChartRow, ...]  # Every Ace-King, strongest first.
    # Hands that break "bet a pair or better, and fold less than Ace-King", strongest first.
    # A table has some only if a pair wins very little on the bet: they are its low pairs.
    exceptions: tuple[ChartRow, ...]


def strategy_chart(rules: Rules, ante: int | None = None) -> Chart:
    """Betting against folding, with no card bought, at this ante or else the table's minimum.

    The first call in a process counts every deal, so keep it off the GUI thread.
    """
    strengths = ladder()
    bets, folds = census().plays(terms_at(rules, ante))
    ever_bet, ever_folded = bets.any(axis=1), folds.any(axis=1)

    made = strengths.kinds > HandType.HIGH_CARD
    ace_king = ~made & strengths.qualifies
    unusual = ~ace_king & np.where(made, ever_folded, ever_bet)

    def row(place: int) -> ChartRow:
        plays = (
            ChartPlay.BET if not fold else ChartPlay.SUITS if bet else ChartPlay.FOLD
            for bet, fold in zip(bets[place].tolist(), folds[place].tolist(), strict=True)
        )
        return ChartRow(strengths.hand(place), tuple(plays))

    return Chart(
        always_bet_from=strengths.hand(int(np.flatnonzero(ever_folded)[-1]) + 1),
        always_fold_below=strengths.hand(int(np.flatnonzero(ever_bet)[0])),
        ace_king=tuple(map(row, np.flatnonzero(ace_king)[::-1].tolist())),
        exceptions=tuple(map(row, np.flatnonzero(unusual)[::-1].tolist())),
    )
