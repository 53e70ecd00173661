"""A table's results under optimal play, counted once and then kept in the save."""

import threading
from collections.abc import Callable
from dataclasses import astuple
from typing import Any

from ..model.rules import Rules
from ..odds.counts import Gain
from ..odds.edge import ROWS_VERSION, Edge, edge_from_rows, edge_key, edge_to_rows, table_edge
from ..odds.estimate import (
    GAINS_VERSION,
    ONE_CARD_SHARE,
    Estimate,
    card_gain,
    estimate_key,
    hand_gains,
    is_estimated,
)
from ..odds.progress import Progress, stage, unwatched
from ..storage.save.save import Save

_EDGE, _CARDS, _HANDS = "edge", "card gain", "hand gains"
_VERSIONS = {_EDGE: ROWS_VERSION, _CARDS: GAINS_VERSION, _HANDS: GAINS_VERSION}
_REPORT_SECONDS = 0.05
_under_way: dict[tuple[str, str], threading.Lock] = {}
_shares: dict[tuple[str, str], float] = {}  # How far each has come, for the threads that wait.


def kept_edge(save: Save, rules: Rules, ante: int | None = None) -> Edge | None:
    """It never counts. With no ante, it is for the table's minimum."""
    rows = save.sealed(_EDGE, edge_key(rules, ante), ROWS_VERSION)
    return edge_from_rows(rows) if rows else None


def counted_edge(
    save: Save, rules: Rules, ante: int | None = None, progress: Progress = unwatched
) -> Edge:
    """For a lone hand that buys one card at most. Call it off the GUI thread."""

    def count(advance: Progress) -> list[Any]:
        return edge_to_rows(table_edge(rules, ante=ante, progress=advance))

    return edge_from_rows(_once(save, _EDGE, edge_key(rules, ante), count, progress))


def kept_estimate(save: Save, rules: Rules, ante: int | None = None) -> Estimate | None:
    """It never counts."""
    if not (edge := kept_edge(save, rules, ante)):
        return None
    if not is_estimated(rules):
        return Estimate.counted(rules, edge)
    row = save.sealed(_CARDS, estimate_key(rules, ante), GAINS_VERSION)
    return Estimate.counted(rules, edge).after(_gain(row)) if row else None


def counted_estimate(
    save: Save, rules: Rules, ante: int | None = None, progress: Progress = unwatched
) -> Estimate:
    """A lone hand's edge with all that the table sells, exact if it can be."""
    split = ONE_CARD_SHARE if is_estimated(rules) else 1
    counted = Estimate.counted(rules, counted_edge(save, rules, ante, stage(progress, 0, split)))
    if not is_estimated(rules):
        return counted

    def sample(advance: Progress) -> list[Any]:
        return [*astuple(card_gain(rules, ante, advance))]

    row = _once(save, _CARDS, estimate_key(rules, ante), sample, stage(progress, split, 1))
    return counted.after(_gain(row))


def counted_hands(
    save: Save, rules: Rules, ante: int | None = None, progress: Progress = unwatched
) -> tuple[list[Estimate], list[Estimate]]:
    """Each hand's edge, and the mean of one hand, of two and so on up to the most allowed."""
    lone = counted_estimate(save, rules, ante, stage(progress, 0, 0.3))

    def sample(advance: Progress) -> list[Any]:
        return [[*map(astuple, pair)] for pair in hand_gains(rules, ante, advance)]

    key = f"{estimate_key(rules, ante)} {rules.max_hands}"
    rows = _once(save, _HANDS, key, sample, stage(progress, 0.3, 1))
    return lone.held([(_gain(own), _gain(mean)) for own, mean in rows])


def _gain(row: list[Any]) -> Gain:
    error, net, staked, squares, shares, errors = row
    return Gain(error, net, staked, squares, tuple(shares), tuple(errors))


def _once(
    save: Save, kind: str, key: str, count: Callable[[Progress], list[Any]], progress: Progress
) -> list[Any]:
    """The kept rows, or else new ones. Threads that want the same count wait for one of them."""
    lock = _under_way.setdefault((kind, key), threading.Lock())

    def advance(share: float) -> None:
        _shares[kind, key] = share
        progress(share)

    while not lock.acquire(timeout=_REPORT_SECONDS):
        progress(_shares.get((kind, key), 0))
    try:
        if not (rows := save.sealed(kind, key, _VERSIONS[kind])):
            save.store_sealed(kind, key, rows := count(advance), _VERSIONS[kind])
        return list(rows)
    finally:
        _shares[kind, key] = 0.0
        lock.release()
