"""caribstud-odds trip: where a bankroll ends, or how large it must be for a chosen risk."""

from argparse import Namespace
from typing import TYPE_CHECKING

from ..model.money import UNIT
from ..model.rules import Rules
from ..model.side_bets import KINDS
from ..odds.progress import stage
from ..odds.trip_limits import (
    MAX_HANDS,
    MAX_PACE,
    RISK_PLACES,
    USUAL_PACE,
    SideStakes,
    check_bankroll,
    check_hands,
    check_risk,
    hands_in,
    needed,
)
from ..strategy.evening import Cost, simplifications, trip_costs
from ..strategy.strategies import strategy_edge, strategy_line
from ..words.amounts import parse_amount, parse_count, parse_number, parse_percent
from ..words.catalogue import N_, ngettext, tr
from ..words.command_line import Parser
from ..words.names import table_name
from ..words.numbers import money_in, number_text, percent, percent_text
from ..words.side_bets import side_bet_words
from .options import InputError, add_strategy, add_table, find_table, read_ante, reading
from .report import Figures, Report, columns, status_line, units

if TYPE_CHECKING:
    from ..odds.trip import Trip

SUMMARY = N_("Show how a bankroll fares over many hands at a flat ante, or how much to bring.")
EXAMPLES = (
    "trip --bankroll 300 --ante 10 --hands 200 --table casino",
    "trip --risk 5 --ante 10 --hands 200 --table casino",
    "trip --bankroll 300 --ante 10 --hours 4 --jackpot --meter 85,000 --table casino",
)

_PERCENTILES = (5, 25, 50, 75, 95)


def add_arguments(parser: Parser) -> None:
    add_table(parser)
    parser.add_argument("--bankroll", metavar=tr("AMOUNT"), help=tr("the money to start with"))
    about = tr("in place of --bankroll: find the least that goes bust at most this often")
    parser.add_argument("--risk", metavar=tr("PERCENT"), help=about)
    parser.add_argument("--ante", metavar=tr("AMOUNT"), required=True, help=tr("on every hand"))
    about = tr("from 1 to {most}").format(most=number_text(MAX_HANDS))
    parser.add_argument("--hands", metavar=tr("N"), help=about)
    parser.add_argument("--hours", metavar=tr("N"), help=tr("in place of --hands"))
    about = tr("hands an hour (default: {default})").format(default=number_text(USUAL_PACE))
    parser.add_argument("--pace", metavar=tr("N"), help=about)
    for key in KINDS:
        about = tr("{side_bet} on every hand").format(side_bet=side_bet_words(key).name)
        parser.add_argument(f"--{key}", action="store_true", help=about)
    about = tr("the jackpot's meter (default: where it starts)")
    parser.add_argument("--meter", metavar=tr("AMOUNT"), help=about)
    add_strategy(parser)


def answer(options: Namespace) -> Report:
    if (options.bankroll is None) == (options.risk is None):
        raise InputError(tr("Give either --bankroll or --risk, but not both."))
    rules, strategy = find_table(options, options.table), options.strategy
    ante, money, bankroll, risk = read_ante(options, rules), money_in(rules.currency), 0, None
    hands, side = _read_hands(options), _read_side_bets(options, rules)
    if options.risk is None:
        with reading("--bankroll"):
            bankroll = parse_amount(options.bankroll, rules.currency)
        check_bankroll(rules, bankroll, ante, side)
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
            bankroll = least_bankroll(rules, ante, hands, risk, edge, finding, side)
            bring = tr("Bring {bankroll} to go bust at most {risk} of the time.")
            bring = bring.format(bankroll=money(bankroll), risk=percent_text(points))
        trip = plan_trip(rules, bankroll, ante, hands, edge, progress, side)

    table = table_name(rules)
    heading = ngettext(
        "{hands} hand at {table} from {bankroll}, at an ante of {ante}",
        "{hands} hands at {table} from {bankroll}, at an ante of {ante}",
        hands,
    ).format(hands=number_text(hands), table=table, bankroll=money(bankroll), ante=money(ante))
    heading += "\n" + strategy_line(rules, strategy)
    at_most = trip.chances.cumsum()
    ends = {share: int(trip.bankrolls[at_most.searchsorted(share / 100)]) for share in _PERCENTILES}
    costs, least = trip_costs(trip, edge, ante, side), needed(rules, ante, side)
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
        "bust_under": units(least),
        "side_bets": [bet.key for bet in side.bets],
        "meter": units(side.meter) if rules.jackpot in side.bets else None,
        "cost_per_hand": {cost.key: cost.a_hand / UNIT for cost in costs},
        "cost": {cost.key: cost.in_all / UNIT for cost in costs},
        "rounded_to": units(trip.rounded_to or None),
    }
    notes = (
        tr("Bust means having less than {amount}.").format(amount=money(least)),
        *simplifications(rules, side, trip),
        tr("No betting system changes the house edge."),
    )
    paragraphs = bring, heading, *_endings(rules, bankroll, trip, ends), _costs(rules, costs)
    return Report(lambda: figures, (*paragraphs, "\n".join(notes)))


def _read_hands(options: Namespace) -> int:
    if (options.hands is None) == (options.hours is None):
        raise InputError(tr("Give either --hands or --hours, but not both."))
    if options.hours is None:
        if options.pace is not None:
            raise InputError(tr("{option} needs {other}.").format(option="--pace", other="--hours"))
        limits = tr("A trip can be from 1 to {most} hands.").format(most=number_text(MAX_HANDS))
        with reading("--hands", limits):
            return parse_count(options.hands, least=1, most=MAX_HANDS)
    pace = USUAL_PACE
    if options.pace is not None:
        with reading("--pace"):
            pace = parse_count(options.pace, least=1, most=MAX_PACE)
    with reading("--hours"):
        check_hands(hands := hands_in(parse_number(options.hours), pace))
    return hands


def _read_side_bets(options: Namespace, rules: Rules) -> SideStakes:
    for key in KINDS:
        if getattr(options, key) and not rules.side_bet(key):
            lacks = tr("{table} does not offer this side bet.").format(table=table_name(rules))
            raise InputError(f"--{key}: {lacks}")
    bets = tuple(bet for bet in rules.side_bets if getattr(options, bet.key))
    if options.meter is None:
        return SideStakes(bets, max((bet.least_meter for bet in bets), default=0))
    if rules.jackpot not in bets:
        raise InputError(tr("{option} needs {other}.").format(option="--meter", other="--jackpot"))
    with reading("--meter"):
        return SideStakes(
            bets, parse_amount(options.meter, rules.currency, most=rules.currency.most)
        )


def _costs(rules: Rules, costs: list[Cost]) -> str:
    money = money_in(rules.currency)
    rows = [
        (cost.name, *(money(amount, always_cents=True) for amount in (cost.a_hand, cost.in_all)))
        for cost in costs
    ]
    return columns((tr("Average cost"), tr("A hand"), tr("The trip")), *rows)


def _endings(rules: Rules, bankroll: int, trip: "Trip", ends: dict[int, int]) -> tuple[str, ...]:
    money = money_in(rules.currency)
    spread = [(percent(share / 100, 0), money(end)) for share, end in ends.items()]
    return (
        columns(
            (tr("Chance of going bust"), percent(trip.bust_probability, 4)),
            (tr("Chance of ending ahead"), percent(trip.ahead_probability, 4)),
            (tr("Average final bankroll"), money(trip.mean_bankroll, always_cents=True)),
            (tr("Average result"), money(trip.mean_bankroll - bankroll, signed=True)),
            (tr("Average hands played"), number_text(trip.mean_hands, 1)),
        ),
        columns((tr("Percentile"), tr("Final bankroll")), *spread),
    )
