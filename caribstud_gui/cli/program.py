"""Reads the command line, runs one subcommand, and prints its answer or what was wrong."""

import argparse
import errno
import io
import json
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from .. import __version__
from ..storage.tables.table_file import TableFileError
from . import compare, edge, hand, strategy, trip
from .options import InputError

_PROGRAM = "caribstud-odds"
_BAD_INPUT, _INTERRUPTED = 2, 130
# Each module has a SUMMARY, EXAMPLES, add_arguments(parser) and answer(options).
_COMMANDS = {"hand": hand, "edge": edge, "compare": compare, "trip": trip, "strategy": strategy}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A table's name can be in any script.
    try:
        _run(argv)
        if sys.stdout:
            sys.stdout.flush()
    except (InputError, TableFileError) as error:
        _complain(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        return _output_failed(error)
    return 0


def _run(argv: Sequence[str] | None) -> None:
    try:
        options = _parser().parse_args(argv)
    except SystemExit:  # --help or --version has been printed.
        return
    report = options.answer(options)
    print(json.dumps(report.figures, indent=2) if options.json else report.text)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog=_PROGRAM,
        description="Exact odds for Caribbean Stud, counted from the rules of any table.",
        epilog=_examples(line for command in _COMMANDS.values() for line in command.EXAMPLES),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"{_PROGRAM} {__version__}")
    commands = parser.add_subparsers(title="commands", required=True)
    for name, command in _COMMANDS.items():
        sub = commands.add_parser(
            name,
            help=command.SUMMARY,
            description=f"Show {command.SUMMARY}.",
            epilog=_examples(command.EXAMPLES),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        sub.set_defaults(answer=command.answer)
        command.add_arguments(sub)
        sub.add_argument("--data-dir", type=Path, metavar="DIR", help="the game's data folder")
        sub.add_argument("--json", action="store_true", help="print the figures as JSON")
    return parser


def _examples(lines: Iterable[str]) -> str:
    return "\n".join(["examples:", *(f"  {_PROGRAM} {line}" for line in lines)])


def _complain(message: str) -> None:
    line = "".join(letter if letter.isprintable() else " " for letter in message)
    if sys.stderr:
        with suppress(OSError):
            print(f"{_PROGRAM}: {line}", file=sys.stderr)


def _output_failed(error: OSError) -> int:
    # Otherwise Python would try the unwritten text again as it exits, and print a traceback.
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
    # A reader such as `head` may leave early. Windows calls that an invalid argument.
    if error.errno in (errno.EPIPE, errno.EINVAL):
        return 0
    _complain(f"the output cannot be written ({error.strerror})")
    return 1
