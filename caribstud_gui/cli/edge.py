"""caribstud-odds edge: how every deal at one table ends, and what that costs."""

from argparse import Namespace
from dataclasses import dataclass

from ..model.money import UNIT
from ..model.rules import MAX_HANDS, Rules
from ..model.side_bets import KINDS
from ..model.side_bets.jackpot import Jackpot
from ..model.side_bets.side_bet import SideBet
from ..odds.edge import OPTIMAL, Edge, cost_per_100_hands, needs_long_count
from ..odds.estimate import Estimate, hand_gains, is_estimated, table_estimate
from ..odds.progress import Progress, stage
from ..strategy.returns import (
    about,
    edge_text,
    estimate_note,
    hand_names,
    hundred_hands,
    one_card_note,
    outcome_headings,
    outcome_rows,
    purchase_rows,
    several_hands_note,
    stakes_return,
    swing_text,
)
from ..strategy.sections import return_sentence
from ..strategy.strategies import (
    CARD,
    card_estimate,
    edge_by_ante,
    strategy_card,
    strategy_edge,
    strategy_line,
)
from ..words.amounts import parse_amount, parse_count
from ..words.catalogue import N_, ngettext, tr
from ..words.command_line import Parser
from ..words.house_rules import cap_sentence
from ..words.names import table_name
from ..words.numbers import money_in, money_text, percent
from .options import InputError, add_ante, add_strategy, add_table, find_table, read_ante, reading
from .report import Figures, Report, columns, number, rate, status_line, table_heading, units

SUMMARY = N_("Show a table's house edge, outcome by outcome.")
EXAMPLES = (
    "edge --table live",
    "edge --table harbour.toml --strategy three-rules",
    "edge --table casino --hands 3",
    "edge --table salon --ante 500 --meter 120,000",
)

_CHART_STEPS = 10
_LONGEST_BAR = 30


@dataclass(frozen=True)
class Costs:
    """What one table costs at one ante: the figures that `edge` and `compare` both give."""

    rules: Rules
    strategy: str
    ante: int
    meter: int  # 0 where there is no jackpot.
    edge: Edge  # Of a lone hand that buys one card at most.
    by_hand: list[Estimate]
    mean: Estimate  # Of the hands held.
    by_ante: list[tuple[int, float]]  # Empty where it was not counted.

    def figures(self) -> Figures:
        rules, edge, mean, deals = self.rules, self.edge, self.mean, self.edge.deals
        results = {str(number(net)): count for net, count in edge.results.items()}
        lone = self.by_hand[0]
        return {
            "table": rules.name,
            "strategy": self.strategy,
            "deals": deals if mean.exact else None,
            "net": number(edge.net) if mean.exact else None,
            "house_edge": mean.house_edge,
            "error": mean.error,
            "return_on_stakes": mean.return_on_stakes,
            "by_hand": [{"house_edge": e.house_edge, "error": e.error} for e in self.by_hand],
            "standard_deviation": mean.standard_deviation,
            "results": results if mean.exact else None,
            "currency": rules.currency.code,
            "ante": units(self.ante),
            "min_ante": units(rules.min_ante),
            "max_ante": units(rules.max_ante),
            "max_payout": units(rules.max_payout),
            "full_odds_ante": units(rules.full_odds_ante),
            "cost_per_100_hands": cost_per_100_hands(mean.house_edge, self.ante) / UNIT,
            "buy_share": sum(lone.size_shares) if rules.sells_card else None,
            "purchases": [
                {"cards": size, "share": share, "error": lone.size_errors[size - 1]}
                for size, share in enumerate(lone.size_shares, 1)
            ]
            or None,
            "outcomes": [
                {
                    "label": outcome.label(rules),
                    "net": number(outcome.net),
                    "deals": outcome.deals,
                    "chance": outcome.deals / deals,
                    "return": float(outcome.net * outcome.deals / deals),
                }
                for outcome in edge.outcomes
            ],
            "by_ante": [{"ante": units(ante), "house_edge": share} for ante, share in self.by_ante]
            or None,
            **dict.fromkeys(KINDS),
            **{bet.key: self._side_bet(bet) for bet in rules.side_bets},
        }

    def _side_bet(self, bet: SideBet) -> Figures:
        figures: Figures = {"return": float(bet.returned(self.meter))}
        if isinstance(bet, Jackpot):
            return {"meter": units(self.meter), **figures, "break_even": units(bet.break_even())}
        return figures


def add_cost_arguments(parser: Parser) -> None:
    add_ante(parser)
    add_strategy(parser)
    what = tr("the jackpot's meter (default: where it starts)")
    parser.add_argument("--meter", metavar=tr("AMOUNT"), help=what)


def read_stakes(options: Namespace, rules: Rules) -> tuple[int, int]:
    """The ante and the meter. Read them before any counting, to refuse bad input at once."""
    meter = rules.jackpot.start if rules.jackpot else 0
    if rules.jackpot and options.meter is not None:
        with reading("--meter"):
            meter = parse_amount(options.meter, rules.currency, most=rules.currency.most)
    return read_ante(options, rules), meter


def count_costs(
    rules: Rules,
    strategy: str,
    ante: int,
    meter: int,
    progress: Progress,
    *,
    by_ante: bool = False,
    hands: int = 1,
) -> Costs:
    """Under a maximum payout the other antes are counted too, unless that would take long."""
    long, perfect = needs_long_count(rules, strategy), strategy == OPTIMAL
    split = 0.2 if by_ante and long else 1
    first = 0.3 * split if perfect and hands > 1 else split
    if perfect:
        lone = table_estimate(rules, ante=ante, progress=stage(progress, 0, first))
        edge = strategy_edge(rules, ante=ante)
    else:
        edge = strategy_edge(rules, strategy, ante=ante, progress=stage(progress, 0, first))
        lone = Estimate.counted(rules, edge)
        if strategy == CARD and is_estimated(rules):
            lone = card_estimate(strategy_card(rules, ante), edge)
    each = means = [lone] * hands  # A rule of thumb takes no notice of the cards seen.
    if perfect and hands > 1:
        each, means = lone.held(hand_gains(rules, ante, stage(progress, first, split))[:hands])
    edges = []
    if by_ante or (rules.max_payout and not long):
        rest = stage(progress, split, 1)
        edges = edge_by_ante(rules, strategy, steps=_CHART_STEPS, progress=rest)
    return Costs(rules, strategy, ante, meter, edge, each, means[-1], edges)


def add_arguments(parser: Parser) -> None:
    add_table(parser)
    add_cost_arguments(parser)
    what = tr("chart the edge against the ante, even where each ante needs a long count")
    parser.add_argument("--by-ante", action="store_true", help=what)
    what = tr("hold this many hands, where the table allows")
    parser.add_argument("--hands", default="1", metavar="N", help=what)


def _read_hands(options: Namespace, rules: Rules) -> int:
    with reading("--hands"):
        hands = parse_count(options.hands, least=1, most=MAX_HANDS)
    if hands > rules.max_hands:
        message = ngettext(
            "{table} allows only {count} hand.",
            "{table} allows at most {count} hands.",
            rules.max_hands,
        ).format(table=table_name(rules), count=rules.max_hands)
        raise InputError(f"--hands: {message}")
    return hands


def answer(options: Namespace) -> Report:
    rules = find_table(options, options.table)
    if options.meter is not None and not rules.jackpot:
        message = tr("{table} has no jackpot.").format(table=table_name(rules))
        raise InputError(f"--meter: {message}")
    stakes, hands = read_stakes(options, rules), _read_hands(options, rules)
    with status_line() as progress:
        costs = count_costs(
            rules, options.strategy, *stakes, progress, by_ante=options.by_ante, hands=hands
        )
    hint = "" if costs.by_ante else tr("Add --by-ante to count the edge at other antes.")
    outcomes = outcome_headings(), *outcome_rows(rules, costs.edge, 6)
    paragraphs = (
        f"{table_heading(options, rules, costs.ante)}\n{strategy_line(rules, costs.strategy)}",
        _summary(costs),
        _by_hand(costs),
        _purchases(costs),
        _caveats(costs),
        columns(*(row[:4] + row[5:] for row in outcomes)),  # "1 in" would not fit a line.
        f"{cap_sentence(rules)}\n{hint}".rstrip() if rules.max_payout else "",
        _chart(costs),
        _jackpot(costs),
        *(return_sentence(bet, 2) for bet in rules.side_bets if bet is not rules.jackpot),
    )
    return Report(costs.figures, paragraphs)


def _caveats(costs: Costs) -> str:
    return "" if costs.mean.exact else f"{estimate_note()}\n{one_card_note()}"


def _summary(costs: Costs) -> str:
    edge, mean, money = costs.edge, costs.mean, money_in(costs.rules.currency)
    house = tr("House edge: {edge} of the ante")
    if mean.house_edge + mean.error < 0:
        house = tr("House edge: {edge} of the ante, in the player's favour")
    spread = about(swing_text(mean), mean.exact)
    lines = [
        house.format(edge=edge_text(mean, 4)),
        tr("Return on all stakes: {share}").format(share=stakes_return(mean)),
        tr("Standard deviation: {antes} antes a hand").format(antes=spread),
        tr("Cost per 100 hands: {cost} at an ante of {ante}").format(
            cost=hundred_hands(costs.rules, mean.house_edge, costs.ante, mean.exact),
            ante=money(costs.ante),
        ),
    ]
    if costs.rules.sells_card and costs.by_hand[0].exact:
        bought = tr("Buys a card: on {share} of hands").format(share=percent(edge.buy_share, 2))
        lines.append(bought if edge.buy_share else tr("Buys a card: never"))
    return "\n".join(lines)


def _by_hand(costs: Costs) -> str:
    if len(costs.by_hand) == 1 or costs.strategy != OPTIMAL:
        return ""
    rows = zip(hand_names(), (edge_text(each, 4) for each in costs.by_hand), strict=False)
    return several_hands_note() + "\n" + columns(("", tr("House edge")), *rows)


def _purchases(costs: Costs) -> str:
    if (lone := costs.by_hand[0]).exact or costs.strategy != OPTIMAL:
        return ""
    return columns((tr("Perfect play"), tr("Share of hands")), *purchase_rows(lone))


def _chart(costs: Costs) -> str:
    """Bars start from the lowest edge, since the whole range is often a fraction of it."""
    if not costs.by_ante:
        return ""
    rules, edges = costs.rules, [share for _, share in costs.by_ante]
    low, span = min(edges), max(edges) - min(edges) or 1
    rows = [(money_text(rules.currency, ante), rate(share, 4)) for ante, share in costs.by_ante]
    heading, *lines = columns((tr("Ante"), tr("House edge")), *rows).splitlines()
    chart = [heading + "  " + tr("Above the lowest")]
    for line, (ante, share) in zip(lines, costs.by_ante, strict=True):
        bar = "#" * round(_LONGEST_BAR * (share - low) / span)
        mark = " <- " + tr("the full-odds ante") if ante == rules.full_odds_ante else ""
        chart.append(f"{line}  |{bar}{mark}")
    return "\n".join(chart)


def _jackpot(costs: Costs) -> str:
    jackpot, meter, money = costs.rules.jackpot, costs.meter, money_in(costs.rules.currency)
    if not jackpot:
        return ""
    text = tr("The jackpot returns {share} with the meter at {meter}.")
    text = text.format(share=rate(jackpot.returned(meter), 2), meter=money(meter))
    if (even := jackpot.break_even()) is None:
        return text + "\n" + tr("No meter is high enough for it to break even.")
    if even > min(jackpot.start, meter):
        return text + " " + tr("It breaks even at {meter}.").format(meter=money(even))
    return text
