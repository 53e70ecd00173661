"""A trip's terms and their limits, apart from trip.py so that stating them loads no NumPy."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from ..model.money import UNIT
from ..model.rules import Rules
from ..model.side_bets.side_bet import SideBet
from ..words.catalogue import tr
from ..words.numbers import money_in, number_text, percent_text

MAX_HANDS = 20_000
USUAL_PACE, MAX_PACE = 40, 1_000  # Hands an hour.
MIN_RISK, MAX_RISK = 0.000001, 0.999
RISK_PLACES = 4  # The decimals that a risk may have as a percentage: enough for the least.


class TripError(ValueError):
    """A trip that cannot be planned. The message is for the player."""


@dataclass(frozen=True)
class SideStakes:
    """The side bets that are made on every hand. The meter is held where it is."""

    bets: tuple[SideBet, ...] = ()
    meter: int = 0

    @property
    def total(self) -> int:
        return sum(bet.stake for bet in self.bets)

    @property
    def costs(self) -> dict[str, float]:
        """By key, each one's average loss on a hand."""
        return {bet.key: float(-bet.expected_net(self.meter)) for bet in self.bets}


NO_STAKES = SideStakes()


def needed(rules: Rules, ante: int, side: SideStakes = NO_STAKES) -> int:
    """A trip is bust with less."""
    return rules.antes_to_play * ante + side.total


def hands_in(hours: Fraction, pace: int) -> int:
    """To the nearest hand."""
    return int(hours * pace + Fraction(1, 2))


def check_plan(rules: Rules, ante: int, hands: int) -> None:
    if not rules.min_ante <= ante <= rules.max_ante or ante % UNIT:
        low, high = map(money_in(rules.currency), (rules.min_ante, rules.max_ante))
        message = tr("The ante at this table is {low} to {high}, in whole amounts.")
        raise TripError(message.format(low=low, high=high))
    check_hands(hands)


def check_hands(hands: int) -> None:
    if not 1 <= hands <= MAX_HANDS:
        message = tr("A trip can be from 1 to {most} hands.")
        raise TripError(message.format(most=number_text(MAX_HANDS)))


def check_bankroll(rules: Rules, bankroll: int, ante: int, side: SideStakes = NO_STAKES) -> None:
    money, least, most = money_in(rules.currency), needed(rules, ante, side), rules.currency.most
    if bankroll < least:
        text = tr("An ante of {ante} needs a bankroll of at least {least}, to cover the bet too.")
        if side.bets:
            text = tr(
                "An ante of {ante} with these side bets needs a bankroll of at least {least}."
            )
        elif rules.sells_card:
            text = tr(
                "An ante of {ante} needs a bankroll of at least {least},"
                " to cover the bet and a card too."
            )
        raise TripError(text.format(ante=money(ante), least=money(least)))
    if bankroll > most:
        raise TripError(tr("The bankroll can be at most {most}.").format(most=money(most)))


def check_risk(risk: float) -> None:
    if not MIN_RISK <= risk <= MAX_RISK:
        low, high = (percent_text(100 * Decimal(str(limit))) for limit in (MIN_RISK, MAX_RISK))
        raise TripError(tr("The risk can be from {low} to {high}.").format(low=low, high=high))
