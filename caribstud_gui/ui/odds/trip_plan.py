"""The planner's two questions. They count and load NumPy, so they run off the GUI thread."""

from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING

from ...coach.counted import counted_edge
from ...model.rules import Rules
from ...odds.edge import OPTIMAL, Edge
from ...odds.progress import stage
from ...odds.trip_limits import TripError
from ...storage.save.save import Save
from ...strategy.strategies import CARD, strategy_edge
from ..background import Progress

if TYPE_CHECKING:
    from ...odds.trip import Trip
    from ...strategy.spread import Spread

_COUNTING = 0.5  # The share of the progress bar that the table's count takes.


@dataclass(frozen=True)
class Plan:
    save: Save
    rules: Rules
    ante: int
    hands: int
    strategy: str

    def edge(self, progress: Progress) -> Edge:
        rules, ante, counting = self.rules, self.ante, stage(progress, 0, _COUNTING)
        long = self.strategy in (OPTIMAL, CARD)
        optimal = counted_edge(self.save, rules, ante, counting) if long else None
        quick = stage(progress, _COUNTING if long else 0, _COUNTING)
        return strategy_edge(rules, self.strategy, ante=ante, optimal=optimal, progress=quick)


@dataclass(frozen=True)
class TripEndings:
    ante: int
    trip: "Trip"
    spread: "Spread"


@dataclass(frozen=True)
class Bring:
    plan: Plan
    risk: Decimal  # In percent.
    bankroll: int


def endings_of(plan: Plan, bankroll: int, progress: Progress) -> TripEndings | str:
    """Where the trip ends, or why it cannot be planned."""
    from ...odds.trip import plan_trip
    from ...strategy.spread import spread_of

    rules, ante, edge = plan.rules, plan.ante, plan.edge(progress)
    try:
        trip = plan_trip(rules, bankroll, ante, plan.hands, edge, stage(progress, _COUNTING, 1))
    except TripError as error:
        return str(error)
    return TripEndings(ante, trip, spread_of(trip, bankroll, ante, rules.antes_to_play))


def bankroll_for(plan: Plan, risk: Decimal, progress: Progress) -> Bring | str:
    """The least to bring, or why it cannot be found."""
    from ...odds.trip import least_bankroll

    share = float(risk / 100)
    edge, searching = plan.edge(progress), stage(progress, _COUNTING, 1)
    try:
        bankroll = least_bankroll(plan.rules, plan.ante, plan.hands, share, edge, searching)
    except TripError as error:
        return str(error)
    return Bring(plan, risk, bankroll)
