"""The rule that decides a hand, said of that hand."""

from dataclasses import replace

from ..model.cards import QUEEN, Card
from ..model.plays import Decision
from ..model.ranking import arranged, strength
from ..odds.draws import draw_of
from ..words.names import a_rank, card_name, rank_name
from . import words
from .outs import draw_title, kept_cards
from .rules import ACE_KING_RULES, RARE_EXCEPTION_ANTES, Rule, stud_rule, three_rules_play
from .values import PlayValues


def stud_rule_text(values: PlayValues) -> str:
    bets = three_rules_play(values.player, values.up) is Decision.BET
    third, fourth = (card.rank for card in arranged(values.player)[2:4])
    match stud_rule(values.player, values.up):
        case Rule.MADE_HAND:
            sentence = words.RULE_MADE_HAND
        case Rule.BELOW_ACE_KING:
            sentence = words.RULE_BELOW_ACE_KING
        case Rule.MATCH:
            sentence = words.RULE_MATCH
        case Rule.QUEEN_OR_JACK:
            sentence = words.RULE_QUEEN_OR_JACK if bets else words.RULE_NO_QUEEN_OR_JACK
        case _ if third != QUEEN:
            sentence = words.RULE_NO_QUEEN
        case _:
            sentence = words.RULE_KICKER_ABOVE if bets else words.RULE_KICKER_BELOW
    return sentence.format(
        fold=values.rules.fold_word,
        up=rank_name(values.up.rank),
        an_up=a_rank(values.up.rank),
        fourth=rank_name(fourth),
    )


def overturned_text(values: PlayValues, *, rare: bool) -> str:
    """For a hand on which the rule misses the best play: `rare` if by too little to matter."""
    rule, says = stud_rule(values.player, values.up), three_rules_play(values.player, values.up)
    sentence = words.RARE_EXCEPTION if rare else _what_overturns(values, says)
    numbered = rule in ACE_KING_RULES
    return sentence.format(
        rule=words.RULE_NUMBER.format(ACE_KING_RULES.index(rule) + 1) if numbered else words.USUAL,
        says=words.BET if says is Decision.BET else values.rules.fold_word,
    )


def draw_rule_text(values: PlayValues, discard: Card) -> str:
    kept = kept_cards(values.player, discard)
    draw = draw_of(kept)
    if not draw:
        sentence = words.RULE_NO_DRAW
    elif values.best is Decision.BET:
        sentence = words.RULE_KEEP_HAND
    elif values.best is Decision.FOLD:
        sentence = words.RULE_WEAK_DRAW
    elif any(card.rank == discard.rank for card in kept):
        sentence = words.RULE_BREAK_PAIR
    else:
        sentence = words.RULE_BREAK_HAND if strength(values.player).type else words.RULE_DRAW
    return sentence.format(
        draw=draw_title(draw), card=card_name(discard), fold=values.rules.fold_word
    )


def _what_overturns(values: PlayValues, says: Decision) -> str:
    def holds(changed: PlayValues) -> bool:
        against = -changed.bet_margin if says is Decision.BET else changed.bet_margin
        return against < RARE_EXCEPTION_ANTES * values.ante

    if values.forfeit and holds(replace(values, jackpot_prize=0)):
        return words.OVERTURNED_BY_PRIZE
    if values.seen and holds(replace(values, seen=())):
        return words.OVERTURNED_BY_SEEN
    if values.given_up and holds(replace(values, given_up=None)):
        return words.OVERTURNED_BY_DISCARD
    return words.OVERTURNED_BY_TABLE
