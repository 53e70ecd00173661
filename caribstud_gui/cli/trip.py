"""caribstud-odds trip: where a bankroll ends, or how large it must be for a chosen risk."""

from argparse import Namespace
from typing import TYPE_CHECKING

from ..model.money import UNIT
from ..model.rules import Rules
from ..odds.progress import stage
from ..odds.trip_limits import MAX_HANDS, RISK_PLACES, check_bankroll, check_risk
from ..strategy.strategies import strategy_edge, strategy_line
from ..words.amounts import parse_amount, parse_count, parse_percent
from ..words.catalogue import N_, ngettext, tr
from ..words.command_line import Parser
from ..words.names import table_name
from ..words.numbers import money_in, number_text, percent, percent_text
from .options import InputError, add_strategy, add_table, find_table, read_ante, reading
from .report import Figures, Report, columns, status_line, units

if TYPE_CHECKING:
    from ..odds.trip import Trip

SUMMARY = N_("Show how a bankroll fares over many hands at a flat ante, or how much to bring.")
EXAMPLES = (
    "trip --bankroll 300 --ante 10 --hands 200 --table casino",
    "trip --risk 5 --ante 10 --hands 200 --table casino",
)

_PERCENTILES = (5, 25, 50, 75, 95)


def add_arguments(parser: Parser) -> None:
    add_table(parser)
    parser.add_argument("--bankroll", metavar=tr("AMOUNT"), help=tr("the money to start with"))
    about = tr("in place of --bankroll: find the least that goes bust at most this often")
    parser.add_argument("--risk", metavar=tr("PERCENT"), help=about)
    parser.add_argument("--ante", metavar=tr("AMOUNT"), required=True, help=tr("on every hand"))
    about = tr("from 1 to {most}").format(most=number_text(MAX_HANDS))
    parser.add_argument("--hands", metavar=tr("N"), required=True, help=about)
    add_strategy(parser)


def answer(options: Namespace) -> Report:
    if (options.bankroll is None) == (options.risk is None):
        raise InputError(tr("Give either --bankroll or --risk, but not both."))
    rules, strategy = find_table(options, options.table), options.strategy
    ante, money, bankroll, risk = read_ante(options, rules), money_in(rules.currency), 0, None
    limits = tr("A trip can be from 1 to {most} hands.").format(most=number_text(MAX_HANDS))
    with reading("--hands", limits):
        hands = parse_count(options.hands, least=1, most=MAX_HANDS)
    if options.risk is None:
        with reading("--bankroll"):
            bankroll = parse_amount(options.bankroll, rules.currency)
        check_bankroll(rules, bankroll, ante)
    else:
        with reading("--risk"):
            points = parse_percent(options.risk, RISK_PLACES)
        check_risk(risk := float(points / 100))

    with status_line() as progress:
        edge = strategy_edge(rules, strategy, ante=ante, progress=progress)
    # NumPy would double the time that `hand` takes.
    from ..odds.trip import least_bankroll, plan_trip

    bring = ""
    with status_line(tr("Planning")) as progress:
        if risk is not None:
            finding, progress = stage(progress, 0, 0.3), stage(progress, 0.3, 1)
            bankroll = least_bankroll(rules, ante, hands, risk, edge, finding)
            bring = tr("Bring {bankroll} to go bust at most {risk} of the time.")
            bring = bring.format(bankroll=money(bankroll), risk=percent_text(points))
        trip = plan_trip(rules, bankroll, ante, hands, edge, progress)

    table = table_name(rules)
    heading = ngettext(
        "{hands} hand at {table} from {bankroll}, at an ante of {ante}",
        "{hands} hands at {table} from {bankroll}, at an ante of {ante}",
        hands,
    ).format(hands=number_text(hands), table=table, bankroll=money(bankroll), ante=money(ante))
    heading += "\n" + strategy_line(rules, strategy)
    at_most = trip.chances.cumsum()
    ends = {share: int(trip.bankrolls[at_most.searchsorted(share / 100)]) for share in _PERCENTILES}
    figures: Figures = {
        "table": rules.name,
        "strategy": strategy,
        "bust_probability": trip.bust_probability,
        "ahead_probability": trip.ahead_probability,
        "mean_bankroll": trip.mean_bankroll / UNIT,
        "mean_hands": trip.mean_hands,
        "mean_result": (trip.mean_bankroll - bankroll) / UNIT,
        "percentiles": {str(share): units(end) for share, end in ends.items()},
        "currency": rules.currency.code,
        "bankroll": units(bankroll),
        "ante": units(ante),
        "hands": hands,
        "risk": risk,
        "bust_under_antes": rules.antes_to_play,
    }
    return Report(lambda: figures, (bring, heading, *_endings(rules, bankroll, trip, ends)))


def _endings(rules: Rules, bankroll: int, trip: "Trip", ends: dict[int, int]) -> tuple[str, ...]:
    money = money_in(rules.currency)
    spread = [(percent(share / 100, 0), money(end)) for share, end in ends.items()]
    bust = ngettext(
        "Bust means having less than {antes} ante.",
        "Bust means having less than {antes} antes.",
        rules.antes_to_play,
    ).format(antes=number_text(rules.antes_to_play))
    return (
        columns(
            (tr("Chance of going bust"), percent(trip.bust_probability, 4)),
            (tr("Chance of ending ahead"), percent(trip.ahead_probability, 4)),
            (tr("Average final bankroll"), money(trip.mean_bankroll, always_cents=True)),
            (tr("Average result"), money(trip.mean_bankroll - bankroll, signed=True)),
            (tr("Average hands played"), number_text(trip.mean_hands, 1)),
        ),
        columns((tr("Percentile"), tr("Final bankroll")), *spread),
        bust + " " + tr("No betting system changes the house edge."),
    )
