"""What cards, hands and tables are called, for the window, the coach and the calculator alike.

A `_name` stands alone, as a label does. A `_phrase` fills a blank inside a sentence.
"""

from collections.abc import Iterable
from unicodedata import bidirectional

from ..model.cards import TEN, Card
from ..model.money import Currency
from ..model.plays import Decision
from ..model.ranking import HandType, Strength
from ..model.rules import Rules
from ..model.side_bets.jackpot import Prize
from .catalogue import N_, pgettext, tr
from .numbers import listed, money_text, number_text, percent_text

# From the Two up: a rank's name, its plural, and one card of it.
_RANKS = (
    # Translators: Two to Ace are ranks of cards, never numbers. Each form fills many sentences.
    (N_("Two"), N_("Twos"), N_("a Two")),
    (N_("Three"), N_("Threes"), N_("a Three")),
    (N_("Four"), N_("Fours"), N_("a Four")),
    (N_("Five"), N_("Fives"), N_("a Five")),
    (N_("Six"), N_("Sixes"), N_("a Six")),
    (N_("Seven"), N_("Sevens"), N_("a Seven")),
    (N_("Eight"), N_("Eights"), N_("an Eight")),
    (N_("Nine"), N_("Nines"), N_("a Nine")),
    (N_("Ten"), N_("Tens"), N_("a Ten")),
    (N_("Jack"), N_("Jacks"), N_("a Jack")),
    (N_("Queen"), N_("Queens"), N_("a Queen")),
    (N_("King"), N_("Kings"), N_("a King")),
    (N_("Ace"), N_("Aces"), N_("an Ace")),
)
_SUITS = {
    # Translators: a card's full name. It is read aloud, and can be typed.
    "c": N_("{rank} of Clubs"),
    "d": N_("{rank} of Diamonds"),
    "h": N_("{rank} of Hearts"),
    "s": N_("{rank} of Spades"),
}
# From the lowest type up: its name and its phrase.
_TYPES = (
    # Translators: of each poker hand, the first form is a label and the second goes in sentences.
    (N_("High card"), N_("a high card")),
    (N_("One pair"), N_("a pair")),
    (N_("Two pair"), N_("two pair")),
    (N_("Three of a kind"), N_("three of a kind")),
    (N_("Straight"), N_("a straight")),
    (N_("Flush"), N_("a flush")),
    (N_("Full house"), N_("a full house")),
    (N_("Four of a kind"), N_("four of a kind")),
    (N_("Straight flush"), N_("a straight flush")),
    (N_("Royal flush"), N_("a royal flush")),
)
# The same for one hand of each type.
_HANDS = (
    # Translators: {rank} is a card's rank, as in "King"; {ranks} and {others} are as in "Kings".
    (N_("{rank} high"),),
    (N_("Pair of {ranks}"), N_("a pair of {ranks}")),
    (N_("Two pair, {ranks} and {others}"), N_("two pair, {ranks} and {others}")),
    (N_("Three {ranks}"), N_("three {ranks}")),
    (N_("Straight, {rank} high"), N_("a straight, {rank} high")),
    (N_("Flush, {rank} high"), N_("a flush, {rank} high")),
    (N_("Full house, {ranks} over {others}"), N_("a full house, {ranks} over {others}")),
    (N_("Four {ranks}"), N_("four {ranks}")),
    (N_("Straight flush, {rank} high"), N_("a straight flush, {rank} high")),
    _TYPES[-1],
)
# The words of the built-in tables' files. A player's own words are shown as they were typed.
_TABLE_WORDS = (
    # Translators: the names of the six tables. Live is a live-dealer studio.
    *(N_("Classic"), N_("Casino"), N_("Live"), N_("Salon"), N_("Oasis"), N_("Marina")),
    # Translators: two casinos' words for the button that gives up a hand. Keep them distinct.
    *(N_("Fold"), N_("Surrender")),
)


def rank_name(rank: int) -> str:
    return tr(_RANKS[rank - 2][0])


def rank_plural(rank: int) -> str:
    return tr(_RANKS[rank - 2][1])


def a_rank(rank: int) -> str:
    return tr(_RANKS[rank - 2][2])


def rank_index(rank: int) -> str:
    """A rank as it is printed in a card's corner."""
    return "10" if rank == TEN else str(Card(rank, "s"))[0]


def ranks_text(cards: Iterable[Card]) -> str:
    """Return "A-K-J-8-3"."""
    return "-".join(rank_index(card.rank) for card in cards)


def card_name(card: Card) -> str:
    return tr(_SUITS[card.suit]).format(rank=rank_name(card.rank))


def card_names(cards: Iterable[Card]) -> str:
    return listed(map(card_name, cards), "unit")


def type_name(hand: HandType) -> str:
    return tr(_TYPES[hand][0])


def type_phrase(hand: HandType) -> str:
    return tr(_TYPES[hand][1])


def hand_name(hand: Strength) -> str:
    name = tr("Ace-King high") if hand.is_ace_king else tr(_HANDS[hand.type][0])
    return _with_ranks(name, hand)


def hand_phrase(hand: Strength) -> str:
    if hand.is_ace_king:
        return pgettext("inside a sentence", "Ace-King high")
    if hand.type is HandType.HIGH_CARD:
        return _with_ranks(pgettext("inside a sentence", "{rank} high"), hand)
    return _with_ranks(tr(_HANDS[hand.type][-1]), hand)


def _with_ranks(message: str, hand: Strength) -> str:
    top, second = hand.ranks[:2]
    blanks = {"rank": rank_name(top), "ranks": rank_plural(top), "others": rank_plural(second)}
    return message.format(**blanks)


def pay_row_name(rules: Rules, hand: HandType) -> str:
    """Where hands below Ace-King are never compared, the lowest row is named for Ace-King."""
    ace_king = hand is HandType.HIGH_CARD and not rules.compares_unqualified
    return tr("Ace-King") if ace_king else type_name(hand)


def odds_words(pays: int, *, brief: bool = False) -> str:
    return f"{number_text(pays)}:1" if brief else tr("{odds} to 1").format(odds=number_text(pays))


def odds_text(rules: Rules, hand: HandType) -> str:
    """What the bet wins: "100:1", or "$10,000" for a hand that pays the maximum."""
    if hand in rules.pays_max and rules.max_payout is not None:
        return money_text(rules.currency, rules.max_payout)
    return odds_words(rules.pays[hand], brief=True)


def prize_text(prize: Prize, currency: Currency) -> str:
    """Return "$500", "10%" or "10%, at least $2,500"; nothing for no prize."""
    if not prize.percent:
        return money_text(currency, prize.cents) if prize else ""
    terms = [percent_text(prize.percent)]
    if prize.at_least:
        terms.append(tr("at least {amount}").format(amount=money_text(currency, prize.at_least)))
    if prize.at_most is not None:
        terms.append(tr("at most {amount}").format(amount=money_text(currency, prize.at_most)))
    return listed(terms, "unit")


def table_name(rules: Rules) -> str:
    return _table_word(rules.name)


def decision_word(rules: Rules, decision: Decision) -> str:
    """As on the button."""
    return pgettext("play", "Bet") if decision is Decision.BET else _table_word(rules.fold_word)


def _table_word(word: str) -> str:
    # Right-to-left text is isolated, or it would reorder the numbers and words beside it.
    if any(bidirectional(letter) in ("R", "AL") for letter in word):
        return f"\u2068{word}\u2069"
    return tr(word) if word in _TABLE_WORDS else word
