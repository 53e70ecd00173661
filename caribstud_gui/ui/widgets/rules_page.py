"""One table's rules in full, worked out from the rules themselves."""

from ...model.money import Currency
from ...model.ranking import HandType
from ...model.rules import BET_IN_ANTES, Rules
from ...model.side_bets.jackpot import Jackpot, Prize
from ...words.catalogue import tr
from ...words.names import odds_text, pay_row_name, type_name
from ...words.numbers import money_in, money_text, percent_text
from ..text.table_summary import fee_in_antes, payout_rule, unqualified_rule
from .pages import figures, paragraph, subhead


def rules_pieces(rules: Rules) -> list[str]:
    """For a TextPage to write."""
    pieces = [paragraph(*_limits(rules)), paragraph(unqualified_rule(rules))]
    if rules.sells_card:
        sale = tr("Before you decide, you may replace one card, for {0}.")
        pieces.append(paragraph(sale.format(fee_in_antes(rules))))
    if rules.max_payout:
        pieces.append(paragraph(payout_rule(rules)))
    return [*pieces, _pay_table(rules), *_side_bets(rules)]


def bet_pays(rules: Rules, hand: HandType) -> str:
    if hand in rules.pays_max:
        return odds_text(rules, hand)
    return _to_one(rules.pays[hand]) or tr("Bet returned")


def _to_one(odds: int) -> str:
    return tr("{0:,} to 1").format(odds) if odds else ""


def _limits(rules: Rules) -> list[str]:
    if rules.min_ante == rules.max_ante:
        antes = tr("The ante is always {0}, so the bet is {2}.")
    else:
        antes = tr("The ante is {0} to {1}, so the bet can be up to {2}.")
    amounts = (rules.min_ante, rules.max_ante, BET_IN_ANTES * rules.max_ante)
    return [
        antes.format(*map(money_in(rules.currency), amounts)),
        tr("The table has {0} seats.").format(rules.seats)
        if rules.seats > 1
        else tr("You play alone against the dealer."),
        tr("Giving up a hand is called “{0}”.").format(rules.fold_word),
    ]


def _pay_table(rules: Rules) -> str:
    hands = list(reversed(HandType))
    columns = {
        tr("Hand"): [pay_row_name(rules, hand) for hand in hands],
        tr("Bet pays"): [bet_pays(rules, hand) for hand in hands],
    }
    if jackpot := rules.jackpot:
        columns[tr("Jackpot")] = [_prize(jackpot.pays[hand], rules.currency) for hand in hands]
    if bonus := rules.bonus:
        columns[tr("5+1 bonus")] = [_to_one(bonus.pays[hand]) for hand in hands]
    if any(column[-1] for column in list(columns.values())[2:]):
        # A side bet pays on any high card, not only on Ace-King.
        columns[tr("Hand")][-1] = type_name(HandType.HIGH_CARD)
    return figures(list(columns), zip(*columns.values(), strict=True))


def _prize(prize: Prize, currency: Currency) -> str:
    if prize.percent:
        return tr("{0} of meter").format(percent_text(prize.percent))
    return money_text(currency, prize.cents) if prize else ""


def _side_bets(rules: Rules) -> list[str]:
    pieces = []
    if rules.jackpot:
        pieces += [
            subhead(tr("Jackpot")),
            paragraph(*_jackpot_terms(rules.jackpot, rules.currency)),
        ]
    if rules.bonus:
        text = tr(
            "It costs {0} and pays on the best five of your cards and the dealer's face-up"
            " card, even if you give up the hand. A winning stake is returned."
        ).format(money_text(rules.currency, rules.bonus.stake))
        pieces += [subhead(tr("5+1 bonus")), paragraph(text)]
    if pieces and rules.sells_card:
        pieces.append(paragraph(tr("Side bets go by the five cards that you are first dealt.")))
    return pieces or [paragraph(tr("This table has no side bets."), muted=True)]


def _jackpot_terms(jackpot: Jackpot, currency: Currency) -> list[str]:
    money = money_in(currency)
    if jackpot.pays_after_fold:
        cost = tr("It costs {0} and pays on your own five cards, even if you give up the hand.")
    else:
        cost = tr("It costs {0} and pays on your own five cards, as long as you bet.")
    meter = tr("The stake is never returned. The meter starts at {0} and gains {1} of each stake.")
    sentences = [
        cost.format(money(jackpot.stake)),
        meter.format(money(jackpot.start), percent_text(jackpot.contribution_percent)),
    ]
    for hand in reversed(HandType):
        prize = jackpot.pays[hand]
        if prize.at_least and prize.at_most:
            bounds = tr("{0} wins at least {1} and at most {2}.")
        elif prize.at_least or prize.at_most:
            bounds = tr("{0} wins at least {1}.") if prize.at_least else tr("{0} wins at most {2}.")
        else:
            continue
        amounts = map(money, (prize.at_least, prize.at_most or 0))
        sentences.append(bounds.format(type_name(hand), *amounts))
    return sentences
