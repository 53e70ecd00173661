"""Cards by their names in the player's language: "as de pique", "Pik Ass", "黑桃A"."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeVar

from ..model.cards import DECK, RANK_LETTERS, RANKS, SUITS, TEN, Card
from .catalogue import pgettext
from .names import card_name, rank_name

T = TypeVar("T")

_GAP = r"[\s_-]*"
_WORD_END = r"(?![^\W\d_\u2e80-\u9fff])"  # Chinese leaves no gap between words.


class LocalCards:
    def __init__(self) -> None:
        # Translators: 13 groups with commas between, from Two to Ace. In each, with spaces between,
        # what a player may type for that rank besides its name, as in "R roi". J, Q, K, A and T
        # always keep their English meaning.
        ranks = pgettext("typed ranks", "2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A")
        # Translators: 4 groups with commas between. In each, with spaces between, every word and
        # letter that a player may type for that suit. c, d, h and s keep their English meaning.
        suits = pgettext("typed suits", "clubs, diamonds, hearts, spades")
        # Translators: what may be typed between a rank and its suit, with spaces between choices.
        links = pgettext("typed between rank and suit", "of")
        self._ranks = {_plain(rank_name(rank)): rank for rank in RANKS} | _grouped(ranks, RANKS)
        self._ranks |= dict(zip(RANK_LETTERS.lower(), RANKS, strict=True)) | {"10": TEN}
        self._suits = _grouped(suits, SUITS) | _grouped("c ♣, d ♦, h ♥, s ♠", SUITS)
        self._names = {_plain(card_name(card)): card for card in DECK}
        rank, link = f"(?P<rank>{_any(self._ranks)})", _any(_plain(links).split())
        suit_word = _any(word for word in self._suits if word not in set(SUITS))
        self._forms = (
            f"(?P<name>{_any(self._names)})",
            f"{rank}{_GAP}(?:(?:{link}){_GAP})?(?P<suit>{_any(self._suits)})",
            f"(?P<suit>{suit_word}){_GAP}{rank}",
        )

    def match(self, text: str, at: int) -> tuple[Card, int] | None:
        """The card whose name starts here, and where the name ends."""
        found = (re.compile(form + _WORD_END).match(_plain(text), at) for form in self._forms)
        if not (match := max(filter(None, found), key=re.Match.end, default=None)):
            return None
        if name := match.groupdict().get("name"):
            return self._names[name], match.end()
        return Card(self._ranks[match["rank"]], self._suits[match["suit"]]), match.end()


def _plain(text: str) -> str:
    """In lower case and without accents, letter for letter."""
    return "".join(unicodedata.normalize("NFKD", letter.lower())[0] for letter in text)


def _grouped(groups: str, meanings: Iterable[T]) -> dict[str, T]:
    paired = zip(_plain(groups).split(","), meanings, strict=True)
    return {word: meaning for group, meaning in paired for word in group.split()}


def _any(words: Iterable[str]) -> str:
    """Only a letter or a number may run into what follows: "aces" is not the Ace of Spades."""
    return "|".join(
        re.escape(word) + (_WORD_END if word[1:].isalpha() and word[-1] < "\u2e80" else "")
        for word in sorted(words, key=len, reverse=True)
    )
