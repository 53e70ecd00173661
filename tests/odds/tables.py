"""Altered tables and chosen hands for the tests of the odds, the coach and the calculator."""

from dataclasses import replace
from itertools import combinations_with_replacement

from caribstud_gui.model.cards import RANKS, SUITS, Card
from caribstud_gui.model.ranking import HandType, strength, strength_of_ranks
from caribstud_gui.model.rules import Rules, Unqualified
from caribstud_gui.odds.counting.hands import hands
from caribstud_gui.words.typed_cards import parse_cards

_PATTERNS = [ranks for ranks in combinations_with_replacement(RANKS, 5) if ranks[0] != ranks[4]]
_SUITED = (HandType.FLUSH, HandType.STRAIGHT_FLUSH, HandType.ROYAL_FLUSH)

# Every house rule at once. At this ante the cap cuts two pair and up to a fraction of an ante.
AWKWARD = Rules(
    "Awkward",
    (3, 0, 9, 9, 12, 30, 30, 0, 50, 0),
    unqualified_dealer=Unqualified.COMPARES_HANDS,
    max_payout=100_050,
    pays_max=frozenset({HandType.ROYAL_FLUSH}),
    exchange_fees=(2,),
)
AWKWARD_ANTE = 7_300


def capped(rules, max_payout, **changes):
    """`max_payout` is in whole units, and antes go up to 500."""
    return replace(rules, max_payout=100 * max_payout, max_ante=50_000, **changes)


def example_cards(index):
    """One of the counting's example hands, for a face-up card in clubs."""
    cards = hands().cards
    pairs = zip(cards.ranks[index].tolist(), cards.suits[index].tolist(), strict=True)
    return tuple(Card(RANKS[rank], SUITS[suit]) for rank, suit in pairs)


def paying(rules, **odds):
    return replace(rules, pays=tuple(odds.get(kind.key, rules.pays[kind]) for kind in HandType))


def hand_and_up(text):
    cards = parse_cards(text, 6)
    return cards[:5], cards[5]


def with_suits(ranks, random, suited=False):
    while True:
        suits = random.choice(SUITS) * 5 if suited else random.choices(SUITS, k=5)
        cards = tuple(map(Card, ranks, suits))
        if len(set(cards)) == 5 and (strength(cards).type in _SUITED) == suited:
            return cards


def hand_of_type(kind, random):
    suited = kind in _SUITED
    while True:
        ranks = random.choice(_PATTERNS)
        if strength_of_ranks(ranks, suited).type is kind:
            return with_suits(ranks, random, suited)
