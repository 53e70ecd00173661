"""What the estimates share: seeded deals, the exact values of many hands, and 95% limits."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ...model.cards import DECK, SUITS
from ...model.payout import FOLD_IN_ANTES
from ...model.rules import BET_IN_ANTES
from ..progress import Progress, unwatched
from ..terms import Offer
from .exchanges import Floats, Unseen
from .hands import FACE_UP_SUIT
from .ladder import Flags, Integers

SEED = 1988
BOUGHT = 3  # Of a play's results, the one that counts the cards. Those before it are averaged.
_WITHIN_95 = NormalDist().inv_cdf(0.975)
_BATCHES = (128, 32, 8, 1, 1, 1)  # By the most cards drawn: what stays in the processor's cache.


def shuffled(random: np.random.Generator, up: int, decks: int) -> Integers:
    """[card][deck], without the face-up card."""
    deck = np.delete(np.arange(len(DECK)), len(SUITS) * up + FACE_UP_SUIT)
    return random.permuted(np.tile(deck, (decks, 1)), axis=1).T


def left_after(up: int, hands: Integers) -> Flags:
    """[card][hand]: those that are neither in the hand nor face up."""
    left = np.ones((len(DECK), hands.shape[1]), np.bool_)
    left[len(SUITS) * up + FACE_UP_SUIT] = False
    np.put_along_axis(left, hands, False, axis=0)
    return left


def batches(cards: Integers, most: int, progress: Progress) -> Iterator[Integers]:
    for start in range(0, cards.shape[1], _BATCHES[most]):
        progress(start / cards.shape[1])
        yield cards[:, start : start + _BATCHES[most]]


@dataclass(frozen=True, eq=False)
class FirstPlay:
    """Keeping the hand, or one purchase. The arrays are [draw][hand], and in antes."""

    size: int
    fee: int
    may_fold: bool
    chances: Floats
    betting: Floats
    squares: Floats  # The mean square of a bet's net, after the fee.

    @property
    def bets(self) -> Flags:
        return (self.betting > FOLD_IN_ANTES) | (not self.may_fold)

    def results(self, bets: Flags) -> Floats:
        """[net, staked, squared net, cards bought][hand], betting on these draws alone."""
        betting = self.chances * bets
        often = betting.sum(axis=0)
        net = (betting * self.betting).sum(axis=0) + FOLD_IN_ANTES * (1 - often) - self.fee
        squares = (betting * self.squares).sum(axis=0)
        squares += (FOLD_IN_ANTES - self.fee) ** 2 * (1 - often)
        staked = 1 + self.fee + BET_IN_ANTES * often
        return np.stack([net, staked, squares, np.full_like(net, self.size)])


def first_plays(
    offer: Offer, up: int, hands: Integers, left: Flags, sizes: range
) -> Iterator[FirstPlay]:
    unseen, nets = Unseen(up, left, sizes[-1]), np.array(offer.terms.nets, np.float64)
    for size in sizes:
        holdings, fee = unseen.holdings(size), offer.fee(size)
        for drawn in unseen.draws(hands, size):
            chances, betting = drawn.ways / drawn.ways.sum(axis=0), drawn.betting(nets) / holdings
            squares = drawn.betting((nets - fee) ** 2) / holdings
            yield FirstPlay(size, fee, not offer.commits(size), chances, betting, squares)


def lone_results(
    offer: Offer, up: int, hands: Integers, sizes: range, progress: Progress = unwatched
) -> Floats:
    """[play][result][hand], with no other cards seen."""
    found = []
    for batch in batches(hands, sizes[-1], progress):
        plays = first_plays(offer, up, batch, left_after(up, batch), sizes)
        found.append([play.results(play.bets) for play in plays])
    return np.concatenate(found, axis=-1)


def best_of(results: Floats, judged_by: Floats | None = None) -> Floats:
    """For each hand, the results of the play with the highest net. Ties go to the first."""
    nets = (results if judged_by is None else judged_by)[:, :1]
    return np.asarray(np.take_along_axis(results, nets.argmax(axis=0)[None], axis=0)[0])


def average(strata: Iterable[list[Floats]]) -> tuple[Floats, Floats]:
    """The mean over equally likely strata, and the half-width of its 95% limits.

    A stratum's value is the sum of its samples' means, and a sample is [measure][draw].
    """
    means, variances = [], []
    for samples in strata:
        means.append(sum(sample.mean(axis=-1) for sample in samples))
        variances.append(sum(sample.var(axis=-1, ddof=1) / sample.shape[-1] for sample in samples))
    return np.mean(means, axis=0), _WITHIN_95 * np.sqrt(np.sum(variances, axis=0)) / len(means)
