"""A table's edge with several cards or hands: the exact one-card count, less a sampled gain."""

from dataclasses import dataclass
from math import hypot, sqrt

from ..model.rules import Rules
from .counts import Gain, Sample
from .edge import Edge, edge_key, table_edge
from .progress import Progress, SharedCount, stage, unwatched
from .terms import Offer, offer_at

SAMPLE = Sample(fitted=30, guessed=12_000, valued=40, rounds=(3_500, 1_500, 300, 80, 30, 24))
GAINS_VERSION = 1  # Of kept gains. Raise it when the records, or what they mean, change.
ONE_CARD_SHARE = 0.2  # Of the work of an estimate, at a table that sells several cards.
_LEAST_ERROR = 1e-5  # A sample that meets no gain at all does not prove that there is none.

HandGains = list[tuple[Gain, Gain]]  # For each hand: its own, and the mean up to it.


@dataclass(frozen=True)
class Estimate:
    house_edge: float  # As a fraction of the ante.
    error: float  # Half the width of the 95% limits; 0 where the edge is exact.
    staked: float  # Antes a hand, on average: the ante, any bet and any fee.
    standard_deviation: float  # Of one hand, in antes.
    # The share of hands on which one card is bought, two cards and so on, and their errors.
    size_shares: tuple[float, ...] = ()
    size_errors: tuple[float, ...] = ()

    @classmethod
    def counted(cls, rules: Rules, edge: Edge) -> "Estimate":
        shares = (edge.buy_share,) * rules.sells_card
        staked, swing = edge.staked(rules), edge.standard_deviation
        return cls(edge.house_edge, 0, staked, swing, shares, (0,) * len(shares))

    @property
    def exact(self) -> bool:
        return not self.error

    @property
    def return_on_stakes(self) -> float:
        return 1 - self.house_edge / self.staked

    def after(self, gain: Gain) -> "Estimate":
        shares = [*gain.size_shares]
        if shares:
            shares[0] += self.size_shares[0]
        edge = self.house_edge - gain.net
        squares = self.standard_deviation**2 + self.house_edge**2 + gain.squares
        return Estimate(
            edge,
            max(hypot(self.error, gain.error), _LEAST_ERROR),
            self.staked + gain.staked,
            sqrt(max(squares - edge**2, 0)),
            tuple(max(share, 0) for share in shares),
            tuple(max(error, _LEAST_ERROR) for error in gain.size_errors),
        )

    def held(self, gains: HandGains) -> tuple[list["Estimate"], list["Estimate"]]:
        """From a lone hand's: each hand's edge, and the mean of one hand, of two and so on."""
        return (
            [self, *(self.after(own) for own, _ in gains[1:])],
            [self, *(self.after(mean) for _, mean in gains[1:])],
        )


def is_estimated(rules: Rules, hands: int = 1) -> bool:
    return hands > 1 or len(rules.exchange_fees) > 1


def estimate_key(rules: Rules, ante: int | None = None) -> str:
    """A short name for everything that a lone hand's edge depends on."""
    if not is_estimated(rules):
        return edge_key(rules, ante)
    return edge_key(rules, ante, ascii((rules.exchange_fees, rules.must_bet_after_most)))


def table_estimate(
    rules: Rules, *, ante: int | None = None, progress: Progress = unwatched
) -> Estimate:
    """A lone hand's edge under perfect play, exact if it can be. Keep it off the GUI thread."""
    split = ONE_CARD_SHARE if is_estimated(rules) else 1
    edge = table_edge(rules, ante=ante, progress=stage(progress, 0, split))
    counted = Estimate.counted(rules, edge)
    if not is_estimated(rules):
        return counted
    return counted.after(card_gain(rules, ante, stage(progress, split, 1)))


def card_gain(rules: Rules, ante: int | None, progress: Progress) -> Gain:
    """From being sold more than one card."""
    return _card_gain(progress, offer_at(rules, ante), SAMPLE)


def hand_gains(rules: Rules, ante: int | None, progress: Progress) -> HandGains:
    """From the cards seen in earlier hands, for as many as the table allows."""
    offer = offer_at(rules, ante)
    return _hand_gains(progress, offer, rules.max_hands, SAMPLE.rounds[offer.most])


def _sample_cards(progress: Progress, offer: Offer, sample: Sample) -> Gain:
    from .counting.several_cards import gain_from_cards

    return gain_from_cards(progress, offer, sample)


def _sample_hands(progress: Progress, offer: Offer, hands: int, rounds: int) -> HandGains:
    from .counting.several_hands import gains_from_hands

    return gains_from_hands(progress, offer, hands, rounds)


_card_gain = SharedCount(_sample_cards, remembered=24)
_hand_gains = SharedCount(_sample_hands, remembered=24)
