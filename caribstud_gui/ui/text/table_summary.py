"""A table's rules in a few words."""

from ...model.ranking import HandType
from ...model.rules import Rules
from ...words.catalogue import ngettext, tr
from ...words.names import odds_text
from ...words.numbers import money_in, number_text
from ...words.side_bets import side_bet_words

LONGEST_SUMMARY = 50


def summary(rules: Rules) -> str:
    """What sets the table apart, most telling first, for as long as there is room."""
    usual, money = Rules(rules.name, rules.pays), money_in(rules.currency)
    limits = (rules.min_ante, rules.max_ante)
    features = []
    if limits != (usual.min_ante, usual.max_ante) or rules.currency != usual.currency:
        features.append("–".join(map(money, dict.fromkeys(limits))))
    if (most := len(rules.exchange_fees)) > 1:
        buy = ngettext("Replace up to {count} card", "Replace up to {count} cards", most)
        features.append(buy.format(count=number_text(most)))
    elif rules.sells_card:
        fee = rules.fee(1)
        buy = ngettext("Buy a card for {count} ante", "Buy a card for {count} antes", fee)
        features.append(buy.format(count=number_text(fee)))
    if rules.max_payout:
        features.append(tr("Maximum payout {amount}").format(amount=money(rules.max_payout)))
    if rules.seats > 1:
        seats = ngettext("{count} seat", "{count} seats", rules.seats)
        features.append(seats.format(count=number_text(rules.seats)))
    features += [side_bet_words(bet.key).name for bet in rules.side_bets]
    if rules.compares_unqualified:
        features.append(tr("Hands always compared"))
    features.append(tr("Royal pays {odds}").format(odds=odds_text(rules, HandType.ROYAL_FLUSH)))
    features.append(tr("Flush {odds}").format(odds=odds_text(rules, HandType.FLUSH)))
    while len(words := " · ".join(features)) > LONGEST_SUMMARY and len(features) > 1:
        features.pop()
    return words


def unqualified_rule(rules: Rules) -> str:
    if rules.compares_unqualified:
        return tr(
            "If the dealer does not qualify, the bet is returned and the higher hand wins the ante."
        )
    return tr("If the dealer does not qualify, the bet is returned and the ante wins 1 to 1.")
