"""A card's face: the paper, the indices and the pips."""

from collections.abc import Mapping

from aces import ace
from courts import court
from lettering import lettering
from palette import PAPER, PAPER_EDGE
from suits import pip
from svg import Point, document, double_ended, group, place, rounded, shape

RANKS = "23456789TJQKA"

_LEFT, _MIDDLE, _RIGHT = 90, 125, 160


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


def _singles(*rows: float) -> list[Point]:
    return [(_MIDDLE, y) for y in rows]


_PIPS = {
    "2": _singles(74, 276),
    "3": _singles(74, 175, 276),
    "4": _pairs(68, 282),
    "5": _pairs(68, 282) + _singles(175),
    "6": _pairs(68, 175, 282),
    "7": _pairs(68, 175, 282) + _singles(121.5),
    "8": _pairs(68, 175, 282) + _singles(121.5, 228.5),
    "9": _pairs(52, 134, 216, 298) + _singles(175),
    "T": _pairs(52, 134, 216, 298) + _singles(93, 257),
}


def paper() -> str:
    return shape(rounded(0.5, 0.5, 249, 349, 15.5), PAPER, stroke=PAPER_EDGE)


def _index(rank: str, suit: str, ink: str) -> str:
    """Kept within the left 56 units, which is all that a fanned card shows."""
    squeeze = {"T": 0.9, "A": 0.96}.get(rank, 1)
    return group(lettering(rank, 31, 42, 56, ink, squeeze), pip(suit, 30, 95, 36, ink))


def indices(inks: Mapping[str, str]) -> str:
    """Every index of a deck, named "cardTd" and so on: far quicker to load than 52 faces."""
    across, down = 62, 130
    width, height = across * len(RANKS), down * len(inks)
    corners = (
        place(across * column, down * row, group(_index(rank, suit, ink), id=f"card{rank}{suit}"))
        for row, (suit, ink) in enumerate(inks.items())
        for column, rank in enumerate(RANKS)
    )
    return document(width, height, shape(rounded(0, 0, width, height, 16), PAPER), *corners)


def _pips(rank: str, suit: str, ink: str) -> str:
    height = {"2": 66, "3": 66, "9": 45, "T": 44}.get(rank, 50)
    return group(*(pip(suit, x, y, height, ink, 180 if y > 175 else 0) for x, y in _PIPS[rank]))


def face(rank: str, suit: str, ink: str) -> str:
    if rank in _PIPS:
        middle = _pips(rank, suit, ink)
    elif rank == "A":
        middle = ace(suit, ink)
    else:
        middle = court(rank, suit, ink)
    return document(250, 350, paper(), middle, double_ended(_index(rank, suit, ink)))
