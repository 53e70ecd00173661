"""The options that several subcommands share, and how what is typed for them is read."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from ..model.rules import Rules
from ..odds.strategies import OPTIMAL, STRATEGIES
from ..storage.folders import default_data_dir
from ..storage.tables.library import BUILT_IN, Library
from ..words.amounts import AmountError, parse_amount
from ..words.numbers import money_in
from ..words.typed_cards import CardError

TABLES = f"{', '.join(BUILT_IN)}, one of your own, or a table file"


class InputError(Exception):
    """Something typed that cannot be used. The message is for the player."""


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Say which argument an unreadable amount or card was typed for."""
    try:
        yield
    except (AmountError, CardError) as error:
        raise InputError(f"{what}: {error}") from None


def add_table(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--table",
        default=BUILT_IN[0],
        metavar="NAME_OR_FILE",
        help=f"{TABLES} (default: %(default)s)",
    )


def add_ante(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--ante",
        metavar="AMOUNT",
        help="it matters under a maximum payout (default: the table's minimum)",
    )


def add_strategy(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--strategy",
        type=str.lower,
        choices=STRATEGIES,
        default=OPTIMAL,
        metavar="NAME",
        help=f"{', '.join(STRATEGIES)} (default: %(default)s)",
    )


def find_table(options: Namespace, name_or_file: str) -> Rules:
    return Library(options.data_dir or default_data_dir()).find(name_or_file).rules


def read_ante(options: Namespace, rules: Rules) -> int:
    if options.ante is None:
        return rules.min_ante
    low, high = map(money_in(rules.currency), (rules.min_ante, rules.max_ante))
    with reading(f"--ante at {rules.name} is {low} to {high}"):
        return parse_amount(
            options.ante, rules.currency, least=rules.min_ante, most=rules.max_ante, whole=True
        )
