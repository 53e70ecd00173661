"""Adding up the decisions of a table that sells a card, exactly."""

from collections.abc import Iterable, Iterator

import numpy as np

from ...model.cards import ACE, RANKS
from ...model.payout import Showdown
from ...model.ranking import HandType
from ..counts import Ending, Prospect, Situation
from ..draws import SETS, Draw
from ..terms import antes
from .dealer import SHOWDOWNS
from .hands import hands, kept
from .ladder import Flags, Integers, ladder

_HALF = 32  # Bits. A total is added up in two halves, since the sum can pass 64 bits.


class EndingTally:
    _SHAPE = (len(HandType), 2, len(HandType), 2, 2)  # First dealt, bought, last, qualifies, bets.

    def __init__(self) -> None:
        self._sums = np.zeros((SHOWDOWNS.shape[-1], np.prod(self._SHAPE)), np.int64)

    def add(
        self, first: Integers, last: Integers, *, bought: Flags, bets: Flags, sums: Integers
    ) -> None:
        """Decisions, by the places of the hand first dealt and the last. `sums` are in deals."""
        kinds, qualifies = ladder().kinds, ladder().qualifies
        where = kinds[first], bought, kinds[last], qualifies[last], bets
        groups = np.ravel_multi_index(where, self._SHAPE)
        for total, row in zip(self._sums, sums, strict=True):
            np.add.at(total, groups, row)

    def found(self) -> tuple[Ending, ...]:
        sums = self._sums.T.reshape(*self._SHAPE, -1)
        folds = sums[..., 0, -1].sum(axis=-1)
        showdowns = np.einsum("fbhql,qsl->fbhs", sums[..., 1, :], SHOWDOWNS)
        deals, ends = np.concatenate([showdowns, folds[..., None]], axis=-1), (*Showdown, None)
        return tuple(
            Ending(HandType(first), bool(bought), HandType(last), ends[end], int(count))
            for (first, bought, last, end), count in np.ndenumerate(deals)
            if count
        )


class Prospects:
    """Every hand's Prospect against one face-up rank, and the card that it would give up."""

    SHAPE = (len(Draw), len(HandType), ACE + 1, 2, 2)  # Draw, hand, rank, matched, outranks.

    def __init__(self, up: int) -> None:
        steps, places, held = ladder(), hands().places, hands().cards.ranks
        draws = kept().draws[up][kept().of_hand]
        kinds, ranked = steps.kinds[places], steps.qualifies & (steps.kinds <= HandType.PAIR)
        sets, odd = np.isin(kinds, SETS), steps.held[places[:, None], held] == 1
        self.up, self.discards = up, np.where(sets, odd.argmax(axis=1), draws.argmax(axis=1))
        best = draws.max(axis=1)
        self._drawing = sets | (best != Draw.NONE)
        ranks = np.where(ranked, steps.telling[:, 0], 0)[places]
        inside = (best == Draw.INSIDE_STRAIGHT) & (kinds == HandType.HIGH_CARD)
        outranks = inside & (np.where(self.discards == 0, held[:, 1], held[:, 0]) > up)
        where = best, kinds, ranks, steps.held[places, up] > 0, outranks
        self.groups = np.asarray(np.ravel_multi_index(where, self.SHAPE))

    def among(self, chosen: Iterable[Prospect]) -> Flags:
        """[hand]"""
        wanted = np.zeros(self.SHAPE, np.bool_)
        for each in chosen:
            where = each.draw, each.hand, each.rank, int(each.matched), int(each.outranks)
            wanted[where] |= each.up == RANKS[self.up]
        return wanted.take(self.groups)

    def situations(self, gains: Integers, scale: int, deals: int) -> Iterator[Situation]:
        """`gains` is [hand][card given up]: buying less not buying, over `deals` deals.

        It is in parts of an ante, `scale` to the ante.
        """
        ways = hands().ways_against(self.up)
        best = np.maximum(gains.max(axis=1), 0)
        drawing = gains[np.arange(len(gains)), self.discards] * self._drawing
        columns = np.ones_like(best), np.sign(best), drawing, best
        met, bought, gain, best_gain = (self._sum_by(each, ways) for each in columns)
        worst = np.zeros((2, len(met)), np.int64)
        for most, losses in zip(worst, (best - drawing, best), strict=True):
            np.maximum.at(most, self.groups, losses * (ways > 0))
        for group in np.flatnonzero(met).tolist():
            draw, hand, rank, matched, outranks = map(int, np.unravel_index(group, self.SHAPE))
            prospect = Draw(draw), HandType(hand), rank, RANKS[self.up]
            yield Situation(
                *prospect,
                matched=bool(matched),
                outranks=bool(outranks),
                deals=met[group] * deals,
                bought=bought[group] * deals,
                gain=antes(gain[group], scale),
                best_gain=antes(best_gain[group], scale),
                worst_buying=int(worst[0, group]) / (scale * deals),
                worst_keeping=int(worst[1, group]) / (scale * deals),
            )

    def _sum_by(self, totals: Integers, ways: Integers) -> list[int]:
        highs, lows = np.zeros((2, np.prod(self.SHAPE)), np.int64)
        np.add.at(highs, self.groups, (totals >> _HALF) * ways)
        np.add.at(lows, self.groups, (totals & (1 << _HALF) - 1) * ways)
        halves = zip(highs.tolist(), lows.tolist(), strict=True)
        return [(high << _HALF) + low for high, low in halves]
