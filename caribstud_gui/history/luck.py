"""How unusual a run of luck is. Rare big wins skew it, so no normal curve is assumed."""

import cmath
from collections.abc import Sequence
from math import exp, log, pi, sqrt
from operator import mul

from .gambles import Gamble

# Each is the logarithm of one over an error that is accepted.
_FLOOR = 16  # The chance of a total below the floor.
_DAMPING = 7  # The share of the totals above the window that wraps round into it.
# Waves are summed until the blur has faded them by this many standard deviations.
_FADE = 4.5
_FEWEST_WAVES, _MOST_WAVES = 96, 2048
_WORK = 100_000  # Waves times outcomes.
_MARGIN = 1.1  # On the window, so that the blur spills nothing out of the bottom of it.
_MOST_BLURRED = 0.05  # The chance of totals that cannot be told from the player's.


def luck_percentile(luck: float, gambles: Sequence[Gamble]) -> float | None:
    """Of 100 players who took these gambles, how many had worse luck. A tie counts as half.

    The Laplace transform of a total is the product of its hands' transforms, and a Fourier series
    turns that back into a chance. So the work does not grow with the number of hands.
    None where huge wins beside small losses make the series too coarse to place the total.
    """
    total = luck + sum(g.times * sum(map(mul, g.nets, g.chances)) for g in gambles)
    window = _MARGIN * _window(total, gambles)
    outcomes = sum(len(gamble.nets) for gamble in gambles)
    waves = min(_MOST_WAVES, max(_FEWEST_WAVES, _WORK // outcomes))
    damping, step = _DAMPING / window, 2j * pi / window
    points = [damping + wave * step for wave in range(waves)]
    # A slight blur stops the series ringing at each possible total, and splits a tie evenly.
    blur = _FADE / abs(waves * step)
    logs = [point * total + (blur * point) ** 2 / 2 for point in points]
    for gamble in gambles:
        worst, terms = min(gamble.nets), _terms(gamble, damping)
        turns = [cmath.exp(step * (worst - net)) for net in gamble.nets]
        for wave, point in enumerate(points):
            logs[wave] += gamble.times * (cmath.log(sum(terms)) - point * worst)
            terms = list(map(mul, terms, turns))
    heights = [cmath.exp(each).real for each in logs]
    blurred = (2 * sum(heights) - heights[0]) / window * blur * sqrt(2 * pi)
    if blurred > _MOST_BLURRED and blur > _gap(gambles) / 2:
        return None
    series = [(cmath.exp(each) / point).real for each, point in zip(logs, points, strict=True)]
    return min(100, max(0, 100 * (2 * sum(series) - series[0]) / window))


def _terms(gamble: Gamble, rate: float) -> list[complex]:
    """Measured from the worst outcome, so that none overflows."""
    worst, outcomes = min(gamble.nets), zip(gamble.nets, gamble.chances, strict=True)
    return [chance * exp(rate * (worst - net)) for net, chance in outcomes]


def _window(total: float, gambles: Sequence[Gamble]) -> float:
    """A span that reaches down from `total` past any likely total, by Chernoff's bound."""

    def span(rate: float) -> float:
        bound = sum(
            g.times * (log(sum(_terms(g, rate)).real) - rate * min(g.nets)) for g in gambles
        )
        return max(total + (bound + _FLOOR) / rate, (_DAMPING + 1) / rate)

    # Any rate gives a safe span, so try a wide range: down from the scale of one hand's result.
    gap = _gap(gambles)
    return min(span(16 / gap / 3**step) for step in range(16))


def _gap(gambles: Sequence[Gamble]) -> float:
    """The step up from one hand's worst result."""
    return max(second - worst for worst, second in (sorted(g.nets)[:2] for g in gambles))
