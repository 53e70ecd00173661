"""A bankroll's random walk at a flat ante: its steps, and how far they can plausibly take it.

A bankroll is whole antes and some change. Only a win cut by the maximum payout alters the change,
always by the same amount, so bankrolls fall into *layers* by how many such wins there have been.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import floor, log

import numpy as np
from numpy.typing import NDArray

from .edge import Edge
from .trip_limits import MAX_HANDS, TOLERANCE

Integers = NDArray[np.int64]
_Layers = slice | Integers


@dataclass(frozen=True, eq=False)
class Move:
    chance: float
    antes: int  # The rise in the whole antes.
    layers: _Layers
    to_layers: _Layers


class Walk:
    def __init__(self, edge: Edge, ante: int, change: int, hands: int) -> None:
        deals = edge.deals
        steps = {net: count / deals for net, count in edge.results.items()}
        nets, self._logs = np.array(list(steps), np.float64), np.log(list(steps.values()))
        self._played = np.arange(1, hands + 1)
        # After each hand, the most antes that it is worth allowing for having lost, and won.
        self.falls, self.rises = self._reach(-nets), self._reach(nets)

        (part,) = {Fraction(net % 1) for net in steps} - {0} or {Fraction()}
        cut_wins = self._reach(np.array([net % 1 > 0 for net in steps], np.float64))
        # After each hand, the layers in use. They come round again when the parts add up to antes.
        self.depths: Integers = np.minimum(cut_wins + 1, part.denominator)
        self._wraps = self.depths[-1] == part.denominator
        self._ante, self._extra = ante, int(part * ante)
        self.changes: Integers = (change + self._extra * np.arange(self.depths[-1])) % ante
        self.moves = [move for net, chance in steps.items() for move in self._moves(net, chance)]

    def _moves(self, net: int | Fraction, chance: float) -> Iterator[Move]:
        if net % 1 == 0:
            yield Move(chance, floor(net), slice(None), slice(None))
            return
        layers = np.arange(len(self.changes) if self._wraps else len(self.changes) - 1)
        carried = (self.changes[layers] + self._extra) // self._ante
        for carry in set(carried.tolist()):
            these = layers[carried == carry]
            yield Move(chance, floor(net) + carry, these, (these + 1) % len(self.changes))

    def _reach(self, steps: NDArray[np.float64]) -> Integers:
        """Chernoff's bound on a sum of steps, so the size of a job is known before it starts."""
        # It does not depend on `hands`, so a shorter trip is exactly the start of a longer one.
        rarity = log(2 * MAX_HANDS / TOLERANCE)
        furthest = self._played * float(steps.max())
        for tilt in np.geomspace(1e-7, 10, 120):
            growth = np.logaddexp.reduce(self._logs + tilt * steps)
            furthest = np.minimum(furthest, (self._played * growth + rarity) / tilt)
        return np.array(np.ceil(furthest), np.int64)
