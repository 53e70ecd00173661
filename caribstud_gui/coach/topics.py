"""The kinds of decision by which mistakes are grouped. Nothing here counts."""

from enum import StrEnum

from ..model.cards import HAND_SIZE, Card, Cards
from ..model.plays import Decision, Exchange, Play
from ..model.ranking import HandType, strength
from ..model.view import BoxView
from ..odds.draws import Draw, best_draw
from ..words.catalogue import tr
from .rules import Rule, rule_sentence, rule_title, stud_rule, three_rules_play

HIGHEST_SMALL_PAIR = 7


class Topic(StrEnum):
    """The save keeps these values."""

    BELOW_ACE_KING = "below_ace_king"
    SMALL_PAIR = "small_pair"
    STRONG = "strong"
    MATCH = "match"
    QUEEN_OR_JACK = "queen_or_jack"
    QUEEN_KICKER = "queen_kicker"
    DRAW = "draw"
    CHANGE_FIVE = "change_five"
    SEEN = "seen"  # The cards of earlier hands changed the answer.
    EXCEPTION = "exception"  # The rule of thumb does not hold, so there is nothing to drill.


def topic_of(hand: BoxView, better: Play | None, second: Decision | None) -> Topic:
    """From a finished hand and its better plays alone, so never SEEN."""
    if went_wrong_after_buying(hand, better, second):
        return _stud_topic(hand.cards, hand.up, second)
    if sizes := {len(play.cards) for play in (better, *hand.plays) if isinstance(play, Exchange)}:
        return Topic.CHANGE_FIVE if HAND_SIZE in sizes else Topic.DRAW
    if hand.rules.sells_card and better == hand.decision and is_tempting(hand.dealt):
        return Topic.DRAW
    return _stud_topic(hand.dealt, hand.up, better)


def went_wrong_after_buying(hand: BoxView, better: Play | None, second: Decision | None) -> bool:
    return bool(hand.given_up) and better == hand.plays[0] and second not in (None, hand.decision)


def is_tempting(player: Cards) -> bool:
    """Whether a player would think first of buying, rather than of the rules of Stud."""
    hand = strength(player)
    if hand.type is HandType.PAIR:
        return best_draw(player) > Draw.INSIDE_STRAIGHT
    return not hand.qualifies and best_draw(player) > Draw.NONE


def _stud_topic(player: Cards, up: Card, better: Play | None) -> Topic:
    if better not in (None, three_rules_play(player, up)):
        return Topic.EXCEPTION
    if (rule := stud_rule(player, up)) is not Rule.MADE_HAND:
        return Topic(rule.value)
    hand = strength(player)
    small = hand.type is HandType.PAIR and hand.ranks[0] <= HIGHEST_SMALL_PAIR
    return Topic.SMALL_PAIR if small else Topic.STRONG


def topic_title(topic: Topic) -> str:
    """As a skill."""
    titles = {
        Topic.BELOW_ACE_KING: tr("Folding less than Ace-King"),
        Topic.SMALL_PAIR: tr("Betting small pairs"),
        Topic.STRONG: tr("Betting big pairs and better"),
        Topic.CHANGE_FIVE: tr("Changing all five"),
        Topic.SEEN: tr("Counting the cards seen"),
        Topic.EXCEPTION: tr("Exceptions to the rules"),
    }
    return titles.get(topic) or rule_title(Rule(topic.value))


def leak_title(topic: Topic) -> str:
    """As a fault."""
    titles = {
        Topic.BELOW_ACE_KING: tr("Betting with less than Ace-King"),
        Topic.SMALL_PAIR: tr("Folding small pairs"),
        Topic.STRONG: tr("Folding big pairs and better"),
        Topic.SEEN: tr("Overlooking the cards seen"),
    }
    return titles.get(topic) or topic_title(topic)


def leak_cure(topic: Topic) -> str:
    cures = {
        Topic.BELOW_ACE_KING: tr("Do not bet it: it beats no dealer who qualifies."),
        Topic.SMALL_PAIR: tr("Bet every pair, even Twos."),
        Topic.STRONG: rule_sentence(Rule.MADE_HAND),
        Topic.CHANGE_FIVE: tr("It pays with a poor hand against a low card."),
        Topic.SEEN: tr("Look for the dealer's rank in your other hands."),
        Topic.EXCEPTION: tr("The usual rule did not hold. Ask the coach for the odds."),
    }
    return cures.get(topic) or rule_sentence(Rule(topic.value))
