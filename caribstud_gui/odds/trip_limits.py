"""How large a trip can be planned, apart from trip.py so that stating them loads no NumPy."""

from ..model.money import DOLLAR

MAX_HANDS = 20_000
MAX_BANKROLL = 1_000_000_000 * DOLLAR
TOLERANCE = 1e-10  # The most probability that trimming the tails can lose.

# Only very high odds reach these two, which bound the memory and the time.
MAX_SPREAD = 300_000  # Different bankrolls followed at once.
MAX_WORK = 1_250_000_000  # The same, summed over the hands.
