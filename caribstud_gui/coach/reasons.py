"""What the coach says of a hand: why a play is best, and by which rule."""

from dataclasses import replace

from ..model.cards import HAND_SIZE, QUEEN, Card, Cards
from ..model.payout import Showdown, payout
from ..model.plays import Decision, Exchange
from ..model.ranking import HandType, arranged, strength
from ..model.rules import BET_IN_ANTES
from ..odds.draws import draw_of
from ..words.catalogue import ngettext, tr
from ..words.names import (
    a_rank,
    card_name,
    card_names,
    decision_word,
    odds_words,
    rank_name,
    type_phrase,
)
from ..words.numbers import money_text, number_text, percent
from .outs import draw_title, kept_cards, outs_for, outs_sentence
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


def draw_reason(values: PlayValues, discard: Card) -> str:
    """Why replacing `discard` is worth its fee, or is not."""
    outs = outs_for(values.player, discard, (values.up, *values.seen))
    if outs:
        completing = " ".join(outs_sentence(each, alone=len(outs) == 1) for each in outs)
    elif draw_of(kept_cards(values.player, discard)):
        completing = tr("Every card that would complete the draw has been seen.")
    else:
        completing = tr("No card makes a better kind of hand.")
    if isinstance(values.best, Exchange):
        outcome = "" if outs else tr("A new card is still worth the fee.")
    elif values.best is Decision.BET:
        outcome = tr("Betting is worth more.")
    else:
        outcome = tr("That is too few to repay the fee.") if outs else ""
    return f"{completing} {outcome}".strip()


def draw_sentence(values: PlayValues, discard: Card) -> str:
    if not isinstance(values.best, Exchange):
        return draw_rule_text(values, discard)
    outs = outs_for(values.player, discard, (values.up, *values.seen))
    if len(outs) == 1:
        return outs_sentence(outs[0], alone=True)
    if not outs:
        return tr("A new card is still worth the fee.")
    n = sum(len(each.cards) for each in outs)
    sentence = ngettext("{n} card makes {hand} or better.", "{n} cards make {hand} or better.", n)
    return sentence.format(n=number_text(n), hand=type_phrase(outs[-1].makes))


def several_reason(values: PlayValues, exchange: Exchange) -> str:
    """Why it is best to replace more than one card."""
    if len(exchange.cards) < HAND_SIZE:
        sentence = tr("What these cards could become is worth more than the fee.")
    elif _blocks(values, values.player):
        sentence = tr("Your {rank} blocks the dealer's pair, so a fresh hand repays its fee.")
    else:
        sentence = tr("Against {a_rank}, a fresh hand wins back more than its fee, on average.")
    return sentence.format(rank=rank_name(values.up.rank), a_rank=a_rank(values.up.rank))


def not_five_reason(values: PlayValues) -> str:
    sentence = tr("Against {a_rank}, a fresh hand would not win back its fee.")
    return sentence.format(a_rank=a_rank(values.up.rank))


def several_rule_text(values: PlayValues, exchange: Exchange) -> str:
    sentence = tr("Change all five.")
    if len(exchange.cards) < HAND_SIZE:
        cards = card_names(card for card in values.player if card in exchange.cards)
        sentence = tr("Replace these: {cards}.").format(cards=cards)
    if values.rules.commits(len(exchange.cards)):
        committed = tr("That commits you to the bet, and its value allows for that.")
        return f"{sentence} {committed}"
    return sentence


def stud_reason(values: PlayValues, suits_decide: bool) -> str:
    """Why betting or folding is the better of those two."""
    rules, up, bets = values.rules, values.up, values.bet_or_fold is Decision.BET
    suited = sum(card.suit == up.suit for card in values.player)
    if not values.bet_margin:
        sentence = tr(
            "Betting and folding cost exactly the same on average, so neither is a mistake."
        )
    elif bets and values.forfeit:
        sentence = tr(
            "A bet collects your {prize} jackpot prize whatever the dealer holds;"
            " folding forfeits it."
        )
    elif suits_decide:
        sentence = _why_suits(suited, bets)
    else:
        sentence = _why_bet(values) if bets else _why_fold(values)
    return sentence.format(
        prize=money_text(rules.currency, values.forfeit),
        rank=rank_name(up.rank),
        a_rank=a_rank(up.rank),
        odds=odds_words(rules.pays[strength(values.player).type]),
        most=money_text(rules.currency, rules.max_payout or 0),
        n=number_text(suited),
        **{blank: percent(ways / values.holdings, 0) for blank, ways in _ways(values).items()},
    )


def _why_suits(suited: int, bets: bool) -> str:
    if bets:
        return ngettext(
            "Suits decide: with {n} card in the dealer's suit, you block enough flushes to bet.",
            "Suits decide: with {n} cards in the dealer's suit, you block enough flushes to bet.",
            suited,
        )
    if not suited:
        return tr("Suits decide: with no card in the dealer's suit, you block no flushes.")
    return ngettext(
        "Suits decide: with {n} card in the dealer's suit, you block too few flushes to bet.",
        "Suits decide: with {n} cards in the dealer's suit, you block too few flushes to bet.",
        suited,
    )


def _why_bet(values: PlayValues) -> str:
    if not _ways(values)["lose"]:
        return tr("Nothing that the dealer can hold beats your hand, so betting risks nothing.")
    if values.bet_margin > values.ante:
        return tr(
            "You win {win} of the time, and betting makes money on average; folding always loses."
        )
    ace_king = strength(values.player).is_ace_king
    if ace_king and _blocks(values, values.player):
        return tr(
            "Your {rank} makes a dealer's pair less likely, and betting costs less than folding."
        )
    if ace_king and _blocks(values, values.given_up):
        return tr(
            "The {rank} that you gave up makes a dealer's pair less likely, so betting costs less."
        )
    if ace_king and _blocks(values, values.seen):
        return tr("The cards seen make a dealer's pair less likely, so betting costs less.")
    if ace_king and values.counts[Showdown.WIN]:
        return tr(
            "The dealer fails to qualify {unqualified} of the time"
            " and your kickers win {beat} more: enough to bet."
        )
    return tr("You lose {lose} of the time, but betting still costs less on average than folding.")


def _why_fold(values: PlayValues) -> str:
    hand = strength(values.player)
    if not hand.qualifies:
        return tr(
            "You cannot beat a dealer who qualifies, and with {a_rank} showing"
            " the dealer does so {qualified} of the time."
        )
    win = payout(values.rules, hand.type, Showdown.WIN, values.ante)
    usually_a_bet = three_rules_play(values.player, values.up) is Decision.BET
    underpaid = values.counts[Showdown.WIN] and win.bet < BET_IN_ANTES * values.ante
    if hand.type is not HandType.HIGH_CARD or (usually_a_bet and underpaid):
        if win.cut or hand.type in values.rules.pays_max:
            return tr(
                "With a win held to {most}, it pays too little"
                " to make up for losing {lose} of the time."
            )
        return tr("At {odds}, a win pays too little to make up for losing {lose} of the time.")
    if not values.counts[Showdown.WIN]:
        return tr(
            "With {a_rank} showing, your kickers beat no dealer who qualifies,"
            " and you lose {lose} of the time."
        )
    if _blocks(values, values.player):
        return tr(
            "Even holding {a_rank}, you beat a qualified dealer in {beat} of deals: too few to bet."
        )
    return tr(
        "You hold no {rank} to block the dealer's pair, and you lose {lose} of the time:"
        " too often to bet."
    )


def _blocks(values: PlayValues, cards: Cards) -> bool:
    return any(card.rank == values.up.rank for card in cards)


def _ways(values: PlayValues) -> dict[str, int]:
    """The holdings behind each share that a sentence may quote."""
    hand, counts = strength(values.player).type, values.counts
    nets = {end: payout(values.rules, hand, end, values.ante).net for end in counts}
    qualified = sum(ways for outcome, ways in counts.items() if outcome.qualified)
    return {
        "win": sum(counts[end] for end, net in nets.items() if net > 0),
        "lose": sum(counts[end] for end, net in nets.items() if net < 0),
        "beat": values.counts[Showdown.WIN],
        "unqualified": values.holdings - qualified,
        "qualified": qualified,
    }


def overturned_text(values: PlayValues, *, rare: bool) -> str:
    """For a hand on which the rule misses the best play: `rare` if by too little to matter."""
    rule, play = stud_rule(values.player, values.up), three_rules_play(values.player, values.up)
    word = decision_word(values.rules, play)
    says = tr("The usual rule says {play}.").format(play=word)
    if rule in ACE_KING_RULES:
        says = tr("Rule {number} says {play}.").format(number=rule_number(rule), play=word)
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


def stud_rule_text(values: PlayValues) -> str:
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
    largest_bet = BET_IN_ANTES * max(rules.max_ante, values.ante)
    even_money = rules.max_payout is None or rules.max_payout >= largest_bet
    return all(odds) and even_money and not (rules.sells_card or values.seen)


def _what_overturns(values: PlayValues, play: Decision) -> str:
    def holds(changed: PlayValues) -> bool:
        against = -changed.bet_margin if play is Decision.BET else changed.bet_margin
        return against < RARE_EXCEPTION_ANTES * values.ante

    if values.forfeit and holds(replace(values, forfeit=0)):
        return tr("The jackpot prize changes that.")
    if values.seen and holds(values.without(values.seen)):
        return tr("The cards seen change that.")
    if values.given_up and holds(replace(values, given_up=())):
        return tr("The card that you gave up changes that.")
    return tr("That does not hold at this table.")
