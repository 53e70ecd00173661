"""What each purchase is worth to one hand. NumPy loads only where several cards are sold."""

from collections.abc import Iterator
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
    nets = [
        [payout(rules, hand, outcome, ante).net + forfeit for outcome in Showdown]
        for hand in HandType
    ]
    sizes = range(1, len(rules.exchange_fees) + 1)
    folds = [None if rules.commits(size) else FOLD_IN_ANTES * ante for size in sizes]
    if len(folds) > 1:
        from .counting.exchanges import purchase_totals

        totals = purchase_totals(player, up, seen, nets, folds)
    else:
        totals = _one_card_totals(player, up, seen, nets, folds[0])
    return {
        exchange: Fraction(*total) - rules.fee(len(exchange.cards)) * ante
        for exchange, total in zip(offered, totals, strict=True)
    }


def _one_card_totals(
    player: Cards, up: Card, seen: Cards, nets: list[list[int]], fold: int | None
) -> Iterator[tuple[int, int]]:
    """For each card given up, the total and its deals."""
    out = (*player, *seen)
    deck = sorted(set(DECK) - {*out, up})
    # Whichever card is given up, the dealer lacks the same ones. Only the face-up suit matters.
    examples = {(card.rank, card.suit == up.suit): card for card in deck}
    dealers = {alike: DealerHands(up, (*out, card)) for alike, card in examples.items()}
    holdings = next(iter(dealers.values())).holdings

    @cache
    def best(hand: Strength, dealer: DealerHands) -> int:
        betting: int = sum(map(mul, nets[hand.type], dealer.showdowns(hand)))
        return betting if fold is None else max(betting, fold * holdings)

    for given_up in player:
        kept = [card for card in player if card != given_up]
        total = sum(
            best(strength([*kept, card]), dealers[card.rank, card.suit == up.suit]) for card in deck
        )
        yield total, len(deck) * holdings
