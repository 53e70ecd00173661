"""What a table returns, as the window and the terminal both put it."""

from math import ceil

from ..model.rules import Rules
from ..odds.edge import Edge, cost_per_100_hands
from ..odds.estimate import Estimate
from ..words.catalogue import ngettext, tr
from ..words.numbers import Number, money_text, number_text, one_in, percent


def edge_text(estimate: Estimate, places: int) -> str:
    """An exact edge has `places` decimals. An estimate has two, and its error."""
    if estimate.exact:
        return percent(estimate.house_edge, places, chance=False)
    return _within(estimate.house_edge, estimate.error)


def _within(share: float, error: float) -> str:
    """The error is rounded up, and so is never shown as none."""
    points = number_text(max(ceil(error * 10_000), 1) / 100, 2)
    return tr("{share} ± {error}").format(share=percent(share, 2, chance=False), error=points)


def estimate_note() -> str:
    return tr("A figure with ± is an estimate from sampled hands, with its 95% limits.")


def one_card_note() -> str:
    return tr("The exact figures below are for a lone hand that buys one card at most.")


def several_hands_note() -> str:
    return tr("Later hands are played knowing the cards of earlier ones.")


def purchase_rows(estimate: Estimate) -> list[tuple[str, str]]:
    """How often each size of purchase is the best play."""
    rows = []
    for size, found in enumerate(zip(estimate.size_shares, estimate.size_errors, strict=True), 1):
        label = ngettext("Buys {count} card", "Buys {count} cards", size)
        rows.append((label.format(count=number_text(size)), _within(*found)))
    return rows


def hand_names() -> tuple[str, ...]:
    return tr("First hand"), tr("Second hand"), tr("Third hand")


def about(figure: str, exact: bool) -> str:
    """Marks a figure that follows from an estimate."""
    return figure if exact else tr("about {figure}").format(figure=figure)


def hundred_hands(rules: Rules, house_edge: float, ante: int, exact: bool = True) -> str:
    cost = money_text(rules.currency, cost_per_100_hands(house_edge, ante), always_cents=True)
    return about(cost, exact)


def cost_sentence(rules: Rules, estimate: Estimate, ante: int) -> str:
    return tr("100 hands at {ante} cost {cost} on average.").format(
        ante=money_text(rules.currency, ante),
        cost=hundred_hands(rules, estimate.house_edge, ante, estimate.exact),
    )


def swing_text(estimate: Estimate) -> str:
    """The standard deviation, in antes."""
    return number_text(estimate.standard_deviation, 2 if estimate.exact else 1)


def stakes_return(estimate: Estimate) -> str:
    """The figure that casinos quote."""
    return about(percent(estimate.return_on_stakes, 2, chance=False), estimate.exact)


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
