"""A table's rules in a few words."""

from ...model.money import dollars
from ...model.ranking import HandType
from ...model.rules import Rules
from .wording import tr

LONGEST_SUMMARY = 60


def summary(rules: Rules) -> str:
    """What sets the table apart, most telling first, for as long as there is room."""
    usual = Rules(rules.name, rules.pays)
    features = []
    if (rules.min_ante, rules.max_ante) != (usual.min_ante, usual.max_ante):
        limits = dict.fromkeys((rules.min_ante, rules.max_ante))
        features.append("–".join(map(dollars, limits)))
    if rules.seats > 1:
        features.append(tr("{0} seats").format(rules.seats))
    if rules.jackpot:
        features.append(tr("jackpot"))
    if rules.bonus:
        features.append(tr("5+1 bonus"))
    if rules.compares_unqualified:
        features.append(tr("hands always compared"))
    royal, flush = rules.pays[HandType.ROYAL_FLUSH], rules.pays[HandType.FLUSH]
    features.append(tr("royal pays {0:,}:1").format(royal))
    features.append(tr("flush {0:,}:1").format(flush))
    while len(words := ", ".join(features)) > LONGEST_SUMMARY:
        features.pop()
    return words[:1].upper() + words[1:]


def unqualified_rule(rules: Rules) -> str:
    if rules.compares_unqualified:
        return tr(
            "If the dealer does not qualify, the bet is returned and the higher hand wins the ante."
        )
    return tr("If the dealer does not qualify, the bet is returned and the ante wins 1 to 1.")
