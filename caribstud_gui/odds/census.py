"""The count of all deals, boiled down to the little that is needed to price any table."""

from collections.abc import Iterator
from dataclasses import dataclass
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from ..model.cards import RANKS
from ..model.payout import FOLD_IN_ANTES, HOLDINGS, Showdown, bet_payout
from ..model.ranking import HandType, Strength
from ..model.rules import Rules, Unqualified
from ..model.strategy import SIMPLE_STRATEGIES
from .deals import Block, Integers, blocks

_Floats = NDArray[np.float64]  # Holds whole numbers exactly, far beyond the count of deals.

_NEVER = np.iinfo(np.int32).max
_HAND_TYPES = len(HandType)


@dataclass(frozen=True)
class Prices:
    """A decision's price is the least that a win must net, in antes, for a bet to beat a fold.

    It depends on the dealer rule but not on the odds, so it settles optimal play for any odds.
    """

    # Decisions grouped by hand type and price:
    kind: Integers
    price: Integers
    deals: Integers  # [group][Showdown]
    # [hand][face-up rank], over the ways in which suits can fall:
    lowest: NDArray[np.int32]
    highest: NDArray[np.int32]


@dataclass(frozen=True)
class Census:
    deals: int
    prices: dict[Unqualified, Prices]
    simple_bets: dict[str, Integers]  # Deals on which a strategy bets, as [HandType][Showdown].
    kinds: NDArray[np.int8]  # The type of each hand, weakest hand first.
    ranks: NDArray[np.int8]  # Its Strength's ranks, padded with zeros.

    def hand(self, place: int) -> Strength:
        ranks = tuple(filter(None, self.ranks[place].tolist()))
        return Strength(HandType(int(self.kinds[place])), ranks)

    def optimal_bets(self, rules: Rules) -> Integers:
        prices = self.prices[rules.unqualified_dealer]
        bets = win_nets(rules)[prices.kind] >= prices.price
        return _sum_by(prices.kind[bets], prices.deals[bets].T, _HAND_TYPES)


def win_nets(rules: Rules) -> Integers:
    """What beating a qualified dealer nets, in antes, by HandType."""
    return np.array([sum(bet_payout(rules, hand, Showdown.WIN)) for hand in HandType])


_lock = Lock()
_census: Census | None = None


def census() -> Census:
    """Count on the first call in a process. Other threads wait for that count and share it."""
    global _census
    with _lock:
        if _census is None:
            _census = _count()
        return _census


def _count() -> Census:
    deals = 0
    prices: dict[Unqualified, list[Prices]] = {rule: [] for rule in Unqualified}
    simple = {name: np.zeros((_HAND_TYPES, len(Showdown)), np.int64) for name in SIMPLE_STRATEGIES}
    kinds, ranks = [], []
    for block in blocks():
        kind = np.array([hand.type for hand in block.hands])
        weighted = np.multiply(block.counts, block.ways, dtype=np.float64)
        deals += int(weighted.sum())
        for rule, parts in prices.items():
            parts.append(_prices(block, kind, weighted, rule))
        for name, bets in _simple_bets(block, kind, weighted):
            simple[name] += bets
        kinds.append(kind.astype(np.int8))
        ranks.append(np.array([(*hand.ranks, 0, 0, 0)[:5] for hand in block.hands], np.int8))
    joined = {
        rule: Prices(*map(np.concatenate, zip(*parts, strict=True)))
        for rule, parts in prices.items()
    }
    return Census(deals, joined, simple, np.concatenate(kinds), np.concatenate(ranks))


def _prices(block: Block, kinds: Integers, weighted: _Floats, rule: Unqualified) -> Prices:
    # Only a win depends on the odds or the type of hand, so any will do for the other showdowns.
    rules = Rules("", (0,) * _HAND_TYPES, unqualified_dealer=rule)
    counts = dict(zip(Showdown, block.counts, strict=True))
    wins = counts.pop(Showdown.WIN)
    shortfall = np.full_like(wins, FOLD_IN_ANTES * HOLDINGS)
    for outcome, holdings in counts.items():
        shortfall -= sum(bet_payout(rules, HandType.HIGH_CARD, outcome)) * holdings
    price = np.where(wins > 0, shortfall // np.maximum(wins, 1) + 1, _NEVER)
    price[shortfall < 0] = 0

    cell, prices = block.hand * len(RANKS) + block.up, price.astype(np.int32)
    lowest = np.full(len(kinds) * len(RANKS), _NEVER, np.int32)
    highest = np.full_like(lowest, -1)  # Stays so where the player holds all four of the rank.
    np.minimum.at(lowest, cell, prices)
    np.maximum.at(highest, cell, prices)

    groups, group = np.unique(price * _HAND_TYPES + kinds[block.hand], return_inverse=True)
    return Prices(
        kind=groups % _HAND_TYPES,
        price=groups // _HAND_TYPES,
        deals=_sum_by(group, weighted, len(groups)),
        lowest=lowest.reshape(-1, len(RANKS)),
        highest=highest.reshape(-1, len(RANKS)),
    )


def _simple_bets(
    block: Block, kinds: Integers, weighted: _Floats
) -> Iterator[tuple[str, Integers]]:
    cell_kinds = np.repeat(kinds, len(RANKS))
    cells = _sum_by(block.hand * len(RANKS) + block.up, weighted, len(cell_kinds))
    for name, strategy in SIMPLE_STRATEGIES.items():
        bets = np.array([strategy(hand, up) for hand in block.hands for up in RANKS])
        yield name, _sum_by(cell_kinds[bets], cells[bets].T, _HAND_TYPES)


def _sum_by(groups: Integers, rows: Integers | _Floats, size: int) -> Integers:
    """[group][row]"""
    return np.array([np.bincount(groups, row, size) for row in rows], np.int64).T
