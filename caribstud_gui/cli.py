"""caribstud-odds: the calculator for the command line. It never imports Qt."""

import argparse
import errno
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

from . import __version__
from .cli_reports import Report, edge_report, hand_report, trip_report
from .model.cards import HAND_SIZE, Card, CardError, Cards, parse_cards
from .model.money import parse_dollars
from .model.rules import Rules
from .odds.strategies import OPTIMAL, STRATEGIES
from .odds.trip_limits import MAX_HANDS
from .storage.folders import default_data_dir
from .storage.tables.library import BUILT_IN, Library
from .storage.tables.table_file import TableFileError

_PROGRAM = "caribstud-odds"
_BAD_INPUT, _INTERRUPTED = 2, 130
_COUNTING = "Counting every deal..."
_NUMBER = r"([0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,18})"
_EXAMPLES = {
    "hand": ('hand "As Kd Jh 8c 3s" 8d', "hand 2c 2d 5h 7s 9c Ah --table casino --json"),
    "edge": ("edge --table live", "edge --table harbour.toml --strategy three-rules"),
    "trip": ("trip --bankroll 300 --ante 10 --hands 200 --table casino",),
}


class _InputError(Exception):
    """Something typed that cannot be used. The message is for the player."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _InputError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A table's name can be in any script.
    try:
        status = _run(argv)
        if sys.stdout:
            sys.stdout.flush()
    except (_InputError, TableFileError) as error:
        _complain(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        return _output_failed(error)
    return status


def _run(argv: Sequence[str] | None) -> int:
    try:
        options = _parser().parse_args(argv)
    except SystemExit:  # --help or --version has been printed.
        return 0
    rules = Library(options.data_dir or default_data_dir()).find(options.table).rules
    report = options.report(rules, options)
    print(json.dumps(report.figures, indent=2) if options.json else report.text)
    return 0


def _hand(rules: Rules, options: argparse.Namespace) -> Report:
    player = _cards("your hand", " ".join(options.cards), HAND_SIZE)
    (up,) = _cards("the dealer's card", options.up, 1, besides=player)
    return hand_report(rules, player, up)


def _edge(rules: Rules, options: argparse.Namespace) -> Report:
    with _status_line() as show:
        show(_COUNTING)
        from .odds.edge import table_edge

        return edge_report(rules, options.strategy, table_edge(rules, options.strategy))


def _trip(rules: Rules, options: argparse.Namespace) -> Report:
    plan = options.bankroll, options.ante, options.hands, options.strategy
    with _status_line() as show:
        show(_COUNTING)
        from .odds.trip import TripError, plan_trip

        try:
            trip = plan_trip(rules, *plan, progress=lambda done: show(f"Planning... {done:.0%}"))
        except TripError as error:
            raise _InputError(error) from None
    return trip_report(rules, *plan, trip=trip)


def _cards(whose: str, text: str, count: int, besides: Sequence[Card] = ()) -> Cards:
    try:
        return parse_cards(text, count, besides=besides)
    except CardError as error:
        raise _InputError(f"{whose}: {error}") from None


def _amount(text: str) -> int:
    if (cents := parse_dollars(text)) is None:
        raise argparse.ArgumentTypeError(f"{text[:24]!r} is not an amount, such as 300 or 12.50")
    return cents


def _hands(text: str) -> int:
    if not re.fullmatch(_NUMBER, text.strip()):
        raise argparse.ArgumentTypeError(f"{text[:24]!r} is not a number from 1 to {MAX_HANDS:,}")
    return int(text.replace(",", ""))


def _parser() -> argparse.ArgumentParser:
    def examples(*names: str) -> str:
        lines = (f"  {_PROGRAM} {example}" for name in names for example in _EXAMPLES[name])
        return "\n".join(["examples:", *lines])

    parser = _Parser(
        prog=_PROGRAM,
        description="Exact odds for Caribbean Stud, counted from the rules of any table.",
        epilog=examples(*_EXAMPLES),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"{_PROGRAM} {__version__}")
    commands = parser.add_subparsers(title="commands", required=True)

    def command(
        name: str, report: Callable[[Rules, argparse.Namespace], Report], summary: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name,
            help=summary,
            description=f"Show {summary}.",
            epilog=examples(name),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        sub.set_defaults(report=report)
        sub.add_argument(
            "--table",
            default=BUILT_IN[0],
            metavar="NAME_OR_FILE",
            help=f"{', '.join(BUILT_IN)}, one of your own, or a table file (default: %(default)s)",
        )
        sub.add_argument("--data-dir", type=Path, metavar="DIR", help="the game's data folder")
        sub.add_argument("--json", action="store_true", help="print one JSON object")
        return sub

    hand = command("hand", _hand, "whether to bet or fold one hand, and why")
    hand.add_argument("cards", nargs="+", metavar="CARDS", help="your five cards")
    hand.add_argument("up", metavar="DEALER_CARD", help="the dealer's face-up card")
    edge = command("edge", _edge, "a table's house edge, outcome by outcome")
    trip = command("trip", _trip, "how a bankroll fares over many hands at a flat ante")
    trip.add_argument("--bankroll", type=_amount, required=True, help="dollars to start with")
    trip.add_argument("--ante", type=_amount, required=True, help="dollars on every hand")
    trip.add_argument("--hands", type=_hands, required=True, help=f"from 1 to {MAX_HANDS:,}")
    for sub in edge, trip:
        sub.add_argument(
            "--strategy",
            choices=STRATEGIES,
            default=OPTIMAL,
            metavar="NAME",
            help=f"{', '.join(STRATEGIES)} (default: %(default)s)",
        )
    return parser


@contextmanager
def _status_line() -> Iterator[Callable[[str], None]]:
    """One line of progress, rubbed out afterwards. It is shown only in a terminal."""
    width = 0

    def show(text: str) -> None:
        nonlocal width
        if sys.stderr and sys.stderr.isatty():
            print(f"\r{'':{width}}\r{text}", end="", file=sys.stderr, flush=True)
            width = len(text)

    try:
        yield show
    finally:
        show("")


def _complain(message: str) -> None:
    line = "".join(letter if letter.isprintable() else " " for letter in message)
    if sys.stderr:
        with suppress(OSError):
            print(f"{_PROGRAM}: {line}", file=sys.stderr)


def _output_failed(error: OSError) -> int:
    # Otherwise Python would try the unwritten text again as it exits, and print a traceback.
    with suppress(OSError), Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
    # A reader such as `head` may leave early. Windows calls that an invalid argument.
    if error.errno in (errno.EPIPE, errno.EINVAL):
        return 0
    _complain(f"the output cannot be written ({error.strerror})")
    return 1


if __name__ == "__main__":
    sys.exit(main())
