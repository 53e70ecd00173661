"""What replacing each card of one hand is worth. Like decision.py, it needs no NumPy."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from operator import mul

from ..model.cards import DECK, Card, Cards
from ..model.payout import FOLD_IN_ANTES, Showdown, payout
from ..model.ranking import HandType, Strength, strength
from ..model.rules import Rules
from .decision import Dealer


@dataclass(frozen=True)
class Replacement:
    card: Card
    hand: Strength  # What it makes.
    bets: bool  # Whether a bet is then better than a fold.


@dataclass(frozen=True)
class Purchase:
    discard: Card
    value: Fraction  # The average net in hundredths: after the fee, and playing on perfectly.
    replacements: tuple[Replacement, ...]  # One for each card that could come, equally likely.


def purchases(
    rules: Rules, player: Cards, up: Card, ante: int, *, seen: Cards = (), jackpot_prize: int = 0
) -> tuple[Purchase, ...]:
    """One for each card held, or none where no card is sold. A fold forfeits `jackpot_prize`."""
    if not rules.sells_card:
        return ()
    out = (*player, *seen)
    deck = sorted(set(DECK) - {*out, up})
    # Whichever card is given up, the dealer lacks the same ones. Only the face-up suit matters.
    examples = {(card.rank, card.suit == up.suit): card for card in deck}
    dealers = {alike: Dealer(up, (*out, card)) for alike, card in examples.items()}
    holdings = next(iter(dealers.values())).holdings
    nets = [
        [payout(rules, hand, outcome, ante).net + jackpot_prize for outcome in Showdown]
        for hand in HandType
    ]
    folding = FOLD_IN_ANTES * ante * holdings

    @cache
    def betting(hand: Strength, dealer: Dealer) -> int:
        return sum(map(mul, nets[hand.type], dealer.showdowns(hand)))

    def purchase(discard: Card) -> Purchase:
        kept = [card for card in player if card != discard]
        total, replacements = 0, []
        for card in deck:
            hand = strength([*kept, card])
            bet = betting(hand, dealers[card.rank, card.suit == up.suit])
            total += max(bet, folding)
            replacements.append(Replacement(card, hand, bet > folding))
        value = Fraction(total, len(deck) * holdings) - rules.exchange_fee * ante
        return Purchase(discard, value, tuple(replacements))

    return tuple(map(purchase, player))
