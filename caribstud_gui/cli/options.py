"""The options that several subcommands share, and how what is typed for them is read."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from ..model.rules import Rules
from ..odds.edge import OPTIMAL
from ..odds.trip_limits import TripError
from ..storage.files import default_data_dir
from ..storage.tables.library import BUILT_IN, Library
from ..strategy.strategies import STRATEGIES, strategy_about, strategy_name
from ..words.amounts import AmountError, parse_amount
from ..words.catalogue import tr
from ..words.command_line import Parser
from ..words.names import table_name
from ..words.numbers import listed, money_in
from ..words.typed_cards import CardError


class InputError(Exception):
    """Something typed that cannot be used. The message is for the player."""


@contextmanager
def reading(argument: str, limits: str = "") -> Iterator[None]:
    """Say which argument an unreadable amount or card was typed for."""
    try:
        yield
    except (AmountError, CardError, TripError) as error:
        raise InputError(f"{argument}: {error} {limits}".rstrip()) from None


def add_table(parser: Parser) -> None:
    about = tr("{tables}, one of your own, or a table file (default: {default})")
    about = about.format(tables=listed(BUILT_IN, "unit"), default=BUILT_IN[0])
    parser.add_argument("--table", default=BUILT_IN[0], metavar=tr("NAME_OR_FILE"), help=about)


def add_ante(parser: Parser) -> None:
    about = tr("it matters under a maximum payout (default: the table's minimum)")
    parser.add_argument("--ante", metavar=tr("AMOUNT"), help=about)


def add_strategy(parser: Parser) -> None:
    about = tr("how to play: one of the strategies below (default: {default})")
    about, name = about.format(default=OPTIMAL), tr("NAME")
    parser.add_argument(
        "--strategy", type=str.lower, choices=STRATEGIES, default=OPTIMAL, metavar=name, help=about
    )
    lines = (
        f"{key:<12} {strategy_name(key)}\n{'':<15}{strategy_about(None, key)}" for key in STRATEGIES
    )
    parser.epilog = "\n  ".join([tr("Strategies:"), *lines]) + f"\n\n{parser.epilog}"


def find_table(options: Namespace, name_or_file: str) -> Rules:
    return Library(options.data_dir or default_data_dir()).find(name_or_file).rules


def read_ante(options: Namespace, rules: Rules) -> int:
    if options.ante is None:
        return rules.min_ante
    low, high = map(money_in(rules.currency), (rules.min_ante, rules.max_ante))
    limits = tr("The ante at {table} is {low} to {high}.")
    with reading("--ante", limits.format(table=table_name(rules), low=low, high=high)):
        return parse_amount(
            options.ante, rules.currency, least=rules.min_ante, most=rules.max_ante, whole=True
        )
