"""caribstud-odds edge: how every deal at one table ends, and what that costs."""

from argparse import ArgumentParser, Namespace

from ..odds.edge import Edge
from ..odds.strategies import OPTIMAL
from ..odds.terms import Antes
from ..words.house_rules import cap_sentence
from ..words.numbers import money_in, money_text
from .costs import Costs, Question, add_cost_arguments
from .options import InputError, add_table, find_table
from .report import Report, columns
from .status import COUNTING, status_line

SUMMARY = "a table's house edge, outcome by outcome"
EXAMPLES = (
    "edge --table live",
    "edge --table harbour.toml --strategy three-rules",
    "edge --table salon --ante 500 --meter 120,000",
)

_LONGEST_BAR = 30


def add_arguments(parser: ArgumentParser) -> None:
    add_table(parser)
    add_cost_arguments(parser)
    parser.add_argument(
        "--by-ante",
        action="store_true",
        help="chart the edge against the ante, even where each ante needs a long count",
    )


def answer(options: Namespace) -> Report:
    rules = find_table(options, options.table)
    if options.meter is not None and not rules.jackpot:
        raise InputError(f"--meter: {rules.name} has no jackpot")
    asked = Question.read(options, rules)
    with status_line(COUNTING) as progress:
        costs = Costs.count(asked, progress, by_ante=options.by_ante)
    heading = f"{rules.name}, with the {costs.strategy} strategy"
    if options.ante or rules.max_payout:
        heading += f", at an ante of {money_text(rules.currency, costs.ante)}"
    paragraphs = (
        heading,
        _summary(costs),
        _outcomes(costs.edge),
        _maximum_payout(costs),
        _chart(costs),
        _jackpot(costs),
        "" if costs.bonus is None else f"The 5+1 bonus returns {costs.bonus:.2%}.",
    )
    return Report(costs.figures, paragraphs)


def _summary(costs: Costs) -> str:
    edge, money = costs.edge, money_in(costs.rules.currency)
    favours = ", in the player's favour" if edge.net > 0 else ""
    lines = [
        f"House edge: {edge.house_edge:.4%} of the ante{favours}",
        f"Standard deviation: {edge.standard_deviation:,.2f} antes a hand",
        f"Cost per 100 hands: {money(costs.per_100_hands, always_cents=True)}"
        f" at an ante of {money(costs.ante)}",
    ]
    if costs.rules.sells_card:
        bought = f"on {edge.buy_share:.2%} of hands" if costs.strategy == OPTIMAL else "never"
        lines.append(f"Buys a card: {bought}")
    return "\n".join(lines)


def _outcomes(edge: Edge) -> str:
    deals = edge.deals
    rows = [
        (
            outcome.label,
            _antes(outcome.net),
            f"{outcome.deals:,}",
            f"{outcome.deals / deals:.6%}",
            f"{float(outcome.net * outcome.deals / deals):+.6f}",
        )
        for outcome in edge.outcomes
    ]
    total = ("All", "", f"{deals:,}", "", f"{float(edge.net / deals):+.6f}")
    return columns(("Outcome", "Antes", "Deals", "Chance", "Return"), *rows, total)


def _antes(net: Antes) -> str:
    return f"{net:,}" if isinstance(net, int) else f"{float(net):,.4f}".rstrip("0")


def _maximum_payout(costs: Costs) -> str:
    if costs.rules.max_payout is None:
        return ""
    hint = "" if costs.by_ante else "\nAdd --by-ante to count the edge at other antes."
    return cap_sentence(costs.rules) + hint


def _chart(costs: Costs) -> str:
    """Bars start from the lowest edge, since the whole range is often a fraction of it."""
    if not costs.by_ante:
        return ""
    rules, edges = costs.rules, [share for _, share in costs.by_ante]
    low, span = min(edges), max(edges) - min(edges) or 1
    rows = [(money_text(rules.currency, ante), f"{share:.4%}") for ante, share in costs.by_ante]
    heading, *lines = columns(("Ante", "House edge"), *rows).splitlines()
    chart = [f"{heading}  Above the lowest"]
    for line, (ante, share) in zip(lines, costs.by_ante, strict=True):
        bar = "#" * round(_LONGEST_BAR * (share - low) / span)
        mark = " <- the full-odds ante" if ante == rules.full_odds_ante else ""
        chart.append(f"{line}  |{bar}{mark}")
    return "\n".join(chart)


def _jackpot(costs: Costs) -> str:
    jackpot, terms, money = costs.jackpot, costs.rules.jackpot, money_in(costs.rules.currency)
    if not jackpot or not terms:
        return ""
    text = f"The jackpot returns {jackpot.returned:.2%} with the meter at {money(jackpot.meter)}."
    if jackpot.break_even is None:
        return f"{text}\nNo meter is high enough for it to break even."
    if jackpot.break_even > min(terms.start, jackpot.meter):
        return f"{text} It breaks even at {money(jackpot.break_even)}."
    return text
