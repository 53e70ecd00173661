"""When to buy a card at one table: a short rule of thumb, and the chart that it stands in for."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ..model.cards import ACE, RANKS
from ..model.ranking import HandType
from ..odds.counts import Situation
from ..odds.draws import Draw
from ..odds.edge import Edge
from ..words.names import a_rank, rank_plural, type_name

# A condition must earn this many antes a hand to be worth remembering: a cent in 100 $10 hands.
_WORTH_A_CONDITION = Fraction(1, 100_000)
ALWAYS, NEVER = "Buy", "Never"


@dataclass(frozen=True)
class _Option:
    words: str
    conditions: int
    buys: Callable[[Situation], bool]


@dataclass(frozen=True)
class BuyingRule:
    """What to do with one kind of draw, in words."""

    draw: Draw
    no_pair: str
    pair: str
    breaks: tuple[HandType, ...]  # The straights and flushes that are worth breaking for it.


@dataclass(frozen=True)
class BuyingSquare:
    """One holding against one of the dealer's ranks."""

    share: Fraction  # Of these hands, those on which perfect play buys.
    gain: Fraction  # From buying on them all rather than on none, in antes a hand.


@dataclass(frozen=True)
class BuyingRow:
    draw: Draw
    holding: str
    squares: tuple[BuyingSquare | None, ...]  # Against Two to Ace; None if there is no such hand.


@dataclass(frozen=True)
class BuyingGuide:
    rules: tuple[BuyingRule, ...]  # The best draw first.
    cost: Fraction  # What they give up against perfect play, in antes a hand.
    share: float  # Of hands on which perfect play buys.
    rows: tuple[BuyingRow, ...]  # Only the holdings with which it ever does.


def buying_guide(edge: Edge) -> BuyingGuide:
    """`edge` is that of perfect play at a table that sells a card."""
    groups: dict[tuple[Draw, HandType], list[Situation]] = defaultdict(list)
    for situation in edge.situations:
        if situation.draw:
            groups[situation.draw, situation.hand].append(situation)
    picked = {key: _best_option(group, edge.deals) for key, group in groups.items()}
    rules = tuple(
        BuyingRule(
            draw,
            picked[draw, HandType.HIGH_CARD].words,
            picked[draw, HandType.PAIR].words,
            tuple(
                hand
                for hand in HandType
                if hand > HandType.PAIR and picked.get((draw, hand), _NEVER) is _ALWAYS
            ),
        )
        for draw in reversed(Draw)
        if draw
    )
    chosen = [s for key, group in groups.items() for s in group if picked[key].buys(s)]
    return BuyingGuide(rules, edge.cost_of_buying(chosen), edge.buy_share, _rows(edge.situations))


_NEVER = _Option(NEVER, 0, lambda s: False)
_ALWAYS = _Option(ALWAYS, 0, lambda s: True)


def _best_option(group: Sequence[Situation], deals: int) -> _Option:
    def worth(option: _Option) -> Fraction:
        gain = sum(situation.gain for situation in group if option.buys(situation))
        return Fraction(gain) / deals - option.conditions * _WORTH_A_CONDITION

    more = {HandType.HIGH_CARD: _no_pair_options, HandType.PAIR: _pair_options}.get(group[0].hand)
    return max((_NEVER, _ALWAYS, *(more() if more else ())), key=worth)


def _no_pair_options() -> Iterator[_Option]:
    yield _Option("Buy, unless you hold Ace-King", 1, lambda s: s.rank != ACE)
    yield _Option("Buy if you hold the dealer's rank", 1, lambda s: s.matched)
    yield _Option("Buy if all four cards outrank the dealer's", 1, lambda s: s.outranks)
    yield _Option(
        "Buy with Ace-King, or if all four cards outrank the dealer's",
        2,
        lambda s: s.outranks or s.rank == ACE,
    )
    yield _Option("Buy only with Ace-King", 1, lambda s: s.rank == ACE)
    for rank in RANKS[:-1]:
        yield from _against_at_most(rank)


def _against_at_most(rank: int) -> Iterator[_Option]:
    low = a_rank(rank) if rank == RANKS[0] else f"{a_rank(rank)} or lower"
    yield _Option(f"Buy against {low}", 1, lambda s: s.up <= rank)
    yield _Option(
        f"Buy with Ace-King, or against {low}", 2, lambda s: s.rank == ACE or s.up <= rank
    )


def _pair_options() -> Iterator[_Option]:
    yield _Option("Break a pair below the dealer's card", 1, lambda s: s.rank < s.up)
    for rank in RANKS[:-1]:
        yield from _pairs_up_to(rank)


def _pairs_up_to(rank: int) -> Iterator[_Option]:
    pairs = rank_plural(rank) if rank == RANKS[0] else f"{rank_plural(rank)} or lower"
    yield _Option(f"Break {pairs}", 1, lambda s: s.rank <= rank)
    yield _Option(
        f"Break {pairs}, if below the dealer's card", 2, lambda s: s.rank <= rank and s.rank < s.up
    )
    yield _Option(
        f"Break {pairs}, and any pair below the dealer's card",
        2,
        lambda s: s.rank <= rank or s.rank < s.up,
    )


def _rows(situations: Sequence[Situation]) -> tuple[BuyingRow, ...]:
    rows: dict[tuple[Draw, str], list[Situation]] = defaultdict(list)
    for s in sorted(situations, key=lambda s: (-s.draw, s.hand, not s.outranks, s.rank)):
        rows[s.draw, _holding(s)].append(s)
    return tuple(
        BuyingRow(draw, holding, tuple(_square([s for s in row if s.up == up]) for up in RANKS))
        for (draw, holding), row in rows.items()
        if any(s.bought for s in row)
    )


def _square(situations: Sequence[Situation]) -> BuyingSquare | None:
    deals = sum(s.deals for s in situations)
    if not deals:
        return None
    bought, gain = sum(s.bought for s in situations), sum(s.gain for s in situations)
    return BuyingSquare(Fraction(bought, deals), Fraction(gain, deals))


def _holding(situation: Situation) -> str:
    if situation.outranks:
        return "all four above the dealer's"
    if situation.hand is HandType.HIGH_CARD:
        return "Ace-King" if situation.rank == ACE else "no pair"
    if situation.hand is HandType.PAIR:
        return f"pair of {rank_plural(situation.rank)}"
    return type_name(situation.hand).lower()
