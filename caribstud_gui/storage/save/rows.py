"""Hands as rows of the save, and back."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import astuple
from functools import lru_cache, partial
from typing import Any

from ...model.cards import HAND_SIZE, Cards, codes, from_codes
from ...model.hand import Hand, Wagers
from ...model.payout import HOLDINGS, Decision, bet_margin, mistake_cost
from ...model.ranking import strength
from ...model.rules import MAX_SEATS, Rules
from ...model.seats import PLAYER_SEAT, Seat, Style
from ..tables.table_file import parse_table
from .errors import decoding

# In the order that `hand_values` writes and `read_hand` reads, after the rules.
HAND_COLUMNS = ("ante", "jackpot", "bonus", "meter", "player", "dealer", "others")
# For a query that joins `rules`.
SELECT_HAND = ", ".join(("rules.text", *HAND_COLUMNS))


def insert(connection: sqlite3.Connection, table: str, row: Mapping[str, object]) -> int:
    marks = ", ".join("?" * len(row))
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
    return connection.execute(statement, tuple(row.values())).lastrowid or 0


def whole(value: object) -> int:
    if not isinstance(value, int) or value < 0:
        raise ValueError(f"{value!r} is not an amount")
    return value


def hand_values(hand: Hand) -> dict[str, object]:
    others = ";".join(f"{s.number},{s.style.value},{s.ante},{codes(s.cards)}" for s in hand.others)
    values = (*astuple(hand.wagers), hand.meter, codes(hand.player), codes(hand.dealer), others)
    return dict(zip(HAND_COLUMNS, values, strict=True))


def gain_from_betting(hand: Hand, bet_total: int) -> float:
    """How many cents more a bet is worth than a fold: below zero, folding is the better play."""
    return bet_margin(bet_total, hand.wagers.ante, hand.jackpot_prize) / HOLDINGS


def finished_values(
    hand: Hand, bet_total: int, first_choice: Decision, decision: Decision
) -> dict[str, object]:
    """A finished hand, with what the history filters on and the statistics add up."""
    cost = partial(mistake_cost, bet_total, hand.wagers.ante, hand.jackpot_prize)
    own = strength(hand.player)
    return hand_values(hand) | {
        "bet_total": bet_total,
        "first_choice": first_choice.value,
        "decision": decision.value,
        "net": hand.settle(decision).net,
        "mistake": -cost(decision) or 0.0,  # Never -0.0.
        "misjudged": cost(first_choice) > 0,
        "hand_type": int(own.type),
        "ace_king": own.is_ace_king,
        "dealer_qualified": strength(hand.dealer).qualifies,
    }


@lru_cache(maxsize=64)
def read_rules(text: str) -> Rules:
    with decoding("a table's rules"):
        return parse_table(text, "the saved game")


def read_hand(row: Sequence[Any]) -> Hand:
    """Read the columns of SELECT_HAND."""
    text, ante, jackpot, bonus, meter, player, dealer, others = row
    with decoding("a hand"):
        seats = tuple(_seat(seat) for seat in others.split(";")) if others else ()
        wagers = Wagers(whole(ante), whole(jackpot), whole(bonus))
        hand = Hand(read_rules(text), wagers, _five(player), _five(dealer), seats, whole(meter))
        cards = {*hand.player, *hand.dealer}.union(*(seat.cards for seat in seats))
        if len(cards) != HAND_SIZE * (2 + len(seats)):
            raise ValueError("a card appears twice")
        return hand


def _five(text: str) -> Cards:
    cards = from_codes(text)
    if len(cards) != HAND_SIZE:
        raise ValueError(f"{text!r} is not five cards")
    return cards


def _seat(text: str) -> Seat:
    number, style, ante, cards = text.split(",")
    if not 1 <= int(number) <= MAX_SEATS or int(number) == PLAYER_SEAT:
        raise ValueError(f"there is no seat {number}")
    return Seat(int(number), Style(style), whole(int(ante)), _five(cards))
