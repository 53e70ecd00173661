"""How far a bankroll can plausibly go, so that the size of a job is known before it starts."""

from collections.abc import Iterator
from math import log

import numpy as np
from numpy.typing import NDArray

from ..words.catalogue import ngettext, tr
from ..words.numbers import number_text
from .counting.ladder import Integers
from .progress import Progress
from .trip_limits import MAX_HANDS, TripError

Floats = NDArray[np.float64]

TOLERANCE = 1e-10  # The most probability that trimming the tails can lose.
# Only very high odds reach these two, which bound the memory and the time.
MAX_SPREAD = 300_000  # Different bankrolls followed at once.
MAX_WORK = 1_250_000_000  # The same, summed over the hands.

# It does not depend on the hands, so a shorter trip is exactly the start of a longer one.
_NEVER = TOLERANCE / (2 * MAX_HANDS)
_PROGRESS_REPORTS = 100


def reach(steps: Floats, chances: Floats, hands: int, beyond: float = _NEVER) -> Integers:
    """After each hand, what a sum of steps exceeds with a chance under `beyond`, by Chernoff."""
    played, logs = np.arange(1, hands + 1), np.log(chances)
    furthest = played * float(steps.max())
    for tilt in np.geomspace(1e-7, 10, 120):
        growth = np.logaddexp.reduce(logs + tilt * steps)
        furthest = np.minimum(furthest, (played * growth - log(beyond)) / tilt)
    return np.array(np.ceil(furthest), np.int64)


def each_hand(spreads: Integers, progress: Progress) -> Iterator[int]:
    """Numbers the hands from 0, if the bankrolls that each must follow are few enough."""
    work = np.cumsum(spreads)
    beyond = np.flatnonzero((work > MAX_WORK) | (spreads > MAX_SPREAD))
    if len(beyond) and (most := int(beyond[0])):
        advice = ngettext("Try {hands} hand.", "Try {hands} hands or fewer.", most)
        spread = tr("This table's odds spread the results too widely to plan so long a trip.")
        raise TripError(f"{spread} {advice.format(hands=number_text(most))}")
    if len(beyond):
        raise TripError(tr("This table's odds spread the results too widely. Try a larger ante."))
    reported = 0.0
    for hand, done in enumerate((work / work[-1]).tolist()):
        yield hand
        if done == 1 or done - reported >= 1 / _PROGRESS_REPORTS:
            progress(reported := done)
