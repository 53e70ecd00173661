"""The figures behind a table's strategy card."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..model.rules import Rules
from ..odds.edge import Edge, table_edge
from ..odds.side_bets import bonus_return, break_even_meter, jackpot_return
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
    jackpot_return: float | None  # With the meter at its start.
    break_even: int | None
    bonus_return: float | None

    def per_100_hands(self, antes_a_hand: float) -> float:
        """In hundredths."""
        return 100 * self.ante * antes_a_hand


def strategy_card(
    rules: Rules,
    ante: int | None = None,
    *,
    edge: Edge | None = None,
    progress: Callable[[float], None] | None = None,
) -> StrategyCard:
    """Keep it off the GUI thread: it counts every deal. A kept `edge` spares the long count."""
    from ..odds.chart import strategy_chart  # It loads NumPy.

    ante = ante or rules.min_ante
    edge = edge or table_edge(rules, ante=ante, progress=progress)
    never_buying = table_edge(replace(rules, exchange_fee=0), ante=ante)
    three_rules = table_edge(rules, "three-rules", ante=ante)
    jackpot, bonus = rules.jackpot, rules.bonus
    return StrategyCard(
        rules,
        ante,
        edge.house_edge,
        bet_guide(rules, ante, strategy_chart(rules, ante)),
        three_rules.house_edge - never_buying.house_edge,
        buying_guide(edge) if rules.sells_card else None,
        float(jackpot_return(jackpot, jackpot.start).returned) if jackpot else None,
        break_even_meter(jackpot) if jackpot else None,
        float(bonus_return(bonus).returned) if bonus else None,
    )
