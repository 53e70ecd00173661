"""caribstud-odds: runs a subcommand, and prints its answer or the fault. It never imports Qt."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from ..odds.trip_limits import TripError
from ..storage.spoken import speak_as_asked
from ..storage.tables.table_file import TableFileError
from ..words.catalogue import in_english, tr
from ..words.command_line import Parser, examples
from . import compare, edge, hand, strategy, trip
from .options import InputError

_PROGRAM = "caribstud-odds"
_INTERRUPTED = 130
# Each module has a SUMMARY, EXAMPLES, add_arguments(parser) and answer(options).
_COMMANDS = {"hand": hand, "edge": edge, "compare": compare, "trip": trip, "strategy": strategy}


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A table's name can be in any script.
    try:
        speak_as_asked(argv)
        status = _run(_parser(), argv)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        return _output_failed(error)
    return status


def _run(parser: Parser, argv: Sequence[str] | None) -> int:
    try:
        options = parser.parse_args(argv)
        try:
            report = _COMMANDS[options.command].answer(options)
        except (InputError, TableFileError, TripError) as error:
            parser.refuse(error)
    except SystemExit as stop:  # The help, the version or a refusal has been printed.
        return int(stop.code or 0)
    with in_english():
        print(json.dumps(report.figures(), indent=2) if options.json else report.text)
    return 0


def _parser() -> Parser:
    parser = Parser(
        prog=_PROGRAM,
        description=tr("Exact odds for Caribbean Stud, counted from the rules of any table."),
        epilog=_examples(line for command in _COMMANDS.values() for line in command.EXAMPLES),
    )
    parser.add_language()
    parser.add_version()
    commands = parser.add_commands()
    for name, command in _COMMANDS.items():
        about, epilog = tr(command.SUMMARY), _examples(command.EXAMPLES)
        sub = commands.add_parser(name, help=about, description=about, epilog=epilog)
        command.add_arguments(sub)
        folder = tr("the game's data folder")
        sub.add_argument("--data-dir", type=Path, metavar=tr("DIR"), help=folder)
        sub.add_language()
        sub.add_argument("--json", action="store_true", help=tr("print the figures as JSON"))
    return parser


def _examples(lines: Iterable[str]) -> str:
    return examples(f"{_PROGRAM} {line}" for line in lines)


def _output_failed(error: OSError) -> int:
    # Otherwise Python would try the unwritten text again as it exits, and print a traceback.
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
    # A reader such as `head` may leave early. Windows calls that an invalid argument.
    if error.errno in (errno.EPIPE, errno.EINVAL):
        return 0
    message = tr("The output cannot be written ({cause}).").format(cause=error.strerror)
    if sys.stderr:
        with suppress(OSError):
            print(f"{_PROGRAM}: {message}", file=sys.stderr)
    return 1
