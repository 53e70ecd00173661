"""A whole table: how every possible deal ends under one strategy. NumPy loads only to count."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from fractions import Fraction
from hashlib import sha256
from math import sqrt
from typing import Any

from ..model.payout import Showdown
from ..model.plays import Decision
from ..model.ranking import HandType
from ..model.rules import BET_IN_ANTES, Rules
from ..model.strategy import SIMPLE_STRATEGIES
from ..words.catalogue import N_, tr
from ..words.names import decision_word, type_name
from .counts import DealCount, Ending, Method, Situation
from .draws import Draw
from .progress import Progress, SharedCount, unwatched
from .terms import Antes, Terms, antes, terms_at

OPTIMAL = "optimal"

# In the order of the rows: each label, and the same after buying a card. None is a fold.
_LABELS = {
    Showdown.WIN: (N_("Win: {hand}"), N_("Buy a card, then win: {hand}")),
    Showdown.UNQUALIFIED_HIGHER: (
        N_("Unqualified dealer: ante wins"),
        N_("Buy a card, then unqualified dealer: ante wins"),
    ),
    Showdown.UNQUALIFIED_TIE: (
        N_("Unqualified dealer: ante pushes"),
        N_("Buy a card, then unqualified dealer: ante pushes"),
    ),
    Showdown.TIE: (N_("Tie"), N_("Buy a card, then tie")),
    Showdown.UNQUALIFIED_LOWER: (
        N_("Unqualified dealer: ante loses"),
        N_("Buy a card, then unqualified dealer: ante loses"),
    ),
    None: ("", N_("Buy a card, then fold")),
    Showdown.LOSE: (N_("Dealer wins"), N_("Buy a card, then dealer wins")),
}
_UNQUALIFIED = N_("Dealer does not qualify"), N_("Buy a card, then dealer does not qualify")

ROWS_VERSION = 3  # Of a kept count. Raise it when the records, or what they mean, change.


@dataclass(frozen=True)
class Outcome:
    bought: bool
    showdown: Showdown | None  # None for a fold.
    hand: HandType  # For a win; otherwise HIGH_CARD.
    net: Antes
    deals: int

    def label(self, rules: Rules) -> str:
        fold = decision_word(rules, Decision.FOLD)
        if self.showdown is None and not self.bought:
            return fold
        if self.showdown is None and rules.fold_word != Rules.fold_word:
            return tr("Buy a card, then {fold}").format(fold=fold)
        plain = self.showdown is Showdown.UNQUALIFIED_HIGHER and not rules.compares_unqualified
        # Nothing less than Ace-King can beat a dealer who qualifies.
        hand = type_name(self.hand) if self.hand else tr("Ace-King")
        labels = _UNQUALIFIED if plain else _LABELS[self.showdown]
        return tr(labels[self.bought]).format(hand=hand)


@dataclass(frozen=True)
class HandResult:
    hand: HandType  # As first dealt, which is what side bets are settled on.
    net: Antes
    deals: int


@dataclass(frozen=True)
class Edge:
    # Wins from the best hand down, then the rest; then the same after buying. None is empty.
    outcomes: tuple[Outcome, ...]
    by_hand: tuple[HandResult, ...] = ()
    situations: tuple[Situation, ...] = ()  # Only for optimal play where a card is sold.

    @property
    def deals(self) -> int:
        return sum(outcome.deals for outcome in self.outcomes)

    @property
    def net(self) -> Antes:
        """Antes won over all the deals: negative for a loss."""
        return antes(sum(outcome.net * outcome.deals for outcome in self.outcomes))

    @property
    def house_edge(self) -> float:
        """As a fraction of the ante. Negative where the table favours the player."""
        return float(-self.net / self.deals)

    @property
    def standard_deviation(self) -> float:
        """Of one hand, in antes."""
        squares = sum(outcome.net * outcome.net * outcome.deals for outcome in self.outcomes)
        return sqrt((squares * self.deals - self.net * self.net) / self.deals**2)

    @property
    def results(self) -> dict[Antes, int]:
        """Deals by net antes, best first."""
        results: Counter[Antes] = Counter()
        for outcome in self.outcomes:
            results[outcome.net] += outcome.deals
        return dict(sorted(results.items(), reverse=True))

    @property
    def buy_share(self) -> float:
        """Of the hands, those on which a card is bought."""
        return sum(outcome.deals for outcome in self.outcomes if outcome.bought) / self.deals

    def staked(self, rules: Rules) -> float:
        """Antes a hand, on average: the ante, any bet and any fee."""
        bets = sum(outcome.deals for outcome in self.outcomes if outcome.showdown) / self.deals
        return 1 + BET_IN_ANTES * bets + rules.fee(rules.sells_card) * self.buy_share

    def cost_of_buying(self, chosen: Iterable[Situation]) -> Fraction:
        """The antes a hand given up by always buying in these situations, and in no others."""
        best = sum(situation.best_gain for situation in self.situations)
        return Fraction(best - sum(situation.gain for situation in chosen), self.deals)


def cost_per_100_hands(house_edge: float, ante: int) -> float:
    """The average loss in hundredths, from one in antes a hand."""
    return 100 * house_edge * ante


def table_edge(
    rules: Rules,
    strategy: str | Method = OPTIMAL,
    *,
    ante: int | None = None,
    progress: Progress | None = None,
) -> Edge:
    """At the table's minimum ante unless another is given. Keep it off the GUI thread.

    The first call in a process counts every deal. Play that buys cards is counted again, for some
    seconds, whenever the nets differ. It is for a lone hand that buys one card at most.
    """
    from .counting.stud import count_without_buying

    terms, progress = terms_at(rules, ante), progress or unwatched
    method = strategy if isinstance(strategy, Method) else _method(strategy)
    if rules.sells_card and (method is None or method.buys):
        found = _long_count(progress, terms, method)
    else:
        found = count_without_buying(terms, method, progress)
    progress(1)
    return _edge(rules, terms, found)


def edge_key(rules: Rules, ante: int | None = None, strategy: str = OPTIMAL) -> str:
    """A short name for everything that `table_edge` depends on."""
    terms = terms_at(rules, ante)
    described = (terms.scaled_nets, terms.scale, terms.fee, strategy, *["commits"] * terms.commits)
    return sha256(ascii(described).encode()).hexdigest()[:32]


def needs_long_count(rules: Rules, strategy: str = OPTIMAL) -> bool:
    """Whether a new `edge_key` takes seconds, since the purchases must be counted."""
    return rules.sells_card and strategy not in SIMPLE_STRATEGIES


def edge_to_rows(edge: Edge) -> list[Any]:
    """For JSON, so that a long count can be kept. A Fraction is to be written as "53/3"."""
    outcomes, *rest = astuple(edge)
    return [[(bought, end and end.name, *row) for bought, end, *row in outcomes], *rest]


def edge_from_rows(rows: list[Any]) -> Edge:
    outcomes, by_hand, situations = rows
    return Edge(
        tuple(
            Outcome(bought, end and Showdown[end], HandType(hand), antes(net), deals)
            for bought, end, hand, net, deals in outcomes
        ),
        tuple(HandResult(HandType(hand), antes(net), deals) for hand, net, deals in by_hand),
        tuple(map(_situation, situations)),
    )


def _method(strategy: str) -> Method | None:
    if strategy not in (names := (OPTIMAL, *SIMPLE_STRATEGIES)):
        raise ValueError(f"there is no strategy {strategy!r}: choose {', '.join(names)}")
    return None if strategy == OPTIMAL else Method(SIMPLE_STRATEGIES[strategy])


def _count_with_buying(progress: Progress, terms: Terms, method: Method | None) -> DealCount:
    from .counting.oasis import count_with_buying

    return count_with_buying(terms, method, progress)


_long_count = SharedCount(_count_with_buying, remembered=24)  # Each takes about 400 kB.


def _edge(rules: Rules, terms: Terms, found: DealCount) -> Edge:
    def place(ending: Ending) -> tuple[bool, int, int]:
        return ending.bought, list(_LABELS).index(ending.showdown), -ending.hand

    rows: Counter[tuple[bool, Showdown | None, HandType, Antes]] = Counter()
    by_hand: Counter[tuple[HandType, Antes]] = Counter()
    for ending in sorted(found.endings, key=place):
        end = ending.showdown
        net = terms.net(ending.hand, end) - terms.fee * ending.bought
        if end and not (end.qualified or rules.compares_unqualified):
            end = Showdown.UNQUALIFIED_HIGHER  # The hands are never compared, so these are one row.
        hand = ending.hand if end is Showdown.WIN else HandType.HIGH_CARD
        rows[ending.bought, end, hand, net] += ending.deals
        by_hand[ending.first_dealt, net] += ending.deals
    return Edge(
        tuple(Outcome(*row, deals) for row, deals in rows.items()),
        tuple(HandResult(*result, deals) for result, deals in sorted(by_hand.items())),
        found.situations,
    )


def _situation(row: list[Any]) -> Situation:
    draw, hand, *rest = row
    fields: list[Any] = [antes(each) if isinstance(each, str) else each for each in rest]
    return Situation(Draw(draw), HandType(hand), *fields)
