"""The strategies that can be priced, the table's own card among them: their words and results."""

from dataclasses import dataclass, replace
from itertools import count
from typing import TYPE_CHECKING

from ..model.cards import Card, Cards
from ..model.money import UNIT
from ..model.plays import Decision, Play
from ..model.ranking import strength
from ..model.rules import Rules
from ..model.strategy import SIMPLE_STRATEGIES
from ..odds.counts import Method
from ..odds.edge import OPTIMAL, Edge, needs_long_count, table_edge
from ..odds.progress import Progress, part_of, stage, unwatched
from ..words.catalogue import N_, tr
from .bet_guide import BetGuide, bet_guide
from .buying_guide import BuyingGuide, buying_guide

if TYPE_CHECKING:
    from ..odds.chart import Chart

CARD = "card"

_WORDS = {
    OPTIMAL: (N_("Perfect play"), N_("Makes whichever play is worth most, on every hand.")),
    CARD: (
        N_("Strategy card"),
        N_("Follows every rule on this table's strategy card, to the letter."),
    ),
    "three-rules": (
        N_("Three rules"),
        N_("Bets a pair or better, and Ace-King by three rules of thumb."),
    ),
    "akj83": (N_("A-K-J-8-3"), N_("Bets Ace, King, Jack, Eight, Three or any better hand.")),
    "pair": (N_("Pairs only"), N_("Bets a pair or better, and gives up the rest.")),
    "ace-king": (
        N_("Copy the dealer"),
        N_("Bets Ace-King or better, as the dealer needs to qualify."),
    ),
    "always": (N_("Always bet"), N_("Bets every hand, however weak.")),
}
STRATEGIES = tuple(_WORDS)

_CHART_STEPS, _LONG_CHART_STEPS = 50, 5
_FINDING_THE_CARD = 0.7  # The share of the work of pricing it.


def strategies_at(rules: Rules) -> tuple[str, ...]:
    """Those worth offering. Where no card is sold, the strategy card is as good as perfect."""
    return tuple(key for key in STRATEGIES if key != CARD or rules.sells_card)


def strategy_name(strategy: str) -> str:
    return tr(_WORDS[strategy][0])


def strategy_about(rules: Rules | None, strategy: str) -> str:
    about = tr(_WORDS[strategy][1])
    if rules and rules.sells_card and strategy in SIMPLE_STRATEGIES:
        return " ".join((about, tr("It never buys a card.")))
    return about


def strategy_line(rules: Rules, strategy: str) -> str:
    line = tr("Strategy: {name}. {about}")
    return line.format(name=strategy_name(strategy), about=strategy_about(rules, strategy))


def strategy_edge(
    rules: Rules,
    strategy: str = OPTIMAL,
    *,
    ante: int | None = None,
    progress: Progress | None = None,
    optimal: Edge | None = None,
) -> Edge:
    """As `table_edge`, for any of STRATEGIES. A kept `optimal`, at this ante, spares its count."""
    if strategy == OPTIMAL and optimal:
        return optimal
    if strategy != CARD:
        return table_edge(rules, strategy, ante=ante, progress=progress)
    report, split = progress or unwatched, 0 if optimal else _FINDING_THE_CARD
    card = strategy_card(rules, ante, edge=optimal, progress=stage(report, 0, split))
    return table_edge(rules, card.method, ante=ante, progress=stage(report, split, 1))


def chart_antes(rules: Rules, strategy: str = OPTIMAL, steps: int = _CHART_STEPS) -> list[int]:
    """The limits, the full-odds ante, and up to `steps` round antes: fewer if each takes long."""
    low, high = rules.min_ante, rules.max_ante
    if needs_long_count(rules, strategy):
        steps = min(steps, _LONG_CHART_STEPS)
    widths = (UNIT * digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if width * steps >= high - low)
    chosen = {low, *range(low - low % width + width, high, width), high}
    if rules.full_odds_ante and low < rules.full_odds_ante < high:
        chosen.add(rules.full_odds_ante)
    return sorted(chosen)


def edge_by_ante(
    rules: Rules,
    strategy: str = OPTIMAL,
    *,
    steps: int = _CHART_STEPS,
    progress: Progress | None = None,
) -> list[tuple[int, float]]:
    """The house edge at each of `chart_antes`."""
    chosen, edges = chart_antes(rules, strategy, steps), []
    for done, ante in enumerate(chosen):
        part = part_of(progress or unwatched, done, len(chosen))
        edges.append((ante, strategy_edge(rules, strategy, ante=ante, progress=part).house_edge))
    return edges


@dataclass(frozen=True)
class StrategyCard:
    rules: Rules
    ante: int
    house_edge: float  # With perfect play.
    chart: "Chart"
    betting: BetGuide
    three_rules_cost: float  # Against perfect bets and folds with no buying, in antes a hand.
    buying: BuyingGuide | None

    @property
    def method(self) -> Method:
        return Method(self.betting, self.buying.chosen if self.buying else ())

    def play(self, cards: Cards, up: Card, bought: bool = False) -> Play:
        if self.buying and not bought and (exchange := self.buying.exchange(cards, up)):
            return exchange
        return Decision.BET if self.betting(strength(cards), up.rank) else Decision.FOLD


def strategy_card(
    rules: Rules,
    ante: int | None = None,
    *,
    edge: Edge | None = None,
    progress: Progress | None = None,
) -> StrategyCard:
    """Keep it off the GUI thread: it counts every deal. A kept `edge` spares the long count."""
    from ..odds.chart import strategy_chart  # It loads NumPy.

    ante = ante or rules.min_ante
    edge = edge or table_edge(rules, ante=ante, progress=progress)
    never_buying = table_edge(replace(rules, exchange_fees=()), ante=ante)
    three_rules = table_edge(rules, "three-rules", ante=ante)
    cost, chart = three_rules.house_edge - never_buying.house_edge, strategy_chart(rules, ante)
    betting = bet_guide(rules, ante, chart)
    buying = buying_guide(edge) if rules.sells_card else None
    return StrategyCard(rules, ante, edge.house_edge, chart, betting, cost, buying)
