"""The figures behind a table's strategy card, and the play that it teaches."""

from dataclasses import dataclass, replace

from ..model.cards import Card, Cards
from ..model.plays import Decision, Play
from ..model.ranking import strength
from ..model.rules import Rules
from ..odds.counts import Method
from ..odds.edge import Edge, table_edge
from ..odds.progress import Progress
from .bet_guide import BetGuide, bet_guide
from .buying_guide import BuyingGuide, buying_guide


@dataclass(frozen=True)
class StrategyCard:
    rules: Rules
    ante: int
    house_edge: float  # With perfect play.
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
    return StrategyCard(
        rules,
        ante,
        edge.house_edge,
        bet_guide(rules, ante, strategy_chart(rules, ante)),
        three_rules.house_edge - never_buying.house_edge,
        buying_guide(edge) if rules.sells_card else None,
    )
