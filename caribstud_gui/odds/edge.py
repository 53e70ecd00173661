"""A whole table: how every possible deal ends under one strategy."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt

from ..model.names import type_name
from ..model.payout import FOLD_IN_ANTES, Showdown, bet_payout
from ..model.ranking import HandType
from ..model.rules import Rules
from .census import census
from .strategies import OPTIMAL, STRATEGIES

_WIN = "Win: {hand}"
_ACE_KING = "Ace-King"  # Nothing less can beat a dealer who qualifies.
_UNQUALIFIED = "Dealer does not qualify"
_LABELS = {
    Showdown.UNQUALIFIED_HIGHER: "Unqualified dealer: ante wins",
    Showdown.UNQUALIFIED_TIE: "Unqualified dealer: ante pushes",
    Showdown.TIE: "Tie",
    Showdown.UNQUALIFIED_LOWER: "Unqualified dealer: ante loses",
    Showdown.LOSE: "Dealer wins",
}


@dataclass(frozen=True)
class Outcome:
    label: str
    net: int  # In antes.
    deals: int


@dataclass(frozen=True)
class Edge:
    outcomes: tuple[Outcome, ...]  # Wins from the best hand down, then the rest. None is empty.

    @property
    def deals(self) -> int:
        return sum(outcome.deals for outcome in self.outcomes)

    @property
    def net(self) -> int:
        """Antes won over all the deals: negative for a loss."""
        return sum(outcome.net * outcome.deals for outcome in self.outcomes)

    @property
    def house_edge(self) -> float:
        """As a fraction of the ante. Negative where the table favours the player."""
        return -self.net / self.deals

    @property
    def standard_deviation(self) -> float:
        """Of one hand, in antes."""
        squares = sum(outcome.net**2 * outcome.deals for outcome in self.outcomes)
        return sqrt((squares * self.deals - self.net**2) / self.deals**2)

    @property
    def results(self) -> dict[int, int]:
        """Deals by net antes, best first."""
        results: Counter[int] = Counter()
        for outcome in self.outcomes:
            results[outcome.net] += outcome.deals
        return dict(sorted(results.items(), reverse=True))


def table_edge(rules: Rules, strategy: str = OPTIMAL) -> Edge:
    """The first call in a process counts every deal, so keep it off the GUI thread."""
    if strategy not in STRATEGIES:
        raise ValueError(f"there is no strategy {strategy!r}: choose {', '.join(STRATEGIES)}")
    counted = census()
    bets = counted.optimal_bets(rules) if strategy == OPTIMAL else counted.simple_bets[strategy]
    by_showdown = dict(zip(Showdown, bets.T.tolist(), strict=True))

    rows: Counter[tuple[str, int]] = Counter()
    for outcome in (Showdown.WIN, *_LABELS):
        for hand in reversed(HandType):
            net = sum(bet_payout(rules, hand, outcome))
            rows[_label(rules, hand, outcome), net] += by_showdown[outcome][hand]
    *outcomes, losses = (Outcome(label, net, deals) for (label, net), deals in rows.items())
    folds = Outcome(rules.fold_word, FOLD_IN_ANTES, counted.deals - rows.total())
    return Edge(tuple(outcome for outcome in (*outcomes, folds, losses) if outcome.deals))


def _label(rules: Rules, hand: HandType, outcome: Showdown) -> str:
    if outcome is Showdown.WIN:
        return _WIN.format(hand=_ACE_KING if hand is HandType.HIGH_CARD else type_name(hand))
    return _LABELS[outcome] if outcome.qualified or rules.compares_unqualified else _UNQUALIFIED
