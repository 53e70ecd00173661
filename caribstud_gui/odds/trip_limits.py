"""How large a trip can be planned, apart from trip.py so that stating them loads no NumPy."""

from ..model.money import UNIT, USD
from ..model.rules import Rules
from ..words.numbers import money_in

MAX_HANDS = 20_000
MAX_BANKROLL = 1_000_000_000 * UNIT
MIN_RISK, MAX_RISK = 0.000001, 0.999
TOLERANCE = 1e-10  # The most probability that trimming the tails can lose.

# Only very high odds reach these two, which bound the memory and the time.
MAX_SPREAD = 300_000  # Different bankrolls followed at once.
MAX_WORK = 1_250_000_000  # The same, summed over the hands.


class TripError(ValueError):
    """A trip that cannot be planned. The message is for the player."""


def largest_bankroll(rules: Rules) -> int:
    """As with a table's limits, a currency that has no cents goes 100 times higher."""
    return MAX_BANKROLL * rules.currency.coin


def check_plan(rules: Rules, ante: int, hands: int) -> None:
    if not rules.min_ante <= ante <= rules.max_ante or ante % UNIT:
        low, high = map(money_in(rules.currency), (rules.min_ante, rules.max_ante))
        units = "dollars" if rules.currency == USD else "amounts"
        raise TripError(f"The ante at this table is {low} to {high}, in whole {units}.")
    if not 1 <= hands <= MAX_HANDS:
        raise TripError(f"A trip can be from 1 to {MAX_HANDS:,} hands.")


def check_bankroll(rules: Rules, bankroll: int, ante: int) -> None:
    money, least = money_in(rules.currency), rules.antes_to_play * ante
    if bankroll < least:
        extras = "the bet and a card" if rules.sells_card else "the bet"
        raise TripError(
            f"An ante of {money(ante)} needs a bankroll of at least {money(least)},"
            f" to cover {extras} too."
        )
    if bankroll > largest_bankroll(rules):
        raise TripError(f"The bankroll can be at most {money(largest_bankroll(rules))}.")


def check_risk(risk: float) -> None:
    if not MIN_RISK <= risk <= MAX_RISK:
        raise TripError(f"The risk can be from {100 * MIN_RISK:g}% to {100 * MAX_RISK:g}%.")
