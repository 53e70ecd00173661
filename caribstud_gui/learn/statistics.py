"""The figures behind the statistics window. docs/history.md has the method."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

from ..storage.save.save import Save, SaveError
from ..storage.save.tallies import ROUND_LENGTH, Judged, Scope, Stretch, tally
from .expectation import Parts, expectation, prepare
from .fairness import Frequency, frequencies
from .gambles import gambles_taken
from .luck import luck_percentile

MOST_POINTS = 200
_MOST_PERIODS = 12
_SHORTEST_PERIOD = 25  # Hands.


@dataclass(frozen=True)
class Point:
    """The running result after so many hands, in cents."""

    hands: int
    actual: int
    expected: float


@dataclass(frozen=True)
class Period:
    first: int
    last: int
    ace_king: Judged
    others: Judged


@dataclass(frozen=True)
class Statistics:
    hands: int
    net: int
    opening_balance: int
    parts: Parts
    luck_percentile: float
    points: list[Point]  # From no hands to all of them.
    overall: Period
    periods: list[Period]
    frequencies: list[Frequency]


def statistics(
    save: Save, scope: Scope, check: Callable[[], object] = lambda: None
) -> Statistics | None:
    """None if there are no hands. Call it off the GUI thread; `check` may raise to stop it."""
    with save.database.separately() as database:
        tallies = tally(database, scope, MOST_POINTS, check)
        tables = {n: expectation(Save(database), rules) for n, rules in tallies.rules.items()}
    stretches = tallies.stretches
    if not stretches:
        return None
    points = [Point(0, 0, 0)]
    hands = net = 0
    house_edge = mistakes = side_bets = 0.0
    for stretch in stretches:
        hands += stretch.hands
        net += stretch.net
        mistakes += stretch.mistakes
        for each in stretch.stakes:
            table = tables[each.rules_id]
            house_edge += table.per_ante * each.antes
            side_bets += table.side_bets(
                each.side_bets, each.meter_cents, each.meter_dollars, each.hands
            )
        points.append(Point(hands, net, house_edge + mistakes + side_bets))
    parts = Parts.of(net, house_edge, mistakes, side_bets)
    stakes = (each for stretch in stretches for each in stretch.stakes)
    count = max(1, min(_MOST_PERIODS, hands // _SHORTEST_PERIOD))
    cuts = [len(stretches) * number // count for number in range(count + 1)]
    return Statistics(
        hands=hands,
        net=net,
        opening_balance=tallies.opening_balance,
        parts=parts,
        luck_percentile=luck_percentile(parts.luck, gambles_taken(tallies.antes, stakes, tables)),
        points=points,
        overall=_period(0, stretches),
        periods=[
            _period(points[start].hands, stretches[start:end]) for start, end in pairwise(cuts)
        ],
        frequencies=frequencies(tallies.hand_types, tallies.dealer_qualified),
    )


def count_ahead(save: Save) -> None:
    """Keep what statistics would otherwise wait for. Call it off the GUI thread."""
    prepare(save)
    # If the history cannot be read, the statistics window will say so.
    with suppress(SaveError), save.database.separately() as database:
        own = Save(database)
        if own.last_hand_id() > MOST_POINTS * ROUND_LENGTH and (last := own.last_hand()):
            tally(database, Scope(bankroll_of=last[0]), MOST_POINTS, lambda: None)


def _period(before: int, stretches: Sequence[Stretch]) -> Period:
    return Period(
        before + 1,
        before + sum(stretch.hands for stretch in stretches),
        reduce(Judged.plus, (stretch.ace_king for stretch in stretches)),
        reduce(Judged.plus, (stretch.others for stretch in stretches)),
    )
