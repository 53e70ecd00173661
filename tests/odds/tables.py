"""Altered tables and chosen hands for the tests of the odds, the coach and the calculator."""

from dataclasses import replace
from itertools import combinations_with_replacement

from caribstud_gui.model.cards import RANKS, SUITS, Card, parse_cards
from caribstud_gui.model.ranking import HandType, strength, strength_of_ranks

_PATTERNS = [ranks for ranks in combinations_with_replacement(RANKS, 5) if ranks[0] != ranks[4]]
_SUITED = (HandType.FLUSH, HandType.STRAIGHT_FLUSH, HandType.ROYAL_FLUSH)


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
