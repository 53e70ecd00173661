"""The cards that complete a draw, and how a player would say them."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..model.cards import DECK, Card, Cards
from ..model.ranking import HandType, strength
from ..odds.draws import Draw, draw_of
from ..words.catalogue import N_, ngettext, tr
from ..words.names import a_rank, card_name, rank_plural, type_phrase
from ..words.numbers import number_text

# Each draw's title, its phrase, and the name of what it is drawing to.
_DRAWS = {
    Draw.NONE: (N_("No draw"), N_("no draw"), N_("No draw")),
    Draw.INSIDE_STRAIGHT: (
        N_("Four to an inside straight"),
        N_("four to an inside straight"),
        N_("Inside straight"),
    ),
    Draw.OPEN_STRAIGHT: (
        N_("Four to an open straight"),
        N_("four to an open straight"),
        N_("Open straight"),
    ),
    Draw.FLUSH: (N_("Four to a flush"), N_("four to a flush"), N_("Flush")),
    Draw.INSIDE_STRAIGHT_FLUSH: (
        N_("Four to an inside straight flush"),
        N_("four to an inside straight flush"),
        N_("Inside straight flush"),
    ),
    Draw.OPEN_STRAIGHT_FLUSH: (
        N_("Four to an open straight flush"),
        N_("four to an open straight flush"),
        N_("Open straight flush"),
    ),
    Draw.ROYAL_FLUSH: (
        N_("Four to a royal flush"),
        N_("four to a royal flush"),
        N_("Royal flush"),
    ),
}


@dataclass(frozen=True)
class Outs:
    makes: HandType
    cards: Cards


def draw_title(draw: Draw) -> str:
    return tr(_DRAWS[draw][0])


def draw_phrase(draw: Draw) -> str:
    return tr(_DRAWS[draw][1])


def draw_name(draw: Draw) -> str:
    return tr(_DRAWS[draw][2])


def kept_cards(player: Cards, discard: Card) -> Cards:
    return tuple(card for card in player if card != discard)


def draw_discard(player: Cards) -> Card | None:
    """The card to give up for the hand's best draw: the lower, if two would do."""
    discard = max(player, key=lambda card: (draw_of(kept_cards(player, card)), -card.rank))
    return discard if draw_of(kept_cards(player, discard)) else None


def outs_for(player: Cards, discard: Card, out_of_play: Iterable[Card]) -> tuple[Outs, ...]:
    """The cards that complete the draw or, with no draw, that better the hand. Best hand first."""
    kept, gone = kept_cards(player, discard), {*player, *out_of_play}
    least = HandType.STRAIGHT if draw_of(kept) else strength(player).type + 1
    made = {card: strength((*kept, card)).type for card in DECK if card not in gone}
    return tuple(
        Outs(hand, tuple(card for card in made if made[card] is hand))
        for hand in sorted(set(made.values()), reverse=True)
        if hand >= least
    )


def outs_sentence(outs: Outs, *, alone: bool) -> str:
    cards, n = outs.cards, len(outs.cards)
    ranks = sorted({card.rank for card in cards})
    if n == 1:
        sentence = tr("The {card} makes {hand}.")
    elif len({card.suit for card in cards}) == 1:
        sentence = {
            "c": ngettext("{n} club makes {hand}.", "{n} clubs make {hand}.", n),
            "d": ngettext("{n} diamond makes {hand}.", "{n} diamonds make {hand}.", n),
            "h": ngettext("{n} heart makes {hand}.", "{n} hearts make {hand}.", n),
            "s": ngettext("{n} spade makes {hand}.", "{n} spades make {hand}.", n),
        }[cards[0].suit]
    elif len(ranks) == 1:  # "4 Fives make" would read as a hand.
        sentence = ngettext("{n} {ranks} makes {hand}.", "Any of {n} {ranks} makes {hand}.", n)
    elif len(ranks) == 2 and alone:
        sentence = ngettext(
            "{n} card makes {hand}: {low} or {high}.",
            "{n} cards make {hand}: {low} or {high}.",
            n,
        )
    else:
        sentence = ngettext("{n} card makes {hand}.", "{n} cards make {hand}.", n)
    return sentence.format(
        n=number_text(n),
        hand=type_phrase(outs.makes),
        card=card_name(cards[0]),
        ranks=rank_plural(ranks[0]),
        low=a_rank(ranks[0]),
        high=a_rank(ranks[-1]),
    )
