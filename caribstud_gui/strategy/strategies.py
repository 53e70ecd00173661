"""The strategies that can be priced, the table's own card among them: their words and results."""

from dataclasses import dataclass, replace
from itertools import count
from typing import TYPE_CHECKING

from ..model.cards import HAND_SIZE, Card, Cards
from ..model.money import UNIT
from ..model.plays import Decision, Exchange, Play
from ..model.ranking import strength
from ..model.rules import BET_IN_ANTES, Rules
from ..model.strategy import SIMPLE_STRATEGIES
from ..odds.counts import Gain, Method
from ..odds.edge import OPTIMAL, Edge, needs_long_count, table_edge
from ..odds.estimate import Estimate
from ..odds.progress import Progress, part_of, stage, unwatched
from ..words.catalogue import N_, tr
from .bet_guide import BetGuide, bet_guide
from .buying_guide import BuyingGuide, buying_guide
from .changing_guide import ChangingGuide, changing_guide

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
_ONE_CARD = 0.7  # The share of the work of finding a card that changes five too.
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
    """As `table_edge`, for any of STRATEGIES. A kept `optimal`, at this ante, spares its count.

    Like that, it buys one card at most.
    """
    if strategy == OPTIMAL and optimal:
        return optimal
    if strategy != CARD:
        return table_edge(rules, strategy, ante=ante, progress=progress)
    report, split = progress or unwatched, 0 if optimal else _FINDING_THE_CARD
    card = _one_card_card(rules, ante, optimal, stage(report, 0, split))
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
    perfect: Estimate  # Where several cards are sold and this is exact, it is for one card.
    chart: "Chart"
    betting: BetGuide
    three_rules_cost: float  # Against perfect bets and folds with no buying, in antes a hand.
    buying: BuyingGuide | None
    changing: ChangingGuide | None = None

    @property
    def house_edge(self) -> float:
        return self.perfect.house_edge

    @property
    def method(self) -> Method:
        return Method(self.betting, self.buying.chosen if self.buying else ())

    def play(self, cards: Cards, up: Card, bought: bool = False) -> Play:
        if self.buying and not bought and (exchange := self.buying.exchange(cards, up)):
            return exchange
        if self.betting(strength(cards), up.rank):
            return Decision.BET
        changes = self.changing and not bought and self.changing.changes(cards, up)
        return Exchange.of(*cards) if changes else Decision.FOLD


def card_estimate(card: StrategyCard, edge: Edge) -> Estimate:
    """The edge of following the whole card. `edge` is the `strategy_edge` of CARD."""
    counted = Estimate.counted(card.rules, edge)
    if not (guide := card.changing):
        return counted
    more = card.rules.fee(HAND_SIZE) + BET_IN_ANTES * card.rules.commits(HAND_SIZE)
    shares = (*[0.0] * (HAND_SIZE - 1), guide.share)
    # For the spread, such a hand is taken to win or lose all that it stakes.
    staked, squares = guide.share * more, guide.share * (more + 1) ** 2
    return counted.after(Gain(guide.error, guide.gain, staked, squares, shares, (0,) * HAND_SIZE))


def strategy_card(
    rules: Rules,
    ante: int | None = None,
    *,
    edge: Edge | None = None,
    perfect: Estimate | None = None,
    progress: Progress | None = None,
) -> StrategyCard:
    """Keep it off the GUI thread: it counts every deal. A kept `edge` spares the long count.

    It quotes `perfect` if that is given, and otherwise the edge with one card at most.
    """
    report, split = progress or unwatched, _ONE_CARD if len(rules.exchange_fees) > 1 else 1
    card = _one_card_card(rules, ante, edge, stage(report, 0, split))
    changing = changing_guide(rules, card.ante, card.method, stage(report, split, 1))
    return replace(card, perfect=perfect or card.perfect, changing=changing)


def _one_card_card(
    rules: Rules, ante: int | None, edge: Edge | None, progress: Progress
) -> StrategyCard:
    from ..odds.chart import strategy_chart  # It loads NumPy.

    ante = ante or rules.min_ante
    edge = edge or table_edge(rules, ante=ante, progress=progress)
    never_buying = table_edge(replace(rules, exchange_fees=()), ante=ante)
    three_rules = table_edge(rules, "three-rules", ante=ante)
    cost, chart = three_rules.house_edge - never_buying.house_edge, strategy_chart(rules, ante)
    betting = bet_guide(rules, ante, chart)
    buying = buying_guide(edge) if rules.sells_card else None
    return StrategyCard(rules, ante, Estimate.counted(rules, edge), chart, betting, cost, buying)
