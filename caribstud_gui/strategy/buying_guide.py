"""When to buy a card at one table: a short rule of thumb, and the chart that it stands in for."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from ..coach.outs import draw_name, draw_phrase, kept_cards
from ..model.cards import ACE, RANKS, Card, Cards
from ..model.plays import Exchange
from ..model.ranking import HandType, strength
from ..odds.counts import Prospect, Situation
from ..odds.draws import SETS, Draw, draw_of
from ..odds.edge import Edge
from ..words.catalogue import N_, tr
from ..words.names import a_rank, rank_plural, type_phrase
from ..words.numbers import listed

# A condition must earn this many antes a hand to be worth remembering: a cent in 100 $10 hands.
_WORTH_A_CONDITION = Fraction(1, 100_000)
# However rare the hand, a rule that gives up more antes than this on it yields to a safer one.
_TOLERABLE_MISS = 1 / 3


@dataclass(frozen=True)
class _Option:
    message: str
    conditions: int
    buys: Callable[[Prospect], bool]
    rank: int = ACE  # For the message's blanks.

    @property
    def words(self) -> str:
        return tr(self.message).format(a_rank=a_rank(self.rank), ranks=rank_plural(self.rank))


_NEVER = _Option(N_("Never"), 0, lambda p: False)
_ALWAYS = _Option(N_("Buy"), 0, lambda p: True)


@dataclass(frozen=True)
class BuyingSquare:
    """One holding against one of the dealer's ranks."""

    share: Fraction  # Of these hands, those on which perfect play buys.
    gain: Fraction  # From buying on them all rather than on none, in antes a hand.


@dataclass(frozen=True)
class BuyingRow:
    example: Prospect
    squares: tuple[BuyingSquare | None, ...]  # Against Two to Ace; None if there is no such hand.

    @property
    def draw(self) -> Draw:
        return self.example.draw

    @property
    def holding(self) -> str:
        hand, rank = self.example.hand, self.example.rank
        if self.example.outranks:
            return tr("all four above the dealer's")
        if hand is HandType.HIGH_CARD:
            return tr("Ace-King") if rank == ACE else tr("no pair")
        pair = tr("pair of {ranks}")
        return pair.format(ranks=rank_plural(rank)) if hand is HandType.PAIR else type_phrase(hand)


@dataclass(frozen=True)
class BuyingGuide:
    options: dict[tuple[Draw, HandType], _Option]
    chosen: tuple[Situation, ...]  # Those in which it buys.
    cost: Fraction  # What it gives up against perfect play, in antes a hand.
    worst_miss: float  # The most antes that it gives up on any hand.
    share: float  # Of hands on which perfect play buys.
    rows: tuple[BuyingRow, ...]  # Only the holdings with which it ever does.

    def exchange(self, cards: Cards, up: Card) -> Exchange | None:
        """The purchase that the rules of thumb make with this hand, if any."""
        hand = strength(cards)
        spare = [card for card in cards if hand.type not in SETS or card.rank == hand.ranks[-1]]
        discard = max(spare, key=lambda c: (draw_of(kept_cards(cards, c), up), -c.rank))
        kept = kept_cards(cards, discard)
        draw, rank = draw_of(kept, up), hand.ranks[0] if hand.qualifies else 0
        matched = any(card.rank == up.rank for card in cards)
        outranks = draw is Draw.INSIDE_STRAIGHT and min(kept).rank > up.rank
        prospect = Prospect(draw, hand.type, rank, up.rank, matched, outranks)
        buys = self.options.get((draw, hand.type), _NEVER).buys(prospect)
        return Exchange.of(discard) if buys else None

    def grid(self) -> list[tuple[str, ...]]:
        """Each draw, from the best to the last worth buying to: with no pair, and with one."""
        return [(draw_name(d), *(each.words for each in self._unmade(d))) for d in self._draws()]

    def opening(self) -> list[str]:
        """What comes before the grid. Made hands come first, since they hold draws too."""
        breaking = [
            tr("Break {hands} for {draw}.").format(hands=listed(made, "or"), draw=draw_phrase(draw))
            for draw in reversed(Draw)
            if draw and (made := self._always_with(draw))
        ]
        keep = tr("Keep a straight or better, except as follows.")
        lines = [keep, *breaking] if breaking else [tr("Always keep a straight or better.")]
        if made := self._always_with(Draw.NONE):
            odd = tr("With {hands}, buy: replace your lowest odd card.")
            lines.append(odd.format(hands=listed(made, "or")))
        draws = tr(
            "With a pair or less, find your best draw of four cards below, and replace the fifth"
            " card: the lower, if two would do."
        )
        return [*lines, draws]

    def closing(self) -> list[str]:
        return [
            tr("Otherwise, do not buy."),
            tr("Two ranks complete an open straight, and one an inside straight."),
            tr(
                "For a straight flush or a royal, do not count the card that the dealer shows:"
                " with none left, it is a flush draw."
            ),
        ]

    def sentences(self) -> list[str]:
        """All the rules with no grid, as the wallet part and the course give them."""
        if not self.chosen:
            return [tr("Never buy a card.")]
        lines = []
        for (no_pair, pair), alike in groupby(self._draws(), key=self._unmade):
            line = tr("{draws}. No pair: {no_pair}. A pair: {pair}.")
            if no_pair is pair is _ALWAYS:
                line = tr("{draws}: buy, even with a pair.")
            draws = listed(map(draw_name, alike), "or")
            lines.append(line.format(draws=draws, no_pair=no_pair.words, pair=pair.words))
        return [" ".join(self.opening()), *lines, " ".join(self.closing())]

    def _draws(self) -> list[Draw]:
        least = min((s.draw for s in self.chosen if s.draw), default=Draw.ROYAL_FLUSH)
        return [draw for draw in reversed(Draw) if draw >= least]

    def _unmade(self, draw: Draw) -> tuple[_Option, _Option]:
        return self.options[draw, HandType.HIGH_CARD], self.options[draw, HandType.PAIR]

    def _always_with(self, draw: Draw) -> list[str]:
        made = (hand for hand in HandType if hand > HandType.PAIR)
        return [type_phrase(hand) for hand in made if self.options.get((draw, hand)) is _ALWAYS]


def buying_guide(edge: Edge) -> BuyingGuide:
    """`edge` is that of perfect play at a table that sells a card."""
    groups: dict[tuple[Draw, HandType], list[Situation]] = defaultdict(list)
    for situation in edge.situations:
        groups[situation.draw, situation.hand].append(situation)
    options = {key: _best_option(group, edge.deals) for key, group in groups.items()}
    chosen = tuple(s for s in edge.situations if options[s.draw, s.hand].buys(s))
    worst = max(_worst_miss(options[key], group) for key, group in groups.items())
    cost = edge.cost_of_buying(chosen)
    return BuyingGuide(options, chosen, cost, worst, edge.buy_share, _rows(edge.situations))


def _best_option(group: Sequence[Situation], deals: int) -> _Option:
    def worth(option: _Option) -> tuple[float, Fraction]:
        gain = sum(situation.gain for situation in group if option.buys(situation))
        miss = max(_worst_miss(option, group), _TOLERABLE_MISS)
        return -miss, Fraction(gain) / deals - option.conditions * _WORTH_A_CONDITION

    draw, hand = group[0].draw, group[0].hand
    more = {HandType.HIGH_CARD: _NO_PAIR_OPTIONS, HandType.PAIR: _PAIR_OPTIONS}.get(hand, ())
    return max((_NEVER, _ALWAYS, *more), key=worth) if draw or hand in SETS else _NEVER


def _worst_miss(option: _Option, group: Sequence[Situation]) -> float:
    return max(s.worst_buying if option.buys(s) else s.worst_keeping for s in group)


def _against_at_most(rank: int) -> Iterator[_Option]:
    yield _Option(N_("Buy against {a_rank} or lower"), 1, lambda p: p.up <= rank, rank)
    either = N_("Buy with Ace-King, or against {a_rank} or lower")
    yield _Option(either, 2, lambda p: p.rank == ACE or p.up <= rank, rank)


def _pairs_up_to(rank: int) -> Iterator[_Option]:
    yield _Option(N_("Break {ranks} or lower"), 1, lambda p: p.rank <= rank, rank)
    both = N_("Break {ranks} or lower, if below the dealer's card")
    yield _Option(both, 2, lambda p: p.rank <= rank and p.rank < p.up, rank)
    either = N_("Break {ranks} or lower, and any pair below the dealer's card")
    yield _Option(either, 2, lambda p: p.rank <= rank or p.rank < p.up, rank)


_ACE_KING_OR_OUTRANKING = N_("Buy with Ace-King, or if all four cards outrank the dealer's")
_NO_PAIR_OPTIONS = (
    _Option(N_("Buy, unless you hold Ace-King"), 1, lambda p: p.rank != ACE),
    _Option(N_("Buy if you hold the dealer's rank"), 1, lambda p: p.matched),
    _Option(N_("Buy if all four cards outrank the dealer's"), 1, lambda p: p.outranks),
    _Option(_ACE_KING_OR_OUTRANKING, 2, lambda p: p.outranks or p.rank == ACE),
    _Option(N_("Buy only with Ace-King"), 1, lambda p: p.rank == ACE),
    *(option for rank in RANKS[:-1] for option in _against_at_most(rank)),
)
_PAIR_OPTIONS = (
    _Option(N_("Break a pair below the dealer's card"), 1, lambda p: p.rank < p.up),
    *(option for rank in RANKS[:-1] for option in _pairs_up_to(rank)),
)


def _rows(situations: Sequence[Situation]) -> tuple[BuyingRow, ...]:
    def holding(s: Situation) -> tuple[int, int, bool, int]:
        return -s.draw, s.hand, not s.outranks, 0 if s.outranks else s.rank

    rows = (list(row) for _, row in groupby(sorted(situations, key=holding), key=holding))
    return tuple(
        BuyingRow(row[0], tuple(_square([s for s in row if s.up == up]) for up in RANKS))
        for row in rows
        if any(s.bought for s in row)
    )


def _square(situations: Sequence[Situation]) -> BuyingSquare | None:
    deals = sum(s.deals for s in situations)
    if not deals:
        return None
    bought, gain = sum(s.bought for s in situations), sum(s.gain for s in situations)
    return BuyingSquare(Fraction(bought, deals), Fraction(gain, deals))
