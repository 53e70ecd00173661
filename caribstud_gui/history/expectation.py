"""What a hand was expected to return, and so where its result came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..model.payout import jackpot_prize
from ..model.ranking import HandType
from ..model.round import Wagers
from ..model.rules import Rules
from ..model.side_bets.bonus import Bonus
from ..odds.side_bets import bonus_return, five_card_counts


@dataclass(frozen=True)
class Parts:
    """Hundredths, unrounded, each negative for a loss."""

    house_edge: float = 0
    mistakes: float = 0
    side_bets: float = 0
    luck: float = 0

    @property
    def expected(self) -> float:
        return self.house_edge + self.mistakes + self.side_bets

    @classmethod
    def of(cls, net: int, house_edge: float, mistakes: float, side_bets: float) -> "Parts":
        return cls(house_edge, mistakes, side_bets, net - house_edge - mistakes - side_bets)

    def rounded(self, coin: int = 1) -> "Parts":
        """To the smallest coin, with luck as the rest, so that what is shown adds up."""
        costs = self.house_edge, self.mistakes, self.side_bets
        net = round(self.expected + self.luck)
        return Parts.of(net, *(coin * round(cost / coin) for cost in costs))


def side_bets_cost(rules: Rules, wagers: Wagers, hands: int, meters: Sequence[int]) -> float:
    """The expected net of the same side bets on several hands, each at its own meter."""
    cost = 0.0
    if wagers.jackpot and (jackpot := rules.jackpot):
        ways, won = five_card_counts(), 0
        for hand, prize in zip(HandType, jackpot.pays, strict=True):
            if prize.percent:
                won += ways[hand] * sum(jackpot_prize(jackpot, hand, meter) for meter in meters)
            elif prize:
                won += ways[hand] * hands * jackpot_prize(jackpot, hand, meters[0])
        cost += won / sum(ways) - hands * wagers.jackpot
    if wagers.bonus and rules.bonus:
        cost += hands * wagers.bonus * _bonus_net(rules.bonus)
    return cost


@lru_cache(maxsize=64)
def _bonus_net(bonus: Bonus) -> float:
    return float(bonus_return(bonus).returned - 1)
