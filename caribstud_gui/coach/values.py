"""What each play is worth in one decision, exactly, in hundredths of the table's currency."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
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
    # Not cached_property, which before Python 3.12 would make every other hand wait as well.
    _values: dict[Play, Fraction] = field(default_factory=dict, init=False, compare=False)
    _counting: threading.Lock = field(default_factory=threading.Lock, init=False, compare=False)
    _variants: dict[Cards, "PlayValues"] = field(default_factory=dict, init=False, compare=False)

    @property
    def out_of_play(self) -> Cards:
        return (*self.seen, *self.given_up)

    @property
    def may_buy(self) -> bool:
        return self.rules.sells_card and not self.given_up

    @property
    def committed(self) -> bool:
        """Whether the cards given up leave no choice but to bet."""
        return bool(self.given_up) and self.rules.commits(len(self.given_up))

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

    @property
    def values(self) -> Mapping[Play, Fraction]:
        """In rising order of what is staked, which is how a tie is settled."""
        with self._counting:
            if not self._values:
                self._values.update(self._count())
        return self._values

    def without(self, unseen: Cards) -> "PlayValues":
        """The same decision, had these cards not been seen."""
        seen = tuple(card for card in self.seen if card not in unseen)
        return self._variants.setdefault(seen, replace(self, seen=seen))

    @cached_property
    def as_lone_hand(self) -> "PlayValues":
        """With nothing else seen and one card sold at most, which is what the exact edge is for."""
        fees = self.rules.exchange_fees
        if len(fees) <= 1:
            return self.without(self.seen) if self.seen else self
        one_card = replace(self.rules, exchange_fees=fees[:1], must_bet_after_most=False)
        return replace(self, rules=one_card, seen=())

    @property
    def edge_gain(self) -> Fraction:
        """What the best play gains over the lone hand's, both valued with all that was seen."""
        return self.exact_cost(self.as_lone_hand.best)

    def _count(self) -> dict[Play, Fraction]:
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
        return Decision.BET if self.committed else max(self.values, key=self.values.__getitem__)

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
