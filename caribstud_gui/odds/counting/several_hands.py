"""What a later hand gains from the cards that were seen before it, from sampled rounds.

Each is valued twice with those cards out: played perfectly, and played as a lone hand would be.
The second has a lone hand's edge on average, so only the small difference is left to chance.
"""

import numpy as np

from ...model.cards import HAND_SIZE, RANKS
from ..counts import Gain
from ..progress import Progress, part_of
from ..terms import Offer
from .exchanges import Floats
from .ladder import Integers
from .sampling import BOUGHT, SEED, average, batches, best_of, first_plays, left_after, shuffled


def gains_from_hands(
    progress: Progress, offer: Offer, hands: int, rounds: int, seed: int = SEED
) -> list[tuple[Gain, Gain]]:
    """For each hand, its own gain and the mean gain up to it. `rounds` is for each face-up rank."""
    strata = []
    for up in range(len(RANKS)):
        decks = shuffled(np.random.default_rng([seed, up]), up, rounds)
        dealt = batches(decks, offer.most, part_of(progress, up, len(RANKS)))
        own = np.concatenate([_rounds(offer, up, hands, each) for each in dealt], axis=-1)
        so_far = own.cumsum(axis=0) / np.arange(1, hands + 1)[:, None, None]
        strata.append([np.stack([own, so_far], axis=1)])
    means, errors = average(strata)
    return [
        (Gain(own_error[0], *own), Gain(mean_error[0], *mean))
        for (own, mean), (own_error, mean_error) in zip(
            means.tolist(), errors.tolist(), strict=True
        )
    ]


def _rounds(offer: Offer, up: int, hands: int, decks: Integers) -> Floats:
    """[hand][result][round]: perfect play less a lone hand's."""
    sizes, gains = range(offer.most + 1), np.zeros((hands, BOUGHT, decks.shape[1]))
    left = left_after(up, decks[:0])
    for number, cards in enumerate(np.split(decks[: 2 * HAND_SIZE * hands], hands)):
        hand, spares = np.split(cards, 2)
        alone = left_after(up, hand)
        left &= alone
        if not (number or offer.most):
            continue
        lone, perfect, following = [], [], []
        knowing = first_plays(offer, up, hand, left, sizes)
        for blind in first_plays(offer, up, hand, alone, sizes):
            play = next(knowing) if number else blind
            lone.append(blind.results(blind.bets))
            perfect.append(play.results(play.bets))
            following.append(play.results(blind.bets))
        best = best_of(np.array(perfect))
        gains[number] = (best - best_of(np.array(following), judged_by=np.array(lone)))[:BOUGHT]
        np.put_along_axis(left, spares, np.arange(HAND_SIZE)[:, None] >= best[BOUGHT], axis=0)
    return gains
