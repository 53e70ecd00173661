"""What a table's maximum payout does, in the same words wherever its figures are given."""

from ..model.rules import Rules
from .names import type_name
from .numbers import money_in


def cap_sentence(rules: Rules) -> str:
    """Whether the ante changes the figures."""
    money, full_odds = money_in(rules.currency), rules.full_odds_ante
    if rules.max_payout is None:
        return "With no maximum payout, the edge and the best play are the same at every ante."
    if full_odds is None or full_odds >= rules.max_ante:
        cuts = "no win within the table's limits"
    elif full_odds < rules.min_ante:
        cuts = "some wins at every ante"
    else:
        cuts = f"some wins above an ante of {money(full_odds)}"
    sentence = f"The maximum payout of {money(rules.max_payout)} cuts {cuts}."
    if not rules.pays_max:
        return sentence
    # Such a hand makes the edge follow the ante even where nothing is cut.
    hands = " or ".join(type_name(hand) for hand in sorted(rules.pays_max, reverse=True))
    return f"{sentence} {hands.capitalize()} wins it at any ante."
