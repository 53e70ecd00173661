"""The hands of a challenge. Players have shared codes, so nothing here may ever change them.

They come from SHA-256 and from facts of poker alone: not from `random`, whose methods may change
with Python, nor from the coach or the drills, whose idea of a good hand may change with us.
"""

from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from typing import TypeVar

from ..model.cards import ACE, JACK, KING, QUEEN, Card, Cards, Deal
from ..model.payout import Showdown
from ..model.ranking import STRAIGHTS, HandType, strength
from ..odds.decision import count_holdings
from .challenge_code import ChallengeCode

HANDS = 20

_T = TypeVar("_T")
_SUITS = "cdhs"
_DECK = tuple(Card(rank, suit) for rank in range(2, ACE + 1) for suit in _SUITS)
# An Ace-King hand is dealt only if the three rules are right about it by 1/200 of an ante.
_CLEAR = 200


class _Chance:
    def __init__(self, code: ChallengeCode) -> None:
        self._code, self._drawn = code, 0

    def pick(self, options: Sequence[_T]) -> _T:
        self._drawn += 1
        digest = sha256(f"{self._code}/{self._drawn}".encode()).digest()
        return options[int.from_bytes(digest) % len(options)]

    def sample(self, options: Sequence[_T], count: int) -> list[_T]:
        left = list(options)
        return [left.pop(self.pick(range(len(left)))) for _ in range(count)]


_Seen = tuple[Cards, Card]
_Maker = Callable[[_Chance], _Seen | None]  # None for a try that did not fit.


def challenge_deals(code: ChallengeCode) -> tuple[Deal, ...]:
    chance, deals = _Chance(code), list[Deal]()
    makers, sold = _SELLING.get(code.table, (_ACE_KINGS, 0))
    # More are listed than are dealt, so that counting the hands gone tells nothing of the last.
    for make in chance.sample(makers, HANDS):
        while not (seen := make(chance)) or any(set(seen[0]) == set(d.hands[0]) for d in deals):
            pass
        player, up = seen
        rest = chance.sample([c for c in _DECK if c != up and c not in player], 4 + max(1, sold))
        held = tuple(chance.sample(player, 5))
        deals.append(Deal.single(held, (up, *rest[:4]), tuple(rest[4 : 4 + sold])))
    return tuple(deals)


def _ace_king(rule: int, bet: bool, chance: _Chance) -> _Seen | None:
    kickers = sorted(chance.sample(range(2, KING), 3), reverse=True)
    if not (seen := _suited(chance, [ACE, KING, *kickers])):
        return None
    up = seen[1].rank
    if up >= KING:
        found = 2, kickers[0] in (QUEEN, JACK)
    elif up in kickers:
        found = 1, True
    else:
        found = 3, kickers[0] == QUEEN and up < kickers[1]
    if found != (rule, bet):
        return None
    counts = count_holdings(*seen)
    holdings = sum(counts.values())
    unqualified = sum(ways for outcome, ways in counts.items() if not outcome.qualified)
    over_fold = unqualified + 3 * (counts[Showdown.WIN] - counts[Showdown.LOSE]) + holdings
    return seen if (over_fold if bet else -over_fold) * _CLEAR >= holdings else None


def _flush_draw(paired: bool, chance: _Chance) -> _Seen | None:
    suit, other = chance.sample(_SUITS, 2)
    ranks = chance.sample(range(2, ACE + 1), 5)
    odd = Card(ranks[0] if paired else ranks[4], other)
    return _faced(chance, (*(Card(rank, suit) for rank in ranks[:4]), odd))


def _straight_draw(inside: bool, paired: bool, chance: _Chance) -> _Seen | None:
    low = chance.pick(range(2, JACK))
    missing = low + (chance.pick((1, 2, 3)) if inside else 4)
    ranks = [rank for rank in range(low, low + 5) if rank != missing]
    odd = chance.pick(ranks if paired else [r for r in range(2, ACE + 1) if r not in ranks])
    return _suited(chance, [*ranks, odd])


def _nothing(ups: range, matched: bool, chance: _Chance) -> _Seen | None:
    """No pair, no Ace-King and no draw, against one of these ranks."""
    ranks, up = chance.sample(range(2, ACE + 1), 5), Card(chance.pick(ups), chance.pick(_SUITS))
    player = tuple(Card(rank, chance.pick(_SUITS)) for rank in ranks)
    in_a_run = max(len(run.intersection(ranks)) for run in STRAIGHTS)
    in_a_suit = max(sum(card.suit == suit for card in player) for suit in _SUITS)
    fits = up not in player and (up.rank in ranks) == matched and max(in_a_run, in_a_suit) < 4
    return (player, up) if fits and not strength(player).qualifies else None


def _suited(chance: _Chance, ranks: list[int]) -> _Seen | None:
    return _faced(chance, tuple(Card(rank, chance.pick(_SUITS)) for rank in ranks))


def _faced(chance: _Chance, player: Cards) -> _Seen | None:
    if len(set(player)) < 5 or strength(player).type > HandType.PAIR:
        return None
    return player, chance.pick([card for card in _DECK if card not in player])


_BY_RULE: list[_Maker] = [
    partial(_ace_king, rule, bet)
    for rule, bet in ((1, True), (2, True), (2, False), (3, True), (3, False), (3, False))
]
_ACE_KINGS = _BY_RULE * 5
_WITH_DRAWS: list[_Maker] = [
    *_BY_RULE,
    *[partial(_flush_draw, False)] * 3,
    *[partial(_flush_draw, True)] * 6,
    *[partial(_straight_draw, False, False)] * 4,
    *[partial(_straight_draw, True, False)] * 4,
    *[partial(_straight_draw, False, True)] * 3,
]
_WITH_FIVE: list[_Maker] = [
    *_BY_RULE[:4],
    *[partial(_nothing, range(2, 6), True)] * 7,
    *[partial(_nothing, range(2, 6), False)] * 3,
    *[partial(_nothing, range(8, KING), True)] * 3,
    *[partial(_flush_draw, False)] * 2,
    *[partial(_flush_draw, True)] * 2,
    *[partial(_straight_draw, False, False)] * 2,
    *[partial(_straight_draw, True, False)] * 3,
]
# Each table's hands, and how many cards it sells.
_SELLING = {"oasis": (_WITH_DRAWS, 1), "marina": (_WITH_FIVE, 5)}
