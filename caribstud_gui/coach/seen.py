"""Which of the cards seen changed the answer, found by counting again without them."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..model.cards import DECK, HAND_SIZE, KING, Card, Cards
from ..model.plays import Decision, Exchange
from ..model.ranking import HandType, strength
from ..odds.draws import draw_of
from ..words.catalogue import ngettext, tr
from ..words.names import rank_name, rank_plural
from ..words.numbers import number_text
from .values import PlayValues


class Effect(Enum):
    BLOCKS_PAIR = auto()
    BLOCKS_ACE_KING = auto()
    TAKES_OUTS = auto()
    OTHER = auto()


class Telling(NamedTuple):
    effect: Effect
    cards: Cards


def telling(values: PlayValues) -> Telling | None:
    """None if the play that is best for a lone hand is still best."""
    if not values.seen:
        return None
    alone = values.without(values.seen).best
    if not values.exact_cost(alone):
        return None
    for suspect in _suspects(values, alone):
        if values.without(suspect.cards).exact_cost(values.best):
            return suspect
    return Telling(Effect.OTHER, values.seen)


def _suspects(values: PlayValues, alone: Decision | Exchange) -> Iterator[Telling]:
    """Each kind of card of which more than its share has been seen."""
    unknown = set(DECK) - {*values.player, values.up, *values.given_up}
    kinds: dict[Effect, set[Card]] = {}
    if isinstance(alone, Exchange) and draw_of(kept := set(values.player) - alone.cards):
        outs = {card for card in unknown if strength((*kept, card)).type >= HandType.STRAIGHT}
        kinds[Effect.TAKES_OUTS] = outs
    # A weaker dealer is a reason to stay in, never one to fold.
    if values.best is Decision.BET or alone is Decision.FOLD:
        kinds[Effect.BLOCKS_PAIR] = {card for card in unknown if card.rank == values.up.rank}
        kinds[Effect.BLOCKS_ACE_KING] = {card for card in unknown if card.rank >= KING}
    for effect, kind in kinds.items():
        cards = tuple(card for card in values.seen if card in kind)
        if len(cards) * len(unknown) > len(kind) * len(values.seen):
            yield Telling(effect, cards)


def seen_reason(values: PlayValues, told: Telling, *, own_hands: bool) -> str:
    """With `own_hands`, the cards seen are those of the player's earlier hands, in order."""
    n, rank = len(told.cards), values.up.rank
    first_hand = own_hands and set(told.cards) <= set(values.seen[:HAND_SIZE])
    match told.effect:
        # Where cards are sold, the first hand may no longer hold them.
        case Effect.BLOCKS_PAIR if first_hand and not values.rules.sells_card:
            sentence = (
                tr("Your first hand holds one of the dealer's {ranks}, so a pair is less likely."),
                tr("Your first hand holds two of the dealer's {ranks}, so a pair is less likely."),
                tr("Your first hand holds the other three {ranks}, so a pair is less likely."),
            )[n - 1]
        case Effect.BLOCKS_PAIR:
            sentence = ngettext(
                "You have seen {n} of the dealer's {ranks}, so a pair is less likely.",
                "You have seen {n} of the dealer's {ranks}, so a pair is less likely.",
                n,
            )
        case Effect.BLOCKS_ACE_KING:
            sentence = ngettext(
                "You have seen {n} Ace or King, so the dealer's Ace-King is less likely.",
                "You have seen {n} Aces and Kings, so the dealer's Ace-King is less likely.",
                n,
            )
        case Effect.TAKES_OUTS:
            sentence = ngettext(
                "You have seen {n} of the cards that would complete your draw.",
                "You have seen {n} of the cards that would complete your draw.",
                n,
            )
        case _ if values.best is Decision.FOLD and all(c.rank != rank for c in values.seen):
            sentence = tr("No {rank} is among the cards seen, so a dealer's pair is more likely.")
        case _:
            sentence = tr("The cards seen change what is left in the deck, and so the answer.")
    return sentence.format(n=number_text(n), rank=rank_name(rank), ranks=rank_plural(rank))
