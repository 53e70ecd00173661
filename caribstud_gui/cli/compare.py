"""caribstud-odds compare: several tables side by side."""

from argparse import ArgumentParser, Namespace

from ..odds.progress import part_of
from ..words.numbers import money_text
from .costs import Costs, Question, add_cost_arguments
from .options import TABLES, InputError, find_table
from .report import Report, columns
from .status import COUNTING, status_line

SUMMARY = "several tables side by side, with the cost per 100 hands"
EXAMPLES = ("compare casino live salon --ante 25",)

_NONE = "-"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"two or more of {TABLES}")
    parser.add_argument(
        "--table", action="append", default=[], metavar="NAME_OR_FILE", help="one more table"
    )
    add_cost_arguments(parser)


def answer(options: Namespace) -> Report:
    tables = [find_table(options, name) for name in (*options.tables, *options.table)]
    if len(tables) < 2:
        raise InputError("compare needs at least two tables, such as: compare casino live")
    if options.meter is not None and not any(rules.jackpot for rules in tables):
        raise InputError("--meter: none of these tables has a jackpot")
    questions = [Question.read(options, rules) for rules in tables]
    with status_line(COUNTING) as progress:
        counted = [
            Costs.count(asked, part_of(progress, done, len(tables)))
            for done, asked in enumerate(questions)
        ]
    cells = list(map(_cells, counted))
    rows = [(label, *(each[label] for each in cells)) for label in cells[0]]
    paragraphs = (
        f"Tables side by side, with the {options.strategy} strategy",
        columns(*(row for row in rows if set(row[1:]) != {_NONE})),
        "The cost is the average loss at the ante shown, with no side bets.",
    )
    return Report([costs.figures for costs in counted], paragraphs)


def _cells(costs: Costs) -> dict[str, str]:
    rules, edge, jackpot = costs.rules, costs.edge, costs.jackpot

    def money(amount: int | None) -> str:
        return _NONE if amount is None else money_text(rules.currency, amount)

    def percent(share: float | None) -> str:
        return _NONE if share is None else f"{share:.2%}"

    never = jackpot and jackpot.break_even is None
    return {
        "": rules.name,
        "Limits": f"{money(rules.min_ante)} to {money(rules.max_ante)}",
        "Ante": money(costs.ante),
        "House edge": f"{edge.house_edge:.4%}",
        "Cost per 100 hands": money_text(rules.currency, costs.per_100_hands, always_cents=True),
        "Standard deviation, in antes": f"{edge.standard_deviation:,.2f}",
        "Maximum payout": money(rules.max_payout),
        "Full-odds ante": money(rules.full_odds_ante),
        "Buys a card": percent(edge.buy_share if rules.sells_card else None),
        "Jackpot's meter": money(jackpot.meter if jackpot else None),
        "Jackpot returns": percent(jackpot.returned if jackpot else None),
        "Jackpot breaks even": "never" if never else money(jackpot.break_even if jackpot else None),
        "5+1 bonus returns": percent(costs.bonus),
    }
