"""caribstud-odds trip: where a bankroll ends, or how large it must be for a chosen risk."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from ..coach.outs import number_word
from ..model.money import UNIT
from ..model.rules import Rules
from ..odds.edge import table_edge
from ..odds.progress import stage
from ..odds.trip_limits import MAX_HANDS, TripError, check_bankroll, check_risk
from ..words.amounts import parse_amount, parse_count, parse_percent
from ..words.numbers import money_in, percent_text
from .options import InputError, add_strategy, add_table, find_table, read_ante, reading
from .report import Figures, Report, columns, units
from .status import COUNTING, status_line

if TYPE_CHECKING:
    from ..odds.trip import Trip

SUMMARY = "how a bankroll fares over many hands at a flat ante, or how much to bring"
EXAMPLES = (
    "trip --bankroll 300 --ante 10 --hands 200 --table casino",
    "trip --risk 5 --ante 10 --hands 200 --table casino",
)

_PERCENTILES = (5, 25, 50, 75, 95)


def add_arguments(parser: ArgumentParser) -> None:
    add_table(parser)
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument("--bankroll", metavar="AMOUNT", help="the money to start with")
    start.add_argument(
        "--risk",
        metavar="PERCENT",
        help="find the least bankroll that goes bust at most this often",
    )
    parser.add_argument("--ante", metavar="AMOUNT", required=True, help="on every hand")
    parser.add_argument("--hands", required=True, help=f"from 1 to {MAX_HANDS:,}")
    add_strategy(parser)


def answer(options: Namespace) -> Report:
    try:
        return _answer(options)
    except TripError as error:
        raise InputError(error) from None


def _answer(options: Namespace) -> Report:
    rules, strategy = find_table(options, options.table), options.strategy
    ante, bankroll, percent = read_ante(options, rules), 0, None
    with reading(f"--hands is 1 to {MAX_HANDS:,}"):
        hands = parse_count(options.hands, least=1, most=MAX_HANDS)
    if options.risk is None:
        with reading("--bankroll"):
            bankroll = parse_amount(options.bankroll, rules.currency)
        check_bankroll(rules, bankroll, ante)
    else:
        with reading("--risk"):
            percent = parse_percent(options.risk)
    risk = None if percent is None else float(percent / 100)
    if risk is not None:
        check_risk(risk)

    with status_line(COUNTING) as progress:
        edge = table_edge(rules, strategy, ante=ante, progress=progress)
    # NumPy would double the time that `hand` takes.
    from ..odds.risk import least_bankroll
    from ..odds.trip import plan_trip

    with status_line("Planning") as progress:
        if risk is not None:
            finding, progress = stage(progress, 0, 0.3), stage(progress, 0.3, 1)
            bankroll = least_bankroll(rules, ante, hands, risk, progress=finding, edge=edge)
        trip = plan_trip(rules, bankroll, ante, hands, progress=progress, edge=edge)

    money, length = money_in(rules.currency), "1 hand" if hands == 1 else f"{hands:,} hands"
    paragraphs = (
        ""
        if percent is None
        else f"Bring {money(bankroll)} to go bust at most {percent_text(percent)} of the time.",
        f"{length} at {rules.name} from {money(bankroll)}, at an ante of {money(ante)},"
        f" with the {strategy} strategy",
        *_endings(rules, bankroll, trip),
    )
    figures: Figures = {
        "table": rules.name,
        "strategy": strategy,
        "bust_probability": trip.bust_probability,
        "ahead_probability": trip.ahead_probability,
        "mean_bankroll": trip.mean_bankroll / UNIT,
        "mean_hands": trip.mean_hands,
        "mean_result": (trip.mean_bankroll - bankroll) / UNIT,
        "percentiles": {str(share): units(end) for share, end in _percentiles(trip).items()},
        "currency": rules.currency.code,
        "bankroll": units(bankroll),
        "ante": units(ante),
        "hands": hands,
        "risk": risk,
        "bust_under_antes": rules.antes_to_play,
    }
    return Report(figures, paragraphs)


def _percentiles(trip: "Trip") -> dict[int, int]:
    at_most = trip.chances.cumsum()
    return {share: int(trip.bankrolls[at_most.searchsorted(share / 100)]) for share in _PERCENTILES}


def _endings(rules: Rules, bankroll: int, trip: "Trip") -> tuple[str, ...]:
    money = money_in(rules.currency)
    spread = [(f"{share}%", money(end)) for share, end in _percentiles(trip).items()]
    return (
        columns(
            ("Chance of going bust", f"{trip.bust_probability:.4%}"),
            ("Chance of ending ahead", f"{trip.ahead_probability:.4%}"),
            ("Average final bankroll", money(trip.mean_bankroll, always_cents=True)),
            ("Average result", money(trip.mean_bankroll - bankroll, signed=True)),
            ("Average hands played", f"{trip.mean_hands:,.1f}"),
        ),
        columns(("Percentile", "Final bankroll"), *spread),
        f"Bust means having less than {number_word(rules.antes_to_play)} antes."
        " No betting system changes the house edge.",
    )
