"""What cards and hands are called, for the window, the coach and the calculator alike."""

from collections.abc import Iterable

from ..model.cards import TEN, Card
from ..model.money import Currency
from ..model.ranking import HandType, Strength
from ..model.rules import Prize, Rules
from .numbers import money_text, percent_text

_RANKS = ("Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
_RANK_NAMES = dict(enumerate((*_RANKS, "Jack", "Queen", "King", "Ace"), start=1))
SUIT_NAMES = {"c": "Clubs", "d": "Diamonds", "h": "Hearts", "s": "Spades"}

# Each type's own name, and that of one such hand: 0 and 1 are its top ranks, 2 and 3 their plurals.
_HANDS = {
    HandType.HIGH_CARD: ("High card", "{0} high"),
    HandType.PAIR: ("One pair", "Pair of {2}"),
    HandType.TWO_PAIR: ("Two pair", "Two pair, {2} and {3}"),
    HandType.THREE_OF_A_KIND: ("Three of a kind", "Three {2}"),
    HandType.STRAIGHT: ("Straight", "Straight, {0} high"),
    HandType.FLUSH: ("Flush", "Flush, {0} high"),
    HandType.FULL_HOUSE: ("Full house", "Full house, {2} over {3}"),
    HandType.FOUR_OF_A_KIND: ("Four of a kind", "Four {2}"),
    HandType.STRAIGHT_FLUSH: ("Straight flush", "Straight flush, {0} high"),
    HandType.ROYAL_FLUSH: ("Royal flush", "Royal flush"),
}


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank]


def rank_plural(rank: int) -> str:
    return "Sixes" if rank == 6 else rank_name(rank) + "s"


def a_rank(rank: int) -> str:
    """Return "a Nine" or "an Eight"."""
    name = rank_name(rank)
    return f"an {name}" if name[0] in "AE" else f"a {name}"


def rank_index(rank: int) -> str:
    """A rank as it is printed in a card's corner."""
    return "10" if rank == TEN else str(Card(rank, "s"))[0]


def ranks_text(cards: Iterable[Card]) -> str:
    """Return "A-K-J-8-3"."""
    return "-".join(rank_index(card.rank) for card in cards)


def card_name(card: Card) -> str:
    return f"{rank_name(card.rank)} of {SUIT_NAMES[card.suit]}"


def type_name(hand: HandType) -> str:
    return _HANDS[hand][0]


def pay_row_name(rules: Rules, hand: HandType) -> str:
    """Where hands below Ace-King are never compared, the lowest row is named for Ace-King."""
    if hand is HandType.HIGH_CARD and not rules.compares_unqualified:
        return "Ace-King"
    return type_name(hand)


def odds_text(rules: Rules, hand: HandType) -> str:
    """What the bet wins: "100:1", or "$10,000" for a hand that pays the maximum."""
    if hand in rules.pays_max and rules.max_payout is not None:
        return money_text(rules.currency, rules.max_payout)
    return f"{rules.pays[hand]:,}:1"


def prize_text(prize: Prize, currency: Currency) -> str:
    """Return "$500", "10%" or "10%, at least $2,500"; nothing for no prize."""
    if not prize.percent:
        return money_text(currency, prize.cents) if prize else ""
    terms = [percent_text(prize.percent)]
    if prize.at_least:
        terms.append(f"at least {money_text(currency, prize.at_least)}")
    if prize.at_most is not None:
        terms.append(f"at most {money_text(currency, prize.at_most)}")
    return ", ".join(terms)


def hand_name(hand: Strength) -> str:
    if hand.is_ace_king:
        return "Ace-King high"
    top = hand.ranks[:2]
    return _HANDS[hand.type][1].format(*map(rank_name, top), *map(rank_plural, top))
