"""The deck, and cards as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = range(2, ACE + 1)
SUITS = "cdhs"
HAND_SIZE = 5

_RANK_LETTERS = "23456789TJQKA"
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_CARD = re.compile(r"(10|[2-9tjqka])\s*([cdhs])", re.IGNORECASE | re.ASCII)
_SEPARATORS = re.compile(r"[\s,]*")
_WORD = re.compile(r"[^\s,]+")


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return _RANK_LETTERS[self.rank - 2] + self.suit


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
_BY_CODE = {str(card): card for card in DECK}


class CardError(ValueError):
    """Typed cards that cannot be read. The message is for the player."""


def codes(cards: Iterable[Card]) -> str:
    """Return "As Kd Th": the form that is stored and exported."""
    return " ".join(map(str, cards))


def from_codes(text: str) -> Cards:
    """The quick inverse of `codes`, for text that the game wrote itself."""
    return tuple(_BY_CODE[code] for code in text.split())


def parse_cards(text: str, count: int, *, besides: Iterable[Card] = ()) -> Cards:
    """Read exactly `count` different cards, none of them among `besides`."""
    text = unicodedata.normalize("NFKC", text).translate(_SUIT_SIGNS)
    taken = set(besides)
    cards: list[Card] = []
    rest = text
    while rest := _SEPARATORS.sub("", rest, count=1):
        match = _CARD.match(rest)
        if not match:
            raise CardError(
                f"{_WORD.findall(rest)[0][:12]!r} is not a card: type a rank (2 to 10, J, Q, K or"
                " A) and a suit (c, d, h or s), such as As or 10h"
            )
        card = _BY_CODE[match[1].upper().replace("10", "T") + match[2].lower()]
        if card in taken:
            raise CardError(f"{card} appears twice, and the deck has only one")
        taken.add(card)
        cards.append(card)
        rest = rest[match.end() :]
    if len(cards) != count:
        wanted = "1 card" if count == 1 else f"{count} cards"
        found = f"{len(cards)} ({codes(cards)})" if cards else "none"
        raise CardError(f"expected {wanted} but found {found}")
    return tuple(cards)


@dataclass(frozen=True)
class Deal:
    """Both hands of a practice deal. The dealer's first card is the face-up one."""

    player: Cards
    dealer: Cards


def parse_deal(text: str) -> Deal:
    """Read "As Ks Qs Js Ts / 2c 2d 5h 9s Kd"."""
    sides = text.split("/")
    if len(sides) != 2:
        raise CardError("expected your five cards, one /, then the dealer's five")
    player = parse_cards(sides[0], HAND_SIZE)
    return Deal(player, parse_cards(sides[1], HAND_SIZE, besides=player))
