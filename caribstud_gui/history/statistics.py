"""The figures behind the statistics window."""

from contextlib import suppress
from dataclasses import dataclass

from ..coach.counted import counted_edge
from ..model.money import Currency
from ..odds.edge import Edge
from ..odds.progress import Progress, part_of, unwatched
from ..storage.save.history import rules_played
from ..storage.save.save import Save, SaveError
from ..storage.save.tallies import ROUND_LENGTH, Scope, Tallies, tally
from .expectation import Parts, side_bets_cost
from .fairness import Frequency, frequencies
from .luck import gambles_taken, luck_percentile

MOST_POINTS = 200


@dataclass(frozen=True)
class Point:
    """The running result after so many hands, in hundredths."""

    hands: int
    actual: int
    expected: float


@dataclass(frozen=True)
class Statistics:
    currency: Currency
    hands: int
    net: int
    opening_balance: int
    parts: Parts
    luck_percentile: float | None
    simplified: bool  # The percentile takes each hand as a lone one, with one card sold at most.
    points: list[Point]  # From no hands to all of them.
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
    gambles = gambles_taken(tallies.antes, stakes, tallies.rules, edges)
    return Statistics(
        currency=scope.currency,
        hands=hands,
        net=net,
        opening_balance=tallies.opening_balance,
        parts=parts,
        luck_percentile=luck_percentile(parts.luck, gambles),
        simplified=tallies.several_hands
        or any(r.exchange_fees[1:] for r in tallies.rules.values()),
        points=points,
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
