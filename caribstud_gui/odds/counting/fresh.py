"""A close guess at what changing all five cards is worth, for every hand at once."""

import numpy as np

from ...model.cards import HAND_SIZE, RANKS, SUITS
from ..progress import Progress, SharedCount, part_of
from ..terms import Offer
from .exchanges import Floats
from .hands import hands
from .sampling import SEED
from .several_cards import fitted

_FITTED = 30


class Fresh:
    def __init__(self, progress: Progress, offer: Offer) -> None:
        five, ups = range(HAND_SIZE, HAND_SIZE + 1), range(len(RANKS))
        random = np.random.default_rng(SEED)
        self._fits = [
            fitted(offer, up, five, _FITTED, random, part_of(progress, up, len(ups)))[0]
            for up in ups
        ]
        self.error = max(fit.spread for fit in self._fits)  # A standard deviation, in antes.

    def values(self, up: int) -> Floats:
        """For each of `hands()`, in antes and after the fee."""
        cards = hands().cards
        numbers = len(SUITS) * cards.ranks.astype(np.int64) + cards.suits
        return np.asarray(self._fits[up].values(numbers.T)[0])


fresh = SharedCount(Fresh, remembered=8)
