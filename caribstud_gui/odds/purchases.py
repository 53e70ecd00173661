"""What replacing each card of one hand is worth. Like decision.py, it needs no NumPy."""

from fractions import Fraction
from functools import cache
from operator import mul

from ..model.cards import DECK, Card, Cards
from ..model.payout import FOLD_IN_ANTES, Showdown, payout
from ..model.plays import Exchange
from ..model.ranking import HandType, Strength, strength
from ..model.rules import Rules
from .decision import DealerHands


def purchases(
    rules: Rules, player: Cards, up: Card, ante: int, *, seen: Cards = (), forfeit: int = 0
) -> dict[Exchange, Fraction]:
    """Each average net in hundredths, after the fee and best play. A fold loses `forfeit` too."""
    offered = [play for play in rules.plays(player) if isinstance(play, Exchange)]
    if not offered:
        return {}
    out = (*player, *seen)
    deck = sorted(set(DECK) - {*out, up})
    # Whichever card is given up, the dealer lacks the same ones. Only the face-up suit matters.
    examples = {(card.rank, card.suit == up.suit): card for card in deck}
    dealers = {alike: DealerHands(up, (*out, card)) for alike, card in examples.items()}
    holdings = next(iter(dealers.values())).holdings
    nets = [
        [payout(rules, hand, outcome, ante).net + forfeit for outcome in Showdown]
        for hand in HandType
    ]
    folding = FOLD_IN_ANTES * ante * holdings

    @cache
    def betting(hand: Strength, dealer: DealerHands) -> int:
        return sum(map(mul, nets[hand.type], dealer.showdowns(hand)))

    def value(exchange: Exchange) -> Fraction:
        kept = [card for card in player if card not in exchange.cards]
        total = 0
        for card in deck:
            dealer = dealers[card.rank, card.suit == up.suit]
            total += max(betting(strength([*kept, card]), dealer), folding)
        return Fraction(total, len(deck) * holdings) - rules.fee(len(exchange.cards)) * ante

    return {exchange: value(exchange) for exchange in offered}
