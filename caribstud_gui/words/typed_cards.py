"""Cards as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress

from ..model.cards import DECK, HAND_SIZE, RANK_LETTERS, RANKS, SUITS, TEN, Card, Cards, Deal, codes
from .amounts import excerpt
from .catalogue import ngettext, tr
from .local_cards import LocalCards

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANKS_TYPED = {
    **dict(zip(RANK_LETTERS.lower(), RANKS, strict=True)),
    **dict(zip(_RANK_WORDS.split(), RANKS, strict=True)),
    "10": TEN,
    "deuce": 2,
}
_SUIT_SIGNS = "♣♦♥♠"
_SOLID_SIGNS = str.maketrans("♧♢♡♤❤", _SUIT_SIGNS + "♥", "\ufe0e\ufe0f")
_INDEX = "10|[2-9tjqka]"
_SUIT = f"(?:club|diamond|heart|spade)s?(?![a-z])|[{SUITS}{_SUIT_SIGNS}]"
_NAMED = f"(?:{'|'.join(_RANK_WORDS.split())}|deuce)(?![a-z])"
_CARD = re.compile(
    rf"(?P<rank>{_NAMED}|{_INDEX})(?:[\s_-]+of[\s_-]+|\s*)(?P<suit>{_SUIT})"
    rf"|(?P<sign>[{_SUIT_SIGNS}])\s*(?P<index>{_INDEX})",
    re.IGNORECASE | re.ASCII,
)
_MARKS = r"""\s,;.|+&\[\](){}"'“”‘’„«»、。–—-"""
_SEPARATORS = re.compile(rf"(?:[{_MARKS}]|\b(?:and|the)\b)*", re.IGNORECASE)
_WORD = re.compile(rf"[^{_MARKS}]+")


class CardError(ValueError):
    """Typed cards that cannot be read. The message is for the player."""


def parse_cards(text: str, count: int | range, *, besides: Iterable[Card] = ()) -> Cards:
    """Read `count` different cards, none of them among `besides`."""
    taken = set(besides)
    cards: list[Card] = []
    for card in _typed_cards(unicodedata.normalize("NFKC", text).translate(_SOLID_SIGNS)):
        if card in taken:
            message = tr("{card} appears twice, and the deck has only one.")
            raise CardError(message.format(card=card))
        taken.add(card)
        cards.append(card)
    counts = count if isinstance(count, range) else range(count, count + 1)
    if len(cards) not in counts:
        raise CardError(_miscount(counts[0], counts[-1], cards))
    return tuple(cards)


def _miscount(least: int, most: int, cards: list[Card]) -> str:
    if least == most:
        message = ngettext("Give {most} card.", "Give {most} cards.", most)
    elif least:
        message = ngettext("Give {least} to {most} card.", "Give {least} to {most} cards.", most)
    else:
        message = ngettext("Give at most {most} card.", "Give at most {most} cards.", most)
    found = ngettext("{count} was found: {cards}.", "{count} were found: {cards}.", len(cards))
    found = found.format(count=len(cards), cards=codes(cards)) if cards else tr("None was found.")
    return f"{message.format(least=least, most=most)} {found}"


def _typed_cards(text: str) -> list[Card]:
    """English goes first, so that "As" is a spade even where it is the word for an Ace."""
    with suppress(CardError):
        return list(_cards_in(text, None))
    return list(_cards_in(text, LocalCards()))


def _cards_in(text: str, local: LocalCards | None) -> Iterator[Card]:
    at = 0
    while (gap := _SEPARATORS.match(text, at)) and gap.end() < len(text):
        match = _CARD.match(text, gap.end())
        named = local.match(text, gap.end()) if local else None
        if named and not (match and match.end() >= named[1]):
            card, at = named
            yield card
            continue
        if not match:
            word = next(word[0] for word in _WORD.finditer(text) if word.end() > gap.end())
            # Translators: these English letters work in every language. You may add a local name.
            message = tr(
                '"{text}" is not a card. Type a rank (2 to 10, J, Q, K or A) and a suit'
                " (c, d, h or s), such as As or 10h."
            )
            raise CardError(message.format(text=excerpt(word, 12)))
        rank, suit = match["rank"] or match["index"], (match["suit"] or match["sign"])[0].lower()
        yield Card(_RANKS_TYPED[rank.lower()], suit.translate(str.maketrans(_SUIT_SIGNS, SUITS)))
        at = match.end()


def parse_deal(text: str) -> Deal:
    """Read "HAND / DEALER / CARDS", or "HAND + HAND / DEALER / CARDS + CARDS"."""
    parts = text.split("/")
    if len(parts) not in (2, 3):
        message = tr(
            "Give your five cards, one /, then the dealer's five."
            " After another / may come the cards that a purchase brings."
        )
        raise CardError(message)
    taken: list[Card] = []

    def read(typed: str, count: int | range) -> Cards:
        taken.extend(cards := parse_cards(typed, count, besides=taken))
        return cards

    # Within one hand, a + only separates cards.
    several = len(parse_cards(parts[0], range(len(DECK) + 1))) > HAND_SIZE
    hands = tuple(read(hand, HAND_SIZE) for hand in (parts[0].split("+") if several else parts[:1]))
    dealer = read(parts[1], HAND_SIZE)
    drawn = parts[2].split("+") if several and parts[2:] else parts[2:]
    if len(drawn) > len(hands):
        raise CardError(tr("There are more sets of replacement cards than hands."))
    spares = tuple(read(cards, range(not several, HAND_SIZE + 1)) for cards in drawn)
    return Deal(hands, dealer, spares + ((),) * (len(hands) - len(spares)))
