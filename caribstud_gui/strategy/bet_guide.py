"""When to bet at one table, short enough to carry: the three rules, or a dividing hand a card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import TYPE_CHECKING

from ..coach.rules import RARE_EXCEPTION_ANTES
from ..model.cards import RANKS
from ..model.ranking import HandType, Strength
from ..model.rules import Rules
from ..model.strategy import SIMPLE_STRATEGIES, Strategy
from .chart_cells import chart_hands, next_below, worst_cost

if TYPE_CHECKING:
    from ..odds.chart import Chart

_Square = tuple[Strength, int]  # A hand, and the rank of the dealer's card.


@dataclass(frozen=True)
class Threshold:
    """Among the hands of one kind against one card, the weakest to bet."""

    lowest: Strength | None  # None if it is best to bet none of them.
    every: bool


# By the kind of hand (HIGH_CARD is Ace-King), whether it holds the dealer's rank, and that rank.
Thresholds = dict[tuple[HandType, bool, int], Threshold]


@dataclass(frozen=True)
class BetGuide:
    always_bet_from: Strength
    always_fold_up_to: Strength
    lines: Thresholds = field(hash=False)  # Empty where the three rules will do.
    worst_miss: float = 0  # The most that following `lines` gives up on any hand, in antes.

    @property
    def three_rules_hold(self) -> bool:
        """Whether every hand that they miss is only a rare exception."""
        return not self.lines

    def __call__(self, hand: Strength, up: int) -> bool:
        """Whether it says to bet. So a guide is a Strategy."""
        if self.three_rules_hold:
            return SIMPLE_STRATEGIES["three-rules"](hand, up)
        if not self.always_fold_up_to < hand < self.always_bet_from:
            return hand >= self.always_bet_from
        line = self.lines.get((hand.type, up in hand.ranks, up))
        return bool(line and line.lowest and hand >= line.lowest)


def bet_guide(rules: Rules, ante: int, chart: "Chart") -> BetGuide:
    plays = _squares(chart)
    bet_from, fold_up_to = chart.always_bet_from, next_below(chart.always_fold_below)
    misses = _misses(rules, ante, plays, SIMPLE_STRATEGIES["three-rules"])
    if all(miss < RARE_EXCEPTION_ANTES for miss in misses):
        return BetGuide(bet_from, fold_up_to, {})
    guide = BetGuide(bet_from, fold_up_to, _thresholds(plays))
    return replace(guide, worst_miss=max(_misses(rules, ante, plays, guide), default=0))


def _squares(chart: "Chart") -> dict[_Square, str]:
    """Every Ace-King and, if any pair is ever a fold, every pair. The weakest comes first."""
    listed = {
        (row.hand, up): row.against(up).value
        for row in (*chart.ace_king, *chart.exceptions)
        for up in RANKS
    }
    hands = [h for h in chart_hands() if h.is_ace_king or (chart.exceptions and h.qualifies)]
    return {(hand, up): listed.get((hand, up), "bet") for hand in hands for up in RANKS}


def _thresholds(plays: Mapping[_Square, str]) -> Thresholds:
    groups: dict[tuple[HandType, bool, int], list[Strength]] = {}
    for hand, up in plays:
        groups.setdefault((hand.type, up in hand.ranks, up), []).append(hand)
    lines = {}
    for (kind, matched, up), hands in groups.items():
        start = _best_split([plays[hand, up] for hand in hands])
        lines[kind, matched, up] = Threshold([*hands, None][start], start == 0)
    return lines


def _best_split(plays: Sequence[str]) -> int:
    """Where to stop folding and start betting, so as to miss the fewest squares."""
    steps = ({"bet": 1, "fold": -1}.get(play, 0) for play in plays)
    missed = list(accumulate(steps, initial=0))
    return missed.index(min(missed))


def _misses(
    rules: Rules, ante: int, plays: Mapping[_Square, str], bets: Strategy
) -> Iterator[float]:
    """What `bets` gives up at worst, in antes, on each square where it can be wrong."""
    for (hand, up), play in plays.items():
        betting = bets(hand, up)
        if play != ("bet" if betting else "fold"):
            yield worst_cost(rules, hand, up, ante, betting=betting) / ante
