"""One table's rules in full, worked out from the rules themselves."""

from ...model.money import Currency
from ...model.plays import Decision
from ...model.ranking import HandType
from ...model.rules import BET_IN_ANTES, Rules
from ...model.side_bets.jackpot import Jackpot
from ...model.side_bets.side_bet import OddsBet, SideBet
from ...words.catalogue import ngettext, tr
from ...words.house_rules import cap_sentence, exchange_rule, hands_rule
from ...words.names import decision_word, odds_text, odds_words, pay_row_name, type_name
from ...words.numbers import money_in, money_text, number_text, percent_text
from ...words.side_bets import side_bet_terms, side_bet_words
from ..text.table_summary import unqualified_rule
from .pages import figures, paragraph, subhead


def rules_pieces(rules: Rules) -> list[str]:
    """For a TextPage to write."""
    pieces = [paragraph(*_limits(rules)), paragraph(unqualified_rule(rules))]
    if rules.max_hands > 1:
        pieces.append(paragraph(hands_rule(rules)))
    if rules.sells_card:
        pieces.append(paragraph(exchange_rule(rules)))
    if rules.max_payout:
        pieces.append(paragraph(cap_sentence(rules)))
    return [*pieces, _pay_table(rules), *_side_bets(rules)]


def bet_pays(rules: Rules, hand: HandType) -> str:
    if hand in rules.pays_max:
        return odds_text(rules, hand)
    return odds_words(rules.pays[hand]) if rules.pays[hand] else tr("Bet returned")


def _limits(rules: Rules) -> list[str]:
    if rules.min_ante == rules.max_ante:
        antes = tr("The ante is always {least}, so the bet is {bet}.")
    else:
        antes = tr("The ante is {least} to {most}, so the bet can be up to {bet}.")
    amounts = (rules.min_ante, rules.max_ante, BET_IN_ANTES * rules.max_ante)
    least, most, bet = map(money_in(rules.currency), amounts)
    seats = ngettext("The table has {count} seat.", "The table has {count} seats.", rules.seats)
    alone = tr("You play alone against the dealer.")
    return [
        antes.format(least=least, most=most, bet=bet),
        seats.format(count=number_text(rules.seats)) if rules.seats > 1 else alone,
        tr("Giving up a hand is called “{word}”.").format(word=decision_word(rules, Decision.FOLD)),
    ]


def _pay_table(rules: Rules) -> str:
    head = [tr("Hand"), tr("Bet pays"), *(side_bet_words(bet.key).name for bet in rules.side_bets)]
    rows = []
    for hand in reversed(HandType):
        prizes = [_prize(bet, hand, rules.currency) for bet in rules.side_bets]
        # A side bet pays on any high card, not only on Ace-King.
        name = type_name(hand) if any(prizes) else pay_row_name(rules, hand)
        rows.append([name, bet_pays(rules, hand), *prizes])
    return figures(head, rows)


def _prize(bet: SideBet, hand: HandType, currency: Currency) -> str:
    if not (prize := bet.prize(hand, bet.least_meter)):
        return ""
    if isinstance(bet, Jackpot) and bet.pays[hand].percent:
        return tr("{share} of meter").format(share=percent_text(bet.pays[hand].percent))
    return odds_words(bet.pays[hand]) if isinstance(bet, OddsBet) else money_text(currency, prize)


def _side_bets(rules: Rules) -> list[str]:
    pieces = []
    for bet in rules.side_bets:
        cost = tr("It costs {stake}.").format(stake=money_text(rules.currency, bet.stake))
        terms = [cost, side_bet_terms(bet)]
        if isinstance(bet, Jackpot):
            terms += _meter_terms(bet, rules.currency)
        pieces += [subhead(side_bet_words(bet.key).name), paragraph(*terms)]
    if pieces and rules.sells_card:
        pieces.append(paragraph(tr("Side bets go by the five cards that you are first dealt.")))
    return pieces or [paragraph(tr("This table has no side bets."), muted=True)]


def _meter_terms(jackpot: Jackpot, currency: Currency) -> list[str]:
    money, share = money_in(currency), percent_text(jackpot.contribution_percent)
    meter = tr("The meter starts at {start} and gains {share} of each stake.")
    sentences = [meter.format(start=money(jackpot.start), share=share)]
    limits = {
        (True, True): tr("{hand} wins at least {least} and at most {most}."),
        (True, False): tr("{hand} wins at least {least}."),
        (False, True): tr("{hand} wins at most {most}."),
    }
    for hand in reversed(HandType):
        least, most = jackpot.pays[hand].at_least, jackpot.pays[hand].at_most or 0
        if text := limits.get((least > 0, most > 0)):
            sentences += [text.format(hand=type_name(hand), least=money(least), most=money(most))]
    return sentences
