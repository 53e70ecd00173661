"""The game's command line. No Qt, so that help and errors need no display."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from . import __version__
from .model.cards import Deal
from .model.money import UNIT, USD
from .school.challenge_code import ChallengeCode, CodeError, parse_code
from .storage.folders import default_data_dir
from .storage.settings import CoachMode, Speed
from .storage.tables.library import BUILT_IN, Library, TableEntry
from .storage.tables.table_file import TableFileError
from .words.amounts import AmountError, parse_amount
from .words.typed_cards import CardError, parse_deal

_MOST_PRACTICE_MONEY = 1_000_000_000 * UNIT
_EXAMPLES = """examples:
  caribstud --table casino
  caribstud --deal "As Ks Qs Js Ts / 2c 2d 5h 9s Kd"
  caribstud --challenge "oasis-friday night"
  caribstud --export history.csv"""


@dataclass(frozen=True)
class Options:
    data_dir: Path
    table: TableEntry | None
    speed: Speed | None
    coach: CoachMode | None
    deals: list[Deal]
    balance: int | None
    seed: int | None
    export: Path | None
    smoke_test: bool
    challenge: ChallengeCode | None
    decimal_comma: bool

    @property
    def practice(self) -> bool:
        return bool(self.deals) or self.balance is not None or self.seed is not None


class Parser(ArgumentParser):
    """A bad argument gets one line, without the usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.splitlines())}\n")


def parse(argv: Sequence[str] | None) -> Options:
    parser = _parser()
    given = parser.parse_args(argv)
    data_dir = given.data_dir or default_data_dir()
    try:
        table = None if given.table is None else Library(data_dir).find(given.table)
    except TableFileError as error:
        parser.error(f"argument --table: {error}")
    try:
        currency = table.rules.currency if table else USD
        balance = None
        if given.balance is not None:
            balance = parse_amount(given.balance, currency, most=_MOST_PRACTICE_MONEY)
    except AmountError as error:
        parser.error(f"argument --balance: {error}")
    if given.decimal_comma and not (given.export and given.export.suffix.lower() == ".csv"):
        parser.error("argument --decimal-comma: it needs --export with a .csv file")
    return Options(
        data_dir=data_dir,
        table=table,
        speed=given.speed and Speed(given.speed),
        coach=given.coach and CoachMode(given.coach),
        deals=given.deal,
        balance=balance,
        seed=given.seed,
        export=given.export,
        smoke_test=given.smoke_test,
        challenge=given.challenge,
        decimal_comma=given.decimal_comma,
    )


def _parser() -> Parser:
    parser = Parser(
        prog="caribstud",
        description="Play and learn Caribbean Stud poker, for play money.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,  # A later flag could take an abbreviation away.
    )
    add = parser.add_argument
    add("--table", metavar="NAME_OR_FILE", help=f"{', '.join(BUILT_IN)}, your own, or a table file")
    add("--data-dir", metavar="DIR", type=_folder, help="keep the save, tables and log here")
    for flag, choices, about in (
        ("--speed", Speed, "animation speed"),
        ("--coach", CoachMode, "coach mode"),
    ):
        add(
            flag,
            type=str.lower,
            choices=[each.value for each in choices],
            help=f"{about} for this run",
        )
    add(
        "--challenge",
        metavar="CODE",
        type=_challenge,
        help="play this challenge: a built-in table's name, a hyphen and any words",
    )
    add("--export", metavar="FILE", type=Path, help="write the history as .csv or .json, and exit")
    add(
        "--decimal-comma",
        action="store_true",
        help="with --export: semicolons and decimal commas, as many spreadsheets expect",
    )
    add("--version", action="version", version=f"caribstud {__version__}")
    add("--smoke-test", action="store_true", help=SUPPRESS)
    add = parser.add_argument_group("practice table, where nothing is saved").add_argument
    add(
        "--deal",
        metavar="CARDS",
        type=_deal,
        action="append",
        default=[],
        help="your five cards / the dealer's five, face-up card first, and perhaps"
        " / the card that a purchase brings; may be repeated",
    )
    add("--balance", metavar="N", help="start with this much, in the table's currency")
    add("--seed", metavar="N", type=_seed, help="repeatable shuffles")
    return parser


def _folder(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the folder's name is empty")
    try:
        path = Path(text).expanduser().absolute()
        blocker = next((p for p in (path, *path.parents) if p.exists() and not p.is_dir()), None)
    except (OSError, RuntimeError) as error:
        raise ArgumentTypeError(f"{text} cannot be used: {error}") from None
    if blocker:
        raise ArgumentTypeError(f"{blocker} is a file, not a folder")
    return path


def _deal(text: str) -> Deal:
    try:
        return parse_deal(text)
    except CardError as error:
        raise ArgumentTypeError(str(error)) from None


def _challenge(text: str) -> ChallengeCode:
    try:
        return parse_code(text)
    except CodeError as error:
        raise ArgumentTypeError(str(error)) from None


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text[:40]!r} is not a whole number") from None
