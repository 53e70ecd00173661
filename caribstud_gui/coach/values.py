"""What each play is worth in one decision, exactly, in hundredths of the table's currency."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..model.cards import Card, Cards
from ..model.payout import FOLD_IN_ANTES, Showdown
from ..model.plays import Decision, Exchange, Play
from ..model.ranking import strength
from ..model.rules import Rules
from ..odds.decision import bet_value, count_holdings
from ..odds.purchases import purchases


@dataclass(frozen=True)
class PlayValues:
    """Side bets count only for the prize that a fold would forfeit."""

    rules: Rules
    player: Cards
    up: Card
    ante: int
    forfeit: int = 0  # The prize that a fold gives up.
    given_up: Cards = ()  # Their fee is spent whatever follows, so no value includes it.
    seen: Cards = ()  # Other cards known to be out.

    @property
    def out_of_play(self) -> Cards:
        return (*self.seen, *self.given_up)

    @property
    def may_buy(self) -> bool:
        return self.rules.sells_card and not self.given_up

    @cached_property
    def counts(self) -> dict[Showdown, int]:
        return count_holdings(self.player, self.up, self.out_of_play)

    @property
    def holdings(self) -> int:
        return sum(self.counts.values())

    @cached_property
    def bet_margin(self) -> Fraction:
        """Betting less folding."""
        betting = bet_value(self.rules, strength(self.player).type, self.counts, self.ante)
        return betting + self.forfeit - FOLD_IN_ANTES * self.ante

    @cached_property
    def values(self) -> Mapping[Play, Fraction]:
        """In rising order of what is staked, which is how a tie is settled."""
        folding = Fraction(FOLD_IN_ANTES * self.ante)
        betting = folding + self.bet_margin
        values: dict[Play, Fraction] = {Decision.FOLD: folding, Decision.BET: betting}
        if self.may_buy:
            offered = purchases(
                self.rules, self.player, self.up, self.ante, seen=self.seen, forfeit=self.forfeit
            )
            values.update(offered.items())
        return values

    @property
    def best(self) -> Play:
        return max(self.values, key=self.values.__getitem__)

    @property
    def bet_or_fold(self) -> Decision:
        return Decision.BET if self.bet_margin > 0 else Decision.FOLD

    @property
    def best_exchange(self) -> Exchange | None:
        return max(self.buy_values, key=self.values.__getitem__, default=None)

    @property
    def bet_value(self) -> float:
        return float(self.values[Decision.BET])

    @property
    def fold_value(self) -> float:
        return float(self.values[Decision.FOLD])

    @property
    def buy_values(self) -> dict[Exchange, float]:
        values = self.values.items()
        return {play: float(value) for play, value in values if isinstance(play, Exchange)}

    def exact_cost(self, play: Play) -> Fraction:
        return self.values[self.best] - self.values[play]

    def cost(self, play: Play) -> float:
        """What `play` gives up against the best one: zero or more."""
        return float(self.exact_cost(play))
