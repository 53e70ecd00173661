"""Every hand sorted into the kinds that are taught, with exactly how often each kind comes."""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum, auto
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

from ..coach.rules import Rule, stud_rule, three_rules_play
from ..coach.topics import HIGHEST_SMALL_PAIR
from ..model.cards import ACE, DECK, HAND_SIZE, KING, QUEEN, RANKS, SUITS, Card, Cards
from ..model.plays import Decision
from ..model.ranking import HandType, strength
from ..odds.draws import Draw, draw_of_ranks

_LOW_UP = 6  # Changing five is seldom right against a higher card.
_KICKERS = tuple(card for card in DECK if card.rank < KING)
_UNSEEN = len(DECK) - HAND_SIZE


class HandKind(IntEnum):
    SMALL_PAIR = auto()
    STRONG = auto()
    NEAR_MISS = auto()  # Under Ace-King, with an Ace or four to a straight or a flush.
    WEAK = auto()
    # The Ace-King hands, from here to NO_QUEEN.
    MATCH = auto()
    QUEEN_OR_JACK = auto()
    NO_QUEEN_OR_JACK = auto()
    QUEEN_OVER = auto()  # Rule 3 says bet.
    QUEEN_UNDER = auto()
    NO_QUEEN = auto()
    # These are kinds of their own only where a card can be bought.
    FLUSH_DRAW = auto()
    OPEN_DRAW = auto()
    INSIDE_DRAW = auto()
    PAIR_AND_FLUSH_DRAW = auto()
    PAIR_AND_STRAIGHT_DRAW = auto()
    # Only where five are sold: nothing at all, against a low card.
    FRESH_START = auto()


def kind_of(player: Cards, up: Card, *, buying: bool, five: bool = False) -> HandKind:
    hand = strength(player)
    if hand.type > HandType.PAIR:
        return HandKind.STRONG
    paired = hand.type is HandType.PAIR
    if buying and (draw := _draw(player)):
        if draw is Draw.FLUSH:
            return HandKind.PAIR_AND_FLUSH_DRAW if paired else HandKind.FLUSH_DRAW
        if paired:
            return HandKind.PAIR_AND_STRAIGHT_DRAW
        return HandKind.OPEN_DRAW if draw is Draw.OPEN_STRAIGHT else HandKind.INSIDE_DRAW
    if paired:
        return HandKind.SMALL_PAIR if hand.ranks[0] <= HIGHEST_SMALL_PAIR else HandKind.STRONG
    if not hand.is_ace_king:
        if five and up.rank <= _LOW_UP:
            return HandKind.FRESH_START
        return HandKind.NEAR_MISS if hand.ranks[0] == ACE or _draw(player) else HandKind.WEAK
    rule, bets = stud_rule(player, up), three_rules_play(player, up) is Decision.BET
    if rule is Rule.MATCH:
        return HandKind.MATCH
    if rule is Rule.QUEEN_OR_JACK:
        return HandKind.QUEEN_OR_JACK if bets else HandKind.NO_QUEEN_OR_JACK
    if bets:
        return HandKind.QUEEN_OVER
    return HandKind.QUEEN_UNDER if QUEEN in hand.ranks else HandKind.NO_QUEEN


def deal_kind(
    kind: HandKind, random: Random, *, buying: bool, five: bool = False
) -> tuple[Cards, Card]:
    """A hand and a face-up card, as likely as any other of that kind."""
    while True:
        if HandKind.MATCH <= kind <= HandKind.NO_QUEEN:  # Too rare to wait for.
            (*player,), up = deal_ace_king(random)
        else:
            *player, up = random.sample(DECK, HAND_SIZE + 1)
        if kind_of(tuple(player), up, buying=buying, five=five) is kind:
            return tuple(random.sample(player, HAND_SIZE)), up


def deal_ace_king(random: Random) -> tuple[Cards, Card]:
    while True:
        ace, king = (Card(rank, random.choice(SUITS)) for rank in (ACE, KING))
        player, up = (ace, king, *random.sample(_KICKERS, HAND_SIZE - 2)), random.choice(DECK)
        if up not in player and strength(player).is_ace_king:
            return player, up


@cache
def frequencies(*, buying: bool, five: bool = False) -> dict[HandKind, Fraction]:
    counts: Counter[HandKind] = Counter()
    for player, hands in _stand_ins():
        if not strength(player).is_ace_king:  # It matters only whether the dealer's card is low.
            low = sum(card.rank <= _LOW_UP for card in DECK) - sum(
                c.rank <= _LOW_UP for c in player
            )
            for up, ways in ((DECK[0], low), (DECK[-1], _UNSEEN - low)):
                counts[kind_of(player, up, buying=buying, five=five)] += hands * ways
            continue
        for up in set(DECK) - set(player):
            counts[kind_of(player, up, buying=buying)] += hands
    return {kind: Fraction(count, counts.total()) for kind, count in counts.items()}


def _draw(player: Cards) -> Draw:
    """Like `best_draw`, but quick enough to sift with, as it takes any suited draw for a flush."""
    suits = [card.suit for card in player]
    if max(map(suits.count, SUITS)) >= HAND_SIZE - 1:
        return Draw.FLUSH
    return _straight_draw(frozenset(card.rank for card in player))


@cache
def _straight_draw(ranks: frozenset[int]) -> Draw:
    return max(draw_of_ranks(frozenset(four), False) for four in combinations(ranks, HAND_SIZE - 1))


def _stand_ins() -> Iterator[tuple[Cards, int]]:
    """For each five ranks, a flush, a four-flush and a mixed hand, and how many each stands for."""
    for combination in combinations_with_replacement(RANKS, HAND_SIZE):
        sizes = Counter(combination)
        if len(sizes) == 1:
            continue
        flushes = len(SUITS) if len(sizes) == HAND_SIZE else 0
        # Which card is the odd one, then the flush's suit and the odd card's.
        four_flushes = {5: 5 * 4 * 3, 4: 4 * 3}.get(len(sizes), 0)
        mixed = prod(comb(len(SUITS), size) for size in sizes.values()) - flushes - four_flushes
        different = [*sizes, sizes.most_common(1)[0][0]][:HAND_SIZE]
        for ranks, suits, hands in (
            (different, "sssss", flushes),
            (different, "ssssh", four_flushes),
            (combination, "cdhsc", mixed),
        ):
            if hands:
                yield tuple(map(Card, ranks, suits)), hands
