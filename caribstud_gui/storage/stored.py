"""Rules and rounds as JSON, for the save and for any document that holds them.

What is stored carries all that is needed to read it. No library's data, and no limit on table
files, has a say. What makes no sense raises one of UNREADABLE.
"""

import json
from dataclasses import fields, is_dataclass
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from types import UnionType
from typing import Any, get_args, get_origin

from ..model.cards import HAND_SIZE, Card, codes, from_codes
from ..model.plays import Decision, Exchange, Play, play_code, play_from_code
from ..model.ranking import HandType
from ..model.round import Box, Owner, Round, Wagers
from ..model.rules import MAX_SEATS, Rules
from ..model.side_bets import KINDS
from ..model.side_bets.side_bet import SideBet
from ..model.strategy import Style

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=str)


def whole(value: object) -> int:
    if not isinstance(value, int) or value < 0:
        raise ValueError(f"{value!r} is not an amount")
    return value


@lru_cache(maxsize=16)  # Every deal is saved with its table's.
def rules_text(rules: Rules) -> str:
    """Equal rules give equal text. Fields go by name, so a new one only needs a default."""
    return compact(_plain(rules))


@lru_cache(maxsize=64)
def rules_from_text(text: str) -> Rules:
    rules: Rules = _typed(Rules, json.loads(text))
    if len(rules.pays) != len(HandType):
        raise ValueError("a hand has no odds")
    return rules


def round_text(played: Round) -> str:
    """All but its rules, which many rounds share."""
    boxes = [
        [
            *(box.seat, box.owner.name, box.owner.style and box.owner.style.value),
            *(box.wagers.ante, side_bet_keys(box.wagers)),
            *(codes(box.dealt), codes(box.spare), [play_code(play) for play in box.plays]),
        ]
        for box in played.boxes
    ]
    return compact([codes(played.dealer), played.meter, boxes])


def round_from_text(text: str, rules: Rules) -> Round:
    dealer, meter, rows = json.loads(text)
    dealer, boxes = from_codes(dealer), tuple(_box(rules, row) for row in rows)
    cards = sum((box.dealt + box.spare for box in boxes), dealer)
    if len(dealer) != HAND_SIZE or len(set(cards)) < len(cards):
        raise ValueError("a card is missing, or appears twice")
    if not boxes or len({box.seat for box in boxes}) < len(boxes):
        raise ValueError("a seat is missing, or taken twice")
    return Round(rules, dealer, boxes, whole(meter))


def side_bet_keys(wagers: Wagers) -> str:
    return " ".join(bet.key for bet in wagers.side_bets)


def wagers_from(rules: Rules, ante: object, keys: str) -> Wagers:
    offered = {bet.key: bet for bet in rules.side_bets}
    return Wagers(whole(ante), tuple(map(offered.__getitem__, keys.split())))


def _box(rules: Rules, row: list[Any]) -> Box:
    seat, name, style, ante, keys, dealt, spare, plays = row
    dealt, spare = from_codes(dealt), from_codes(spare)
    owner, made, given_up = _conduct(name, style, *plays)
    if not 1 <= whole(seat) <= MAX_SEATS or len(dealt) != HAND_SIZE:
        raise ValueError("that is not a seat with five cards")
    if not len(given_up) <= len(spare) <= len(rules.exchange_fees) or given_up.difference(dealt):
        raise ValueError("those cards could not be bought")
    return Box(seat, owner, wagers_from(rules, ante, keys), dealt, spare, made)


@lru_cache(maxsize=256)  # A long history repeats the same few.
def _conduct(name: str, style: str, *plays: str) -> tuple[Owner, tuple[Play, ...], frozenset[Card]]:
    """Who held a box, what they did, and the cards that they gave up."""
    owner, made = Owner(name, Style(style) if style else None), tuple(map(play_from_code, plays))
    match made:
        case () | (Decision(),):
            return owner, made, frozenset()
        case (Exchange(cards),) | (Exchange(cards), Decision()):
            return owner, made, cards
    raise ValueError("those plays could not be made")


def _plain(value: object) -> object:
    if is_dataclass(value):
        kind = {"key": value.key} if isinstance(value, SideBet) else {}
        return kind | {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    match value:
        case tuple():
            return [_plain(each) for each in value]
        case frozenset():
            return [_plain(each) for each in sorted(value)]
        case Enum():
            return value.value
        case Decimal():
            return f"{value.normalize():f}"
    return value


def _typed(kind: Any, value: Any) -> Any:
    """Undo `_plain`, going by the annotations."""
    if kind is SideBet:
        kind = KINDS[value.pop("key")]
    if is_dataclass(kind) and isinstance(kind, type):
        kinds = {field.name: field.type for field in fields(kind)}
        return kind(**{name: _typed(kinds[name], each) for name, each in value.items()})
    if isinstance(kind, UnionType):
        return None if value is None else _typed(get_args(kind)[0], value)
    if collection := get_origin(kind):
        return collection(_typed(get_args(kind)[0], each) for each in value)
    return whole(value) if kind is int else kind(value)
