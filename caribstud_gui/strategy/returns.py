"""What a table returns, as the window and the terminal both put it."""

from ..model.rules import Rules
from ..odds.edge import Edge, cost_per_100_hands
from ..words.catalogue import tr
from ..words.numbers import Number, money_text, number_text, one_in, percent


def hundred_hands(rules: Rules, house_edge: float, ante: int) -> str:
    return money_text(rules.currency, cost_per_100_hands(house_edge, ante), always_cents=True)


def outcome_headings() -> list[str]:
    return [tr("Outcome"), tr("Antes"), tr("Deals"), tr("Chance"), tr("1 in"), tr("Return")]


def outcome_rows(rules: Rules, edge: Edge, places: int) -> list[list[str]]:
    """The last is the total. The chances have `places` decimals."""

    def returned(net: Number) -> str:
        return percent(net / edge.deals, 4, chance=False, signed=True)

    rows = []
    for outcome in edge.outcomes:
        net, deals, chance = outcome.net, outcome.deals, outcome.deals / edge.deals
        antes = number_text(net, 2 if net % 1 else 0, signed=True)
        often = number_text(deals), percent(chance, places), one_in(chance)
        rows.append([outcome.label(rules), antes, *often, returned(net * deals)])
    every = number_text(edge.deals)
    return [*rows, [tr("Every deal"), "", every, percent(1, 0), "", returned(edge.net)]]
