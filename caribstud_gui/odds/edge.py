"""A whole table: how every possible deal ends under one strategy. NumPy loads only to count."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from itertools import count
from math import sqrt
from threading import Lock

from ..model.money import UNIT
from ..model.payout import Showdown
from ..model.ranking import HandType
from ..model.rules import Rules
from ..words.names import type_name
from .counts import Count, Ending, Situation
from .progress import Progress, part_of, taking_turns, unwatched
from .strategies import OPTIMAL, STRATEGIES
from .terms import Antes, Terms, antes, terms_at

_WIN = "Win: {hand}"
_BOUGHT = "Buy a card, then {outcome}"
_ACE_KING = "Ace-King"  # Nothing less can beat a dealer who qualifies.
_UNQUALIFIED = "Dealer does not qualify"
_LABELS = {
    Showdown.UNQUALIFIED_HIGHER: "Unqualified dealer: ante wins",
    Showdown.UNQUALIFIED_TIE: "Unqualified dealer: ante pushes",
    Showdown.TIE: "Tie",
    Showdown.UNQUALIFIED_LOWER: "Unqualified dealer: ante loses",
    Showdown.LOSE: "Dealer wins",
}
_ORDER = (Showdown.WIN, *list(_LABELS)[:-1], None, Showdown.LOSE)  # None is a fold.

_CHART_STEPS, _LONG_CHART_STEPS = 50, 5
_REMEMBERED = 24  # Long counts, at about 400 kB each.


@dataclass(frozen=True)
class Outcome:
    label: str
    net: Antes
    deals: int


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
        return sum(situation.bought for situation in self.situations) / self.deals

    def cost_of_buying(self, chosen: Iterable[Situation]) -> Fraction:
        """The antes a hand given up by always buying in these situations, and in no others."""
        best = sum(situation.best_gain for situation in self.situations)
        return Fraction(best - sum(situation.gain for situation in chosen), self.deals)


def table_edge(
    rules: Rules,
    strategy: str = OPTIMAL,
    *,
    ante: int | None = None,
    progress: Progress | None = None,
) -> Edge:
    """At the table's minimum ante unless another is given. Keep it off the GUI thread.

    The first call in a process counts every deal. Optimal play where a card is sold is counted
    again, for some seconds, whenever the nets differ.
    """
    if strategy not in STRATEGIES:
        raise ValueError(f"there is no strategy {strategy!r}: choose {', '.join(STRATEGIES)}")
    from .counting.stud import count_without_buying

    terms, progress = terms_at(rules, ante), progress or unwatched
    if needs_long_count(rules, strategy):
        found = _count_with_buying(terms, progress)
    else:
        found = count_without_buying(terms, strategy, progress)
    progress(1)
    return _edge(rules, terms, found)


def edge_key(rules: Rules, ante: int | None = None, strategy: str = OPTIMAL) -> str:
    """A short name for everything that `table_edge` depends on."""
    terms = terms_at(rules, ante)
    described = (terms.scaled_nets, terms.scale, terms.fee, rules.fold_word, strategy)
    return sha256(ascii(described).encode()).hexdigest()[:32]


def chart_antes(rules: Rules, strategy: str = OPTIMAL, steps: int = _CHART_STEPS) -> list[int]:
    """The limits, the full-odds ante, and up to `steps` round antes: fewer if each takes long."""
    low, high = rules.min_ante, rules.max_ante
    if needs_long_count(rules, strategy):
        steps = min(steps, _LONG_CHART_STEPS)
    widths = (UNIT * digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if width * steps >= high - low)
    chosen = {low, *range(low - low % width + width, high, width), high}
    if rules.full_odds_ante and low < rules.full_odds_ante < high:
        chosen.add(rules.full_odds_ante)
    return sorted(chosen)


def edge_by_ante(
    rules: Rules,
    strategy: str = OPTIMAL,
    *,
    steps: int = _CHART_STEPS,
    progress: Progress | None = None,
) -> list[tuple[int, float]]:
    """The house edge at each of `chart_antes`."""
    chosen, edges = chart_antes(rules, strategy, steps), []
    for done, ante in enumerate(chosen):
        part = part_of(progress or unwatched, done, len(chosen))
        edges.append((ante, table_edge(rules, strategy, ante=ante, progress=part).house_edge))
    return edges


def needs_long_count(rules: Rules, strategy: str = OPTIMAL) -> bool:
    """Whether a new `edge_key` takes seconds, since the purchases must be counted."""
    return rules.sells_card and strategy == OPTIMAL


_lock = Lock()
_counts: dict[Terms, Count] = {}


def _count_with_buying(terms: Terms, progress: Progress) -> Count:
    """One count runs at a time, which bounds the memory and lets threads share an answer."""
    from .counting.oasis import count_with_buying

    if found := _counts.get(terms):
        return found
    with taking_turns(_lock, progress):
        if terms not in _counts:
            _counts[terms] = count_with_buying(terms, progress)
            if len(_counts) > _REMEMBERED:
                del _counts[next(iter(_counts))]
        return _counts[terms]


def _edge(rules: Rules, terms: Terms, found: Count) -> Edge:
    def place(ending: Ending) -> tuple[bool, int, int]:
        return ending.bought, _ORDER.index(ending.showdown), -ending.hand

    rows: Counter[tuple[str, Antes]] = Counter()
    by_hand: Counter[tuple[HandType, Antes]] = Counter()
    for ending in sorted(found.endings, key=place):
        net = terms.net(ending.hand, ending.showdown) - terms.fee * ending.bought
        rows[_label(rules, ending), net] += ending.deals
        by_hand[ending.first_dealt, net] += ending.deals
    return Edge(
        tuple(Outcome(*row, deals) for row, deals in rows.items()),
        tuple(HandResult(*result, deals) for result, deals in sorted(by_hand.items())),
        found.situations,
    )


def _label(rules: Rules, ending: Ending) -> str:
    showdown, hand = ending.showdown, ending.hand
    if showdown is None:
        label = rules.fold_word
    elif showdown is Showdown.WIN:
        label = _WIN.format(hand=_ACE_KING if hand is HandType.HIGH_CARD else type_name(hand))
    elif showdown.qualified or rules.compares_unqualified:
        label = _LABELS[showdown]
    else:
        label = _UNQUALIFIED
    return _BOUGHT.format(outcome=label[0].lower() + label[1:]) if ending.bought else label
