"""What a table's house rules do, in the same words wherever they are given."""

from ..model.rules import Rules
from .catalogue import ngettext, tr
from .names import type_phrase
from .numbers import listed, money_in


def exchange_rule(rules: Rules) -> str:
    fees, most = rules.exchange_fees, len(rules.exchange_fees)
    if most == 1:
        rule = ngettext(
            "Before you decide, you may replace one card, for {count} ante.",
            "Before you decide, you may replace one card, for {count} antes.",
            fees[0],
        ).format(count=fees[0])
    else:
        rule = ngettext(
            "Before you decide, you may replace up to {count} card. In antes, the fee is {fees}.",
            "Before you decide, you may replace up to {count} cards. In antes, the fee is {fees}.",
            most,
        ).format(count=most, fees=listed(map(str, fees), "or"))
    return f"{rule} {commitment(most)}" if rules.must_bet_after_most else rule


def commitment(cards: int) -> str:
    return ngettext(
        "Replacing {count} card commits you to the bet.",
        "Replacing {count} cards commits you to the bet.",
        cards,
    ).format(count=cards)


def hands_rule(rules: Rules) -> str:
    return ngettext(
        "You may hold up to {count} hand.", "You may hold up to {count} hands.", rules.max_hands
    ).format(count=rules.max_hands)


def cap_sentence(rules: Rules) -> str:
    """Whether the ante changes the figures."""
    money, full_odds = money_in(rules.currency), rules.full_odds_ante
    if rules.max_payout is None:
        return tr("With no maximum payout, the edge and the best play are the same at every ante.")
    if full_odds is None or full_odds >= rules.max_ante:
        cuts = tr("The maximum payout of {most} cuts no win within the table's limits.")
    elif full_odds < rules.min_ante:
        cuts = tr("The maximum payout of {most} cuts some wins at every ante.")
    else:
        cuts = tr("The maximum payout of {most} cuts some wins above an ante of {ante}.")
    sentence = cuts.format(most=money(rules.max_payout), ante=money(full_odds or 0))
    if not rules.pays_max:
        return sentence
    # Such a hand makes the edge follow the ante even where nothing is cut.
    hands = listed(map(type_phrase, sorted(rules.pays_max, reverse=True)), "or")
    return sentence + " " + tr("At any ante, {hands} wins it.").format(hands=hands)
