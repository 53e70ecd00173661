"""The rule that decides a hand, said of that hand."""

from dataclasses import replace

from ..model.cards import QUEEN, Card
from ..model.plays import Decision
from ..model.ranking import HandType, arranged, strength
from ..model.rules import BET_IN_ANTES
from ..odds.draws import draw_of
from ..words.catalogue import tr
from ..words.names import a_rank, card_name, decision_word, rank_name
from .outs import draw_title, kept_cards
from .rules import (
    ACE_KING_RULES,
    RARE_EXCEPTION_ANTES,
    Rule,
    numbered_sentence,
    rule_number,
    rule_sentence,
    stud_rule,
    three_rules_play,
)
from .values import PlayValues


def stud_rule_text(values: PlayValues) -> str:
    """Where a card is sold, the rules of Stud hold only once buying is ruled out."""
    sentence = _stud_sentence(values)
    no_purchase = tr("No card is worth buying.")
    return f"{no_purchase} {sentence}" if values.may_buy else sentence


def overturned_text(values: PlayValues, *, rare: bool) -> str:
    """For a hand on which the rule misses the best play: `rare` if by too little to matter."""
    rule, play = stud_rule(values.player, values.up), three_rules_play(values.player, values.up)
    word = decision_word(values.rules, play)
    if rule in ACE_KING_RULES:
        says = tr("Rule {number} says {play}.").format(number=rule_number(rule), play=word)
    else:
        says = tr("The usual rule says {play}.").format(play=word)
    excused = tr("That gives up almost nothing here, and is no mistake.")
    return f"{says} {excused if rare else _what_overturns(values, play)}"


def draw_rule_text(values: PlayValues, discard: Card) -> str:
    kept = kept_cards(values.player, discard)
    draw = draw_of(kept)
    if not draw:
        sentence = tr("Here a new card is worth its fee with no draw: replace the {card}.")
    elif values.best is Decision.BET:
        sentence = tr("{draw}: not worth breaking this hand.")
    elif values.best is Decision.FOLD:
        sentence = tr("{draw}: not worth the fee here.")
    elif any(card.rank == discard.rank for card in kept):
        sentence = tr("{draw}: worth breaking the pair here. Replace the {card}.")
    elif strength(values.player).type:
        sentence = tr("{draw}: worth breaking the hand here. Replace the {card}.")
    else:
        sentence = tr("{draw}: worth the fee here. Replace the {card}.")
    return sentence.format(draw=draw_title(draw), card=card_name(discard))


def _stud_sentence(values: PlayValues) -> str:
    rule, up = stud_rule(values.player, values.up), values.up.rank
    bets = three_rules_play(values.player, values.up) is Decision.BET
    third, fourth = (card.rank for card in arranged(values.player)[2:4])
    match rule:
        case Rule.MADE_HAND | Rule.BELOW_ACE_KING if _has_no_exceptions(values):
            return rule_sentence(rule)
        case Rule.MADE_HAND:
            return tr("As a rule, bet a pair or better.")
        case Rule.BELOW_ACE_KING:
            return tr("As a rule, give up a hand below Ace-King.")
        case Rule.MATCH | Rule.QUEEN_OR_JACK if bets:
            return numbered_sentence(rule)
        case Rule.QUEEN_OR_JACK:
            text = tr("Rule 2. Against {a_rank}, Ace-King needs a Queen or a Jack. You have none.")
        case _ if third != QUEEN:
            text = tr(
                "Rule 3. Ace-King with no match for the dealer's card needs a Queen. You have none."
            )
        case _ if bets:
            text = tr("Rule 3. You hold a Queen, and your {fourth} is above the dealer's {rank}.")
        case _:
            text = tr("Rule 3. You hold a Queen, but your {fourth} is below the dealer's {rank}.")
    return text.format(rank=rank_name(up), a_rank=a_rank(up), fourth=rank_name(fourth))


def _has_no_exceptions(values: PlayValues) -> bool:
    """Whether every pair is a bet and all below Ace-King a fold, so that "always" is true."""
    rules = values.rules
    odds = [rules.pays[hand] for hand in HandType if hand and hand not in rules.pays_max]
    even_money = rules.max_payout is None or rules.max_payout >= BET_IN_ANTES * rules.max_ante
    return all(odds) and even_money and not (rules.sells_card or values.seen)


def _what_overturns(values: PlayValues, play: Decision) -> str:
    def holds(changed: PlayValues) -> bool:
        against = -changed.bet_margin if play is Decision.BET else changed.bet_margin
        return against < RARE_EXCEPTION_ANTES * values.ante

    if values.forfeit and holds(replace(values, forfeit=0)):
        return tr("The jackpot prize changes that.")
    if values.seen and holds(replace(values, seen=())):
        return tr("The cards seen change that.")
    if values.given_up and holds(replace(values, given_up=())):
        return tr("The card that you gave up changes that.")
    return tr("That does not hold at this table.")
