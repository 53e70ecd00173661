"""The planner's two questions. They count and load NumPy, so they run off the GUI thread."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...coach.counted import counted_edge
from ...model.rules import Rules
from ...odds.edge import Edge, table_edge
from ...odds.progress import stage
from ...odds.strategies import OPTIMAL
from ...odds.trip_limits import TripError
from ...storage.save.save import Save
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
        if self.strategy == OPTIMAL:
            return counted_edge(self.save, self.rules, self.ante, progress)
        return table_edge(self.rules, self.strategy, ante=self.ante, progress=progress)


@dataclass(frozen=True)
class Endings:
    ante: int
    trip: "Trip"
    spread: "Spread"


@dataclass(frozen=True)
class Bring:
    plan: Plan
    risk: float
    bankroll: int


def endings_of(plan: Plan, bankroll: int, progress: Progress) -> Endings | str:
    """Where the trip ends, or why it cannot be planned."""
    from ...odds.trip import plan_trip
    from ...strategy.spread import spread_of

    rules, ante, edge = plan.rules, plan.ante, plan.edge(stage(progress, 0, _COUNTING))
    try:
        trip = plan_trip(
            rules,
            bankroll,
            ante,
            plan.hands,
            plan.strategy,
            stage(progress, _COUNTING, 1),
            edge=edge,
        )
    except TripError as error:
        return str(error)
    return Endings(ante, trip, spread_of(trip, bankroll, ante, rules.antes_to_play))


def bankroll_for(plan: Plan, risk: float, progress: Progress) -> Bring | str:
    """The least to bring, or why it cannot be found."""
    from ...odds.risk import least_bankroll

    edge, searching = plan.edge(stage(progress, 0, _COUNTING)), stage(progress, _COUNTING, 1)
    try:
        bankroll = least_bankroll(
            plan.rules, plan.ante, plan.hands, risk, plan.strategy, searching, edge=edge
        )
    except TripError as error:
        return str(error)
    return Bring(plan, risk, bankroll)
