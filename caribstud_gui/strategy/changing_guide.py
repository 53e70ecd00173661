"""When to change all five cards, rather than give up: a rule of thumb, and what it saves."""

from dataclasses import dataclass

from ..model.cards import ACE, HAND_SIZE, RANKS, Card, Cards
from ..model.payout import FOLD_IN_ANTES
from ..model.rules import Rules
from ..odds.counts import Method
from ..odds.progress import Progress
from ..odds.terms import offer_at
from ..words.catalogue import tr
from ..words.names import a_rank

# Half of the rule must earn this many antes a hand to be worth remembering: 10¢ in 100 $10 hands.
_WORTH_A_SENTENCE = 1e-4


@dataclass(frozen=True)
class ChangingGuide:
    """The highest of the dealer's ranks against which to change; 0 for none."""

    matched: int  # With that rank in the hand.
    unmatched: int  # Without. It is never the higher.
    share: float  # Of hands, those on which it changes.
    gain: float  # Antes a hand, against giving them up. It is an estimate,
    error: float  # within this.

    def changes(self, cards: Cards, up: Card) -> bool:
        """For a hand that would otherwise be given up."""
        held = any(card.rank == up.rank for card in cards)
        return up.rank <= (self.matched if held else self.unmatched)

    def sentences(self) -> list[str]:
        if self.unmatched == ACE:
            return [tr("Rather than give up, always change all five cards.")]
        said = []
        if self.unmatched:
            always = tr("Rather than give up, change all five cards against {dealer_card}.")
            said.append(always.format(dealer_card=_up_to(self.unmatched)))
        if self.matched > self.unmatched:
            held = tr(
                "Rather than give up, change all five cards against {dealer_card} if you hold that"
                " rank too."
            )
            said.append(held.format(dealer_card=_up_to(self.matched)))
        return said


def _up_to(rank: int) -> str:
    return a_rank(rank) if rank == RANKS[0] else tr("{a_rank} or lower").format(a_rank=a_rank(rank))


def changing_guide(
    rules: Rules, ante: int, method: Method, progress: Progress
) -> ChangingGuide | None:
    """For a player who otherwise follows `method`. None unless five are sold, and worth it."""
    if len(rules.exchange_fees) < HAND_SIZE:
        return None
    import numpy as np

    from ..odds.counting.fresh import fresh
    from ..odds.counting.hands import hands
    from ..odds.counting.ladder import bets_by, ladder
    from ..odds.counting.tallies import Prospects

    fit, places = fresh(progress, offer_at(rules, ante)), hands().places
    # [matched][how many of the dealer's ranks, from the Two]
    shares, gains = np.zeros((2, 2, len(RANKS) + 1))
    for up in range(len(RANKS)):
        ways = hands().ways_against(up)
        folds = ~(bets_by(method.bets)[places, up] | Prospects(up).among(method.buys))
        share, held = ways * folds / ways.sum() / len(RANKS), ladder().held[places, up] > 0
        for totals, each in ((shares, share), (gains, share * (fit.values(up) - FOLD_IN_ANTES))):
            totals[:, up + 1] = totals[:, up] + np.bincount(held, each, 2)

    def worth(limits: tuple[int, int]) -> float:
        return float(gains[[0, 1], limits].sum()) - _WORTH_A_SENTENCE * len({*limits} - {0})

    limits = max(
        ((low, high) for high in range(len(RANKS) + 1) for low in range(high + 1)), key=worth
    )
    if not any(limits):
        return None
    unmatched, matched = ((0, *RANKS)[limit] for limit in limits)
    often, gain = (float(each[[0, 1], limits].sum()) for each in (shares, gains))
    # The mean of a fit is out by less than its single values are.
    return ChangingGuide(matched, unmatched, often, gain, 2 * fit.error * often)
