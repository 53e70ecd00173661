"""What a lone hand gains from being sold more than one card, against each face-up rank in turn.

A quick fit guesses the gain of a great many hands. A few of those, chosen mostly where the guess
could matter, are then valued exactly to correct it. So a poor fit widens the limits, and no more.
"""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from ...model.cards import DECK, HAND_SIZE, RANKS, SUITS
from ...model.payout import FOLD_IN_ANTES
from ...model.rules import ANTES_TO_PLAY
from ..counts import Gain, Sample
from ..progress import Progress, part_of, stage
from ..terms import Offer
from .exchanges import CHOOSE, Floats, pattern_keys, patterns, set_sizes
from .ladder import Integers, ladder
from .sampling import BOUGHT, SEED, average, best_of, lone_results, shuffled
from .stud import census

_ONE_CARD = range(2)
_ONE_CARD_PLAYS = 1 + HAND_SIZE
_DOUBT = 4  # The standard deviations by which a guess is taken to be out, at most.
_HANDS_PER_DECK = (len(DECK) - 1) // HAND_SIZE


def gain_from_cards(progress: Progress, offer: Offer, sample: Sample, seed: int = SEED) -> Gain:
    census(stage(progress, 0, 0.04))
    rest, ups = stage(progress, 0.04, 1), range(len(RANKS))
    randoms = (np.random.default_rng([seed, up]) for up in ups)
    means, errors = average(
        _against(up, offer, sample, random, part_of(rest, up, len(ups)))
        for up, random in enumerate(randoms)
    )
    net, staked, squares, *sizes = means.tolist()
    return Gain(
        float(errors[0]), net, staked, squares, tuple(sizes), tuple(errors[BOUGHT:].tolist())
    )


def _against(
    up: int, offer: Offer, sample: Sample, random: np.random.Generator, progress: Progress
) -> list[Floats]:
    """The guessed gains of many hands, and the corrections from a few."""
    fits = fitted(
        offer, up, range(2, offer.most + 1), sample.fitted, random, stage(progress, 0, 0.25)
    )
    hands = shuffled(random, up, sample.guessed)[:HAND_SIZE]
    nets = np.array([fit.values(hands).max(axis=0) for fit in fits])
    spreads = np.array([[fit.spread] for fit in fits]) + 1e-6

    # Most hands need no one-card value: even buying nothing is better than changing several.
    one_card = lone_results(offer, up, hands, range(1), stage(progress, 0.25, 0.35))[0]
    hopeful = (nets + _DOUBT * spreads > one_card[0]).any(axis=0)
    hopeful[0] = True  # There is always something to value.
    valued = lone_results(offer, up, hands[:, hopeful], _ONE_CARD, stage(progress, 0.35, 0.55))
    one_card[:, hopeful] = best_of(valued)
    several = []
    for net, fit in zip(nets, fits, strict=True):
        staked = ANTES_TO_PLAY + offer.fee(fit.size)  # A rough guess will do for these two.
        several.append(np.broadcast_arrays(net, staked, staked * staked, fit.size))
    guessed = _gains(offer, best_of(np.array([one_card, *several])), one_card)

    behind = np.maximum(one_card[0] - nets, 0) / spreads
    doubt = np.exp(-behind * behind / (2 * _DOUBT))
    leanings = np.array([(spreads * doubt).sum(axis=0), doubt.max(axis=0), 0 * doubt[0]]) + 1e-12
    chances = (leanings / leanings.sum(axis=1, keepdims=True)).mean(axis=0)
    chosen = random.choice(sample.guessed, sample.valued, p=chances)
    every_size = range(offer.most + 1)
    exact = lone_results(offer, up, hands[:, chosen], every_size, stage(progress, 0.55, 1))
    gains = _gains(offer, best_of(exact), best_of(exact[:_ONE_CARD_PLAYS]))
    return [guessed, (gains - guessed[:, chosen]) / (sample.guessed * chances[chosen])]


def _gains(offer: Offer, best: Floats, one_card: Floats) -> Floats:
    """[each result, whether one card is bought, whether two…][hand]: one play's less another's."""
    sizes = np.arange(1, offer.most + 1)[:, None]
    bought = 1.0 * (best[BOUGHT] == sizes) - (one_card[BOUGHT] == sizes)
    return np.vstack([(best - one_card)[:BOUGHT], bought])


def fitted(
    offer: Offer, up: int, sizes: range, count: int, random: np.random.Generator, progress: Progress
) -> list["Fit"]:
    """From `count` hands, dealt from whole decks so that every rank is met."""
    decks = shuffled(random, up, -(-count // _HANDS_PER_DECK))[: HAND_SIZE * _HANDS_PER_DECK]
    hands = decks.T.reshape(-1, HAND_SIZE)[:count].T
    nets, *_, bought = lone_results(offer, up, hands, sizes, progress).swapaxes(0, 1)
    return [Fit(offer, up, size, hands, nets[bought[:, 0] == size]) for size in sizes]


class Fit:
    """A purchase's value: the average for the cards kept, plus a line in the cards given up."""

    def __init__(self, offer: Offer, up: int, size: int, hands: Integers, nets: Floats) -> None:
        """`nets` is [purchase][hand], and exact."""
        self.size, self._up = size, up
        self._keys, self._averages = _averages(offer, up, size)
        averages, traits = map(np.concatenate, zip(*self._purchases(hands), strict=True))
        rest = nets.ravel() - averages
        self._slopes, _, rank, _ = np.linalg.lstsq(traits, rest, rcond=None)
        misses = rest - np.einsum("ht,t->h", traits, self._slopes)
        self.spread = float(np.sqrt((misses * misses).sum() / max(len(misses) - rank, 1)))

    def values(self, hands: Integers) -> Floats:
        """[purchase][hand], in antes and after the fee. `hands` is [card][hand]."""
        found = self._purchases(hands)
        return np.array([base + np.einsum("ht,t->h", each, self._slopes) for base, each in found])

    def _purchases(self, hands: Integers) -> Iterator[tuple[Floats, Floats]]:
        """The average for the cards kept, and [hand][trait] of those given up."""
        ranks, suits = np.divmod(hands, len(SUITS))
        for places in map(list, combinations(range(HAND_SIZE), self.size)):
            kept, kept_suits = np.delete(ranks, places, axis=0), np.delete(suits, places, axis=0)
            suited = (kept_suits == kept_suits[:1]).all(axis=0)
            given_up = (ranks[places, :, None] == np.arange(len(RANKS))).sum(axis=0)
            traits = [
                given_up,
                given_up[:, self._up] ** 2,
                (given_up**2).sum(axis=1),
                (ranks[places, None] == kept).sum(axis=(0, 1)),
                (suits[places, None] == kept_suits).sum(axis=(0, 1)) * suited,
            ]
            rows = np.searchsorted(self._keys, pattern_keys(kept.T))
            yield self._averages[suited.astype(int), rows], np.column_stack(traits).astype(float)


def _averages(offer: Offer, up: int, size: int) -> tuple[Integers, Floats]:
    """The kept ranks' keys, and [suited][key]: the net if the cards given up were still unseen."""
    steps, deals = ladder(), census().deals[:, up]
    nets = np.array(offer.terms.nets, np.float64)[steps.kinds]
    worth = (nets * deals).sum(axis=1) / np.maximum(deals.sum(axis=1), 1)
    if not offer.commits(size):
        worth = np.maximum(worth, FOLD_IN_ANTES)
    kept, drawn = patterns(HAND_SIZE - size), patterns(size)
    kept = kept[np.argsort(pattern_keys(kept))]
    taken = (kept[:, None, None] == drawn[:, :, None]).sum(axis=-1) + (drawn == up)
    ways = CHOOSE[np.maximum(len(SUITS) - taken, 0), set_sizes(drawn)].prod(axis=-1)
    final = pattern_keys(kept)[:, None] + pattern_keys(drawn)
    plain, flush = (steps.places(final, np.array(suited)) for suited in (False, True))
    flushing = steps.suited[flush] & (steps.held[flush] == steps.held[plain]).all(axis=-1)
    total = (ways * worth[plain]).sum(axis=1)
    suited = total + (flushing * (worth[flush] - worth[plain])).sum(axis=1)
    return pattern_keys(kept), np.array([total, suited]) / ways.sum(axis=1) - offer.fee(size)
