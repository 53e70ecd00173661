"""The four cards kept when one is replaced, and the hand that each card of the deck makes them."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ...model.cards import HAND_SIZE, RANKS, SUITS
from ..draws import draw_of_ranks
from .hands import FACE_UP_SUIT, KEPT, CardSets, hands, set_keys
from .ladder import RANK_BITS, RANK_DIGITS, Integers

NO_HAND = -1  # What four cards make with one of themselves.


@dataclass(frozen=True, eq=False)
class Kept:
    of_hand: Integers  # [hand][card given up]: a row of the arrays below.
    makes: NDArray[np.int32]  # [kept][card of the deck]: an index into `hands()`, or NO_HAND.
    # The same, with each hand listed once: how many cards make it, and 0 where it is repeated.
    times: NDArray[np.int8]
    draws: NDArray[
        np.int8
    ]  # [face-up rank][kept]: a Draw, as `draw_of` gives it against that card.


@cache
def kept() -> Kept:
    fives = hands().cards
    fours = [fives.without(card) for card in range(HAND_SIZE)]
    keys = np.concatenate([each.keys for each in fours])
    _, examples, rows = np.unique(keys, return_index=True, return_inverse=True)
    cards = CardSets(
        np.concatenate([each.ranks for each in fours])[examples],
        np.concatenate([each.suits for each in fours])[examples],
    )
    makes = _makes(cards, fives.keys)
    return Kept(rows.reshape(HAND_SIZE, -1).T.copy(), makes, _times(makes), _draws(cards))


def _makes(cards: CardSets, hand_keys: Integers) -> NDArray[np.int32]:
    patterns, suited, blocked = cards.patterns, cards.suited, cards.blocked
    columns = []
    for rank in range(len(RANKS)):
        for suit in range(len(SUITS)):
            keys = set_keys(
                patterns + RANK_DIGITS[rank],
                suited & (cards.suits[:, 0] == suit),
                blocked | RANK_BITS[rank] * (suit == FACE_UP_SUIT),
            )
            held = ((cards.ranks == rank) & (cards.suits == suit)).any(axis=1)
            columns.append(np.where(held, NO_HAND, np.searchsorted(hand_keys, keys)))
    return np.stack(columns, axis=1, dtype=np.int32)


def _times(makes: NDArray[np.int32]) -> NDArray[np.int8]:
    by_suit = makes.reshape(-1, len(SUITS)).T  # Only cards of one rank can make the same hand.
    times: NDArray[np.int8] = (by_suit != NO_HAND).astype(np.int8)
    for earlier, later in combinations(range(len(SUITS)), 2):
        repeats = times[later] * (by_suit[earlier] == by_suit[later])
        times[earlier] += repeats
        times[later] -= repeats
    return times.T.reshape(makes.shape)


def _draws(cards: CardSets) -> NDArray[np.int8]:
    # [face-up rank][ranks, as bits][unsuited, of another suit, or of the face-up card's]
    by_ranks = np.zeros((len(RANKS), 1 << len(RANKS), 3), np.int8)
    for ranks in map(frozenset, combinations(RANKS, KEPT)):
        bits = sum(1 << rank - RANKS.start for rank in ranks)
        by_ranks[:, bits, :2] = [draw_of_ranks(ranks, suited) for suited in (False, True)]
        by_ranks[:, bits, 2] = [draw_of_ranks(ranks, True, up) for up in RANKS]
    present = np.bitwise_or.reduce(RANK_BITS[cards.ranks], axis=1)
    return np.asarray(
        by_ranks[:, present, cards.suited * (1 + (cards.suits[:, 0] == FACE_UP_SUIT))]
    )
