"""caribstud-odds compare: several tables side by side."""

from argparse import Namespace

from ..model.side_bets import KINDS
from ..odds.progress import part_of
from ..storage.tables.library import BUILT_IN
from ..strategy.returns import (
    about,
    edge_text,
    estimate_note,
    hundred_hands,
    stakes_return,
    swing_text,
)
from ..strategy.strategies import strategy_line
from ..words.catalogue import N_, tr
from ..words.command_line import Parser
from ..words.names import table_name
from ..words.numbers import listed, money_text, percent
from ..words.side_bets import side_bet_words
from .edge import Costs, add_cost_arguments, count_costs, read_stakes
from .options import InputError, find_table
from .report import Report, columns, rate, status_line

SUMMARY = N_("Show several tables side by side, with the cost per 100 hands.")
EXAMPLES = ("compare casino live salon --ante 25",)

_NONE = "-"


def add_arguments(parser: Parser) -> None:
    what = tr("two or more: {tables}, your own, or table files")
    what = what.format(tables=listed(BUILT_IN, "unit"))
    parser.add_argument("tables", nargs="*", default=[], metavar=tr("TABLE"), help=what)
    what, name = tr("one more table"), tr("NAME_OR_FILE")
    parser.add_argument("--table", action="append", default=[], metavar=name, help=what)
    add_cost_arguments(parser)


def answer(options: Namespace) -> Report:
    tables = [find_table(options, name) for name in (*options.tables, *options.table)]
    if len(tables) < 2:
        message = tr("Give at least two tables, such as: {example}")
        raise InputError(message.format(example="compare casino live"))
    if options.meter is not None and not any(rules.jackpot for rules in tables):
        raise InputError("--meter: " + tr("None of these tables has a jackpot."))
    stakes = [read_stakes(options, rules) for rules in tables]
    counted = []
    with status_line() as progress:
        for done, rules in enumerate(tables):
            part = part_of(progress, done, len(tables))
            counted.append(count_costs(rules, options.strategy, *stakes[done], part))
    across = zip(*map(_cells, counted), strict=True)
    rows = [(row[0][0], *(cell for _, cell in row)) for row in across]
    selling = max(tables, key=lambda rules: rules.sells_card)
    paragraphs = (
        tr("Tables side by side") + "\n" + strategy_line(selling, options.strategy),
        columns(*(row for row in rows if set(row[1:]) != {_NONE})),
        tr("The cost is the average loss at the ante shown, with no side bets."),
        "" if all(costs.mean.exact for costs in counted) else estimate_note(),
    )
    return Report(lambda: [costs.figures() for costs in counted], paragraphs)


def _cells(costs: Costs) -> list[tuple[str, str]]:
    """A table's column, each cell with the label of its row."""
    rules, jackpot = costs.rules, costs.rules.jackpot
    mean, buys = costs.mean, percent(sum(costs.mean.size_shares), 2)

    def money(amount: int | None, missing: str = _NONE) -> str:
        return missing if amount is None else money_text(rules.currency, amount)

    def returned(key: str) -> tuple[str, str]:
        label, bet = tr("{side_bet} returns"), rules.side_bet(key)
        share = rate(bet.returned(costs.meter), 2) if bet else _NONE
        return label.format(side_bet=side_bet_words(key).name), share

    limits = tr("{low} to {high}").format(low=money(rules.min_ante), high=money(rules.max_ante))
    return [
        ("", table_name(rules)),
        (tr("Limits"), limits),
        (tr("Ante"), money(costs.ante)),
        (tr("House edge"), edge_text(mean, 4)),
        (tr("Return on all stakes"), stakes_return(mean)),
        (tr("Cost per 100 hands"), hundred_hands(rules, mean.house_edge, costs.ante, mean.exact)),
        (tr("Standard deviation, in antes"), about(swing_text(mean), mean.exact)),
        (tr("Maximum payout"), money(rules.max_payout)),
        (tr("Full-odds ante"), money(rules.full_odds_ante)),
        (tr("Buys a card"), about(buys, mean.exact) if rules.sells_card else _NONE),
        (tr("Jackpot's meter"), money(costs.meter) if jackpot else _NONE),
        (tr("Jackpot breaks even"), money(jackpot.break_even(), tr("never")) if jackpot else _NONE),
        *map(returned, KINDS),
    ]
