"""Adding up the decisions of a table that sells a card, exactly."""

from collections.abc import Iterable, Iterator

import numpy as np

from ...model.cards import ACE, RANKS
from ...model.payout import Showdown
from ...model.ranking import HandType
from ..counts import Ending, Situation
from ..draws import Draw
from ..terms import antes
from .dealer import SHOWDOWNS
from .hands import hands
from .kept import kept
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
        return tuple(ending for ending in self._endings() if ending.deals)

    def _endings(self) -> Iterator[Ending]:
        sums = self._sums.T.reshape(*self._SHAPE, -1)
        folds = sums[..., 0, -1].sum(axis=-1)
        showdowns = np.einsum("fbhql,qsl->fbhs", sums[..., 1, :], SHOWDOWNS)
        for first, bought, last in np.ndindex(folds.shape):
            deals = [*showdowns[first, bought, last].tolist(), int(folds[first, bought, last])]
            for showdown, count in zip((*Showdown, None), deals, strict=True):
                yield Ending(HandType(first), bool(bought), HandType(last), showdown, count)


class SituationTally:
    _SHAPE = (len(Draw), len(HandType), ACE + 1, 2, 2)  # Draw, hand, rank, matched, outranks.

    def __init__(self, scale: int, deals_per_decision: int) -> None:
        self._scale, self._deals = scale, deals_per_decision
        self._found: list[Situation] = []
        steps, places = ladder(), hands().places
        draws = kept().draws[kept().of_hand]
        self._draws, self.discards = draws.max(axis=1), draws.argmax(axis=1)
        ranked = steps.qualifies & (steps.kinds <= HandType.PAIR)
        ranks = np.where(ranked, steps.telling[:, 0], 0)[places]
        self._where = self._draws, steps.kinds[places], ranks
        inside = (self._draws == Draw.INSIDE_STRAIGHT) & (steps.kinds[places] == HandType.HIGH_CARD)
        held = hands().cards.ranks
        lowest_kept = np.where(self.discards == 0, held[:, 1], held[:, 0])
        self._outranks_under = np.where(inside, lowest_kept, 0)

    def among(self, up: int, chosen: Iterable[Situation]) -> Flags:
        """[hand]: whether it is in one of these situations."""
        wanted = np.zeros(self._SHAPE, np.bool_)
        for each in chosen:
            where = each.draw, each.hand, each.rank, int(each.matched), int(each.outranks)
            wanted[where] |= each.up == RANKS[up]
        return wanted.take(self._groups(up))

    def add(self, up: int, gains: Integers) -> None:
        """`gains` is [hand][card given up]: buying less not buying, in parts of an ante."""
        groups = self._groups(up)
        ways = hands().ways_against(up)
        best = np.maximum(gains.max(axis=1), 0)
        drawing = gains[np.arange(len(gains)), self.discards] * (self._draws != Draw.NONE)
        columns = np.ones_like(best), np.sign(best), drawing, best
        met, bought, gain, best_gain = (self._sum_by(groups, each, ways) for each in columns)
        for group in np.flatnonzero(met).tolist():
            draw, hand, rank, matches, outranks = map(int, np.unravel_index(group, self._SHAPE))
            self._found.append(
                Situation(
                    Draw(draw),
                    HandType(hand),
                    rank,
                    RANKS[up],
                    bool(matches),
                    bool(outranks),
                    deals=met[group] * self._deals,
                    bought=bought[group] * self._deals,
                    gain=antes(gain[group], self._scale),
                    best_gain=antes(best_gain[group], self._scale),
                )
            )

    def found(self) -> tuple[Situation, ...]:
        return tuple(self._found)

    def _groups(self, up: int) -> Integers:
        where = *self._where, ladder().held[hands().places, up] > 0, up < self._outranks_under
        return np.asarray(np.ravel_multi_index(where, self._SHAPE))

    def _sum_by(self, groups: Integers, totals: Integers, ways: Integers) -> list[int]:
        highs, lows = np.zeros((2, np.prod(self._SHAPE)), np.int64)
        np.add.at(highs, groups, (totals >> _HALF) * ways)
        np.add.at(lows, groups, (totals & (1 << _HALF) - 1) * ways)
        halves = zip(highs.tolist(), lows.tolist(), strict=True)
        return [(high << _HALF) + low for high, low in halves]
