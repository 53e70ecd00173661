"""What one table costs at one ante: the figures that `edge` and `compare` both give."""

from argparse import ArgumentParser, Namespace
from dataclasses import dataclass

from ..model.money import UNIT
from ..model.rules import Rules
from ..odds.edge import Edge, edge_by_ante, needs_long_count, table_edge
from ..odds.progress import Progress, stage
from ..odds.side_bets import bonus_return, break_even_meter, jackpot_return
from ..odds.trip_limits import largest_bankroll
from ..words.amounts import parse_amount
from .options import add_ante, add_strategy, read_ante, reading
from .report import Figures, number, units

_CHART_STEPS = 10


def add_cost_arguments(parser: ArgumentParser) -> None:
    add_ante(parser)
    add_strategy(parser)
    parser.add_argument(
        "--meter", metavar="AMOUNT", help="the jackpot's meter (default: where it starts)"
    )


@dataclass(frozen=True)
class Question:
    """It is read whole before any counting starts, so that bad input is refused at once."""

    rules: Rules
    strategy: str
    ante: int
    meter: int  # 0 where there is no jackpot.

    @classmethod
    def read(cls, options: Namespace, rules: Rules) -> "Question":
        meter = rules.jackpot.start if rules.jackpot else 0
        if rules.jackpot and options.meter is not None:
            with reading("--meter"):
                meter = parse_amount(options.meter, rules.currency, most=largest_bankroll(rules))
        return cls(rules, options.strategy, read_ante(options, rules), meter)


@dataclass(frozen=True)
class JackpotFigures:
    meter: int
    returned: float
    break_even: int | None


@dataclass(frozen=True)
class Costs:
    rules: Rules
    strategy: str
    ante: int
    edge: Edge
    by_ante: list[tuple[int, float]]  # Empty where it was not counted.
    jackpot: JackpotFigures | None
    bonus: float | None

    @classmethod
    def count(cls, asked: Question, progress: Progress, *, by_ante: bool = False) -> "Costs":
        """Under a maximum payout the other antes are counted too, unless that would take long."""
        rules, strategy = asked.rules, asked.strategy
        long = needs_long_count(rules, strategy)
        split = 0.2 if by_ante and long else 1
        edge = table_edge(rules, strategy, ante=asked.ante, progress=stage(progress, 0, split))
        edges = []
        if by_ante or (rules.max_payout and not long):
            rest = stage(progress, split, 1)
            edges = edge_by_ante(rules, strategy, steps=_CHART_STEPS, progress=rest)
        jackpot = None
        if rules.jackpot:
            returned = float(jackpot_return(rules.jackpot, asked.meter).returned)
            jackpot = JackpotFigures(asked.meter, returned, break_even_meter(rules.jackpot))
        bonus = float(bonus_return(rules.bonus).returned) if rules.bonus else None
        return cls(rules, strategy, asked.ante, edge, edges, jackpot, bonus)

    @property
    def per_100_hands(self) -> float:
        """The average loss in hundredths, with no side bets."""
        return 100 * self.edge.house_edge * self.ante

    @property
    def figures(self) -> Figures:
        edge, deals, jackpot = self.edge, self.edge.deals, self.jackpot
        return {
            "table": self.rules.name,
            "strategy": self.strategy,
            "deals": deals,
            "net": number(edge.net),
            "house_edge": edge.house_edge,
            "standard_deviation": edge.standard_deviation,
            "results": {str(number(net)): count for net, count in edge.results.items()},
            "currency": self.rules.currency.code,
            "ante": units(self.ante),
            "min_ante": units(self.rules.min_ante),
            "max_ante": units(self.rules.max_ante),
            "max_payout": units(self.rules.max_payout),
            "full_odds_ante": units(self.rules.full_odds_ante),
            "cost_per_100_hands": self.per_100_hands / UNIT,
            "buy_share": edge.buy_share if self.rules.sells_card else None,
            "outcomes": [
                {
                    "label": outcome.label,
                    "net": number(outcome.net),
                    "deals": outcome.deals,
                    "chance": outcome.deals / deals,
                    "return": float(outcome.net * outcome.deals / deals),
                }
                for outcome in edge.outcomes
            ],
            "by_ante": [{"ante": units(ante), "house_edge": share} for ante, share in self.by_ante]
            or None,
            "jackpot": jackpot
            and {
                "meter": units(jackpot.meter),
                "return": jackpot.returned,
                "break_even": units(jackpot.break_even),
            },
            "bonus": None if self.bonus is None else {"return": self.bonus},
        }
