"""What a hand was expected to return, and so where its result came from."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..model.round import Wagers
from ..model.rules import Rules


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
    """The expected net of the same side bets on several hands, each at its own meter if any."""
    if meters:
        return float(sum(bet.expected_net(*meters) for bet in wagers.side_bets))
    return float(sum(hands * bet.expected_net(0) for bet in wagers.side_bets))
