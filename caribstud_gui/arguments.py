"""The game's command line. No Qt, so that help and errors need no display."""

import re
from argparse import SUPPRESS, Namespace
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from .model.cards import Deal
from .model.money import USD
from .model.round import Owner
from .model.rules import MAX_HANDS
from .storage.files import default_data_dir
from .storage.settings import CoachMode, Settings, Speed
from .storage.tables.library import BUILT_IN, Library, TableEntry
from .storage.tables.table_file import TableFileError
from .words.amounts import AmountError, excerpt, parse_amount, parse_count
from .words.catalogue import ngettext, tr
from .words.command_line import Parser, examples
from .words.names import table_name

if TYPE_CHECKING:  # What only a flag needs is imported when that flag is given.
    from .school.challenge_code import ChallengeCode

_EXAMPLES = (
    "caribstud --table casino",
    'caribstud --deal "As Ks Qs Js Ts / 2c 2d 5h 9s Kd"',
    'caribstud --challenge "oasis-friday night"',
    'caribstud --tournament live --players "Ann,Bo"',
    "caribstud --export history.csv",
)


@dataclass(frozen=True)
class Options:
    data_dir: Path
    table: TableEntry | None
    speed: Speed | None
    coach: CoachMode | None
    deals: list[Deal]
    balance: int | None
    seed: int | None
    hands: int | None
    export: Path | None
    smoke_test: bool
    challenge: "ChallengeCode | None"
    decimal_comma: bool
    language: str | None
    tournament: str | None  # A built-in table's key.
    players: tuple[Owner, ...]

    @property
    def practice(self) -> bool:
        return bool(self.deals) or self.balance is not None or self.seed is not None


def parse(argv: Sequence[str] | None) -> Options:
    parser = _parser()
    given = parser.parse_args(argv)
    given.data_dir = given.data_dir or default_data_dir()
    try:
        given.table = None if given.table is None else Library(given.data_dir).find(given.table)
    except TableFileError as error:
        parser.refuse(error, "--table")
    if given.balance is not None:
        given.table = given.table or _remembered(given.data_dir)
        currency = given.table.rules.currency if given.table else USD
        try:
            given.balance = parse_amount(given.balance, currency, most=currency.most)
        except AmountError as error:
            parser.refuse(error, "--balance")
    if (hands := max([given.hands or 1, *(len(deal.hands) for deal in given.deals)])) > 1:
        given.table = given.table or _remembered(given.data_dir)
        if given.table and hands > (rules := given.table.rules).max_hands:
            message = ngettext(
                "{table} allows only {count} hand.",
                "{table} allows at most {count} hands.",
                rules.max_hands,
            ).format(table=table_name(rules), count=rules.max_hands)
            parser.refuse(message, "--hands" if hands == given.hands else "--deal")
    if given.decimal_comma and not (given.export and given.export.suffix.lower() == ".csv"):
        parser.refuse(tr("This flag needs --export with a .csv file."), "--decimal-comma")
    given.players = _line_up(parser, given)
    given.speed = given.speed and Speed(given.speed)
    given.coach = given.coach and CoachMode(given.coach)
    options = Options(**vars(given))
    if options.challenge and options.practice:
        reason = tr("A challenge is not practice. Leave out --deal, --balance and --seed.")
        parser.refuse(reason, "--challenge")
    return options


def _line_up(parser: Parser, given: Namespace) -> tuple[Owner, ...]:
    if not given.tournament:
        if given.players is not None:
            parser.refuse(tr("This flag needs --tournament."), "--players")
        return ()
    from .tournament.players import line_up

    if given.challenge or given.deals or given.hands or given.balance is not None:
        reason = tr("A tournament cannot go with --challenge, --deal, --hands or --balance.")
        parser.refuse(reason, "--tournament")
    names = [] if given.players is None else re.split("[,\uff0c\u3001\u060c]", given.players)
    try:
        return line_up(Library(given.data_dir).get(given.tournament).rules, names)
    except ValueError as problem:
        parser.refuse(problem, "--players")


def _remembered(data_dir: Path) -> TableEntry | None:
    """The table that opens when none is named. If it cannot, the window will say so."""
    from .storage.save.peek import stored_settings

    with suppress(TableFileError):
        return Library(data_dir).get(Settings.from_stored(stored_settings(data_dir)).table)
    return None


def _parser() -> Parser:
    about = tr("Play and learn Caribbean Stud poker, for play money.")
    parser = Parser(prog="caribstud", description=about, epilog=examples(_EXAMPLES))
    add = parser.add_argument
    about = tr("a built-in table ({tables}), your own, or a table file")
    add("--table", metavar=tr("NAME_OR_FILE"), help=about.format(tables=", ".join(BUILT_IN)))
    about = tr("keep the save, tables and log here")
    add("--data-dir", metavar=tr("DIR"), type=_folder, help=about)
    for flag, choices, about in (
        ("--speed", Speed, tr("animation speed for this run")),
        ("--coach", CoachMode, tr("coach mode for this run")),
    ):
        add(flag, type=str.lower, choices=[each.value for each in choices], help=about)
    about = tr("hold this many hands, where the table allows")
    add("--hands", metavar="N", type=partial(parse_count, least=1, most=MAX_HANDS), help=about)
    about = tr("play this challenge: a built-in table's name, a hyphen and any words")
    add("--challenge", metavar=tr("CODE"), type=_challenge, help=about)
    about = tr("resume the tournament at this built-in table, or start one")
    add("--tournament", metavar=tr("TABLE"), type=_built_in, help=about)
    about = tr("with --tournament: the people who play, with commas between their names")
    add("--players", metavar=tr("NAMES"), help=about)
    about = tr("write the history as .csv or .json, and exit")
    add("--export", metavar=tr("FILE"), type=Path, help=about)
    about = tr("with --export: semicolons and decimal commas, as many spreadsheets expect")
    add("--decimal-comma", action="store_true", help=about)
    parser.add_language()
    parser.add_version()
    add("--smoke-test", action="store_true", help=SUPPRESS)
    add = partial(add, heading=tr("Practice table, where nothing is saved"))
    about = tr(
        "your five cards / the dealer's five, face-up card first, and perhaps"
        " / the cards that a purchase brings; join several hands with +; may be repeated"
    )
    add("--deal", dest="deals", metavar=tr("CARDS"), type=_deal, action="append", help=about)
    parser.set_defaults(deals=[])
    add("--balance", metavar="N", help=tr("start with this much, in the table's currency"))
    add("--seed", metavar="N", type=_seed, help=tr("repeatable shuffles"))
    return parser


def _folder(text: str) -> Path:
    if not text:
        raise ValueError(tr("The folder's name is empty."))
    try:
        path = Path(text).expanduser().absolute()
        blocker = next((p for p in (path, *path.parents) if p.exists() and not p.is_dir()), None)
    except (OSError, RuntimeError) as error:
        message = tr("{folder} cannot be used ({reason}).")
        raise ValueError(message.format(folder=text, reason=error)) from None
    if blocker:
        raise ValueError(tr("{path} is a file, not a folder.").format(path=blocker))
    return path


def _challenge(text: str) -> "ChallengeCode":
    from .school.challenge_code import parse_code

    return parse_code(text)


def _deal(text: str) -> Deal:
    from .words.typed_cards import parse_deal

    return parse_deal(text)


def _built_in(text: str) -> str:
    if (key := text.strip().casefold()) not in BUILT_IN:
        problem = tr('"{text}" is not one of the built-in tables: {tables}.')
        raise ValueError(problem.format(text=excerpt(text), tables=", ".join(BUILT_IN)))
    return key


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ValueError(tr('"{text}" is not a whole number.').format(text=excerpt(text))) from None
