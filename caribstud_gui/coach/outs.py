"""The cards that complete a draw, and how a player would say them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..model.cards import DECK, Card, Cards
from ..model.ranking import HandType, strength
from ..odds.draws import Draw, draw_of
from ..words.names import SUIT_NAMES, card_name, rank_name, rank_plural, type_name

_DRAWS = {
    Draw.NONE: "No draw",
    Draw.INSIDE_STRAIGHT: "Four to an inside straight",
    Draw.OPEN_STRAIGHT: "Four to an open straight",
    Draw.FLUSH: "Four to a flush",
    Draw.INSIDE_STRAIGHT_FLUSH: "Four to an inside straight flush",
    Draw.OPEN_STRAIGHT_FLUSH: "Four to an open straight flush",
    Draw.ROYAL_FLUSH: "Four to a royal flush",
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MADE = {
    HandType.PAIR: "a pair",
    HandType.TWO_PAIR: "two pair",
    HandType.THREE_OF_A_KIND: "three of a kind",
    HandType.FOUR_OF_A_KIND: "four of a kind",
}
_NO_OUTS = "No card that is left makes a better hand"


@dataclass(frozen=True)
class Outs:
    makes: HandType
    cards: Cards


def draw_title(draw: Draw) -> str:
    return _DRAWS[draw]


def draw_name(draw: Draw) -> str:
    """Return "Flush" or "Open straight"."""
    return _DRAWS[draw].removeprefix("Four to an ").removeprefix("Four to a ").capitalize()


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


def outs_clause(outs: Sequence[Outs]) -> str:
    """Return "Nine hearts make a flush", with no full stop."""
    if not outs:
        return _NO_OUTS
    first, *others = outs
    cards, verb = _cards(first.cards, brief=bool(others)), "make" if first.cards[1:] else "makes"
    if first.cards[1:] and len({card.rank for card in first.cards}) == 1:
        cards, verb = f"any of {cards}", "makes"  # "Four Fives" alone would read as a hand.
    parts = [f"{cards} {verb} {_hand(first.makes)}"]
    parts += [f"{_cards(each.cards, brief=True)} {_hand(each.makes)}" for each in others]
    clause = f"{', '.join(parts[:-1])} and {parts[-1]}" if others else parts[0]
    return clause[0].upper() + clause[1:]


def number_word(count: int) -> str:
    return _NUMBERS[count - 1] if 0 < count <= len(_NUMBERS) else str(count)


def suit_count(count: int, suit: str) -> str:
    """Return "no diamonds", "one diamond" or "four diamonds"."""
    name = SUIT_NAMES[suit].lower()
    return f"{number_word(count) if count else 'no'} {name[:-1] if count == 1 else name}"


def _cards(cards: Cards, *, brief: bool) -> str:
    ranks = Counter(card.rank for card in cards)
    if len(cards) == 1:
        return f"the {card_name(cards[0])}"
    if len({card.suit for card in cards}) == 1:
        return suit_count(len(cards), cards[0].suit)
    if len(ranks) > (1 if brief else 2):
        return f"{number_word(len(cards))} cards"
    return " and ".join(
        f"{number_word(count)} {rank_name(rank) if count == 1 else rank_plural(rank)}"
        for rank, count in ranks.items()
    )


def _hand(hand: HandType) -> str:
    return _MADE.get(hand) or f"a {type_name(hand).lower()}"
