"""Every decision with no card bought, boiled down to the little that is needed to price a table."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...model.cards import RANKS
from ...model.payout import FOLD_IN_ANTES, HOLDINGS, Showdown
from ...model.ranking import HandType
from ...model.rules import Rules, Unqualified
from ..counts import DealCount, Ending, Method
from ..progress import Progress, SharedCount, stage, unwatched
from ..terms import Terms, terms_at
from .dealer import SHOWDOWNS, FlushMoves, under_by_ranks
from .hands import hands
from .ladder import Flags, Integers, bets_by, ladder

_WIN = list(Showdown).index(Showdown.WIN)
_BLOCKS = 12  # For each face-up rank. Small steps keep the memory low.


@dataclass(frozen=True, eq=False)
class Decisions:
    """Each array has a column for each decision."""

    cells: Integers  # Its place on the ladder times 13, plus the face-up rank.
    ways: Integers  # The pairs of five cards and a face-up card that it stands for.
    holdings: Integers  # A row for each Showdown.

    @property
    def kinds(self) -> Integers:
        return ladder().kinds[self.cells // len(RANKS)]

    def bets(self, terms: Terms) -> Flags:
        """On an exact tie, it folds."""
        nets = np.array(terms.scaled_nets, np.int64).T.take(self.kinds, axis=1)
        totals: Integers = np.einsum("sd,sd->d", nets, self.holdings)
        return totals > FOLD_IN_ANTES * terms.scale * HOLDINGS

    def where(self, chosen: Flags) -> "Decisions":
        columns = self.holdings.compress(chosen, axis=1)
        return Decisions(self.cells[chosen], self.ways[chosen], columns)

    def add_deals(self, totals: Integers, groups: Integers) -> None:
        """`totals` is [group][Showdown]."""
        for total, holdings in zip(totals.T, self.holdings, strict=True):
            np.add.at(total, groups, holdings * self.ways)

    def deals_by_type(self) -> Integers:
        """[HandType][Showdown]"""
        totals = np.zeros((len(HandType), len(Showdown)), np.int64)
        self.add_deals(totals, self.kinds)
        return totals


class Census:
    """Most decisions go the same way at every table. Only the others are kept one by one."""

    def __init__(self, progress: Progress) -> None:
        cells = ladder().size, len(RANKS)  # [place][face-up rank]
        self.deals = np.zeros((*cells, len(Showdown)), np.int64)
        # [HandType][Showdown]: the deals that are a bet at every table.
        self.sure_bets = np.zeros((len(HandType), len(Showdown)), np.int64)
        # Whether some suits make it a bet, or a fold, at every table.
        self._any_sure_bet, self._any_sure_fold = np.zeros((2, *cells), np.bool_)
        contested = []
        # No table pays less than the first, or more than the second for a hand that cannot win.
        stingy, kind = (
            terms_at(Rules("", (0,) * len(HandType), unqualified_dealer=rule))
            for rule in (Unqualified.COMPARES_HANDS, Unqualified.PAYS_ANTE)
        )
        for decisions in every_decision(progress):
            decisions.add_deals(self.deals.reshape(-1, len(Showdown)), decisions.cells)
            bet = decisions.bets(stingy)
            fold = ~decisions.bets(kind) & (decisions.holdings[_WIN] == 0)
            self.sure_bets += decisions.where(bet).deals_by_type()
            self._any_sure_bet.put(decisions.cells[bet], True)
            self._any_sure_fold.put(decisions.cells[fold], True)
            contested.append(decisions.where(~bet & ~fold))
        self.contested = Decisions(
            np.concatenate([each.cells for each in contested]),
            np.concatenate([each.ways for each in contested]),
            np.concatenate([each.holdings for each in contested], axis=1),
        )

    def plays(self, terms: Terms) -> tuple[Flags, Flags]:
        """[place][face-up rank]: whether some suits make it a bet, and whether some a fold."""
        bets = self.contested.bets(terms)
        ever_bet, ever_folded = self._any_sure_bet.copy(), self._any_sure_fold.copy()
        ever_bet.put(self.contested.cells[bets], True)
        ever_folded.put(self.contested.cells[~bets], True)
        return ever_bet, ever_folded


census = SharedCount(Census)


def count_without_buying(terms: Terms, method: Method | None, progress: Progress) -> DealCount:
    """With no method, optimal play."""
    counted = census(progress)
    if method:
        bets = _by_type(np.einsum("pus,pu->ps", counted.deals, bets_by(method.bets)))
    else:
        contested = counted.contested
        bets = counted.sure_bets + contested.where(contested.bets(terms)).deals_by_type()
    folds = _by_type(counted.deals.sum(axis=(1, 2))) - bets.sum(axis=1)
    endings = (
        Ending(hand, False, hand, showdown, deals)
        for hand, row in zip(HandType, np.column_stack([bets, folds]).tolist(), strict=True)
        for showdown, deals in zip((*Showdown, None), row, strict=True)
    )
    return DealCount(tuple(ending for ending in endings if ending.deals))


def _by_type(by_place: Integers) -> Integers:
    return np.add.reduceat(by_place, np.searchsorted(ladder().kinds, list(HandType)))


def every_decision(progress: Progress = unwatched) -> Iterator[Decisions]:
    """A few thousand at a time, against each face-up rank in turn."""
    by_ranks = under_by_ranks(stage(progress, 0, 0.5))
    for up in range(len(RANKS)):
        progress(0.5 + 0.5 * up / len(RANKS))
        ways = hands().ways_against(up)
        moves = FlushMoves(up, hands().blocked[:, None]).of_hands(hands().places)[..., 0]
        for block in np.array_split(np.flatnonzero(ways), _BLOCKS):
            places = hands().places[block]
            under = by_ranks[up].take(places, axis=1) + moves.take(block, axis=1)
            sums = np.vstack([under, np.full_like(places, HOLDINGS)])
            unqualified, qualified = np.einsum("qsl,ld->qsd", SHOWDOWNS, sums)
            holdings = np.where(ladder().qualifies[places], qualified, unqualified)
            yield Decisions(places * len(RANKS) + up, ways[block], holdings)
