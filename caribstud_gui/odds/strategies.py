"""The strategies that can be priced, apart from edge.py so that naming them loads no NumPy."""

from ..model.strategy import SIMPLE_STRATEGIES

OPTIMAL = "optimal"
STRATEGIES = (OPTIMAL, *SIMPLE_STRATEGIES)
