"""Every draw of up to five cards against every holding of the dealer's, for a batch of hands.

The holdings that avoid a draw are found by inclusion and exclusion: all of them, less those with
each card drawn, plus those with each two, and so on. That is done by ranks, and then the dealer's
flushes are moved. Here a card is 4 × its rank + its suit, and an array's last axis is the batch.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from math import comb

import numpy as np
from numpy.typing import NDArray

from ...model.cards import DECK, HAND_SIZE, RANKS, SUITS, Card, Cards
from ...model.payout import Showdown
from ...model.ranking import HandType
from .dealer import FlushMoves
from .hands import FACE_UP_SUIT
from .ladder import RANK_BITS, RANK_DIGITS, Flags, Integers, ladder

Counts = NDArray[np.int32]
Floats = NDArray[np.float64]

HOLE = HAND_SIZE - 1
CHOOSE = np.array([[comb(n, k) for k in range(HAND_SIZE + 1)] for n in range(HAND_SIZE)], np.int32)
_WIN = list(Showdown).index(Showdown.WIN)
_PATTERNS_PER_BLOCK = 1000  # For a hand at the table. All 6,188 at once would take 11 MB.


@cache
def patterns(size: int) -> Integers:
    """[pattern][card]: every choice of so many ranks, rising. Ranks may repeat."""
    return np.array(list(combinations_with_replacement(range(len(RANKS)), size)), np.int64)


def pattern_keys(ranks: Integers) -> Integers:
    return np.asarray(RANK_DIGITS[ranks].sum(axis=-1))


def set_sizes(ranks: Integers) -> Integers:
    """[pattern][card]: how many share the rank, for the first card of each, and otherwise 0."""
    first = np.diff(ranks, axis=1, prepend=-1) > 0
    return np.asarray((ranks[:, :, None] == ranks[:, None]).sum(axis=2) * first)


def _cells(ranks: Integers, cases: Integers, sizes: Integers) -> NDArray[np.int16]:
    """[card][row]: where to look in a table of ways that is [case][rank][set size]."""
    return np.ascontiguousarray(((cases * len(RANKS) + ranks) * len(CHOOSE.T) + sizes).T, np.int16)


def _ways(table: Counts, cells: NDArray[np.int16]) -> Counts:
    """[row][batch]: the product of each row's cells, from a `table` of [cell][batch]."""
    ways = np.ones((cells.shape[1], table.shape[1]), np.int32)
    for card in cells:
        ways *= table.take(card, axis=0)
    return ways


def _choices(cards: Integers) -> Counts:
    """[case][rank][batch] cards become [cell][batch]: the ways to choose each size of set."""
    return np.moveaxis(CHOOSE[np.maximum(cards, 0)], -1, -2).reshape(-1, cards.shape[-1])


class _Overlaps:
    """Each way to split a holding's ranks into a *part*, which was also drawn, and the rest.

    Parts that are *whole* holdings are kept apart: they need no table, and would fill most of one.
    """

    def __init__(self) -> None:
        self._keys = np.concatenate([pattern_keys(patterns(size)) for size in range(HOLE)])
        self._order = np.argsort(self._keys)
        self.wholes = np.sort(pattern_keys(patterns(HOLE)))
        parts, holdings, cells = [], [], []
        for size in range(HOLE):
            part = patterns(size).repeat(len(patterns(HOLE - size)), axis=0)
            rest = np.tile(patterns(HOLE - size), (len(patterns(size)), 1))
            taken = (rest[:, :, None] == part[:, None]).sum(axis=2)
            cells.append(np.pad(_cells(rest, taken, set_sizes(rest)), ((0, size), (0, 0))))
            parts.append(self.numbers(part))
            holdings.append(pattern_keys(part) + pattern_keys(rest))
        self.count = len(self._keys)
        self.up_to = np.cumsum([len(each) for each in parts])  # The splits, by the largest part.
        self.parts, self.holdings = np.concatenate(parts), np.concatenate(holdings)
        self.cells = np.concatenate(cells, axis=1)

    def numbers(self, parts: Integers) -> Integers:
        return self._order[np.searchsorted(self._keys, pattern_keys(parts), sorter=self._order)]


_overlaps = cache(_Overlaps)


class _Shown:
    """All that depends on the face-up rank alone."""

    def __init__(self, up: int) -> None:
        overlaps, limits = _overlaps(), np.arange(ladder().size + 1)
        places = ladder().places(overlaps.holdings + RANK_DIGITS[up], np.array(False))
        self.wholes = ladder().places(overlaps.wholes + RANK_DIGITS[up], np.array(False))
        steps, step = np.unique(places, return_inverse=True)
        self.step = np.searchsorted(steps, limits).astype(np.int32)  # [limit]
        self.width = len(steps) + 1
        keys = overlaps.parts * self.width + step + 1
        order = np.argsort(keys)
        self.cells = overlaps.cells.take(order, axis=1)  # By part, and then weakest first.
        # [part × width + step]: the splits that come before it.
        lengths = np.diff(keys[order], prepend=0, append=overlaps.count * self.width)
        self.before = np.arange(len(lengths), dtype=np.int16).repeat(lengths)


_shown = lru_cache(maxsize=1)(_Shown)  # It takes 3 MB.


class _Draws:
    """The draws of one size, with a row for all those that share their ranks and blocked ranks.

    The last rows move the draws that make a flush: out of their unsuited places, and into others.
    """

    def __init__(self, size: int, block: int, blocks: int) -> None:
        ranks = np.array_split(patterns(size), blocks)[block]
        sizes = set_sizes(ranks)
        subsets = [np.array(each, np.bool_) for each in product((False, True), repeat=size)]
        found = [np.flatnonzero((sizes[:, each] > 0).all(axis=1)) for each in subsets]
        rows = np.concatenate(found)
        pairs = list(zip(found, subsets, strict=True))  # Some patterns, and their cards in suit.
        self.cells = np.hstack([_cells(ranks[some], 1 * each, sizes[some]) for some, each in pairs])
        blocked = np.hstack([RANK_BITS[ranks[some][:, each]].sum(axis=1) for some, each in pairs])

        loose = found[-1]
        self.bits = RANK_BITS[ranks[loose]].sum(axis=1)[:, None]
        flushes = np.append(self.bits, 0 * self.bits)  # In the face-up suit, and in the others.
        self.blocked = np.concatenate([blocked, flushes, flushes]).astype(np.int16)[:, None]
        # A shape is a pattern, and whether it makes a flush.
        shapes = ranks[np.append(np.arange(len(ranks)), loose)]
        self.keys, self.suited = pattern_keys(shapes)[:, None], np.arange(len(shapes)) >= len(ranks)
        suited = np.flatnonzero(self.suited)
        self.shapes = np.concatenate([rows, loose, loose, suited, suited])
        self.parts = [
            (each.sum() % 2 == 1, _overlaps().numbers(shapes[:, each]).astype(np.int32)[:, None])
            for each in subsets
            if each.sum() < HOLE
        ]
        self.wholes = [
            np.searchsorted(_overlaps().wholes, pattern_keys(shapes[:, each]))[:, None]
            for each in subsets
            if each.sum() == HOLE
        ]


_draws = cache(_Draws)


@dataclass(frozen=True, eq=False)
class Drawn:
    """What comes of one purchase. Each array is [row of draws][batch]."""

    ways: Counts  # Negative in the rows that take flushes away.
    kinds: Integers
    holdings: tuple[Counts, ...]  # For each Showdown.

    def betting(self, nets: Floats) -> Floats:
        """The total over the holdings. `nets` is [HandType][Showdown]; only a win's vary."""
        total: Floats = nets[:, _WIN].take(self.kinds) * self.holdings[_WIN]
        for showdown, holdings in enumerate(self.holdings):
            if showdown != _WIN and nets[0, showdown]:
                total += nets[0, showdown] * holdings
        return total

    def total(self, nets: Sequence[Sequence[int]], bets: Flags) -> int:
        """The exact total of the draws that are bet. Counts fit 53 bits, but money may not."""
        ways = (self.ways * bets).astype(np.int64).ravel()
        wins = np.bincount(self.kinds.ravel(), ways * self.holdings[_WIN].ravel(), len(HandType))
        total = sum(row[_WIN] * int(deals) for row, deals in zip(nets, wins, strict=True))
        return total + sum(
            nets[0][showdown] * int(ways @ holdings.ravel())
            for showdown, holdings in enumerate(self.holdings)
            if showdown != _WIN
        )


class Unseen:
    """The cards left for each of a batch of hands, all against one face-up rank."""

    def __init__(self, up: int, left: Flags, most: int) -> None:
        """`left` is [card][batch]. No more than `most` cards will be drawn."""
        self._up, self._shown, batch = up, _shown(up), left.shape[1]
        self.cards: Integers = left.sum(axis=0)
        suits = left.reshape(len(RANKS), len(SUITS), batch)
        by_rank, in_suit = suits.sum(axis=1), suits[:, FACE_UP_SUIT]
        self._gone = np.einsum("r,rsb->sb", RANK_BITS, ~suits).astype(np.int32)

        splits = self._shown.cells[:, : _overlaps().up_to[min(most, HOLE - 1)]]
        ways = _ways(_choices(by_rank - np.arange(HOLE)[:, None, None]), splits)
        self._running = np.zeros((len(ways) + 1, batch), np.int32)
        np.cumsum(ways, axis=0, out=self._running[1:])

        plain = _choices((by_rank - in_suit)[None]).reshape(len(RANKS), -1, batch)
        one_in_suit = np.roll(plain, 1, axis=1) * in_suit[:, None]
        self._drawing = np.stack([plain, one_in_suit]).reshape(-1, batch)

    def holdings(self, size: int) -> Counts:
        """[batch]: the dealer's, once so many cards are drawn."""
        return np.array([comb(cards - size, HOLE) for cards in self.cards.tolist()], np.int32)

    def draws(self, hands: Integers, size: int, block: int = 0, blocks: int = 1) -> Iterator[Drawn]:
        """For each choice of `size` cards to give up, in order. `hands` is [card][batch].

        It has every draw, or else one of so many blocks of them.
        """
        draws, every = _draws(size, block, blocks), self.holdings(size)
        plain = _ways(self._drawing, draws.cells)
        others = ~np.int32(RANK_BITS[self._up])  # No draw with a chance has the face-up card.
        moves = FlushMoves(self._up, (draws.blocked | self._gone[FACE_UP_SUIT]) & others)
        start = self._by_ranks(draws, np.array(0))

        def under(limits: Integers) -> Counts:
            by_ranks = (self._by_ranks(draws, limits) - start).take(draws.shapes, axis=0)
            return by_ranks + moves.under(limits.take(draws.shapes, axis=0))

        unqualified = under(np.full_like(draws.keys, ladder().qualifier))
        for given_up in combinations(range(HAND_SIZE), size):
            ranks, suits = np.divmod(np.delete(hands, given_up, axis=0), len(SUITS))
            places = ladder().places(draws.keys + pattern_keys(ranks.T), draws.suited[:, None])
            flushes = [
                (draws.bits & gone == 0) & (suits == suit).all(axis=0)
                for suit, gone in enumerate(self._gone)
            ]
            in_suit = flushes.pop(FACE_UP_SUIT)
            moved = np.concatenate([in_suit, np.sum(flushes, axis=0)], dtype=np.int32)
            lower, no_higher = under(places), under(places + 1)
            beaten, matched = np.minimum(lower, unqualified), np.minimum(no_higher, unqualified)
            wins, not_lost = lower - beaten, no_higher - matched
            qualified = wins, not_lost - wins, every - unqualified - not_lost
            yield Drawn(
                np.concatenate([plain, -moved, moved]),
                ladder().kinds.take(places).take(draws.shapes, axis=0),
                (*qualified, beaten, matched - beaten, unqualified - matched),
            )

    def _by_ranks(self, draws: _Draws, limits: Integers) -> Counts:
        """[shape][batch]: less the same for a limit of 0, the holdings under each limit."""
        shown, batch = self._shown, len(self.cards)
        steps, hands = shown.step.take(limits), np.arange(batch)
        total = np.zeros((len(draws.keys), batch), np.int32)
        for odd, parts in draws.parts:
            splits = shown.before.take(parts * shown.width + steps).astype(np.intp)
            (np.subtract if odd else np.add)(
                total, self._running.take(splits * batch + hands), out=total
            )
        for wholes in draws.wholes:
            total += shown.wholes.take(wholes) < limits
        return total


def numbered(cards: Cards, up: Card) -> list[int]:
    """The suits are turned so that the face-up card's is FACE_UP_SUIT."""
    turn = FACE_UP_SUIT - SUITS.index(up.suit)
    return [
        len(SUITS) * (rank - RANKS.start) + (SUITS.index(suit) + turn) % len(SUITS)
        for rank, suit in cards
    ]


def purchase_totals(
    player: Cards, up: Card, seen: Cards, nets: list[list[int]], folds: Sequence[int | None]
) -> Iterator[tuple[int, int]]:
    """Each purchase's total and its deals, in the order of `Rules.plays`.

    `folds` has a fold's net after each size of purchase from one up, or None if there is no fold.
    """
    left = np.ones((len(DECK), 1), np.bool_)
    left[numbered((*player, up, *seen), up)] = False
    unseen = Unseen(up.rank - RANKS.start, left, len(folds))
    hand, prices = np.array(numbered(player, up))[:, None], np.array(nets, np.float64)

    def total_and_deals(drawn: Drawn, holdings: int, fold: int | None) -> tuple[int, int]:
        bets = drawn.betting(prices) > (-np.inf if fold is None else float(fold * holdings))
        folded = int(drawn.ways.sum(where=~bets)) * holdings * (fold or 0)
        return drawn.total(nets, bets) + folded, int(drawn.ways.sum()) * holdings

    for size, fold in enumerate(folds, 1):
        holdings = int(unseen.holdings(size)[0])
        blocks = 1 + len(patterns(size)) // _PATTERNS_PER_BLOCK
        by_block = [
            [total_and_deals(each, holdings, fold) for each in unseen.draws(hand, size, n, blocks)]
            for n in range(blocks)
        ]
        for purchase in zip(*by_block, strict=True):
            totals, deals = zip(*purchase, strict=True)
            yield sum(totals), sum(deals)
