"""The rules of thumb that a player can carry to a casino, and which one a hand turns on.

Nothing here counts, so it is cheap enough to sift hands with.
"""

from enum import Enum
from fractions import Fraction

from ..model.cards import JACK, KING, QUEEN, Card, Cards
from ..model.plays import Decision
from ..model.ranking import arranged, deciding_cards, strength
from ..model.strategy import SIMPLE_STRATEGIES
from ..words.catalogue import N_, tr
from ..words.numbers import number_text

# Following the three rules is no mistake while it gives up less than this.
RARE_EXCEPTION_ANTES = Fraction(1, 50)


class Verdict(Enum):
    RIGHT = "right"
    RARE_EXCEPTION = "rare_exception"
    MISTAKE = "mistake"


class Rule(Enum):
    MADE_HAND = "made_hand"
    BELOW_ACE_KING = "below_ace_king"
    MATCH = "match"
    QUEEN_OR_JACK = "queen_or_jack"
    QUEEN_KICKER = "queen_kicker"
    DRAW = "draw"


ACE_KING_RULES = (Rule.MATCH, Rule.QUEEN_OR_JACK, Rule.QUEEN_KICKER)

_WORDS = {
    Rule.MADE_HAND: (N_("A pair or better"), N_("Always bet a pair or better.")),
    Rule.BELOW_ACE_KING: (N_("Less than Ace-King"), N_("Give up any hand below Ace-King.")),
    Rule.MATCH: (
        N_("Rule 1: match the dealer's card"),
        N_("Bet Ace-King when the dealer shows a Two to a Queen and you hold that rank too."),
    ),
    Rule.QUEEN_OR_JACK: (
        N_("Rule 2: an Ace or King showing"),
        N_("Bet Ace-King when the dealer shows an Ace or a King and you hold a Queen or a Jack."),
    ),
    Rule.QUEEN_KICKER: (
        N_("Rule 3: a Queen and no match"),
        N_("Bet Ace-King-Queen when the dealer's card is lower than your fourth-highest."),
    ),
    Rule.DRAW: (
        N_("Buying a card"),
        N_("Buy a card only when, after its fee, that is worth more than betting or folding."),
    ),
}


def rule_title(rule: Rule) -> str:
    return tr(_WORDS[rule][0])


def rule_sentence(rule: Rule) -> str:
    return tr(_WORDS[rule][1])


def rule_number(rule: Rule) -> str:
    """Of one of the three rules for Ace-King."""
    return number_text(ACE_KING_RULES.index(rule) + 1)


def numbered_sentence(rule: Rule) -> str:
    numbered = tr("Rule {number}. {sentence}")
    return numbered.format(number=rule_number(rule), sentence=rule_sentence(rule))


def stud_rule(player: Cards, up: Card) -> Rule:
    """The rule that decides between betting and folding."""
    hand = strength(player)
    if not hand.is_ace_king:
        return Rule.MADE_HAND if hand.qualifies else Rule.BELOW_ACE_KING
    if up.rank >= KING:
        return Rule.QUEEN_OR_JACK
    return Rule.MATCH if up.rank in hand.ranks else Rule.QUEEN_KICKER


def three_rules_play(player: Cards, up: Card) -> Decision:
    bets = SIMPLE_STRATEGIES["three-rules"](strength(player), up.rank)
    return Decision.BET if bets else Decision.FOLD


def stud_key_cards(player: Cards, up: Card) -> frozenset[Card]:
    """The cards that `stud_rule` turns on."""
    held = arranged(player)
    match stud_rule(player, up):
        case Rule.MADE_HAND:
            return deciding_cards(player)
        case Rule.BELOW_ACE_KING:
            return frozenset(held[:2])
        case Rule.MATCH:
            cards = [card for card in held if card.rank == up.rank]
        case Rule.QUEEN_OR_JACK:
            cards = [card for card in held if card.rank in (QUEEN, JACK)] or [held[2]]
        case _:
            cards = list(held[2 : 4 if held[2].rank == QUEEN else 3])
    return frozenset((*cards, up))
