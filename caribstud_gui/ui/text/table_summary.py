"""A table's rules in a few words."""

from ...model.ranking import HandType
from ...model.rules import Rules
from ...words.catalogue import tr
from ...words.names import odds_text
from ...words.numbers import money_in

LONGEST_SUMMARY = 48


def summary(rules: Rules) -> str:
    """What sets the table apart, most telling first, for as long as there is room."""
    usual, money = Rules(rules.name, rules.pays), money_in(rules.currency)
    limits = (rules.min_ante, rules.max_ante)
    features = []
    if limits != (usual.min_ante, usual.max_ante) or rules.currency != usual.currency:
        features.append("–".join(map(money, dict.fromkeys(limits))))
    if rules.sells_card:
        features.append(tr("buy a card for {0}").format(fee_in_antes(rules)))
    if rules.max_payout:
        features.append(tr("{0} maximum payout").format(money(rules.max_payout)))
    if rules.seats > 1:
        features.append(tr("{0} seats").format(rules.seats))
    if rules.jackpot:
        features.append(tr("jackpot"))
    if rules.bonus:
        features.append(tr("5+1 bonus"))
    if rules.compares_unqualified:
        features.append(tr("hands always compared"))
    features.append(tr("royal pays {0}").format(odds_text(rules, HandType.ROYAL_FLUSH)))
    features.append(tr("flush {0}").format(odds_text(rules, HandType.FLUSH)))
    while len(words := ", ".join(features)) > LONGEST_SUMMARY:
        features.pop()
    return words[:1].upper() + words[1:]


def fee_in_antes(rules: Rules) -> str:
    return tr("one ante") if rules.exchange_fee == 1 else tr("{0} antes").format(rules.exchange_fee)


def unqualified_rule(rules: Rules) -> str:
    if rules.compares_unqualified:
        return tr(
            "If the dealer does not qualify, the bet is returned and the higher hand wins the ante."
        )
    return tr("If the dealer does not qualify, the bet is returned and the ante wins 1 to 1.")


def payout_rule(rules: Rules) -> str:
    """The maximum payout, and the antes at which it matters."""
    if rules.max_payout is None:
        return tr("This table has no maximum payout.")
    money, full = money_in(rules.currency), rules.full_odds_ante
    if full is None or full >= rules.max_ante:
        rule = tr("The bet can win at most {0} a hand, which cuts no win at this table's antes.")
    elif full < rules.min_ante:
        rule = tr("The bet can win at most {0} a hand, which cuts the best wins at every ante.")
    else:
        rule = tr("The bet can win at most {0} a hand, so it gets full odds up to an ante of {1}.")
    return rule.format(money(rules.max_payout), money(full or 0))
