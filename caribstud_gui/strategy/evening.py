"""What a planned trip costs and what it leaves out, as the window and the terminal both put it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..model.ranking import HandType
from ..model.rules import Rules
from ..model.side_bets.jackpot import Jackpot
from ..odds.edge import Edge
from ..odds.trip_limits import SideStakes
from ..words.catalogue import tr
from ..words.numbers import money_in
from ..words.side_bets import side_bet_words

if TYPE_CHECKING:
    from ..odds.trip import Trip

MAIN_GAME = "main_game"


@dataclass(frozen=True)
class Cost:
    """The average loss on one wager, in hundredths. A gain is negative."""

    key: str
    a_hand: float
    in_all: float  # Over the hands that are played before any bust.

    @property
    def name(self) -> str:
        return tr("Main game") if self.key == MAIN_GAME else side_bet_words(self.key).name


def trip_costs(trip: "Trip", edge: Edge, ante: int, side: SideStakes) -> list[Cost]:
    """They add up to the trip's expected loss."""
    costs = {MAIN_GAME: edge.house_edge * ante, **side.costs}
    return [Cost(key, cost, cost * trip.mean_hands) for key, cost in costs.items()]


def simplifications(rules: Rules, side: SideStakes, trip: "Trip") -> list[str]:
    money = money_in(rules.currency)
    said = [tr("It assumes one hand at a time, the same wagers on each, and no tips.")]
    if len(rules.exchange_fees) > 1:
        said.append(tr("It never changes more than one card, though that can be better."))
    for bet in side.bets:
        if isinstance(bet, Jackpot):
            said.append(tr("The meter stays at {meter}.").format(meter=money(side.meter)))
        else:
            loose = tr("The {side_bet} is tied to the main game only by the type of hand dealt.")
            said.append(loose.format(side_bet=side_bet_words(bet.key).name))
        weak = any(bet.prize(hand, side.meter) for hand in (HandType.HIGH_CARD, HandType.PAIR))
        if bet.lost_by_folding and (weak or rules.sells_card):
            said.append(tr("No prize is lost by giving up a hand."))
    if trip.rounded_to:
        rounded = tr("The chances are estimates: winnings are rounded to steps of {step}.")
        said.append(rounded.format(step=money(trip.rounded_to)))
    return said
