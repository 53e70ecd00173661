"""An Edge as JSON, so that a long count can be kept for next time."""

import json
from dataclasses import astuple
from fractions import Fraction
from hashlib import sha256
from typing import Any

from ..model.ranking import HandType
from .counts import Situation
from .draws import Draw
from .edge import Edge, HandResult, Outcome
from .terms import Antes, antes

_VERSION = 2  # Raise it when the records, or what they mean, change.


def edge_to_text(edge: Edge) -> str:
    rows = json.dumps(astuple(edge), separators=(",", ":"), default=str)  # A fraction is "53/3".
    return f"{_seal(rows)}\n{rows}"


def edge_from_text(text: str) -> Edge:
    """Raises ValueError unless the text is just as this version of `edge_to_text` left it."""
    seal, _, rows = text.partition("\n")
    if seal != _seal(rows):
        raise ValueError("the kept count is damaged, or was made by another version")
    outcomes, by_hand, situations = json.loads(rows)
    return Edge(
        tuple(Outcome(label, _antes(net), deals) for label, net, deals in outcomes),
        tuple(HandResult(HandType(hand), _antes(net), deals) for hand, net, deals in by_hand),
        tuple(map(_situation, situations)),
    )


def _seal(rows: str) -> str:
    return sha256(f"{_VERSION}{rows}".encode()).hexdigest()


def _situation(row: list[Any]) -> Situation:
    draw, hand, rank, up, matched, outranks, deals, bought, *gains = row
    gain, best_gain = map(_antes, gains)
    kinds = Draw(draw), HandType(hand)
    return Situation(*kinds, rank, up, matched, outranks, deals, bought, gain, best_gain)


def _antes(kept: int | str) -> Antes:
    return kept if isinstance(kept, int) else antes(Fraction(kept))
