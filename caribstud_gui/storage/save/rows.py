"""Hands as rows of the save, and back."""

import re
import sqlite3
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from ...model.cards import HAND_SIZE, Card, Cards, codes, from_codes
from ...model.plays import Decision, Play
from ...model.ranking import strength
from ...model.round import Hand, Wagers
from ...model.rules import MAX_SEATS, Rules
from ...model.seats import PLAYER_SEAT, Seat
from ...model.strategy import Style
from ..tables.table_file import parse_table, table_text
from .errors import decoding
from .judgement import Judgement

# In the order that `hand_values` writes and `read_hand` reads, after the rules.
HAND_COLUMNS = (
    *("ante", "jackpot", "bonus", "meter", "player", "dealer", "others"),
    *("replacement", "discard", "fee"),
)
SELECT_HAND = ", ".join(("rules.text", *HAND_COLUMNS))
# A left join, so that a hand whose rules are lost reads as damage and not as no hand.
WITH_RULES = "LEFT JOIN rules ON rules.id = rules_id"

_ESCAPE = "\N{REPLACEMENT CHARACTER}"
_ESCAPED = re.compile(_ESCAPE + "((?:[0-9a-f]{2})+)")
_SURROGATE = re.compile("[\ud800-\udfff]")


def insert(connection: sqlite3.Connection, table: str, row: Mapping[str, object]) -> int:
    marks = ", ".join("?" * len(row))
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
    return connection.execute(statement, tuple(row.values())).lastrowid or 0


def whole(value: object) -> int:
    if not isinstance(value, int) or value < 0:
        raise ValueError(f"{value!r} is not an amount")
    return value


def escaped(text: str) -> str:
    """SQLite takes only valid Unicode, which the file name in a table's key need not be."""
    return _ESCAPE + text.encode(errors="surrogatepass").hex() if _SURROGATE.search(text) else text


def unescaped(text: str) -> str:
    match = _ESCAPED.fullmatch(text)
    return bytes.fromhex(match[1]).decode(errors="surrogatepass") if match else text


def rules_id(db: sqlite3.Connection, key: str, rules: Rules) -> int:
    """The row for this version of the table's rules, which is added if it is new."""
    key, text = escaped(key), table_text(rules)
    row = db.execute(
        "SELECT id FROM rules WHERE table_key = ? AND text = ?", (key, text)
    ).fetchone()
    if row:
        return int(row[0])
    return insert(db, "rules", {"table_key": key, "text": text, "currency": rules.currency.code})


def play_text(play: Play | None) -> str | None:
    return play.value if isinstance(play, Decision) else play and str(play)


def read_play(text: str) -> Play:
    return Decision(text) if text in ("bet", "fold") else _card(text)


def hand_values(hand: Hand) -> dict[str, object]:
    wagers = hand.wagers
    others = ";".join(f"{s.number},{s.style.value},{s.ante},{codes(s.cards)}" for s in hand.others)
    values = (
        *(wagers.ante, wagers.jackpot, wagers.bonus, hand.meter),
        *(codes(hand.first_dealt), codes(hand.dealer), others),
        *(play_text(hand.replacement), play_text(hand.discard), hand.fee),
    )
    return dict(zip(HAND_COLUMNS, values, strict=True))


def finished_values(hand: Hand, decision: Decision, judgement: Judgement) -> dict[str, object]:
    """A finished hand, with what the history filters on and the statistics add up."""
    dealt = strength(hand.first_dealt)
    return hand_values(hand) | {
        "decision": decision.value,
        "net": hand.settle(decision).net,
        "hand_type": int(dealt.type),
        "held_type": int(strength(hand.player).type) if hand.bought else None,
        "ace_king": dealt.is_ace_king,
        "dealer_qualified": strength(hand.dealer).qualifies,
        "bet_total": judgement.bet_total,
        "first_choice": play_text(judgement.first_choice),
        "better_play": play_text(judgement.better_play),
        "second_choice": play_text(judgement.second_choice),
        "better_second": play_text(judgement.better_second),
        "mistake": -judgement.cost or 0.0,  # Never -0.0.
        "excused": judgement.excused,
        "misjudged": judgement.misjudged,
        "misbought": judgement.misbought,
    }


@lru_cache(maxsize=64)
def read_rules(text: str) -> Rules:
    with decoding("a table's rules"):
        return parse_table(text, "the saved game")


def read_hand(row: Sequence[Any]) -> Hand:
    """Read the columns of SELECT_HAND."""
    text, ante, jackpot, bonus, meter, player, dealer, others, replacement, discard, fee = row
    with decoding("a hand"):
        seats = tuple(_seat(seat) for seat in others.split(";")) if others else ()
        wagers = Wagers(whole(ante), whole(jackpot), whole(bonus))
        rules = read_rules(text)
        spare = _card(replacement) if rules.sells_card else None
        hand = Hand(rules, wagers, _five(player), _five(dealer), seats, whole(meter), spare)
        cards = {*hand.player, *hand.dealer}.union(*(seat.cards for seat in seats))
        if len(cards) != HAND_SIZE * (2 + len(seats)) or spare in cards:
            raise ValueError("a card appears twice")
        if discard is not None:
            if not spare or _card(discard) not in hand.player:
                raise ValueError("that card could not be replaced")
            hand = hand.after_buying(_card(discard))
        if hand.fee != fee:
            raise ValueError("the fee is not the table's")
        return hand


def _card(text: str) -> Card:
    (card,) = from_codes(text)
    return card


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
