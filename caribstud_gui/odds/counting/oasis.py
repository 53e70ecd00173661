"""A table that sells a card: every decision, one face-up rank at a time, worked backwards.

First comes the better of betting and folding for every final hand and card given up. Summing those
over the deck values every purchase, and the best first decision then says how each deal ends.
"""

from functools import cached_property
from math import comb
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ...model.cards import DECK, HAND_SIZE, RANKS
from ...model.payout import FOLD_IN_ANTES, HOLDINGS
from ..counts import DealCount, Method, Situation
from ..progress import Progress, SharedCount, stage
from ..terms import Terms
from .dealer import SHOWDOWNS, FlushMoves, under_by_ranks_after_buying
from .hands import FACE_UP_SUIT, NO_HAND, hands, kept
from .ladder import RANK_BITS, Flags, Integers, bets_by, ladder
from .tallies import EndingTally, Prospects

_Whole = TypeVar("_Whole", bound=np.signedinteger)

REPLACEMENTS = len(DECK) - 2 * HAND_SIZE  # That each deal of Stud can go on to.
DEALS_PER_DECISION = HOLDINGS * REPLACEMENTS

# A case is the card given up: its rank, plus 13 if it has the face-up card's suit. Or none was.
_NOT_BOUGHT = 2 * len(RANKS)
_CASES = np.arange(_NOT_BOUGHT + 1)
_HOLDINGS = np.where(
    _CASES == _NOT_BOUGHT, HOLDINGS, comb(len(DECK) - HAND_SIZE - 2, HAND_SIZE - 1)
)
# The counts by rank, and the flush moves, each have a column for a rank and a last one for none.
_RANK_COLUMN = np.where(_CASES == _NOT_BOUGHT, len(RANKS), _CASES % len(RANKS))
_FLUSH_COLUMN = np.where(len(RANKS) > _CASES, len(RANKS), _CASES - len(RANKS))

_ROWS_PER_BLOCK = 1024  # As much as stays in the processor's cache.
_PREPARING = 0.35  # The share of a first count that does not depend on the table.


class Groundwork:
    def __init__(self, progress: Progress) -> None:
        self.by_ranks = under_by_ranks_after_buying(progress)
        self.blocked = (hands().blocked[:, None] | np.append(RANK_BITS, 0)).astype(np.int16)


prepare = SharedCount(Groundwork)


def count_with_buying(terms: Terms, method: Method | None, progress: Progress) -> DealCount:
    """With no method, optimal play. On a tie it folds rather than bets, and bets before buying."""
    preparing = 0 if prepare.answers else _PREPARING
    groundwork = prepare(stage(progress, 0, preparing))
    progress = stage(progress, preparing, 1)
    endings, situations = EndingTally(), list[Situation]()
    for up in range(len(RANKS)):
        progress(up / len(RANKS))
        face_up, prospects = FaceUp(groundwork, terms, up, method), Prospects(up)
        if method:
            face_up.tally(endings, prospects.among(method.buys), prospects.discards)
            continue
        stay, buy = face_up.first_decision()
        progress((up + 0.7) / len(RANKS))
        buys = buy.max(axis=1) > stay
        face_up.tally(endings, buys, buy.argmax(axis=1))
        situations += prospects.situations(buy - stay[:, None], terms.scale, DEALS_PER_DECISION)
    progress(1)
    return DealCount(endings.found(), tuple(situations))


class FaceUp:
    """Every decision against one face-up rank. Totals are parts of an ante, summed over deals.

    A hand with one of its own cards given up cannot occur. Such totals are taken out of each sum.
    """

    def __init__(
        self, groundwork: Groundwork, terms: Terms, up: int, method: Method | None = None
    ) -> None:
        self._terms = terms
        self._ways = hands().ways_against(up)
        self._by_ranks = groundwork.by_ranks[up]
        self._moves = FlushMoves(up, groundwork.blocked).of_hands(hands().places)
        self._folding = FOLD_IN_ANTES * terms.scale * _HOLDINGS
        if terms.commits:
            self._folding[:_NOT_BOUGHT] = np.iinfo(np.int64).min
        self._bets = bets_by(method.bets)[:, up] if method else None
        cards = hands().cards
        self._cases = len(RANKS) * (cards.suits == FACE_UP_SUIT) + cards.ranks

    def first_decision(self) -> tuple[Integers, Integers]:
        """The totals of not buying, as [hand], and of buying, as [hand][card given up]."""
        makes = kept().makes
        drawn = np.zeros((len(makes), len(_CASES)), np.int64)
        for start in range(0, len(makes), _ROWS_PER_BLOCK):
            block = slice(start, start + _ROWS_PER_BLOCK)
            for made in makes[block].T:
                drawn[block] += self._totals.take(made, axis=0)
        totals = self._totals[:NO_HAND]
        drawn_again = np.take_along_axis(totals, self._cases, axis=1)
        fee = self._terms.fee * self._terms.scale * DEALS_PER_DECISION
        buy = drawn[kept().of_hand, self._cases] - drawn_again - fee
        return REPLACEMENTS * totals[:, _NOT_BOUGHT], buy

    def tally(self, endings: EndingTally, buys: Flags, discards: Integers) -> None:
        stays = np.flatnonzero(~buys & (self._ways > 0))
        cases = np.full_like(stays, _NOT_BOUGHT)
        self._tally(endings, stays, stays, cases, REPLACEMENTS * self._ways[stays])

        every_buyer = np.flatnonzero(buys & (self._ways > 0))
        for start in range(0, len(every_buyer), _ROWS_PER_BLOCK):
            buyers = every_buyer[start : start + _ROWS_PER_BLOCK]
            cases, ways = self._cases[buyers, discards[buyers]], self._ways[buyers]
            four = kept().of_hand[buyers, discards[buyers]]
            made = kept().makes[four].astype(np.int64)
            times = kept().times[four] * (self._ways[made] > 0)
            draws = np.flatnonzero(times)
            buyer = draws // len(DECK)
            drawn = ways[buyer] * times.take(draws)
            self._tally(endings, buyers[buyer], made.take(draws), cases[buyer], drawn)
            self._tally(endings, buyers, buyers, cases, -ways)

    @cached_property
    def _totals(self) -> Integers:
        """[hand][case]: the better of betting and folding. It is 0 for a hand that cannot occur."""
        steps, places = ladder(), hands().places
        nets = np.array(self._terms.scaled_nets, np.int64)
        # [sum][place]: a bet's total is these prices times the four sums.
        prices = np.einsum("ps,psl->lp", nets[steps.kinds], SHOWDOWNS[steps.qualifies.astype(int)])
        by_ranks = np.einsum("lp,lpc->pc", prices[:-1], self._by_ranks)[:, _RANK_COLUMN]
        by_ranks += prices[-1, :, None] * _HOLDINGS
        totals = np.zeros((len(places) + 1, len(_CASES)), np.int64)  # The last row is NO_HAND.
        for start in range(0, len(places), _ROWS_PER_BLOCK):
            block = slice(start, min(start + _ROWS_PER_BLOCK, len(places)))
            moved = (prices[:-1, places[block], None] * self._moves[:, block]).sum(axis=0)
            betting = by_ranks.take(places[block], axis=0) + moved.take(_FLUSH_COLUMN, axis=1)
            np.maximum(betting, self._folding, out=totals[block])
        totals[np.flatnonzero(self._ways == 0)] = 0
        return totals

    def _tally(
        self, endings: EndingTally, first: Integers, last: Integers, cases: Integers, ways: Integers
    ) -> None:
        places = hands().places
        under = _pick(self._by_ranks, places[last], _RANK_COLUMN[cases])
        under += _pick(self._moves, last, _FLUSH_COLUMN[cases])
        if self._bets is None:
            bets = _pick(self._totals, last, cases) > self._folding[cases]
        else:
            bets = self._bets[places[last]] | self._terms.commits & (cases != _NOT_BOUGHT)
        endings.add(
            places[first],
            places[last],
            bought=cases != _NOT_BOUGHT,
            bets=bets,
            sums=ways * np.vstack([under, _HOLDINGS[cases]]),
        )


def _pick(table: NDArray[_Whole], rows: Integers, columns: Integers) -> NDArray[_Whole]:
    """`table[..., rows, columns]`, several times as quickly."""
    cells: NDArray[_Whole] = table.reshape(*table.shape[:-2], -1)
    return np.asarray(cells.take(rows * table.shape[-1] + columns, axis=-1))
