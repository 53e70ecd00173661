"""The figures behind the statistics window."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

from ..coach.counted import counted_edge
from ..model.money import Currency
from ..odds.edge import Edge
from ..odds.progress import Progress, part_of, unwatched
from ..storage.save.history import rules_played
from ..storage.save.save import Save, SaveError
from ..storage.save.tallies import ROUND_LENGTH, Judged, Scope, Stretch, Tallies, tally
from .expectation import Parts, side_bets_cost
from .fairness import Frequency, frequencies
from .luck import gambles_taken, luck_percentile

MOST_POINTS = 200
_MOST_PERIODS = 12
_SHORTEST_PERIOD = 25  # Hands.


@dataclass(frozen=True)
class Point:
    """The running result after so many hands, in hundredths."""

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
    currency: Currency
    hands: int
    net: int
    opening_balance: int
    parts: Parts
    luck_percentile: float | None
    points: list[Point]  # From no hands to all of them.
    overall: Period
    periods: list[Period]
    frequencies: list[Frequency]


def statistics(save: Save, scope: Scope, progress: Progress = unwatched) -> Statistics | None:
    """None if there are no hands. Call it off the GUI thread."""
    with save.database.separately() as database:
        tallies = tally(database, scope, MOST_POINTS, side_bets_cost, lambda: progress(0))
    edges = _edges(save, tallies, progress)
    per_ante = {key: -edge.house_edge for key, edge in edges.items()}
    if not (stretches := tallies.stretches):
        return None
    points = [Point(0, 0, 0)]
    hands = net = 0
    house_edge = mistakes = side_bets = 0.0
    for stretch in stretches:
        hands += stretch.hands
        net += stretch.net
        mistakes += stretch.mistakes
        house_edge += stretch.edge_gain
        for each in stretch.stakes:
            house_edge += per_ante[each.rules_id, each.capped_ante] * each.antes
            side_bets += each.side_bet_cost
        points.append(Point(hands, net, house_edge + mistakes + side_bets))
    parts = Parts.of(net, house_edge, mistakes, side_bets)
    stakes = (each for stretch in stretches for each in stretch.stakes)
    count = max(1, min(_MOST_PERIODS, hands // _SHORTEST_PERIOD))
    cuts = [len(stretches) * number // count for number in range(count + 1)]
    gambles = gambles_taken(tallies.antes, stakes, tallies.rules, edges)
    return Statistics(
        currency=scope.currency,
        hands=hands,
        net=net,
        opening_balance=tallies.opening_balance,
        parts=parts,
        luck_percentile=luck_percentile(parts.luck, gambles),
        points=points,
        overall=_period(0, stretches),
        periods=[_period(points[cut].hands, stretches[cut:end]) for cut, end in pairwise(cuts)],
        frequencies=frequencies(tallies.hand_types, tallies.dealer_qualified),
    )


def count_ahead(save: Save) -> None:
    """Keep what statistics would otherwise wait for. Call it off the GUI thread."""
    # If the history cannot be read, the statistics window will say so.
    with suppress(SaveError), save.database.separately() as database:
        own = Save(database)
        for rules in rules_played(database):
            if not rules.sells_card:  # That count is too heavy to start unasked.
                counted_edge(own, rules)
        if own.last_hand_id() > MOST_POINTS * ROUND_LENGTH and (last := own.last_round()):
            scope = Scope(bankroll_of=last[0], currency=last[1].rules.currency)
            tally(database, scope, MOST_POINTS, side_bets_cost, lambda: None)


def _edges(save: Save, tallies: Tallies, progress: Progress) -> dict[tuple[int, int], Edge]:
    """By the rules' id and, under a cap, the ante."""
    wanted = sorted({(n, ante if tallies.rules[n].max_payout else 0) for n, ante in tallies.antes})
    edges = {}
    for done, (n, ante) in enumerate(wanted):
        part = part_of(progress, done, len(wanted))
        part(0)
        edges[n, ante] = counted_edge(save, tallies.rules[n], ante or None, part)
    return edges


def _period(before: int, stretches: Sequence[Stretch]) -> Period:
    return Period(
        before + 1,
        before + sum(stretch.hands for stretch in stretches),
        reduce(Judged.plus, (stretch.ace_king for stretch in stretches)),
        reduce(Judged.plus, (stretch.others for stretch in stretches)),
    )
